//! Which game is played.

use std::fmt::{self, Display};
use std::str::FromStr;

use thiserror::Error;

use crate::Cell;

/// The four ways a line can run, as steps in column and row.
pub const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A k-in-a-row game: the board, the winning length and whether stones drop.
///
/// ```
/// use inarow_core::Rules;
///
/// let wide = Rules::CONNECT4.with_size(9, 5)?;
/// assert_eq!((wide.cells(), wide.win(), wide.gravity()), (45, 4, true));
/// assert_eq!("gomoku".parse(), Ok(Rules::GOMOKU));
/// # Ok::<(), inarow_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    win: u8,
    gravity: bool,
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side of the board is 0 or too long.
    #[error("the size {0}x{1} is out of range: each side has 1 to 26 cells")]
    Size(usize, usize),
    /// The winning length is too short or too long.
    #[error("the winning length {0} is out of range: it is 2 to 26")]
    Win(usize),
    /// No game has this name.
    #[error("unknown game {0:?}: the games are tictactoe, connect4 and gomoku")]
    Name(String),
    /// The text is not of the form `WxH`.
    #[error("{0:?} is not a size: write the width and the height, as in 7x6")]
    SizeText(String),
}

impl Rules {
    /// The longest side of a board, and the longest winning line.
    pub const MAX_SIDE: usize = 26;
    /// Three in a row on 3x3.
    pub const TICTACTOE: Self = Self { width: 3, height: 3, win: 3, gravity: false };
    /// Four in a row on 7x6, with stones that drop.
    pub const CONNECT4: Self = Self { width: 7, height: 6, win: 4, gravity: true };
    /// Five or more in a row on 15x15.
    pub const GOMOKU: Self = Self { width: 15, height: 15, win: 5, gravity: false };

    /// A game of `win` or more in a row. `win` may exceed the board's sides.
    ///
    /// # Errors
    /// If a side is not 1 to 26, or `win` is not 2 to 26.
    pub fn new(width: usize, height: usize, win: usize, gravity: bool) -> Result<Self, RulesError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(RulesError::Size(width, height));
        }
        if !(2..=Self::MAX_SIDE).contains(&win) {
            return Err(RulesError::Win(win));
        }
        Ok(Self { width: width as u8, height: height as u8, win: win as u8, gravity })
    }

    /// The same game on another board.
    ///
    /// # Errors
    /// If a side is not 1 to 26.
    pub fn with_size(self, width: usize, height: usize) -> Result<Self, RulesError> {
        Self::new(width, height, self.win(), self.gravity)
    }

    /// The same game on a board written as `WxH`.
    ///
    /// # Errors
    /// If the text has another form, or a side is not 1 to 26.
    pub fn with_size_text(self, size: &str) -> Result<Self, RulesError> {
        let side = |text: &str| text.trim().parse().ok();
        let sides = size.split_once(['x', 'X', '×']);
        let (width, height) = sides
            .and_then(|(width, height)| side(width).zip(side(height)))
            .ok_or_else(|| RulesError::SizeText(size.to_owned()))?;
        self.with_size(width, height)
    }

    /// The same game with another winning length.
    ///
    /// # Errors
    /// If `win` is not 2 to 26.
    pub fn with_win(self, win: usize) -> Result<Self, RulesError> {
        Self::new(self.width(), self.height(), win, self.gravity)
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many stones in a row win.
    pub const fn win(self) -> usize {
        self.win as usize
    }

    /// Whether a stone drops to the lowest empty cell of its column.
    pub const fn gravity(self) -> bool {
        self.gravity
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The named game that this one is, or is a variant of.
    pub fn name(self) -> &'static str {
        match (self.gravity, self.win() == Self::GOMOKU.win()) {
            (true, _) => "connect4",
            (false, true) => "gomoku",
            (false, false) => "tictactoe",
        }
    }

    /// Whether `cell` lies on the board.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width() && cell.row() < self.height()
    }

    /// Every cell in reading order: from the top left, row by row.
    pub fn reading_order(self) -> impl Iterator<Item = Cell> {
        let rows = (0..self.height()).rev();
        rows.flat_map(move |row| (0..self.width()).map(move |column| Cell::new(column, row)))
    }

    /// The cells from `start` to the edge in one direction, `start` included.
    #[inline]
    #[doc(hidden)]
    pub fn ray(self, start: Cell, step: (isize, isize)) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(start), move |cell| {
            let column = cell.column().checked_add_signed(step.0)?;
            let next = Cell::new(column, cell.row().checked_add_signed(step.1)?);
            self.contains(next).then_some(next)
        })
    }

    /// Every window: each run of [`win`](Rules::win) cells in a row.
    ///
    /// ```
    /// assert_eq!(inarow_core::Rules::CONNECT4.windows().count(), 69);
    /// ```
    pub fn windows(self) -> impl Iterator<Item = Vec<Cell>> {
        let starts = self.reading_order().flat_map(|cell| DIRECTIONS.map(|step| (cell, step)));
        starts
            .map(move |(cell, step)| self.ray(cell, step).take(self.win()).collect::<Vec<_>>())
            .filter(move |window| window.len() == self.win())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        [Self::TICTACTOE, Self::CONNECT4, Self::GOMOKU]
            .into_iter()
            .find(|rules| rules.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| RulesError::Name(name.to_owned()))
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}x{}, {} in a row", self.name(), self.width, self.height, self.win)
    }
}
