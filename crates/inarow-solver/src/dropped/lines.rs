//! Finds lines in bitboards. A line is named by its first cell, the one with the lowest bit.

use super::bits::Bits;
use super::board::{Board, Direction};
use super::lanes::Lanes;

impl<L: Lanes, const K: usize> Board<'_, L, K> {
    /// The lines that lie wholly within `cells`.
    #[inline(always)]
    pub(super) fn lines_within(self, cells: Bits<L, K>, way: Direction<L, K>) -> Bits<L, K> {
        let mut runs = cells & cells >> way.step;
        if self.win == 4 {
            runs = runs & runs >> (2 * way.step);
        } else {
            for _ in 2..self.win {
                runs = runs & runs >> way.step;
            }
        }
        runs & *way.starts
    }

    /// Every cell of `lines`.
    #[inline(always)]
    pub(super) fn cells_of(self, lines: Bits<L, K>, way: Direction<L, K>) -> Bits<L, K> {
        let mut cells = lines | lines << way.step;
        if self.win == 4 {
            return cells | cells << (2 * way.step);
        }
        for _ in 2..self.win {
            cells = cells | cells << way.step;
        }
        cells
    }

    /// The lines that lack at most one of `stones`, and those that lack at most two.
    #[inline(always)]
    pub(super) fn lines_short(self, stones: Bits<L, K>, way: Direction<L, K>) -> [Bits<L, K>; 2] {
        let mut next = stones >> way.step;
        let (mut complete, mut one_short) = (stones & next, stones | next);
        let mut two_short = *way.starts;
        if self.win == 4 {
            let (both, either) = (complete >> (2 * way.step), one_short >> (2 * way.step));
            two_short = complete | both | one_short & either;
            one_short = complete & either | one_short & both;
        } else {
            for _ in 2..self.win {
                next = next >> way.step;
                two_short = two_short & next | one_short;
                one_short = one_short & next | complete;
                complete = complete & next;
            }
        }
        [one_short & *way.starts, two_short & *way.starts]
    }

    /// The `empty` cells on which one more stone completes a line of `stones`.
    #[inline(always)]
    pub(super) fn threats(self, stones: Bits<L, K>, empty: Bits<L, K>) -> Bits<L, K> {
        // Stones drop, so a column is only ever completed at its top.
        let mut stacks = stones;
        for _ in 2..self.win {
            stacks = stones & stacks >> 1;
        }
        let mut found = (stacks & *self.upwards().starts) << (self.win - 1);
        for index in 0..3 {
            let way = self.sideways(index);
            found = found | self.cells_of(self.lines_short(stones, way)[0], way);
        }
        found & empty
    }
}
