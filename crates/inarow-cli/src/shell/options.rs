//! The options that only the command has, around the shared ones of `inarow-api`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use inarow::book::{Book, BookError};
use inarow::{Record, Rules, Solver, SolverOptions};
pub(crate) use inarow_api::options::{GameOptions as GameArgs, LimitOptions as LimitArgs};
use inarow_api::options::{ReadingOptions, Resources};
use inarow_api::{Asked, Engine, Setup};

use super::interrupt::interrupt;
use super::language::{tell, voice};

/// One position.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct PositionArgs {
    /// Moves such as 4453 or b2a1, a diagram such as .x./.o./..., a board as a program prints it, a record or a link
    /// [default: the empty board]
    position: Vec<String>,
    #[command(flatten)]
    pub(super) reading: ReadingOptions,
}

impl PositionArgs {
    /// The game and the position, as a request has them.
    pub(crate) fn setup(&self, game: &GameArgs) -> Setup {
        let text = (!self.position.is_empty()).then(|| self.text());
        Setup::new(game.clone(), text, self.reading.clone())
    }

    /// The game, whose rules may be a record's own.
    pub(crate) fn record(&self, game: &GameArgs) -> Result<Record> {
        let setup = self.setup(game);
        setup.refuse_board_options(voice().front_end)?;
        let (record, file) = (setup.record(), self.text());
        if record.is_err() && names_file(&file) {
            return record.with_context(|| tell!("cli-use-input", file));
        }
        Ok(record?)
    }

    /// Moves with spaces between them need no quotes.
    pub(crate) fn text(&self) -> String {
        self.position.join(" ")
    }
}

fn names_file(text: &str) -> bool {
    let ends_in = |end: &str| Path::new(text).extension().is_some_and(|it| it == end);
    Path::new(text).is_file() || ["txt", "csv", "json", "sgf", "psq"].into_iter().any(ends_in)
}

/// Keeps an argument such as `-1,0, 0,0` or a board under a line of dashes from being taken for
/// an option, by a space before it.
pub(crate) fn shield(argument: OsString) -> OsString {
    let is_position = |text: &str| {
        let name = text.split('=').next().unwrap_or_default().trim_start_matches('-');
        let is_option = name.starts_with(char::is_alphabetic) && !name.contains(['\n', '/']);
        text.starts_with('-') && !is_option && text.contains([',', ' ', '\n', '/'])
    };
    match argument.to_str() {
        Some(text) if is_position(text) => format!(" {text}").into(),
        _ => argument,
    }
}

/// A request about `setup` in the reader's language, which Ctrl-C stops.
pub(crate) fn ask(engine: &Engine, setup: impl Into<Setup>) -> Asked<'_> {
    Asked::new(engine, setup, voice(), interrupt())
}

/// What a solver may use.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct SolverArgs {
    #[command(flatten)]
    pub(crate) resources: Resources,
    /// An opening book made by `inarow book build` [default: the built-in one for connect4]
    #[arg(
        id = "book",
        long = "book",
        value_name = "FILE",
        conflicts_with = "no_book",
        help_heading = "Resources"
    )]
    pub(crate) book_file: Option<PathBuf>,
}

impl SolverArgs {
    pub(crate) fn options(&self, rules: Rules) -> Result<SolverOptions> {
        let mut options = self.resources.options();
        options.thread_count()?;
        if let Some(path) = &self.book_file {
            let book = Book::load(path).and_then(|book| match book.rules() {
                found if found == rules => Ok(book),
                found => Err(BookError::OtherGame { found, wanted: rules }),
            });
            options.book = Some(book.with_context(|| path.display().to_string())?);
        }
        Ok(options)
    }

    /// An engine that has the solver for `rules` at hand, so that a bad option shows before any answer.
    pub(crate) fn engine(&self, rules: Rules) -> Result<Engine> {
        let engine = Engine::own(self.options(rules)?);
        engine.solver(rules, Resources::default())?;
        Ok(engine)
    }

    pub(crate) fn solver(&self, rules: Rules) -> Result<Solver> {
        Ok(Solver::new(rules, &self.options(rules)?)?)
    }
}
