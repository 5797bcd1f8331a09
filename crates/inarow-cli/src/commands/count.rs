//! `inarow count`.

use anyhow::Result;
use inarow::notation::parse_memory;
use inarow_api::lessons::CountRequest;
use inarow_api::options::Resources;
use serde_json::{Value, json};

use super::classic::{Asker, items};
use crate::shell::{self, Format, LimitArgs, Questions, Status, tell};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    limits: LimitArgs,
    /// The most memory for the positions; by default 256M
    #[arg(long, value_name = "SIZE", value_parser = parse_memory, help_heading = "Resources")]
    memory: Option<u64>,
}

pub(crate) fn run(Args { questions, limits, memory }: &Args) -> Result<Status> {
    let asker = Asker::new(limits, Resources { memory: *memory, ..Resources::default() });
    let request = CountRequest { text: questions.format == Format::Text };
    let columns = [&CountRequest::NUMBERS[..], &["stopped", "ply"]].concat();
    let work = || asker.answer_each(questions, request, &columns, rows, 1);
    shell::with_progress(|| tell!("classic-counting"), work)
}

/// A row for each ply, and one for the sums.
fn rows(answer: &Value) -> Vec<Value> {
    let plies = items(&answer["by_ply"]).enumerate().map(|(ply, mut row)| {
        row["ply"] = ply.into();
        row
    });
    plies.chain([json!({ "ply": "all" })]).collect()
}
