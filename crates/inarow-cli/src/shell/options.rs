//! The groups of options that several commands take.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use inarow::book::Book;
use inarow::notation::{Notation, ReadOptions, parse_memory};
use inarow::{Limits, Record, Rule, Rules, Side, Solver, SolverOptions};

use super::interrupt;

/// Which game is played.
#[derive(clap::Args, Clone, Debug)]
pub(crate) struct GameArgs {
    /// The game
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(["tictactoe", "connect4", "gomoku"]).try_map(|name| name.parse().map(|rules| Named(Some(rules)))))]
    game: Named,
    /// Another board: its width and height, 1 to 26 each
    #[arg(long, value_name = "WxH", help_heading = "Game")]
    size: Option<String>,
    /// Another number of stones in a row that wins, 2 to 26
    #[arg(long, value_name = "K", help_heading = "Game")]
    win: Option<usize>,
    /// For placed stones: standard wants exactly K in a row, and renju also holds x back [default: freestyle]
    #[arg(long, ignore_case = true, help_heading = "Game", value_parser = PossibleValuesParser::new(Rule::ALL.iter().map(|it| it.name())).try_map(|name| name.parse::<Rule>()))]
    rule: Option<Rule>,
}

/// The rules that GAME names; none for `numbers`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Named(pub(super) Option<Rules>);

impl GameArgs {
    pub(crate) fn is_numbers(&self) -> bool {
        self.game.0.is_none()
    }

    pub(crate) fn rules(&self) -> Result<Rules> {
        let game = self.game.0.context("this needs a game with a board, not numbers")?;
        Ok(inarow_api::rules(game, self.size.as_deref(), self.win, self.rule)?)
    }

    /// Lets a record's own size, length and rule apply where no option names them.
    pub(crate) fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.any_size, options.any_win, options.any_rule) =
            (self.size.is_none(), self.win.is_none(), self.rule.is_none());
        options
    }
}

/// One position.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct PositionArgs {
    /// Moves such as 4453 or b2a1, a diagram such as .x./.o./..., a board as a program prints it, a record or a link
    /// [default: the empty board]
    position: Vec<String>,
    /// How positions are written
    #[arg(long, default_value_t, ignore_case = true, help_heading = "Position", value_parser = PossibleValuesParser::new(Notation::ALL.iter().map(|it| it.name())).try_map(|name| name.parse::<Notation>()))]
    notation: Notation,
    /// Whose turn it is on a board whose stones do not tell [default: x]
    #[arg(long, value_name = "x|o", help_heading = "Position")]
    to_move: Option<Side>,
    /// Take a board that no game reaches, as in a puzzle; --to-move says whose turn it is
    #[arg(long, help_heading = "Position")]
    composed: bool,
}

impl PositionArgs {
    /// The game, whose rules may be a record's own.
    pub(crate) fn record(&self, game: &GameArgs) -> Result<Record> {
        let text = self.text();
        let record = Record::read(game.rules()?, &text, &self.read_options(game));
        if record.is_err() && names_file(&text) {
            return record.with_context(|| format!("to read the file, use --input {text}"));
        }
        Ok(record?)
    }

    pub(super) fn read_options(&self, game: &GameArgs) -> ReadOptions {
        let mut options = game.read_options();
        (options.notation, options.to_move, options.composed) =
            (self.notation, self.to_move, self.composed);
        options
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
        text.starts_with('-') && !is_option && text.contains([',', '\n', '/'])
    };
    argument
        .to_str()
        .filter(|it| is_position(it))
        .map(|it| format!(" {it}").into())
        .unwrap_or(argument)
}

/// When a search has to stop.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct LimitArgs {
    /// Stop after this time, such as 500ms or 2min
    #[arg(long, value_parser = humantime::parse_duration, help_heading = "Limits")]
    pub(crate) time: Option<Duration>,
    /// Look no further than N moves of both sides
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub(crate) depth: Option<u32>,
    /// Stop after N positions
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub(crate) nodes: Option<u64>,
}

impl LimitArgs {
    /// The limits that were given, and Ctrl-C.
    pub(crate) fn limits(&self) -> Limits {
        let mut limits = Limits::none().with_cancel(interrupt());
        (limits.time, limits.depth, limits.nodes) = (self.time, self.depth, self.nodes);
        limits
    }
}

/// What a solver may use.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct SolverArgs {
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Resources")]
    pub(crate) threads: Option<usize>,
    /// The most memory for the table, such as 64M [default: what suits the board and the machine]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory, help_heading = "Resources")]
    pub(crate) memory: Option<u64>,
    /// Search even where the opening book knows the answer
    #[arg(long, help_heading = "Resources")]
    pub(crate) no_book: bool,
    /// An opening book made by `inarow book build` [default: the built-in one for connect4]
    #[arg(long, value_name = "FILE", conflicts_with = "no_book", help_heading = "Resources")]
    book: Option<PathBuf>,
    /// The order of moves, which only `solve` has an option for.
    #[arg(skip)]
    pub(crate) order: u64,
}

impl SolverArgs {
    pub(crate) fn options(&self, rules: Rules) -> Result<SolverOptions> {
        let mut options = SolverOptions::default();
        (options.threads, options.memory, options.no_book) =
            (self.threads, self.memory, self.no_book);
        options.order = self.order;
        options.thread_count()?;
        if let Some(path) = &self.book {
            let book = Book::load(path).with_context(|| path.display().to_string())?;
            let found = book.rules();
            ensure!(found == rules, "{}: the book is for {found}, not for {rules}", path.display());
            options.book = Some(book);
        }
        Ok(options)
    }

    pub(crate) fn solver(&self, rules: Rules) -> Result<Solver> {
        Ok(Solver::new(rules, &self.options(rules)?)?)
    }

    /// Begins with the solver for `rules`, so that a bad option shows before any answer.
    pub(crate) fn solvers(&self, rules: Rules) -> Result<Solvers<'_>> {
        Ok(Solvers { args: self, last: Mutex::new(Arc::new(self.solver(rules)?)) })
    }
}

/// The solver for the position at hand, whose rules may be its record's own.
pub(crate) struct Solvers<'a> {
    args: &'a SolverArgs,
    /// Only one is kept, so that the memory stays within its limit.
    last: Mutex<Arc<Solver>>,
}

impl Solvers<'_> {
    pub(crate) fn of(&self, rules: Rules) -> Result<Arc<Solver>> {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        if last.rules() != rules {
            *last = Arc::new(self.args.solver(rules)?);
        }
        Ok(Arc::clone(&last))
    }

    /// The one that was last used.
    pub(crate) fn last(&self) -> Arc<Solver> {
        Arc::clone(&self.last.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
