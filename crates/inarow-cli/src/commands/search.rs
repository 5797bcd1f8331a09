//! `inarow search`.

use anyhow::Result;
use inarow_api::lessons::SearchRequest;

use super::classic::Asker;
use super::trees::with_numbers;
use crate::shell::{self, Format, LimitArgs, Questions, SolverArgs, Status, tell};

/// The fields of an answer that go into CSV.
const COLUMNS: [&str; 10] =
    ["outcome", "plies", "best", "score", "line", "depth", "nodes", "leaves", "seconds", "stopped"];

#[derive(clap::Args)]
#[command(mut_args(with_numbers))]
pub(crate) struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    request: SearchRequest,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(Args { questions, request, limits, solver }: &Args) -> Result<Status> {
    let (mut asker, mut request) =
        (Asker::with_solver(questions, limits, solver)?, request.clone());
    request.text = questions.format == Format::Text;
    let workers =
        if questions.are_many() { solver.resources.options().thread_count()? } else { 1 };
    if questions.are_many() && request.is_classic() && !questions.setup().game.is_numbers() {
        // Each thread searches another position, with a table of its own.
        asker.resources.threads = None;
        asker.resources.memory = asker.resources.memory.map(|bytes| bytes / workers as u64);
    }
    let work = || asker.answer_each(questions, request, &COLUMNS, |_| Vec::new(), workers);
    shell::with_progress(|| tell!("classic-searching"), work)
}
