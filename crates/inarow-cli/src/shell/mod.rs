//! What the commands share: options, input, output and the exit status.
//!
//! A command flattens its request of `inarow-api` and the groups that it takes into its own `Args`:
//!
//! | Group | Options | Gives |
//! |---|---|---|
//! | [`GameArgs`] | `GAME`, `--size`, `--win`, `--rule` | `rules()` |
//! | [`PositionArgs`] | `POSITION`, `--notation`, `--to-move`, `--composed` | `setup(game)` |
//! | [`Questions`] | both of these, `--input`, `--column`, `--output` | `rules()`, `answer_each(..)` |
//! | [`OutputArgs`] | `--output text\|json\|csv` | `format`, `print(..)` for a single report |
//! | [`LimitArgs`] | `--time`, `--depth`, `--nodes` | the limits of [`ask`] |
//! | [`SolverArgs`] | `--threads`, `--memory`, `--no-book`, `--book` | `engine(rules)` |
//!
//! Write with [`print()`] and [`note`], never `println!`, which panics on a closed pipe and passes
//! escape codes on. An error gives the exit status 2, or 1 if its cause is a bad position.

mod games;
mod interrupt;
mod language;
mod options;
mod output;
mod progress;
mod questions;

use std::io::{self, ErrorKind};

use inarow::notation::ParseError;
use inarow_api::Refusal;
use inarow_api::lessons::BadTree;
pub(crate) use {
    games::games_of,
    interrupt::{interrupt, until_interrupted},
    language::{count, game_name, languages, seconds, tell, voice},
    options::{GameArgs, LimitArgs, PositionArgs, SolverArgs, ask, shield},
    output::{Format, OutputArgs, create, csv_rows, note, print},
    progress::{progress_bar, with_progress},
    questions::{Answer, Question, Questions, headed},
};

/// The exit status after Ctrl-C.
const INTERRUPTED: u8 = 130;

/// How a command that ran to its end went. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    /// Everything was answered.
    Done,
    /// A limit was reached before a proof, or a check came to no verdict.
    Unproven,
    /// A position was unreadable or impossible, or is a counterexample.
    BadPosition,
}

/// Ends the program at once, whatever its other threads are doing.
fn exit(result: anyhow::Result<Status>) -> ! {
    progress::clear();
    std::process::exit(finish(result).into())
}

/// Reports an error and gives the exit status.
pub(crate) fn finish(result: anyhow::Result<Status>) -> u8 {
    let status = match result {
        Ok(Status::Done) => 0,
        Ok(Status::BadPosition) => 1,
        Ok(Status::Unproven) => 3,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            note(tell!("cli-error", cause = format_args!("{error:#}")));
            if is_bad_position(&error) { 1 } else { 2 }
        }
    };
    if interrupt::has_happened() { INTERRUPTED } else { status }
}

fn is_bad_position(error: &anyhow::Error) -> bool {
    let is_refused =
        |it: &Refusal| matches!(it, Refusal::Position(_)) || it.cause::<BadTree>().is_some();
    error.is::<ParseError>() || error.downcast_ref().is_some_and(is_refused)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
