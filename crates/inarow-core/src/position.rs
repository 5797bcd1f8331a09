//! A board with stones on it, and whose turn it is.

use inarow_search::{Game, Outcome};
use thiserror::Error;

use crate::rules::DIRECTIONS;
use crate::{Cell, Rules, Side};

/// One side's stones: a word for each column, with bit 0 for the bottom row.
pub type Columns = [u32; Rules::MAX_SIDE];

/// A position of any k-in-a-row game. [`Game`] gives it `moves`, `play` and `outcome`.
///
/// ```
/// use inarow_core::{Cell, Game, Position, Rules, Side};
///
/// let mut position = Position::new(Rules::TICTACTOE);
/// position.try_play(Cell::new(1, 1))?;
/// assert_eq!(position.to_move(), Side::O);
/// assert_eq!(position.moves().count(), 8);
/// # Ok::<(), inarow_core::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    stones: [Columns; 2],
    rules: Rules,
    count: u16,
    to_move: Side,
    /// Whether the side that moved last has a line.
    won: bool,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The cell lies outside the board.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// The cell holds a stone.
    #[error("{0} is already taken")]
    Taken(Cell),
    /// The stone would drop further.
    #[error("{0} has an empty cell below it")]
    Floating(Cell),
    /// The column, counted from 0, lies outside the board.
    #[error("there is no column {}", .0.saturating_add(1))]
    NoColumn(usize),
    /// The column, counted from 0, has no room.
    #[error("column {} is full", .0 + 1)]
    ColumnFull(usize),
}

impl Position {
    /// The empty board, with x to move.
    pub fn new(rules: Rules) -> Self {
        Self::from_columns(rules, [[0; Rules::MAX_SIDE]; 2], Side::X, false)
    }

    /// The position with x's and o's `stones`, which the caller has checked.
    #[doc(hidden)]
    pub fn from_columns(rules: Rules, stones: [Columns; 2], to_move: Side, won: bool) -> Self {
        let count = stones.as_flattened().iter().map(|column| column.count_ones() as u16).sum();
        Self { stones, rules, count, to_move, won }
    }

    /// The game that is played.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is, or would be if the game were not over.
    pub const fn to_move(&self) -> Side {
        self.to_move
    }

    /// The number of stones on the board.
    pub const fn stones(&self) -> usize {
        self.count as usize
    }

    /// The number of empty cells.
    pub const fn empty_cells(&self) -> usize {
        self.rules.cells() - self.stones()
    }

    /// Whether someone has won or the board is full.
    pub const fn is_over(&self) -> bool {
        self.won || self.empty_cells() == 0
    }

    /// The side that has a line, if any.
    pub fn winner(&self) -> Option<Side> {
        self.won.then_some(!self.to_move)
    }

    /// Whose stone lies on `cell`; `None` if it is empty or off the board.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<Side> {
        [Side::X, Side::O]
            .into_iter()
            .find(|&side| self.rules.contains(cell) && self.has(side, cell))
    }

    /// The stones of `side`, column by column.
    #[inline]
    #[doc(hidden)]
    pub fn columns(&self, side: Side) -> &Columns {
        &self.stones[side as usize]
    }

    /// The number of stones stacked up from the bottom of `column`.
    #[inline]
    #[doc(hidden)]
    pub fn height(&self, column: usize) -> usize {
        (self.stones[0][column] | self.stones[1][column]).trailing_ones() as usize
    }

    /// The cell where a stone dropped into `column`, counted from 0, comes to rest.
    ///
    /// # Errors
    /// If the game is over, or the column is full or not on the board.
    pub fn drop_in(&self, column: usize) -> Result<Cell, IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if column >= self.rules.width() {
            Err(IllegalMove::NoColumn(column))
        } else if self.height(column) == self.rules.height() {
            Err(IllegalMove::ColumnFull(column))
        } else {
            Ok(Cell::new(column, self.height(column)))
        }
    }

    /// Plays `cell` if that is legal. [`Game::play`] does not check.
    ///
    /// # Errors
    /// Why the move is illegal; the position is then unchanged.
    pub fn try_play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.check(cell)?;
        self.play(cell);
        Ok(())
    }

    /// Whether `cell` may be played.
    #[doc(hidden)]
    pub fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if !self.rules.contains(cell) {
            Err(IllegalMove::OffBoard(cell))
        } else if self.at(cell).is_some() {
            Err(IllegalMove::Taken(cell))
        } else if self.rules.gravity() && cell.row() != self.height(cell.column()) {
            Err(IllegalMove::Floating(cell))
        } else {
            Ok(())
        }
    }

    /// The legal moves on which a stone of `side` would complete a line: wins
    /// for the side to move, and threats that it has to block for the other.
    pub fn winning_moves(&self, side: Side) -> impl Iterator<Item = Cell> {
        self.moves().filter(move |&cell| self.completes_line(side, cell))
    }

    /// The stones of the winner's line or lines, in reading order; none without a winner.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let in_line =
            |&cell: &Cell| self.at(cell).is_some_and(|side| self.completes_line(side, cell));
        self.rules.reading_order().filter(in_line).collect()
    }

    /// Whether a stone of `side` on `cell` is, or would be, part of a winning line.
    #[inline]
    #[doc(hidden)]
    pub fn completes_line(&self, side: Side, cell: Cell) -> bool {
        DIRECTIONS.iter().any(|&(across, up)| {
            let ahead = self.run_beyond(side, cell, across, up);
            ahead + 1 + self.run_beyond(side, cell, -across, -up) >= self.rules.win()
        })
    }

    /// How many stones of `side` follow `cell` without a gap in one direction.
    #[inline]
    fn run_beyond(&self, side: Side, cell: Cell, across: isize, up: isize) -> usize {
        let columns = self.columns(side);
        let (mut column, mut bit) = (cell.column(), 1_u32 << cell.row());
        let mut run = 0;
        loop {
            // Spare bits and spare columns are empty, so every run ends by itself.
            column = column.wrapping_add_signed(across);
            bit = bit.rotate_left(up as u32);
            if columns.get(column).is_none_or(|stones| stones & bit == 0) {
                return run;
            }
            run += 1;
        }
    }

    #[inline]
    fn has(&self, side: Side, cell: Cell) -> bool {
        self.columns(side)[cell.column()] >> cell.row() & 1 == 1
    }
}

impl Game for Position {
    type Move = Cell;

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.won { Some(Outcome::Loss) } else { self.is_over().then_some(Outcome::Draw) }
    }

    /// The legal moves in reading order, or columns from the left; none once the game is over.
    #[inline]
    fn moves(&self) -> impl Iterator<Item = Cell> {
        let rules = self.rules;
        // Dropped stones need one pass over the columns, placed stones one for each row.
        let passes = if self.won {
            0
        } else if rules.gravity() {
            1
        } else {
            rules.height()
        };
        (0..passes).rev().flat_map(move |pass| {
            (0..rules.width()).filter_map(move |column| {
                let row = if rules.gravity() { self.height(column) } else { pass };
                let taken = self.stones[0][column] | self.stones[1][column];
                (row < rules.height() && taken >> row & 1 == 0).then(|| Cell::new(column, row))
            })
        })
    }

    #[inline]
    fn play(&mut self, cell: Cell) {
        debug_assert_eq!(self.check(cell), Ok(()));
        self.won = self.completes_line(self.to_move, cell);
        self.stones[self.to_move as usize][cell.column()] |= 1 << cell.row();
        self.count += 1;
        self.to_move = !self.to_move;
    }
}
