//! `inarow compare`.

use anyhow::Result;
use inarow::classic::{Algorithm, Settings};
use inarow::search::trace::Palette;
use inarow_api::lessons::{Compared, Sweep};
use serde_json::{Value, json};

use super::classic::{SettingsArgs, note_rounding, refused};
use crate::shell::ToLimits;
use crate::shell::{
    self, Format, LimitArgs, NumbersArgs, Question, Questions, SolverArgs, Status, answer_numbers,
    with_numbers,
};

/// The fields of a row that go into CSV.
const COLUMNS: [&str; 14] = [
    "algorithm",
    "best",
    "value",
    "score",
    "outcome",
    "plies",
    "depth",
    "nodes",
    "leaves",
    "seconds",
    "stopped",
    "log10_nodes",
    "log10_seconds",
    "log10_saving",
];

#[derive(clap::Args)]
#[command(
    after_help = "The limits hold for each algorithm. Without --time or --nodes, each gets 1s, \
                  and in a sweep 100,000 nodes for each position.",
    mut_args(with_numbers)
)]
pub(crate) struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    limits: LimitArgs,
    /// Measure each depth up to DEPTH [default: --depth, or 6] on positions that random play
    /// reaches from POSITION: the nodes, and how often the move is perfect
    #[arg(long, value_name = "DEPTH", conflicts_with = "input", help_heading = "Experiment")]
    sweep: Option<Option<u32>>,
    /// The number of those positions
    #[arg(long, value_name = "N", default_value_t = Sweep::default().positions, requires = "sweep", help_heading = "Experiment")]
    positions: u32,
    /// Chooses them, or a random tree of numbers
    #[arg(long, value_name = "N", default_value_t, help_heading = "Experiment")]
    seed: u64,
    /// Print the chart as SVG in place of the table
    #[arg(long, requires = "sweep", conflicts_with = "format", help_heading = "Experiment")]
    chart: bool,
    #[command(flatten)]
    numbers: NumbersArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (settings, limits) =
        (args.settings.settings(None, args.solver.memory)?, args.limits.limits());
    if let Some(depth) = args.sweep {
        return sweep(args, &settings, depth.or(limits.depth));
    }
    note_rounding(Algorithm::Beam, &limits);
    if let Some(tree) = args.questions.numbers(&args.numbers, args.seed)? {
        let compared = Compared::of_numbers(&settings, &tree, &limits);
        let (text, object) = (compared.to_string(), json!(compared));
        answer_numbers((&tree, args.questions.format), &COLUMNS, text, object, &rows(&compared))?;
        return Ok(Status::Done);
    }
    let solvers = args.solver.solvers(args.questions.rules()?)?;
    let answer = |question: &Question| {
        let position = question.position();
        let compared = Compared::of_board(
            &settings.into(),
            position,
            &limits,
            Some(solvers.of(position.rules())?),
        );
        let text = || format!("{position}\n\n{compared}");
        Ok(question.answer_in_rows(text, || json!(compared), || rows(&compared)))
    };
    shell::with_progress(
        || "comparing".to_owned(),
        || args.questions.answer_each(&COLUMNS, 1, answer),
    )
}

/// The rows with nothing nested in them.
fn rows(compared: &Compared) -> Vec<Value> {
    let flat = |mut row: Value| {
        for (column, outer, inner) in [
            ("score", "value", "number"),
            ("value", "value", "text"),
            ("log10_nodes", "estimate", "log10_nodes"),
            ("log10_seconds", "estimate", "log10_seconds"),
        ] {
            row[column] = row[outer].get(inner).cloned().unwrap_or_default();
        }
        row
    };
    compared.algorithms.iter().map(|row| flat(json!(row))).collect()
}

fn sweep(args: &Args, settings: &Settings, depth: Option<u32>) -> Result<Status> {
    let (record, mut sweep) = (args.questions.record()?, Sweep::default());
    (sweep.depth, sweep.positions, sweep.seed) =
        (depth.unwrap_or(sweep.depth), args.positions, args.seed);
    let (start, limits) = (record.position(), args.limits.limits());
    let solver = args.solver.solver(start.rules())?;
    let run = || sweep.run(&(*settings).into(), start, &solver, &limits, &mut |_| {});
    let swept = shell::with_progress(|| "measuring".to_owned(), run).map_err(refused)?;
    shell::print(match args.questions.format {
        _ if args.chart => swept.chart(shell::voice().language, Palette::Colour, false),
        Format::Text | Format::Pons => swept.to_string(),
        Format::Json => json!(swept).to_string(),
        Format::Csv => swept.csv(),
    })?;
    let deepest = swept.rows.last().map_or(0, |row| row.depth);
    let is_there = |it: &&Algorithm| {
        swept.rows.iter().any(|row| (row.algorithm, row.depth) == (it.name(), deepest))
    };
    if deepest < sweep.depth.min(start.empty_cells() as u32) || !is_there(&&Algorithm::Minimax) {
        shell::note(
            "note: an algorithm ends where a search reaches its limit; --nodes allows more",
        );
    }
    Ok(Status::Done)
}
