//! The `inarow` command.

mod commands;
mod gomocup;
mod shell;
mod terminal;
mod web;

use std::process::ExitCode;

use clap::Parser;
use inarow::words::{Language, Voice};

/// Solve, play and explain Connect Four, tic-tac-toe and Gomoku on any board.
#[derive(Parser)]
#[command(name = "inarow", version, propagate_version = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
    /// The language of sentences
    #[arg(long, global = true, default_value_t, ignore_case = true, value_parser = shell::languages())]
    lang: Language,
}

fn main() -> ExitCode {
    if commands::gomocup::is_named_as_brain() {
        return shell::finish(commands::gomocup::run(&Default::default()));
    }
    let Cli { command, lang } = Cli::parse_from(std::env::args_os().map(shell::shield));
    Voice::from(lang).use_for_errors();
    shell::finish(match command {
        Some(command) => command.run(),
        None => commands::play::menu(),
    })
}
