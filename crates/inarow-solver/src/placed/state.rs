//! A position, seen as the windows that each side can still fill.

use super::bits::Bits;
use super::board::Board;
use crate::{Position, Side};

/// What one side has on the board.
///
/// A window is *open* to a side while it holds no stone of the other and, where an
/// overline does not win, has none of its own at either end. So to fill an open window
/// is to win, under every rule. It *needs* as many stones as it has empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Camp<const C: usize, const W: usize> {
    pub(super) side: Side,
    pub(super) stones: Bits<C>,
    /// The cells of the open windows, empty or not. Where stones can hurt, all cells.
    pub(super) reach: Bits<C>,
    /// At index `n`, the open windows that need at most `n` stones.
    by_need: Vec<Bits<W>>,
}

impl<const C: usize, const W: usize> Camp<C, W> {
    /// The open windows that need at most `stones`.
    #[inline]
    pub(super) fn within(&self, stones: usize) -> &Bits<W> {
        &self.by_need[stones.min(self.by_need.len() - 1)]
    }

    /// The open windows that need just `stones`, which is 1 or more.
    #[inline]
    pub(super) fn needing(&self, stones: usize) -> Bits<W> {
        *self.within(stones) - *self.within(stones - 1)
    }

    /// All open windows.
    #[inline]
    pub(super) fn open(&self) -> &Bits<W> {
        self.within(usize::MAX)
    }

    /// Becomes `before` with one more stone of its own.
    #[inline]
    fn gain(&mut self, before: &Self, cell: usize, board: &Board<C, W>) {
        (self.side, self.reach) = (before.side, before.reach);
        self.stones = before.stones | Bits::of(cell);
        for (stones, windows) in self.by_need.iter_mut().enumerate() {
            *windows = *before.within(stones) | (*before.within(stones + 1) & board.through[cell]);
        }
        if !board.rules.rule().overline_wins(self.side) {
            self.by_need.iter_mut().for_each(|windows| *windows -= board.flanked[cell]);
        }
    }

    /// Becomes `before` with one more stone of the other side.
    #[inline]
    fn lose(&mut self, before: &Self, cell: usize, board: &Board<C, W>) {
        (self.side, self.stones, self.reach) = (before.side, before.stones, before.reach);
        for (windows, &earlier) in self.by_need.iter_mut().zip(&before.by_need) {
            *windows = earlier - board.through[cell];
        }
        if !board.stones_never_hurt() {
            return;
        }
        for touched in board.span(&(*before.open() & board.through[cell])).iter() {
            if !board.through[touched].meets(self.open()) {
                self.reach.remove(touched);
            }
        }
    }

    #[inline]
    fn copy(&mut self, other: &Self) {
        (self.side, self.stones, self.reach) = (other.side, other.stones, other.reach);
        self.by_need.copy_from_slice(&other.by_need);
    }
}

/// A position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State<const C: usize, const W: usize> {
    pub(super) mover: Camp<C, W>,
    pub(super) waiter: Camp<C, W>,
    /// The empty cells that lie in a window open to either side.
    ///
    /// Any other empty cell is dead: a stone there changes no open window, so it
    /// is a pass. And a pass is never better than a move, since one more stone
    /// of one's own can only complete a line sooner or stand in the other's way.
    /// That needs [`Board::stones_never_hurt`]; otherwise every empty cell is live.
    pub(super) live: Bits<C>,
}

impl<const C: usize, const W: usize> State<C, W> {
    pub(super) fn new(position: &Position, board: &Board<C, W>) -> Self {
        let stones_of = |side: Side| -> Bits<C> {
            let cells = 0..board.rules.cells();
            cells.filter(|&cell| position.at(board.cell(cell)) == Some(side)).collect()
        };
        let camp = |side: Side| {
            let (win, stones, others) = (board.rules.win(), stones_of(side), stones_of(!side));
            let mut by_need = vec![Bits::EMPTY; win + 1];
            for (window, &cells) in board.cells_of.iter().enumerate() {
                if !cells.meets(&others) {
                    by_need[(cells - stones).len()..].iter_mut().for_each(|set| set.insert(window));
                }
            }
            for cell in stones.iter().filter(|_| !board.rules.rule().overline_wins(side)) {
                by_need.iter_mut().for_each(|windows| *windows -= board.flanked[cell]);
            }
            let reach =
                if board.stones_never_hurt() { board.span(&by_need[win]) } else { board.all() };
            Camp { side, stones, reach, by_need }
        };
        let (mover, waiter) = (camp(position.to_move()), camp(!position.to_move()));
        Self { live: (mover.reach | waiter.reach) - mover.stones - waiter.stones, mover, waiter }
    }

    /// Becomes the position after a move on `cell` in `before`, or after a pass.
    #[inline(never)]
    pub(super) fn follow(&mut self, before: &Self, cell: Option<usize>, board: &Board<C, W>) {
        if let Some(cell) = cell {
            self.waiter.gain(&before.mover, cell, board);
            self.mover.lose(&before.waiter, cell, board);
            self.live = (before.live - Bits::of(cell)) & (self.mover.reach | self.waiter.reach);
        } else {
            self.waiter.copy(&before.mover);
            self.mover.copy(&before.waiter);
            self.live = before.live;
        }
    }

    /// Whether a move on `cell` is legal, and not in vain.
    pub(super) fn allows(&self, cell: usize, board: &Board<C, W>) -> bool {
        self.live.contains(cell) && !self.forbids(cell, board)
    }

    /// The empty cells of the windows of `camp` that need at most `stones`.
    #[inline]
    pub(super) fn gaps(&self, camp: &Camp<C, W>, stones: usize, board: &Board<C, W>) -> Bits<C> {
        let all = stones >= board.rules.win() && board.stones_never_hurt();
        self.live & if all { camp.reach } else { board.span(camp.within(stones)) }
    }

    /// One of `others` that dominates `cell`: it lies in every open window through it.
    ///
    /// A move there is at least as good, distance included. Play on as if the two
    /// cells had swapped names. A line of the mover's through `cell` has both, and
    /// any other is complete no later. The opponent has no line through either.
    /// That needs [`Board::stones_never_hurt`].
    #[inline(never)]
    pub(super) fn dominator(
        &self,
        cell: usize,
        mut others: Bits<C>,
        board: &Board<C, W>,
    ) -> Option<usize> {
        for window in (board.through[cell] & (*self.mover.open() | *self.waiter.open())).iter() {
            others &= board.cells_of[window];
            if others.is_empty() {
                break;
            }
        }
        others.first()
    }
}
