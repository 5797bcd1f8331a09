//! `inarow review`.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use inarow::review::{Review, review};
use inarow::{Limits, Record, Solver};
use serde_json::json;

use crate::shell::{LimitArgs, Questions, SolverArgs, Status, with_progress};
use crate::terminal::review_text;

/// The columns of `--output csv`.
const COLUMNS: &[&str] = &["outcome", "plies", "turning_point", "summary", "complete"];

#[derive(clap::Args)]
#[command(after_help = "\
The limits hold for each position of the game: one second unless --time or --nodes is given.
What the solver cannot prove within them is estimated, and marked so.")]
pub(crate) struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let solvers = args.solver.solvers(args.questions.rules()?)?;
    let limits = args.limits.limits();
    args.questions.answer_each(COLUMNS, 1, |question| {
        let solver = solvers.of(question.position().rules())?;
        let review = review_with_progress(&solver, question.record, &limits);
        let text = || format!("{}\n\n{}", question.position(), review_text(&review));
        Ok(question.answer(text, || json!(review)))
    })
}

fn review_with_progress(solver: &Arc<Solver>, game: &Record, limits: &Limits) -> Review {
    let done = AtomicUsize::new(0);
    with_progress(
        || format!("{} of {} moves reviewed", done.load(Relaxed), game.moves().len()),
        || review(solver, game, limits, |so_far| done.store(so_far.moves.len(), Relaxed)),
    )
}
