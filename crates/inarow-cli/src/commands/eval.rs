//! `inarow eval`.

use anyhow::Result;
use inarow_api::lessons::EvalRequest;
use serde_json::{Value, json};

use super::classic::{Asker, items};
use crate::shell::{Format, Questions, Status};

/// The fields that go into CSV. The `points` of a position's rows add up to its `score`.
const COLUMNS: [&str; 5] = ["score", "term", "side", "points", "places"];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    request: EvalRequest,
}

pub(crate) fn run(Args { questions, request }: &Args) -> Result<Status> {
    let (asker, mut request) =
        (Asker::new(&Default::default(), Default::default()), request.clone());
    request.text = questions.format == Format::Text;
    asker.answer_each(questions, request, &COLUMNS, rows, 1)
}

fn rows(answer: &Value) -> Vec<Value> {
    let row = |it: Value| json!({ "term": it["name"], "side": it["side"], "points": it["score"], "places": it["places"] });
    items(&answer["terms"]).map(row).collect()
}
