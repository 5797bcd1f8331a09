//! `inarow count`.

use anyhow::{Result, anyhow};
use inarow::classic::{CountError, count};
use inarow::notation::parse_memory;
use inarow_api::lessons::{COUNT_MEMORY, Counted};
use serde::Serialize;
use serde_json::{Value, json};

use crate::shell::ToLimits;
use crate::shell::{self, Answer, Format, LimitArgs, Question, Questions, Status};

/// The fields of an answer that go into CSV.
const COLUMNS: [&str; 8] = [
    "games",
    "first_wins",
    "second_wins",
    "draws",
    "positions",
    "up_to_symmetry",
    "stopped",
    "ply",
];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    limits: LimitArgs,
    /// The most memory for the positions [default: 256M]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory, help_heading = "Resources")]
    memory: Option<u64>,
}

/// The JSON answer. A `serde_json::Value` could not hold its numbers of 128 bits.
#[derive(Serialize)]
struct Object<'a> {
    position: String,
    to_move: String,
    #[serde(flatten)]
    counted: &'a Counted,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let limits = args.limits.limits();
    let memory = args.memory.unwrap_or(COUNT_MEMORY);
    let work = |question: &Question| match count(question.position(), &limits, memory) {
        Ok(counts) => answer(question, &Counted::new(counts)),
        Err(error @ CountError::Memory { ply, .. }) => {
            Err(anyhow!("{error}: allow more with --memory, or count up to --depth {}", ply - 1))
        }
        Err(error) => Err(error.into()),
    };
    shell::with_progress(|| "counting".to_owned(), || args.questions.answer_each(&COLUMNS, 1, work))
}

fn answer(question: &Question, counted: &Counted) -> Result<Answer> {
    let position = question.position();
    if question.format == Format::Json {
        let to_move = position.to_move().to_string();
        let object = Object { position: question.record.to_string(), to_move, counted };
        return Ok(Answer { output: serde_json::to_string(&object)?, status: Status::Done });
    }
    let row = |(ply, numbers): (String, [u128; 6])| -> Value {
        let cells = numbers.map(|number| number.to_string());
        COLUMNS.into_iter().zip(cells).chain([("ply", ply)]).collect()
    };
    Ok(question.answer_in_rows(
        || format!("{position}\n\n{counted}"),
        || json!({ "stopped": counted.stopped }),
        || counted.rows().map(row).collect(),
    ))
}
