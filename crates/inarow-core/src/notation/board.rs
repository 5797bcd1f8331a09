//! Makes a position of a board that comes without its moves, if a game can reach it.

use super::error::{Extent, Fault, Form, ParseError};
use super::turns;
use crate::{Cell, Position, Rules, Side};

impl Position {
    /// The position with these `cells`, in reading order. The side with fewer
    /// stones is to move; with equal counts `to_move` is, or else x.
    ///
    /// ```
    /// use inarow_core::{Position, Rules, Side};
    ///
    /// let mut cells = [None; 9];
    /// cells[4] = Some(Side::X);
    /// let position = Position::from_cells(Rules::TICTACTOE, cells, None)?;
    /// assert_eq!(position.to_move(), Side::O);
    /// # Ok::<(), inarow_core::notation::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the number of cells is wrong, or no game can reach the board. That no
    /// order of turns stacks the dropped stones is shown by a bounded search,
    /// and a board on which that search runs out is accepted.
    pub fn from_cells(
        rules: Rules,
        cells: impl IntoIterator<Item = Option<Side>>,
        to_move: Option<Side>,
    ) -> Result<Self, ParseError> {
        Self::set_up(rules, &cells.into_iter().collect::<Vec<_>>(), to_move, false)
    }

    /// The same for a composed puzzle, which may have any stone counts and any order of stacking.
    ///
    /// # Errors
    /// If the number of cells is wrong, a stone floats, the side to move has a line already,
    /// or neither the counts nor `to_move` tell whose turn it is.
    pub fn composed(
        rules: Rules,
        cells: impl IntoIterator<Item = Option<Side>>,
        to_move: Option<Side>,
    ) -> Result<Self, ParseError> {
        Self::set_up(rules, &cells.into_iter().collect::<Vec<_>>(), to_move, true)
    }

    /// Whether only [`Position::composed`] takes this board.
    #[doc(hidden)]
    pub fn is_composed(&self) -> bool {
        Self::set_up(self.rules(), &self.cells(), Some(self.to_move()), false).is_err()
    }

    /// The stone of each cell, in reading order.
    pub(super) fn cells(&self) -> Vec<Option<Side>> {
        self.rules().reading_order().map(|cell| self.at(cell)).collect()
    }

    pub(super) fn set_up(
        rules: Rules,
        cells: &[Option<Side>],
        to_move: Option<Side>,
        composed: bool,
    ) -> Result<Self, ParseError> {
        if cells.len() != rules.cells() {
            return Err(Extent::Cells { form: Form::List, cells: cells.len() }.against(rules));
        }
        let mut stones = [[0; Rules::MAX_SIDE]; 2];
        for (cell, &stone) in rules.reading_order().zip(cells) {
            if let Some(side) = stone {
                stones[side as usize][cell.column()] |= 1 << cell.row();
            }
        }
        let board = Self::from_columns(rules, stones, Side::X, false);
        board.check_support()?;
        let mover = match to_move {
            Some(side) if composed => side,
            _ => board.mover_by_count(to_move)?,
        };
        let position = Self::from_columns(rules, stones, mover, board.has_line(!mover));
        position.check_mover_has_no_line()?;
        if !composed {
            position.check_history()?;
        }
        Ok(position)
    }

    pub(super) fn stones_of(&self, side: Side) -> impl Iterator<Item = Cell> {
        self.rules().reading_order().filter(move |&cell| self.at(cell) == Some(side))
    }

    fn has_line(&self, side: Side) -> bool {
        self.stones_of(side).any(|cell| self.completes_line(side, cell))
    }

    fn check_support(&self) -> Result<(), Fault> {
        let floats =
            |&cell: &Cell| self.at(cell).is_some() && cell.row() > self.height(cell.column());
        let mut cells = self.rules().reading_order().filter(|_| self.rules().gravity());
        let Some(cell) = cells.find(floats) else { return Ok(()) };
        Err(Fault::FloatingStone { column: cell.column() + 1, row: cell.row() + 1 })
    }

    fn mover_by_count(&self, stated: Option<Side>) -> Result<Side, Fault> {
        let [x, o] = [Side::X, Side::O].map(|side| self.stones_of(side).count());
        let fewer = if x < o { Side::X } else { Side::O };
        match (x.abs_diff(o), stated) {
            (0, _) => Ok(stated.unwrap_or(Side::X)),
            (1, Some(side)) if side != fewer => Err(Fault::TurnByCounts { x, o, to_move: fewer }),
            (1, _) => Ok(fewer),
            _ => Err(Fault::StoneCounts { x, o }),
        }
    }

    fn check_mover_has_no_line(&self) -> Result<(), Fault> {
        let mover = self.to_move();
        if !self.has_line(mover) {
            Ok(())
        } else if self.winner().is_some() {
            Err(Fault::TwoWinners)
        } else {
            Err(Fault::MovedAfterLoss { winner: mover, x_assumed: self.is_x_assumed() })
        }
    }

    /// Checks that the game ended with its first line, and that turns can have stacked the stones.
    fn check_history(&self) -> Result<(), Fault> {
        let last_mover = !self.to_move();
        let mut undecided = vec![*self];
        if self.has_line(last_mover) {
            let may_be_last = |&cell: &Cell| {
                let covered = self.rules().gravity() && cell.row() + 1 < self.height(cell.column());
                !covered && self.completes_line(last_mover, cell)
            };
            let before = self.stones_of(last_mover).filter(may_be_last).map(|it| self.without(it));
            undecided = before.filter(|before| !before.has_line(last_mover)).collect();
        }
        if undecided.is_empty() {
            Err(Fault::MovedAfterWin { winner: last_mover })
        } else if self.rules().gravity() && !undecided.iter().any(turns::may_stack) {
            Err(Fault::NoOrderOfTurns { x_assumed: self.is_x_assumed() })
        } else {
            Ok(())
        }
    }

    /// The position before the last mover played `cell`.
    fn without(&self, cell: Cell) -> Self {
        let mut stones = [Side::X, Side::O].map(|side| *self.columns(side));
        stones[!self.to_move() as usize][cell.column()] &= !(1 << cell.row());
        Self::from_columns(self.rules(), stones, !self.to_move(), false)
    }

    fn is_x_assumed(&self) -> bool {
        self.stones().is_multiple_of(2) && self.to_move() == Side::X
    }
}
