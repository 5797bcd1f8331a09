//! `inarow search`, and the options that the commands for the classic searches share.

use std::str::FromStr;
use std::sync::Once;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use inarow::classic::{Algorithm, Evaluation, Report, Scoring, Settings};
use inarow::notation::write_moves;
use inarow::player::{Choice, Player, PlayerSpec};
use inarow::{Cell, Position, Rules, Stop, Verdict};
use inarow_api::answers::Searched;
use indicatif::HumanCount;
use serde_json::json;

use crate::shell::{self, LimitArgs, Question, Questions, SolverArgs, Status};

/// The fields of an answer that go into CSV.
const COLUMNS: [&str; 10] =
    ["outcome", "plies", "best", "score", "line", "depth", "nodes", "leaves", "seconds", "stopped"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The search; best is the solver where it finishes, else the strongest player
    #[arg(long, default_value = "best", ignore_case = true, help_heading = "Search", value_parser = PossibleValuesParser::new(Algorithm::ALL.iter().map(|it| it.name()).chain(["best"])))]
    algorithm: String,
    #[command(flatten)]
    settings: SettingsArgs,
    /// Decides between the moves that best finds equal
    #[arg(long, value_name = "N", default_value_t, help_heading = "Search")]
    seed: u64,
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

/// How a classic search scores positions, and the width of a beam.
#[derive(clap::Args)]
pub(super) struct SettingsArgs {
    /// How positions at the depth limit are scored [default: checkpoints]
    #[arg(long, ignore_case = true, help_heading = "Search", value_parser = evaluations())]
    eval: Option<Evaluation>,
    /// Whether all wins are equal, or the quickest is best [default: distance]
    #[arg(long, ignore_case = true, help_heading = "Search", value_parser = one_of::<Scoring>(["simple", "distance"]))]
    scoring: Option<Scoring>,
    /// The number of lines that a beam keeps [default: 3]
    #[arg(long, value_name = "N", help_heading = "Search", value_parser = clap::value_parser!(u16).range(1..=10_000))]
    width: Option<u16>,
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
    let solvers = args.solver.solvers(args.questions.rules()?)?;
    let workers = if args.questions.are_many() { solvers.last().threads() } else { 1 };
    let classic = args.algorithm.parse().ok().map(|algorithm| {
        args.settings.settings(algorithm, args.solver.memory.map(|bytes| bytes / workers as u64))
    });
    if classic.is_none() && args.settings.any_given() {
        shell::note("note: best ignores --eval, --scoring and --width: choose an --algorithm");
    }
    let (limits, warned) = (args.limits.limits(), Once::new());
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

/// Says, before it starts, that a search has no end in sight. `other` is one more way out.
pub(super) fn warn_of_endless(settings: &Settings, other: &str) {
    shell::note(format_args!(
        "warning: {} would run for hours here, or for ever. Limit it with a small --depth, with \
         --time or --nodes, or use {other}. Ctrl-C stops it and reports what it has found.",
        settings.algorithm
    ));
}

/// A parser that lists `names` in the help and in completions.
pub(super) fn one_of<T>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: std::error::Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

pub(super) fn evaluations() -> impl TypedValueParser<Value = Evaluation> {
    one_of(Evaluation::ALL.iter().map(|it| it.name()))
}

impl SettingsArgs {
    pub(super) fn settings(&self, algorithm: Algorithm, memory: Option<u64>) -> Settings {
        let usual = Settings::new(algorithm);
        usual
            .with_evaluation(self.eval.unwrap_or(usual.evaluation))
            .with_scoring(self.scoring.unwrap_or(usual.scoring))
            .with_width(self.width.map_or(usual.width, usize::from))
            .with_memory(
                memory.map_or(usual.memory, |bytes| bytes.try_into().unwrap_or(usize::MAX)),
            )
    }

    fn any_given(&self) -> bool {
        self.eval.is_some() || self.scoring.is_some() || self.width.is_some()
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
