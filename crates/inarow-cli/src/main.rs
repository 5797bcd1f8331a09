//! The `inarow` command.

mod commands;
mod gomocup;
mod shell;
mod terminal;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// Solve, play and explain Connect Four, tic-tac-toe and Gomoku on any board.
#[derive(Parser)]
#[command(name = "inarow", version, propagate_version = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    if commands::gomocup::is_named_as_brain() {
        return shell::finish(commands::gomocup::run(&Default::default()));
    }
    shell::finish(match Cli::parse_from(std::env::args_os().map(shell::shield)).command {
        Some(command) => command.run(),
        None => commands::play::menu(),
    })
}
