//! The windows that a side can still complete.

use crate::cells::bits;
use crate::rules::DIRECTIONS;
use crate::{Cell, Position, Side};

/// A window that holds stones of one side only.
#[derive(Clone, Copy, Debug)]
pub struct OpenWindow {
    /// Whose stones they are.
    pub side: Side,
    /// An index into [`DIRECTIONS`].
    pub direction: usize,
    /// How many.
    pub stones: usize,
    start: Cell,
    /// A bit for each of its cells that is empty.
    gaps: u32,
}

impl OpenWindow {
    /// The cell `index` steps from its start.
    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        let (across, up) = DIRECTIONS[self.direction];
        let column = self.start.column().wrapping_add_signed(across * index as isize);
        Cell::new(column, self.start.row().wrapping_add_signed(up * index as isize))
    }

    /// Its empty cells.
    #[inline]
    pub fn gaps(&self) -> impl Iterator<Item = Cell> {
        bits(self.gaps).map(|index| self.cell(index))
    }

    /// Whether a stone of its side lies just beyond an end, so that filling it makes an overline.
    fn would_overrun(&self, position: &Position) -> bool {
        let (rules, (across, up)) = (position.rules(), DIRECTIONS[self.direction]);
        let before = rules.ray(self.start, (-across, -up)).nth(1);
        let after = rules.ray(self.start, (across, up)).nth(rules.win());
        [before, after].into_iter().flatten().any(|cell| position.at(cell) == Some(self.side))
    }
}

/// Calls `visit` for each window with stones of exactly one side, unless the rule lets it never win.
///
/// All windows that start in one column are tested at once, a bit for each, so
/// empty and blocked ones cost next to nothing.
#[inline]
pub fn for_each_open(position: &Position, mut visit: impl FnMut(OpenWindow)) {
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
                let window =
                    OpenWindow { side, direction, stones, start: Cell::new(column, row), gaps };
                if rules.rule().overline_wins(side) || !window.would_overrun(position) {
                    visit(window);
                }
            }
        }
    }
}
