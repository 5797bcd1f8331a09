//! The `inarow` command, as a function that the program and the Python package both call.

mod commands;
mod gomocup;
mod shell;
mod terminal;
mod web;

use std::ffi::OsString;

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

/// Runs the command with these `arguments`, its own name first, and gives its exit status. It takes
/// over Ctrl-C and may end the process, so it is the last thing that a program does.
pub fn run(arguments: Vec<OsString>) -> u8 {
    if arguments.first().is_some_and(|name| commands::gomocup::is_named_as_brain(name.as_ref())) {
        return shell::finish(commands::gomocup::run(&Default::default()));
    }
    let Cli { command, lang } = Cli::parse_from(arguments.into_iter().map(shell::shield));
    Voice::from(lang).use_for_errors();
    shell::finish(match command {
        Some(command) => command.run(),
        None => commands::play::menu(),
    })
}
