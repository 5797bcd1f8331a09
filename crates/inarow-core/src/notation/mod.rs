//! Positions as text: reading and writing every [`Notation`].
//!
//! ```
//! use inarow_core::{Record, Rules, Side};
//!
//! let game = Record::parse(Rules::TICTACTOE, "B2, a1")?;
//! assert_eq!(game.to_string(), "b2a1");
//! assert_eq!(game.position().diagram(), ".../.x./o..");
//! assert_eq!(game.position().to_move(), Side::X);
//!
//! let error = Record::parse(Rules::CONNECT4, "4444444").unwrap_err();
//! assert_eq!(error.to_string(), "move 7: column 4 is full");
//! # Ok::<(), inarow_core::notation::ParseError>(())
//! ```

mod board;
mod diagram;
mod error;
mod kaggle;
mod memory;
mod moves;
mod picture;
mod reader;
#[cfg(test)]
mod tests;
mod turns;
mod uci;

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{Position, Record, Rules, Side};
use error::OptionFault;
pub use error::ParseError;
pub use memory::parse_memory;
pub use moves::write_moves;
pub use reader::{Entry, ReadOptions, Reader};

/// A way to write a position. Letter case and quotes make no difference in any.
///
/// ```
/// assert_eq!("moves0".parse(), Ok(inarow_core::notation::Notation::Moves0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Whichever fits the text. It never guesses [`Moves0`](Notation::Moves0).
    #[default]
    Auto,
    /// The moves from the empty board: `4453` or `10,3,4` for dropped stones, `b2a1c3` for placed ones.
    Moves,
    /// The same with numbered columns counted from 0: `3342`.
    Moves0,
    /// The rows from the top: `.x./.o./oxx`.
    Diagram,
    /// The cells in reading order, 1 for x and 2 for o: `[0,0,1,…]`, or an object with `board`.
    Kaggle,
    /// A row of the UCI data sets: `b,b,x,o,…`, and perhaps a class.
    Uci,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] =
        &[Self::Auto, Self::Moves, Self::Moves0, Self::Diagram, Self::Kaggle, Self::Uci];

    /// The name by which it is chosen.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Moves => "moves",
            Self::Moves0 => "moves0",
            Self::Diagram => "diagram",
            Self::Kaggle => "kaggle",
            Self::Uci => "uci",
        }
    }

    /// The notation in which `text` is read: this one, unless it is `Auto`.
    fn resolve(self, text: &str) -> Self {
        match self {
            Self::Auto if text.starts_with(['[', '{']) => Self::Kaggle,
            Self::Auto if uci::fits(text) => Self::Uci,
            Self::Auto if diagram::fits(text) => Self::Diagram,
            Self::Auto => Self::Moves,
            chosen => chosen,
        }
    }
}

impl Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Notation {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let found = Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| {
            let known = Self::ALL.iter().map(|it| it.name()).collect();
            OptionFault::UnknownNotation { name: name.into(), known }.into()
        })
    }
}

impl FromStr for Side {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        match name.trim() {
            "x" | "X" => Ok(Self::X),
            "o" | "O" => Ok(Self::O),
            _ => Err(OptionFault::UnknownSide { name: name.into() }.into()),
        }
    }
}

impl Record {
    /// Reads a position in whichever notation fits. No text, or `start`, is the empty board.
    ///
    /// # Errors
    /// If the text is unreadable, or no game can reach the position.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ParseError> {
        Self::parse_with(rules, text, Notation::Auto, None)
    }

    /// Reads a position in a given notation. `to_move` settles whose turn it is
    /// on a board with as many stones of each side; without it, x began.
    ///
    /// ```
    /// use inarow_core::{Record, Rules, Side, notation::Notation};
    ///
    /// let game = Record::parse_with(Rules::TICTACTOE, "x../.o./...", Notation::Auto, Some(Side::O))?;
    /// assert_eq!(game.position().to_move(), Side::O);
    /// # Ok::<(), inarow_core::notation::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is unreadable, no game can reach the position, or it is not `to_move`'s turn.
    pub fn parse_with(
        rules: Rules,
        text: &str,
        notation: Notation,
        to_move: Option<Side>,
    ) -> Result<Self, ParseError> {
        let text = text.trim_matches(is_padding);
        let cells = match notation.resolve(text) {
            _ if text.is_empty() || text.eq_ignore_ascii_case("start") => vec![None; rules.cells()],
            Notation::Diagram => diagram::read(rules, text)?,
            Notation::Kaggle => kaggle::read(rules, text)?,
            Notation::Uci => uci::read(rules, text)?,
            Notation::Moves0 => return moves::read(rules, text, 0, to_move),
            Notation::Moves | Notation::Auto => return moves::read(rules, text, 1, to_move),
        };
        Position::from_cells(rules, cells, to_move).map(Self::from)
    }

    /// Writes where the game stands. A game whose moves are not all known
    /// is written as a diagram, even if moves are asked for.
    ///
    /// ```
    /// use inarow_core::{Record, Rules, notation::Notation};
    ///
    /// let game = Record::parse(Rules::TICTACTOE, "a3b2")?;
    /// assert_eq!(game.write(Notation::Kaggle), "[1,0,0,0,2,0,0,0,0]");
    /// # Ok::<(), inarow_core::notation::ParseError>(())
    /// ```
    pub fn write(&self, notation: Notation) -> String {
        let (position, rules) = (self.position(), self.position().rules());
        match notation {
            Notation::Kaggle => kaggle::write(position),
            Notation::Uci => uci::write(position),
            Notation::Diagram => position.diagram(),
            _ if *self.start() != Position::new(rules) => position.diagram(),
            Notation::Moves0 => moves::write(rules, self.moves(), 0),
            Notation::Moves | Notation::Auto => write_moves(rules, self.moves()),
        }
    }
}

/// Its moves, or its diagram where the moves are not known. The empty board has no moves, and so no text.
impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.write(Notation::Auto))
    }
}

/// Blanks and quotes, which mean nothing around a position or a part of one.
fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{feff}')
}

fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';') || is_padding(letter)
}

/// The pieces of `text` between separators.
fn fields(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// The stone that a letter stands for, where `empty` is the letter for none.
fn read_stone(letter: char, empty: char) -> Option<Option<Side>> {
    match letter.to_ascii_lowercase() {
        'x' => Some(Some(Side::X)),
        'o' => Some(Some(Side::O)),
        other => (other == empty).then_some(None),
    }
}

fn write_stone(stone: Option<Side>, empty: char) -> char {
    stone.map_or(empty, |side| if side == Side::X { 'x' } else { 'o' })
}
