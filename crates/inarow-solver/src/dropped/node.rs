//! A position as the search sees it.

use super::bits::Bits;
use super::board::{self, Board};
use super::lanes::Lanes;
use crate::{Cell, Position};

/// In each lane a position in which nobody has a line, from the point of view of the side to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<L, const K: usize> {
    pub(super) mover: Bits<L, K>,
    pub(super) waiter: Bits<L, K>,
    pub(super) empty: Bits<L, K>,
    /// The empty cells that would complete a line, playable or not.
    pub(super) mover_threats: Bits<L, K>,
    pub(super) waiter_threats: Bits<L, K>,
    /// The number of empty cells.
    pub(super) room: i32,
}

impl<const K: usize> Node<u64, K> {
    pub(super) fn new(board: Board<u64, K>, position: &Position) -> Self {
        let [mover, waiter] = [position.to_move(), !position.to_move()].map(|side| {
            let is_own = |column, row| position.at(Cell::new(column, row)) == Some(side);
            board::select(position.rules(), board.stride, &is_own)
        });
        let empty = board.masks.cells ^ (mover | waiter);
        let (mover_threats, waiter_threats) =
            (board.threats(mover, empty), board.threats(waiter, empty));
        Self { mover, waiter, empty, mover_threats, waiter_threats, room: empty.count() as i32 }
    }

    /// The same with its room counted anew.
    #[inline(always)]
    pub(super) fn recounted(self) -> Self {
        Self { room: self.empty.count() as i32, ..self }
    }

    /// This position in every lane of a vector such as `lanes`.
    #[inline(always)]
    pub(super) fn splat<L: Lanes>(&self, lanes: L) -> Node<L, K> {
        Node {
            mover: self.mover.splat(lanes),
            waiter: self.waiter.splat(lanes),
            empty: self.empty.splat(lanes),
            mover_threats: self.mover_threats.splat(lanes),
            waiter_threats: self.waiter_threats.splat(lanes),
            room: self.room,
        }
    }
}

impl<L: Lanes, const K: usize> Node<L, K> {
    /// The position after a stone on `cell`.
    #[inline(always)]
    pub(super) fn play(&self, board: Board<L, K>, cell: Bits<L, K>) -> Self {
        self.after(cell, board.threats(self.mover | cell, self.empty & !cell))
    }

    /// The position after a stone on `cell`, which is known to give the mover `threats` in all.
    #[inline(always)]
    pub(super) fn after(&self, cell: Bits<L, K>, threats: Bits<L, K>) -> Self {
        Self {
            mover: self.waiter,
            waiter: self.mover | cell,
            empty: self.empty & !cell,
            mover_threats: self.waiter_threats & !cell,
            waiter_threats: threats,
            room: self.room - 1,
        }
    }

    /// The position in which only the cells `empty` are left, and the mover has the stones
    /// `given` too. Its room is still the old one, since the lanes may differ in it.
    #[inline(always)]
    pub(super) fn shrunk(&self, board: Board<L, K>, empty: Bits<L, K>, given: Bits<L, K>) -> Self {
        let mover = self.mover | given & !empty;
        let (mover_threats, waiter_threats) =
            (board.threats(mover, empty), self.waiter_threats & empty);
        Self { mover, empty, mover_threats, waiter_threats, ..*self }
    }

    /// About how many plies a search for `target` has to look ahead.
    #[inline(always)]
    pub(super) fn horizon(&self, target: i32) -> i32 {
        self.room + 1 - (2 * target - 1).abs()
    }

    /// The cells on which a stone can be played now.
    #[inline(always)]
    pub(super) fn playable(&self, board: Board<L, K>) -> Bits<L, K> {
        self.empty & !board.above(self.empty)
    }

    /// The moves that win at once.
    #[inline(always)]
    pub(super) fn wins(&self, board: Board<L, K>) -> Bits<L, K> {
        self.mover_threats & self.playable(board)
    }

    /// The moves after which the opponent cannot win at once. A playable threat
    /// must be blocked, two cannot be, and the cell under a threat is poison.
    #[inline(always)]
    pub(super) fn safe_moves(&self, board: Board<L, K>) -> Bits<L, K> {
        let playable = self.playable(board);
        let urgent = playable & self.waiter_threats;
        let candidates = urgent | playable.only_if(urgent.is_empty());
        (candidates & !board.under(self.waiter_threats)).only_if(urgent.without_lowest().is_empty())
    }
}
