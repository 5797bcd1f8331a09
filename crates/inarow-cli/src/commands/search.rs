//! `inarow search`.

use std::sync::Once;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use inarow::classic::Report;
use inarow::notation::write_moves;
use inarow::player::{Choice, Player, PlayerSpec};
use inarow::search::numbers::Numbers;
use inarow::{Cell, Position, Rules, Stop, Verdict};
use inarow_api::answers::Searched;
use inarow_api::lessons::Traced;
use indicatif::HumanCount;
use serde_json::json;

use super::classic::{SettingsArgs, algorithms, note_rounding, warn_of_endless};
use crate::shell::ToLimits;
use crate::shell::{
    self, LimitArgs, NumbersArgs, Question, Questions, SolverArgs, Status, answer_numbers,
    with_numbers,
};

/// The fields of an answer that go into CSV.
const COLUMNS: [&str; 10] =
    ["outcome", "plies", "best", "score", "line", "depth", "nodes", "leaves", "seconds", "stopped"];

#[derive(clap::Args)]
#[command(mut_args(with_numbers))]
pub(crate) struct Args {
    /// The search; best is the solver where it finishes, else the strongest player
    #[arg(long, default_value = "best", ignore_case = true, help_heading = "Search", value_parser = PossibleValuesParser::new(algorithms().chain(["best"])))]
    algorithm: String,
    #[command(flatten)]
    settings: SettingsArgs,
    /// Decides between the moves that best finds equal, and chooses a random tree
    #[arg(long, value_name = "N", default_value_t, help_heading = "Search")]
    seed: u64,
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    numbers: NumbersArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

/// What either kind of search found.
struct Found {
    answer: Searched,
    verdict: Verdict,
    /// The score in words, where the verdict does not say it all.
    guess: String,
    line: Vec<Cell>,
    stop: Option<Stop>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    if let Some(tree) = args.questions.numbers(&args.numbers, args.seed)? {
        return search_numbers(args, &tree);
    }
    let solvers = args.solver.solvers(args.questions.rules()?)?;
    let workers = if args.questions.are_many() { solvers.last().threads() } else { 1 };
    let memory = args.solver.memory.map(|bytes| bytes / workers as u64);
    let classic = args.classic().map(|it| args.settings.settings(Some(it), memory)).transpose()?;
    if classic.is_none() && args.settings.any_given() {
        shell::note(
            "note: best ignores --eval, --weights, --scoring and --width: choose an --algorithm",
        );
    }
    let (limits, warned) = (args.limits.limits(), Once::new());
    classic.inspect(|settings| note_rounding(settings.algorithm, &limits));
    let answer = |question: &Question| {
        let position = question.position();
        let found = if let Some(settings) = &classic {
            if !warned.is_completed() && settings.is_endless(position, &limits) {
                warned.call_once(|| warn_of_endless(settings, "--algorithm best"));
            }
            Found::of_report(position.rules(), settings.search(position, &limits))
        } else {
            let mut player =
                Player::with_solver(&PlayerSpec::BEST, solvers.of(position.rules())?, args.seed);
            Found::of_choice(position.rules(), player.choose(position, &limits))
        };
        Ok(question
            .answer(|| format!("{position}\n\n{}", found.text(position)), || json!(found.answer)))
    };
    shell::with_progress(
        || "searching".to_owned(),
        || args.questions.answer_each(&COLUMNS, workers, answer),
    )
}

fn search_numbers(args: &Args, tree: &Numbers) -> Result<Status> {
    // The player `best` knows only boards.
    let settings = args.settings.settings(args.classic(), args.solver.memory)?;
    let found = Traced::of(&settings.trace_numbers(tree, &args.limits.limits(), 1));
    let Traced { algorithm, score, depth, nodes, leaves, .. } = &found;
    let is_exact = found.stopped.is_none();
    let text = format!(
        "{algorithm}: the value is {}{score}; best: branch {}\nline: {}\ndepth {depth}, {nodes} nodes, {leaves} leaves",
        if is_exact { "" } else { "≈" },
        found.best.as_deref().unwrap_or("none"),
        found.line.join(" "),
    );
    let object = json!(found);
    let fields = COLUMNS.into_iter().map(|name| (name, object[name].clone())).collect();
    answer_numbers((tree, args.questions.format), &COLUMNS, text, fields, &[])?;
    Ok(Status::Done)
}

impl Args {
    /// The name of the algorithm, unless it is `best`.
    fn classic(&self) -> Option<&str> {
        Some(self.algorithm.as_str()).filter(|name| !name.eq_ignore_ascii_case("best"))
    }
}

impl Found {
    fn of_report(rules: Rules, report: Report) -> Self {
        let guess = match (report.score.outcome(), report.score.plies()) {
            (Some(outcome), Some(plies)) => format!("this line is a {outcome} in {plies}"),
            (Some(outcome), None) => format!("this line is a {outcome}"),
            (None, _) => "an estimate".to_owned(),
        };
        let (answer, verdict) = (Searched::of_report(rules, &report), Verdict::from(&report));
        Self { answer, verdict, guess, line: report.line, stop: report.stop }
    }

    fn of_choice(rules: Rules, choice: Choice) -> Self {
        let (answer, guess) = (Searched::of_choice(rules, &choice), "an estimate".to_owned());
        Self { answer, verdict: choice.verdict, guess, line: choice.line, stop: choice.stop }
    }

    fn text(&self, position: &Position) -> String {
        let Searched { best, score, depth, leaves, spent, .. } = &self.answer;
        let (mover, verdict) = (position.to_move(), self.verdict.describe(position.to_move()));
        let Some(best) = best else { return format!("the game is over: {verdict}") };
        let mut text =
            format!("{mover} to move\n{verdict}; best: {best}\nscore: {score} for {mover}");
        if self.verdict.outcome().is_none() {
            text += &format!(" ({})", self.guess);
        }
        if self.line.is_empty() {
            text += "\nno move was searched far enough to be valued: this is the first legal one";
        } else {
            text += &format!("\nline: {}", write_moves(position.rules(), &self.line));
        }
        let (nodes, leaves) = (HumanCount(spent.nodes), HumanCount(*leaves));
        text +=
            &format!("\ndepth {depth}, {nodes} nodes, {leaves} leaves in {:.3} s", spent.seconds);
        if let Some(stop) = self.stop.filter(|&stop| stop != Stop::Depth) {
            text += &format!("; stopped ({stop})");
        }
        text
    }
}
