//! The rotations and reflections that map a game onto itself.

use crate::cells::bits;
use crate::{Cell, Position, Rules, Side};

/// A rotation or reflection: the flips come first, then the swap of columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    flip_columns: bool,
    flip_rows: bool,
    transpose: bool,
}

impl Symmetry {
    /// The symmetries of a game, the identity first: two with gravity, four on
    /// an oblong board and eight on a square one.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let count = match (rules.gravity(), rules.width() == rules.height()) {
            (true, _) => 2,
            (false, false) => 4,
            (false, true) => 8,
        };
        (0..count).map(|bits: u8| Self {
            flip_columns: bits & 1 != 0,
            flip_rows: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        if self.transpose {
            Self { flip_columns: self.flip_rows, flip_rows: self.flip_columns, transpose: true }
        } else {
            self
        }
    }

    /// The image of a cell.
    pub fn cell(self, rules: Rules, cell: Cell) -> Cell {
        let flip =
            |flip: bool, index: usize, length: usize| if flip { length - 1 - index } else { index };
        let column = flip(self.flip_columns, cell.column(), rules.width());
        let row = flip(self.flip_rows, cell.row(), rules.height());
        if self.transpose { Cell::new(row, column) } else { Cell::new(column, row) }
    }

    /// The image of a position.
    pub fn position(self, position: &Position) -> Position {
        let rules = position.rules();
        let stones = [Side::X, Side::O].map(|side| {
            let mut image = [0; Rules::MAX_SIDE];
            for (column, &stones) in position.columns(side)[..rules.width()].iter().enumerate() {
                for cell in bits(stones).map(|row| self.cell(rules, Cell::new(column, row))) {
                    image[cell.column()] |= 1 << cell.row();
                }
            }
            image
        });
        position.with_image(stones)
    }
}

impl Position {
    /// The one position that stands for all images of this one, and the symmetry that leads to it.
    #[doc(hidden)]
    pub fn canonical(&self) -> (Self, Symmetry) {
        Symmetry::all(self.rules())
            .map(|symmetry| (symmetry.position(self), symmetry))
            .min_by_key(|(image, _)| (*image.columns(Side::X), *image.columns(Side::O)))
            .expect("the identity is a symmetry")
    }
}
