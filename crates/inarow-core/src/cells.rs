//! Sets of cells.

use std::ops::{BitAnd, BitOr, Sub};

use crate::position::Columns;
use crate::{Cell, Position, Rules, Side};

/// A set of cells: a word for each column, with bit 0 for the bottom row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(pub Columns);

impl Cells {
    /// The cells where the next stone may go.
    pub fn playable(position: &Position) -> Self {
        let rules = position.rules();
        let taken = Self(*position.columns(Side::X)) | Self(*position.columns(Side::O));
        taken.map(|column, taken| {
            let board = if column < rules.width() { (1 << rules.height()) - 1 } else { 0 };
            board & if rules.gravity() { taken + 1 } else { !taken }
        })
    }

    /// Changes the word of each column, given with its number.
    #[inline]
    pub fn map(self, change: impl Fn(usize, u32) -> u32) -> Self {
        Self(std::array::from_fn(|column| change(column, self.0[column])))
    }

    /// Adds `cell`.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.column()] |= 1 << cell.row();
    }

    /// Whether `cell` is among them.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.column()] >> cell.row() & 1 == 1
    }

    /// Whether there is none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, column| all | column) == 0
    }

    /// How many there are.
    #[inline]
    pub fn len(&self) -> u32 {
        if self.is_empty() { 0 } else { self.0.iter().map(|column| column.count_ones()).sum() }
    }

    /// The cells directly below these.
    #[inline]
    pub fn below(self) -> Self {
        self.map(|_, cells| cells >> 1)
    }

    /// The cells, column by column from the bottom.
    #[inline]
    pub fn iter(&self, rules: Rules) -> impl Iterator<Item = Cell> {
        (0..rules.width())
            .flat_map(|column| bits(self.0[column]).map(move |row| Cell::new(column, row)))
    }
}

/// The places of the set bits, from the lowest.
#[inline]
pub fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.map(|column, cells| cells & other.0[column])
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.map(|column, cells| cells | other.0[column])
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.map(|column, cells| cells & !other.0[column])
    }
}
