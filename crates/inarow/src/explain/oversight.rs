//! A win or a loss in one that a move has overlooked.

use inarow_search::Game;

use super::immediate::{of_threats, stranding_move};
use super::reason::{Fact, Reason};
use super::threats::wins;
use crate::{Cell, Position, Side};

/// A line that one move could have completed or stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Oversight {
    /// Who overlooked it.
    pub side: Side,
    /// Whether it was that side's own win, and not the opponent's.
    pub is_win: bool,
    /// The cells that complete the line.
    pub cells: Vec<Cell>,
    /// A move that takes the win, or avoids the loss.
    pub(crate) instead: Cell,
}

impl Oversight {
    /// What the move to `cell` overlooks. A loss that no move avoids is not overlooked.
    pub(crate) fn of(position: &Position, cell: Cell) -> Option<Self> {
        let (side, next) = (position.to_move(), position.after(cell));
        if next.winner() == Some(side) {
            return None;
        }
        let cells = wins(position, side);
        if let Some(&instead) = cells.first() {
            return Some(Self { side, is_win: true, cells, instead });
        }
        let cells = Some(wins(&next, !side)).filter(|it| !it.is_empty() && !next.is_over())?;
        let is_safe = |next: Position| {
            next.is_over() || (wins(&next, !side).is_empty() && stranding_move(&next).is_none())
        };
        let instead = position.moves().find(|&it| is_safe(position.after(it)))?;
        Some(Self { side, is_win: false, cells, instead })
    }

    /// The missed threats that are still on the board in the `next` position.
    pub(crate) fn left_in(&self, next: &Position) -> Option<Reason> {
        let left = (self.is_win && !next.is_over()).then(|| wins(next, self.side))?;
        (!left.is_empty()).then(|| of_threats(next, Fact::MustBlock, self.side, left))
    }
}
