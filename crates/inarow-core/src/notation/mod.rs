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
mod claim;
mod error;
mod grid;
mod label;
mod literal;
mod memory;
mod moves;
mod numbered;
mod options;
mod picture;
mod plain;
mod points;
mod read;
mod reader;
mod records;
mod save;
mod spelling;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod turns;
mod uci;

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::excerpt::excerpt;
use crate::{Position, Record, Rules, Side};
use error::Fault;
pub use error::ParseError;
pub use memory::parse_memory;
pub use moves::write_moves;
pub use options::{Notation, ReadOptions};
pub use reader::{Entry, Reader};
#[doc(hidden)]
pub use text::decode;

impl FromStr for Side {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        match name.trim() {
            "x" | "X" => Ok(Self::X),
            "o" | "O" => Ok(Self::O),
            _ => Err(Fault::UnknownSide { name: excerpt(name) }.into()),
        }
    }
}

impl Record {
    /// Reads a position in whichever notation fits. No text, or `start`, is the empty board.
    ///
    /// # Errors
    /// If the text is unreadable, or no game can reach the position.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ParseError> {
        Self::read(rules, text, &ReadOptions::default())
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
            Notation::Kaggle => {
                let number = |cell| position.at(cell).map_or(0, |side| side as u8 + 1);
                serde_json::Value::from_iter(rules.reading_order().map(number)).to_string()
            }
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

/// The most bytes of a position, or of a line that has one.
const MOST_LINE_BYTES: usize = 64 << 10;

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

/// The index of the first `end` in `text` that no backslash escapes.
fn find_unescaped(text: &str, end: char) -> Option<usize> {
    let mut is_escaped = false;
    text.find(|letter| {
        let is_end = letter == end && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_end
    })
}

fn write_stone(stone: Option<Side>, empty: char) -> char {
    stone.map_or(empty, |side| if side == Side::X { 'x' } else { 'o' })
}
