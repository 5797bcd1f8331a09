//! `inarow solve`, and what `inarow analyze` shares with it.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, Result};
use inarow::notation::write_moves;
use inarow::parts::{Parts, Progress};
use inarow::{Position, Query, Solution, Solver, Verdict};
use inarow_api::answers::Solved;
use indicatif::HumanCount;
use serde_json::json;

use crate::shell::{self, Answer, LimitArgs, Question, Questions, SolverArgs, Status};

/// The fields of an answer that go into CSV.
pub(super) const COLUMNS: [&str; 6] = ["outcome", "plies", "best", "nodes", "seconds", "stopped"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Prove only win, draw or loss, which is quicker
    #[arg(long)]
    weak: bool,
    /// Also give the best play to the end of the game
    #[arg(long)]
    line: bool,
    #[command(flatten)]
    pub(super) questions: Questions<true>,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    pub(super) solver: SolverArgs,
}

#[derive(clap::Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    shared: Args,
    /// Keep the finished parts of a long proof in FILE, and go on from those that it has
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input", "depth", "line"], help_heading = "Long proofs")]
    journal: Option<PathBuf>,
    /// Try placed stones in another order for each N, to repeat a result by another proof
    #[arg(long, value_name = "N", default_value_t, help_heading = "Long proofs")]
    order: u64,
}

/// Takes what is proven so far, and how far a proof in parts has got.
type Tell<'a> = dyn FnMut(&Solution, Option<Progress>) + 'a;

pub(crate) fn run(SolveArgs { shared: args, journal, order }: &SolveArgs) -> Result<Status> {
    let mut resources = args.solver.clone();
    resources.order = *order;
    let solve = |solver: &Solver, position: &Position, query: &Query, tell: &mut Tell| match journal
    {
        None => Ok(solver.solve_with_progress(position, query, |so_far| tell(so_far, None))),
        Some(path) => solve_in_parts(path, solver, position, query, tell)
            .with_context(|| path.display().to_string()),
    };
    args.prove_each(&resources, &COLUMNS, solve, |question, solution| {
        let position = question.position();
        let text = || match question.format {
            shell::Format::Pons => {
                format!("{} {}", question.text, args.pons_score(position, solution.verdict))
            }
            _ => format!("{position}\n\n{}", summary(position, solution)),
        };
        question.answer(text, || json!(args.solved(position, solution)))
    })
}

fn solve_in_parts(
    journal: &Path,
    solver: &Solver,
    position: &Position,
    query: &Query,
    tell: &mut Tell,
) -> Result<Solution> {
    let mut parts = Parts::new(position, query.weak)?;
    parts.keep_in(journal)?;
    let report = |parts: &Parts| tell(&parts.solution(), Some(parts.progress()));
    let solution = parts.finish(solver, &query.limits, report)?;
    if solution.stop.is_some() {
        let (journal, progress) = (journal.display(), how_far(parts.progress()));
        shell::note(format!("{journal}: {progress}; the same command goes on from there"));
    }
    Ok(solution)
}

fn how_far(Progress { done, open, share, .. }: Progress) -> String {
    format!("{done} parts done, {open} open, about {:.0}% left", 100.0 * (1.0 - share))
}

/// The end of the line of progress.
fn so_far_in_words(position: &Position, verdict: Verdict, parts: Option<Progress>) -> String {
    let proven = (verdict.weak() != Verdict::UNKNOWN)
        .then(|| format!("so far: {}", verdict.describe(position.to_move())));
    parts.map(how_far).into_iter().chain(proven).flat_map(|words| ["; ".into(), words]).collect()
}

impl Args {
    /// Asks one solver about each position, on all of its threads, and prints what `write` makes of it.
    pub(super) fn prove_each(
        &self,
        resources: &SolverArgs,
        columns: &[&str],
        method: impl Fn(&Solver, &Position, &Query, &mut Tell) -> Result<Solution> + Sync,
        write: impl Fn(&Question, &Solution) -> Answer + Sync,
    ) -> Result<Status> {
        let solvers = resources.solvers(self.questions.rules()?)?;
        let (query, threads) = (self.query(), solvers.last().threads());
        let columns = [columns, if self.line { &["line"] } else { &[] }].concat();

        let (answered, so_far) = (AtomicU64::new(0), Mutex::new(String::new()));
        let status = || {
            let progress = if self.questions.are_many() {
                format!("; {} answered", HumanCount(answered.load(Relaxed)))
            } else {
                so_far.lock().map(|words| words.clone()).unwrap_or_default()
            };
            format!("{} nodes{progress}", HumanCount(solvers.last().nodes()))
        };
        let answer = |question: &Question| {
            let position = question.position();
            let solver = solvers.of(position.rules())?;
            let solution = method(&solver, position, &query, &mut |partial, parts| {
                if !self.questions.are_many()
                    && let Ok(mut words) = so_far.lock()
                {
                    *words = so_far_in_words(position, partial.verdict, parts);
                }
            })?;
            answered.fetch_add(1, Relaxed);
            let status = if solution.stop.is_some() { Status::Unproven } else { Status::Done };
            Ok(Answer { status, ..write(question, &solution) })
        };
        shell::with_progress(status, || self.questions.answer_each(&columns, threads, answer))
    }

    pub(super) fn pons_score(&self, position: &Position, verdict: Verdict) -> String {
        let score = if self.weak {
            verdict.outcome().map(|outcome| outcome as i32)
        } else {
            verdict.pons_score(position)
        };
        score.map_or("?".to_owned(), |score| score.to_string())
    }

    pub(super) fn solved(&self, position: &Position, solution: &Solution) -> Solved {
        Solved::new(position, &self.query(), solution)
    }

    fn query(&self) -> Query {
        let mut query = Query::exact().with_limits(self.limits.limits());
        (query.weak, query.line) = (self.weak, self.line);
        query
    }
}

/// The verdict in words, the line if there is one, and the effort.
pub(super) fn summary(position: &Position, solution: &Solution) -> String {
    let (rules, mover) = (position.rules(), position.to_move());
    match position.winner() {
        Some(winner) => return format!("the game is over: {winner} has won"),
        None if position.is_over() => return "the game is over: draw".to_owned(),
        None => {}
    }
    let mut text = format!("{mover} to move\n{}", solution.verdict.describe(mover));
    if let Some(best) = solution.best {
        // Without the exact distance, a quicker win or a slower loss may exist.
        let label = if solution.stop.is_some() { "best so far" } else { "best" };
        text += &format!("; {label}: {}", best.move_name(rules));
    }
    let forbidden: Vec<String> = position.forbidden().map(|(cell, _)| cell.to_string()).collect();
    if !forbidden.is_empty() {
        text += &format!("\nforbidden: {}", forbidden.join(" "));
    }
    if !solution.line.is_empty() {
        text += &format!("\nline: {}", write_moves(rules, &solution.line));
    }
    text +=
        &format!("\n{} nodes in {:.3} s", HumanCount(solution.nodes), solution.time.as_secs_f64());
    if let Some(stop) = solution.stop {
        text += &format!("; stopped before the end of the proof ({stop})");
    }
    text
}
