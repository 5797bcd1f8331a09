//! `inarow solve`, and what `inarow analyze` shares with it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::Result;
use inarow::notation::write_moves;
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
    solver: SolverArgs,
}

/// A way to ask the solver, which tells the last argument of its progress.
type Method = fn(&Solver, &Position, &Query, &mut dyn FnMut(&Solution)) -> Solution;

pub(crate) fn run(args: &Args) -> Result<Status> {
    let solve: Method = |solver, at, query, tell| solver.solve_with_progress(at, query, tell);
    args.prove_each(&COLUMNS, solve, |question, solution| {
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

impl Args {
    /// Asks one solver about each position, on all of its threads, and prints what `write` makes of it.
    pub(super) fn prove_each(
        &self,
        columns: &[&str],
        method: Method,
        write: impl Fn(&Question, &Solution) -> Answer + Sync,
    ) -> Result<Status> {
        let solvers = self.solver.solvers(self.questions.rules()?)?;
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
            let solution = method(&solver, position, &query, &mut |partial| {
                if !self.questions.are_many()
                    && partial.verdict.weak() != Verdict::UNKNOWN
                    && let Ok(mut words) = so_far.lock()
                {
                    *words = format!("; so far: {}", partial.verdict.describe(position.to_move()));
                }
            });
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
