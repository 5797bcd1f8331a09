//! A board with stones on it, and whose turn it is.

mod lines;

use inarow_search::{Game, Outcome};
use inarow_words::{Say, Voice, say};
use serde::Serialize;

use crate::{Cell, Foul, Rules, Side};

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
    /// The side that moved last, unless that move was forbidden.
    winner: Option<Side>,
}

/// Why a move cannot be played. A `column` counts from 1, as moves are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(strum::VariantNames), strum(serialize_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say what each kind and field means")]
pub enum IllegalMove {
    GameOver,
    OffBoard { cell: Cell },
    Taken { cell: Cell },
    Floating { cell: Cell },
    NoColumn { column: usize },
    ColumnFull { column: usize },
    Forbidden { cell: Cell, foul: Foul },
}

impl Say for IllegalMove {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Forbidden { cell, foul } => {
                say!(voice, "illegal-forbidden", cell, foul = foul.say(voice))
            }
            _ => voice.fact("illegal", self),
        }
    }
}

inarow_words::error!(IllegalMove);

impl Position {
    /// The empty board, with x to move.
    pub fn new(rules: Rules) -> Self {
        Self::from_columns(rules, [[0; Rules::MAX_SIDE]; 2], Side::X, false)
    }

    /// The position with x's and o's `stones`, which the caller has checked.
    /// `won` says that the side that is not to move has a line.
    #[doc(hidden)]
    pub fn from_columns(rules: Rules, stones: [Columns; 2], to_move: Side, won: bool) -> Self {
        let count = stones.as_flattened().iter().map(|column| column.count_ones() as u16).sum();
        let mut position = Self { stones, rules, count, to_move, winner: won.then_some(!to_move) };
        if rules.rule().restricts(to_move) {
            position.lose_if_stuck();
        }
        position
    }

    /// The same position with its stones turned or mirrored into `image`.
    pub(crate) const fn with_image(&self, image: [Columns; 2]) -> Self {
        Self { stones: image, ..*self }
    }

    /// Nobody may pass, so x has lost if all the empty cells are forbidden.
    #[cold]
    fn lose_if_stuck(&mut self) {
        if !self.is_over() && self.moves().next().is_none() {
            self.winner = Some(!self.to_move);
        }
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
        self.winner.is_some() || self.empty_cells() == 0
    }

    /// The side that has won: by a line or, under Renju, because x has played a forbidden
    /// cell or has no other left. After a forbidden move the winner is the side to move.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// Whose stone lies on `cell`; `None` if it is empty or off the board.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<Side> {
        let holds = |side| self.columns(side)[cell.column()] >> cell.row() & 1 == 1;
        [Side::X, Side::O].into_iter().find(|&side| self.rules.contains(cell) && holds(side))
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
            Err(IllegalMove::NoColumn { column: column.saturating_add(1) })
        } else if self.height(column) == self.rules.height() {
            Err(IllegalMove::ColumnFull { column: column + 1 })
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
        self.check_open(cell)?;
        let foul = self.rules.rule().restricts(self.to_move).then(|| self.foul(cell)).flatten();
        foul.map_or(Ok(()), |foul| Err(IllegalMove::Forbidden { cell, foul }))
    }

    /// Whether a stone can be put on `cell`, forbidden or not.
    pub(crate) fn check_open(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if !self.rules.contains(cell) {
            Err(IllegalMove::OffBoard { cell })
        } else if self.at(cell).is_some() {
            Err(IllegalMove::Taken { cell })
        } else if self.rules.gravity() && cell.row() != self.height(cell.column()) {
            Err(IllegalMove::Floating { cell })
        } else {
            Ok(())
        }
    }

    /// The cells where a stone can be put, forbidden or not.
    #[inline]
    fn open_cells(&self) -> impl Iterator<Item = Cell> {
        let rules = self.rules;
        // Dropped stones need one pass over the columns, placed stones one for each row.
        let passes = if self.winner.is_some() {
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
}

impl Game for Position {
    type Move = Cell;

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        match self.winner {
            Some(side) if side == self.to_move => Some(Outcome::Win),
            Some(_) => Some(Outcome::Loss),
            None => self.is_over().then_some(Outcome::Draw),
        }
    }

    /// The legal moves in reading order, or columns from the left; none once the game is over.
    #[inline]
    fn moves(&self) -> impl Iterator<Item = Cell> {
        let is_free = !self.rules.rule().restricts(self.to_move);
        self.open_cells().filter(move |&cell| is_free || self.foul(cell).is_none())
    }

    /// A forbidden cell is no legal move. Played all the same, it loses the game.
    #[inline]
    fn play(&mut self, cell: Cell) {
        debug_assert_eq!(self.check_open(cell), Ok(()));
        let mover = self.to_move;
        self.winner = self.completes_line(mover, cell).then_some(mover);
        if self.rules.rule().restricts(mover) && self.foul(cell).is_some() {
            self.winner = Some(!mover);
        }
        self.stones[mover as usize][cell.column()] |= 1 << cell.row();
        self.count += 1;
        self.to_move = !mover;
        if self.rules.rule().restricts(self.to_move) {
            self.lose_if_stuck();
        }
    }
}
