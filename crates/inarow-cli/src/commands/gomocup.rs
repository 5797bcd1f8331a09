//! `inarow gomocup`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use inarow::words::Language;

use crate::gomocup::{self, Brain, Reply};
use crate::shell::{self, Status, tell};

#[derive(clap::Args, Default)]
pub(crate) struct Args {
    /// Repeat the choices among equal moves [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    ensure!(shell::voice().language == Language::ENGLISH, tell!("gomocup-language"));
    let mut brain = Brain::new(args.seed.unwrap_or_else(inarow_api::any_seed));
    // If a message cannot be written, nor can the answer after it.
    let mut speak = |message: &str| drop(shell::print(message));
    for heard in gomocup::listen() {
        match brain.hear(heard.context("cannot read the manager's command")?, &mut speak) {
            Reply::Silence => {}
            Reply::Line(line) => shell::print(line)?,
            Reply::End => break,
        }
    }
    Ok(Status::Done)
}

/// Whether the name of the binary begins with `pbrain-`.
pub(crate) fn is_named_as_brain(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}
