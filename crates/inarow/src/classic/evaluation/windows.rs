//! The windows that a side can still complete.

use crate::{Cell, Position, Side};
use inarow_core::internal::DIRECTIONS;
use inarow_core::internal::bits;

/// A window that holds stones of one side only.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) side: Side,
    /// An index into [`DIRECTIONS`].
    pub(super) direction: usize,
    pub(super) stones: usize,
    start: Cell,
    /// A bit for each of its cells that is empty.
    gaps: u32,
}

impl Window {
    /// Its worth: the square of its stones, so that stones together count more than apart.
    #[inline]
    pub(super) fn points(&self) -> i32 {
        (self.stones * self.stones) as i32
    }

    /// The cell `index` steps from its start.
    #[inline]
    pub(super) fn cell(&self, index: usize) -> Cell {
        let (across, up) = DIRECTIONS[self.direction];
        let column = self.start.column().wrapping_add_signed(across * index as isize);
        Cell::new(column, self.start.row().wrapping_add_signed(up * index as isize))
    }

    /// Its empty cells.
    #[inline]
    pub(super) fn gaps(&self) -> impl Iterator<Item = Cell> {
        bits(self.gaps).map(|index| self.cell(index))
    }
}

/// Calls `visit` for each window with stones of exactly one side.
///
/// All windows that start in one column are tested at once, a bit for each, so
/// empty and blocked ones cost next to nothing.
#[inline]
pub(super) fn for_each_open(position: &Position, mut visit: impl FnMut(Window)) {
    let rules = position.rules();
    let win = rules.win();
    for (direction, (across, up)) in DIRECTIONS.into_iter().enumerate() {
        let (wide, high) = (across.unsigned_abs() * (win - 1), up.unsigned_abs() * (win - 1));
        let starts = (1_u32 << rules.height().saturating_sub(high)) - 1;
        let starts = if up < 0 { starts << high } else { starts };
        for column in 0..rules.width().saturating_sub(wide) {
            // Bit r says whether `side` holds cell `index` of the window that starts in row r.
            let holds = |side: Side, index: usize| {
                let stones = position.columns(side)[column + across.unsigned_abs() * index];
                stones.rotate_right((up * index as isize) as u32)
            };
            let touched = |side: Side| (0..win).fold(0, |any, index| any | holds(side, index));
            let (by_x, by_o) = (touched(Side::X), touched(Side::O));
            for row in bits((by_x ^ by_o) & starts) {
                let side = if by_x >> row & 1 == 1 { Side::X } else { Side::O };
                let (stones, gaps) = (0..win).fold((0, 0), |(stones, gaps), index| {
                    let stone = holds(side, index) >> row & 1;
                    (stones + stone as usize, gaps | (stone ^ 1) << index)
                });
                visit(Window { side, direction, stones, start: Cell::new(column, row), gaps });
            }
        }
    }
}
