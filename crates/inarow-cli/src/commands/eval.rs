//! `inarow eval`.

use anyhow::Result;
use inarow_api::lessons::{Evaluated, EvaluatedTerm};
use serde_json::json;

use super::classic::{EvalArgs, refused};
use crate::shell::{Questions, Status};

/// The fields that go into CSV. The `points` of a position's rows add up to its `score`.
const COLUMNS: [&str; 5] = ["score", "term", "side", "points", "places"];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    eval: EvalArgs,
    #[command(flatten)]
    questions: Questions,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let settings = args.eval.options().settings().map_err(refused)?;
    let row = |it: &EvaluatedTerm| json!({ "term": it.name, "side": it.side, "points": it.score, "places": it.places() });
    args.questions.answer_each(&COLUMNS, 1, |question| {
        let position = question.position();
        let evaluated = Evaluated::new(&settings, position);
        Ok(question.answer_in_rows(
            || format!("{position}\n\n{evaluated}"),
            || json!(evaluated),
            || evaluated.terms.iter().map(row).collect(),
        ))
    })
}
