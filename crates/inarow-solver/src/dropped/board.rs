//! Where the cells of a board lie in a bitboard.
//!
//! Each column takes `stride` bits, from the bottom up. Nothing parts one column
//! from the next, so 8x8, 9x7 and 10x6 all fit into 64 bits; masks keep lines and
//! carries from running on. Up to 8x8 a column is a byte, as here on 7x6:
//!
//! ```text
//!   5 13 21 29 37 45 53   even cells, the top
//!   4 12 20 28 36 44 52
//!   3 11 19 27 35 43 51   even cells
//!   2 10 18 26 34 42 50
//!   1  9 17 25 33 41 49   even cells
//!   0  8 16 24 32 40 48   the bottom
//! ```

use arrayvec::ArrayVec;

use super::bits::Bits;
use super::lanes::Lanes;
use crate::{Cell, Rules};

/// The fixed sets of cells of one board, in every lane.
pub(super) struct Masks<L, const K: usize> {
    pub(super) width: usize,
    pub(super) height: usize,
    stride: usize,
    win: usize,
    pub(super) cells: Bits<L, K>,
    bottom: Bits<L, K>,
    pub(super) top: Bits<L, K>,
    /// All cells but the bottom row.
    upper: Bits<L, K>,
    /// The cells with an even number of cells above them. Parity counts from
    /// the top, so the rules of zugzwang hold for odd heights too.
    pub(super) even: Bits<L, K>,
    /// The cells off the outermost columns, and those off the outer two on each side.
    pub(super) inner: [Bits<L, K>; 2],
    /// For each [`Direction`], the cells from which a line stays on the board.
    starts: [Bits<L, K>; 4],
    /// The steps of mirroring: some columns, and how far away those lie that they swap with.
    swaps: ArrayVec<(Bits<L, K>, usize), 4>,
}

impl<L: Lanes, const K: usize> Masks<L, K> {
    pub(super) fn new(lanes: L, rules: Rules, stride: usize) -> Self {
        let (width, height, win) = (rules.width(), rules.height(), rules.win());
        let cells =
            |wanted: &dyn Fn(usize, usize) -> bool| select(rules, stride, wanted).splat(lanes);
        // Swap the halves of the board, then those of each half, and so on. Middle columns stay.
        let (mut swaps, mut blocks, mut size) = (ArrayVec::new(), 1_u32, width);
        while size > 1 {
            let (half, distance) = (size / 2, size.div_ceil(2));
            let columns = blocks * ((1 << half) - 1);
            swaps.push((cells(&|column, _| columns >> column & 1 == 1), distance * stride));
            (blocks, size) = (blocks | blocks << distance, half);
        }
        let starts = [
            cells(&|column, _| column + win <= width),
            cells(&|column, row| column + win <= width && row + 1 >= win),
            cells(&|column, row| column + win <= width && row + win <= height),
            cells(&|_, row| row + win <= height),
        ];
        Self {
            width,
            height,
            stride,
            win,
            cells: cells(&|_, _| true),
            bottom: cells(&|_, row| row == 0),
            top: cells(&|_, row| row == height - 1),
            upper: cells(&|_, row| row > 0),
            even: cells(&|_, row| (height - row) % 2 == 1),
            inner: [1, 2].map(|edge| cells(&|column, _| column >= edge && column + edge < width)),
            starts,
            swaps,
        }
    }

    /// The board. A `stride` or `win` that is not 0 repeats its own, to be compiled into the search.
    #[inline(always)]
    pub(super) fn board(&self, stride: usize, win: usize) -> Board<'_, L, K> {
        Board {
            masks: self,
            stride: if stride == 0 { self.stride } else { stride },
            win: if win == 0 { self.win } else { win },
        }
    }
}

/// The cells whose column and row are `wanted`.
pub(super) fn select<const K: usize>(
    rules: Rules,
    stride: usize,
    wanted: &dyn Fn(usize, usize) -> bool,
) -> Bits<u64, K> {
    let mut bits = Bits::NONE;
    for column in 0..rules.width() {
        for row in (0..rules.height()).filter(|&row| wanted(column, row)) {
            bits = bits | Bits::bit(column * stride + row);
        }
    }
    bits
}

/// A way in which lines run.
#[derive(Clone, Copy)]
pub(super) struct Direction<'a, L, const K: usize> {
    /// The bits from a cell to the next.
    pub(super) step: usize,
    pub(super) starts: &'a Bits<L, K>,
}

/// A board's layout.
#[derive(Clone, Copy)]
pub(super) struct Board<'a, L, const K: usize> {
    pub(super) masks: &'a Masks<L, K>,
    /// The bits from a cell to its right neighbour.
    pub(super) stride: usize,
    /// How many stones in a row win.
    pub(super) win: usize,
}

impl<'a, L: Lanes, const K: usize> Board<'a, L, K> {
    /// Some vector, to make others from.
    #[inline(always)]
    pub(super) fn lanes(self) -> L {
        self.masks.cells.0[0]
    }

    /// Along a row for 0, and along the falling and the rising diagonal for 1 and 2.
    #[inline(always)]
    pub(super) fn sideways(self, index: usize) -> Direction<'a, L, K> {
        let step = [self.stride, self.stride - 1, self.stride + 1][index];
        Direction { step, starts: &self.masks.starts[index] }
    }

    #[inline(always)]
    pub(super) fn upwards(self) -> Direction<'a, L, K> {
        Direction { step: 1, starts: &self.masks.starts[3] }
    }

    #[inline(always)]
    pub(super) fn directions(self) -> [Direction<'a, L, K>; 4] {
        [self.sideways(0), self.sideways(1), self.sideways(2), self.upwards()]
    }

    /// The cells right above `cells`.
    #[inline(always)]
    pub(super) fn above(self, cells: Bits<L, K>) -> Bits<L, K> {
        cells << 1 & self.masks.upper
    }

    /// The cells right under `cells`.
    #[inline(always)]
    pub(super) fn under(self, cells: Bits<L, K>) -> Bits<L, K> {
        (cells & self.masks.upper) >> 1
    }

    /// In each column, the cells up to and including the lowest of `cells`; all if there is none.
    #[inline(always)]
    pub(super) fn up_to_lowest(self, cells: Bits<L, K>) -> Bits<L, K> {
        let stops = cells | self.masks.top;
        stops ^ stops.minus(self.masks.bottom)
    }

    /// All cells of the columns that hold one of `cells`.
    #[inline(always)]
    pub(super) fn whole_columns(self, cells: Bits<L, K>) -> Bits<L, K> {
        let masks = self.masks;
        let tops = ((cells | masks.top).minus(masks.bottom) | cells) & masks.top;
        tops.minus(tops >> (masks.height - 1)) | tops
    }

    #[inline(always)]
    pub(super) fn mirror(self, mut cells: Bits<L, K>) -> Bits<L, K> {
        if K == 1 && self.stride == 8 {
            return Bits([cells.0[0].swap_bytes().shr(64 - 8 * self.masks.width); K]);
        }
        for &(columns, distance) in &self.masks.swaps {
            // A shift goes less than a limb far.
            let (long, rest) = if K == 1 { (0, distance) } else { (distance / 63, distance % 63) };
            let mut partners = cells >> rest;
            for _ in 0..long {
                partners = partners >> 63;
            }
            let changes = (cells ^ partners) & columns;
            let mut far_changes = changes << rest;
            for _ in 0..long {
                far_changes = far_changes << 63;
            }
            cells = cells ^ changes ^ far_changes;
        }
        cells
    }
}

impl<const K: usize> Board<'_, u64, K> {
    /// The cells of `column`, and of those at most `reach` to either side of it.
    pub(super) fn columns_around(self, column: usize, reach: usize) -> Bits<u64, K> {
        let columns = column.saturating_sub(reach)..(column + reach + 1).min(self.masks.width);
        self.whole_columns(columns.fold(Bits::NONE, |all, it| all | Bits::bit(it * self.stride)))
    }

    /// The cell that the one bit of `bits` stands for.
    pub(super) fn cell(self, bits: Bits<u64, K>) -> Cell {
        let bit = bits.first();
        Cell::new(bit / self.stride, bit % self.stride)
    }
}
