//! `inarow review`.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use inarow::review::json::{MoveReviewJson, ReviewJson};
use inarow::review::{Review, review};
use inarow::{Limits, Record, Solver};
use serde_json::{Value, json};

use crate::shell::ToLimits;
use crate::shell::{LanguageArgs, LimitArgs, Questions, SolverArgs, Status, with_progress};
use crate::terminal::review_text;

/// The columns of `--output csv`, which has a row for each move: the game's, and then the move's.
const COLUMNS: [&[&str]; 4] = [
    &["outcome", "plies", "turning_point", "summary", "complete"],
    &["number", "player", "move", "grade", "proven", "better", "line", "text", "overlooked"],
    &["before_outcome", "before_plies", "before_estimate"],
    &["after_outcome", "after_plies", "after_estimate", "reasons", "reasons_text"],
];

#[derive(clap::Args)]
#[command(after_help = "\
The limits hold for each position of the game: one second unless --time or --nodes is given.
What the solver cannot prove within them is estimated, and marked so.")]
pub(crate) struct Args {
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let solvers = args.solver.solvers(args.questions.rules()?)?;
    let (limits, voice) = (args.limits.limits(), args.language.voice());
    args.questions.answer_each(&COLUMNS.concat(), 1, |question| {
        let solver = solvers.of(question.position().rules())?;
        let review = review_with_progress(&solver, question.record, &limits);
        let text = || format!("{}\n\n{}", question.position(), review_text(&review, voice));
        let whole = ReviewJson::new(&review, voice);
        Ok(question.answer_in_rows(text, || json!(whole), || whole.moves.iter().map(row).collect()))
    })
}

fn review_with_progress(solver: &Arc<Solver>, game: &Record, limits: &Limits) -> Review {
    let done = AtomicUsize::new(0);
    with_progress(
        || format!("{} of {} moves reviewed", done.load(Relaxed), game.moves().len()),
        || review(solver, game, limits, |so_far| done.store(so_far.moves.len(), Relaxed)),
    )
}

/// The fields of a move, with nothing nested.
fn row(played: &MoveReviewJson) -> Value {
    let mut row = json!(played);
    for value in ["before", "after"] {
        for field in ["outcome", "plies", "estimate"] {
            row[format!("{value}_{field}")] = row[value][field].take();
        }
    }
    row["reasons"] = played.reasons.iter().map(|reason| reason.kind.to_string()).collect();
    row["reasons_text"] = played.reasons.iter().map(|reason| reason.text.as_str()).collect();
    row
}
