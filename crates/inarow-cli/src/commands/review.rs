//! `inarow review`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use inarow::Side;
use inarow::review::{Mistake, Recurring};
use inarow::words::Say;
use inarow_api::ReviewRequest;
use serde_json::{Value, json};

use crate::shell::{self, Format, LimitArgs, Questions, SolverArgs, Status, tell};
use crate::terminal::review_text;

/// The columns of `--output csv`, which has a row for each move: the game's, and then the move's.
const COLUMNS: [&[&str]; 5] = [
    &["outcome", "plies", "turning_point", "summary", "complete"],
    &["number", "player", "move", "grade", "proven", "better", "line", "text", "overlooked"],
    &["before_outcome", "before_plies", "before_estimate"],
    &["after_outcome", "after_plies", "after_estimate", "reasons", "reasons_text"],
    &["why_better", "kind", "lesson"],
];

#[derive(clap::Args)]
#[command(after_help = "\
The limits hold for each position of the game: one second unless --time or --nodes is given.
What the solver cannot prove within them is estimated, and marked so.
With --input it ends with the mistakes that recur; beside JSON or CSV, on standard error.")]
pub(crate) struct Args {
    #[command(flatten)]
    questions: Questions,
    /// Count only this side's mistakes among those that recur
    #[arg(long, value_name = "x|o", requires = "input", conflicts_with = "position")]
    side: Option<Side>,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let engine = args.solver.engine(args.questions.rules()?)?;
    let found = Mutex::new((Vec::new(), Vec::new()));
    let status = args.questions.answer_each(&COLUMNS.concat(), 1, |question| {
        let asked = shell::ask(&engine, question.record.clone()).within(&args.limits);
        let (done, total) = (AtomicUsize::new(0), question.record.moves().len());
        let reviewed = shell::with_progress(
            || tell!("review-progress", done = done.load(Relaxed), total),
            || {
                asked.answer(ReviewRequest::default(), &mut |it| {
                    done.store(it.review.moves.len(), Relaxed)
                })
            },
        )?;
        if total > 0
            && reviewed.review.is_complete()
            && let Ok(mut found) = found.lock()
        {
            let (games, mistakes) = &mut *found;
            let counts = |it: &Mistake| args.side.is_none_or(|side| side == it.position.to_move());
            mistakes.extend(Mistake::all(&reviewed.review, games.len()).into_iter().filter(counts));
            games.push(question.record.clone());
        }
        let text = review_text(&reviewed.review, shell::voice());
        let rows = || json!(reviewed)["moves"].as_array().into_iter().flatten().map(row).collect();
        let text = || format!("{:#}\n\n{text}", question.position());
        Ok(question.answer_in_rows(text, || json!(reviewed), rows))
    })?;
    if let Ok((games, mistakes)) = found.into_inner()
        && args.questions.are_many()
        && !games.is_empty()
    {
        let summary = Recurring::new(&games, &mistakes).say(shell::voice());
        // A program expects nothing but one answer for each game.
        match args.questions.format {
            Format::Text => shell::print(summary)?,
            _ => shell::note(summary),
        }
    }
    Ok(status)
}

/// The fields of a move, with nothing nested.
fn row(played: &Value) -> Value {
    let mut row = played.clone();
    for value in ["before", "after"] {
        for field in ["outcome", "plies", "estimate"] {
            row[format!("{value}_{field}")] = played[value][field].clone();
        }
    }
    let reasons = || played["reasons"].as_array().into_iter().flatten();
    row["reasons"] = reasons().map(|reason| reason["kind"].clone()).collect();
    row["reasons_text"] = reasons().map(|reason| reason["text"].clone()).collect();
    row
}
