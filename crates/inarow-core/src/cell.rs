//! Cells, and the two sides that put stones on them.

use std::fmt::{self, Display};
use std::ops::Not;

use serde::{Deserialize, Serialize, Serializer};

/// A cell of the board, and so a move: the cell where the stone comes to rest.
///
/// ```
/// use inarow_core::{Cell, Rules};
///
/// let cell = Cell::new(3, 0);
/// assert_eq!(cell.to_string(), "d1");
/// assert_eq!(cell.move_name(Rules::CONNECT4), "4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// The cell in `column`, from 0 at the left, and `row`, from 0 at the bottom.
    ///
    /// Numbers too large for any board give a cell that is on no board.
    #[inline]
    pub fn new(column: usize, row: usize) -> Self {
        let narrow = |number: usize| number.min(u8::MAX.into()) as u8;
        Self { column: narrow(column), row: narrow(row) }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column()).unwrap_or('?');
        f.pad(&format!("{letter}{}", self.row() + 1))
    }
}

/// Its name, as in `"d1"`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One of the two players. `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[derive(strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    /// The player who begins.
    X,
    /// The player who answers.
    O,
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}
