//! `inarow compare`.

use anyhow::{Result, ensure};
use inarow_api::About;
use inarow_api::lessons::CompareRequest;
use serde_json::Value;

use super::classic::{Asker, items, note};
use super::trees::with_numbers;
use crate::shell::{self, Format, LimitArgs, Questions, SolverArgs, Status, tell};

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
    after_help = "The limits hold for each search. Without --time or --nodes, each gets 1s, \
                  and in a sweep 100,000 nodes.",
    mut_args(with_numbers)
)]
pub(crate) struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    request: CompareRequest,
    #[command(flatten)]
    limits: LimitArgs,
    /// Measure each depth up to DEPTH, by default --depth or 6, on positions that random play
    /// reaches from POSITION: the nodes, and how often the move is perfect
    #[arg(long, value_name = "DEPTH", conflicts_with = "input", help_heading = "Experiment")]
    sweep: Option<Option<u32>>,
    /// The number of those positions; by default 200
    #[arg(long, value_name = "N", requires = "sweep", help_heading = "Experiment")]
    positions: Option<u64>,
    /// Print the chart as SVG in place of the table
    #[arg(long, requires = "sweep", conflicts_with = "format", help_heading = "Experiment")]
    chart: bool,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (asker, mut request) =
        (Asker::with_solver(&args.questions, &args.limits, &args.solver)?, args.request.clone());
    request.text = args.questions.format == Format::Text;
    if let Some(depth) = args.sweep {
        return sweep(args, &asker, request, depth);
    }
    let work = || asker.answer_each(&args.questions, request, &COLUMNS, rows, 1);
    shell::with_progress(|| tell!("classic-searching"), work)
}

/// The rows with nothing nested in them.
fn rows(answer: &Value) -> Vec<Value> {
    let flat = |mut row: Value| {
        row["value"] = row["value"]["text"].clone();
        row
    };
    items(&answer["algorithms"]).map(flat).collect()
}

fn sweep(
    args: &Args,
    asker: &Asker,
    request: CompareRequest,
    depth: Option<u32>,
) -> Result<Status> {
    ensure!(depth.is_none() || args.limits.depth.is_none(), tell!("classic-two-depths"));
    let (mut asked, mut request) =
        (asker.ask(args.questions.setup()), request.sweep(args.positions)?);
    asked.limits.depth = depth.or(args.limits.depth);
    request.exports = Some(args.questions.format != Format::Json);
    let swept =
        shell::with_progress(|| tell!("classic-measuring"), || asked.answer(request, &mut |_| {}))?;
    let is_table = args.questions.format == Format::Text && !args.chart;
    shell::print(match args.questions.format {
        _ if args.chart => swept.svg,
        Format::Text | Format::Pons => swept.text.unwrap_or_default(),
        Format::Json => About::from(&args.questions.record()?).with(&swept).to_string(),
        Format::Csv => swept.csv,
    })?;
    // Output that goes into a file must not hide this from the screen.
    if !swept.finished && !is_table {
        note(swept.note);
    }
    Ok(Status::Done)
}
