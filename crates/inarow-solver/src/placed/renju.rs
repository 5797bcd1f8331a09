//! What Renju's forbidden cells mean for the search. The referee is [`Position::foul`].

use super::bits::Bits;
use super::board::Board;
use super::state::State;
use super::zone::Zone;
use crate::{Position, Rules, Side};

/// Every foul takes so many stones of x that share a window with the cell.
const FEWEST_STONES: usize = 4;

impl<const C: usize, const W: usize> State<C, W> {
    /// Whether some cells may be forbidden to the mover.
    #[inline]
    pub(super) fn is_restricted(&self, board: &Board<C, W>) -> bool {
        board.rules.rule().restricts(self.mover.side)
    }

    /// Whether the mover may not play the empty `cell`.
    #[inline]
    pub(super) fn forbids(&self, cell: usize, board: &Board<C, W>) -> bool {
        self.is_restricted(board) && is_foul([self.mover.stones, self.waiter.stones], cell, board)
    }

    /// Whether x is to move and has empty cells, but only forbidden ones. Then it has lost.
    #[inline]
    pub(super) fn is_stuck(&self, board: &Board<C, W>) -> bool {
        self.is_restricted(board)
            && !self.live.is_empty()
            && !self.has_safe_cells(1, board)
            && self.live.iter().all(|cell| self.forbids(cell, board))
    }

    /// Whether x has `count` empty cells that no stone of o elsewhere can forbid.
    pub(super) fn has_safe_cells(&self, count: usize, board: &Board<C, W>) -> bool {
        let x = if self.mover.side == Side::X { &self.mover } else { &self.waiter };
        let is_safe = |&cell: &usize| (board.in_line[cell] & x.stones).len() < FEWEST_STONES;
        self.live.iter().filter(is_safe).nth(count - 1).is_some()
    }

    /// Whether further stones of o might forbid the mover's legal move on `cell`.
    ///
    /// They only take lines away from x. But that can lift the ban on the stone that would
    /// straighten a false three, and so make it true. That takes threes in two directions,
    /// and a three lies in two windows.
    pub(super) fn is_precarious(&self, cell: usize, board: &Board<C, W>) -> bool {
        let threes = || self.mover.needing(3) & board.through[cell];
        let has_three = |direction: &&Bits<W>| (threes() & **direction).len() >= 2;
        self.is_restricted(board) && board.along.iter().filter(has_three).count() >= 2
    }

    /// The zone of a proof that needs `cell` to stay forbidden to the mover. The first
    /// free stone is put to the referee on every cell, and no second one is granted.
    pub(super) fn zone_of_ban(&self, cell: usize, board: &Board<C, W>) -> Zone<C> {
        let lifts_ban = |&free: &usize| {
            let stones = [self.mover.stones | Bits::of(free), self.waiter.stones];
            free == cell || !is_foul(stones, cell, board)
        };
        let mut zone = Zone::of(self.live);
        zone.0[0] = self.live.iter().filter(lifts_ban).collect();
        zone
    }
}

/// Whether `cell` is forbidden, given the stones of x and of o.
#[inline(never)]
fn is_foul<const C: usize, const W: usize>(
    stones: [Bits<C>; 2],
    cell: usize,
    board: &Board<C, W>,
) -> bool {
    if (board.in_line[cell] & stones[0]).len() < FEWEST_STONES {
        return false;
    }
    let columns = stones.map(|stones| {
        let mut columns = [0; Rules::MAX_SIDE];
        for cell in stones.iter().map(|cell| board.cell(cell)) {
            columns[cell.column()] |= 1 << cell.row();
        }
        columns
    });
    Position::from_columns(board.rules, columns, Side::O, false).foul(board.cell(cell)).is_some()
}
