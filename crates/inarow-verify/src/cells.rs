//! Sets of cells, as bits.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of numbers below `64 * W`. `a - b` holds what is in `a` and not in `b`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub(crate) const NONE: Self = Self([0; W]);

    pub(crate) fn of(cell: usize) -> Self {
        Self(from_fn(|word| if word == cell / 64 { 1 << (cell % 64) } else { 0 }))
    }

    pub(crate) fn has(self, cell: usize) -> bool {
        self.meets(Self::of(cell))
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&bits| bits != 0)?;
            let cell = 64 * word + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(cell)
        })
    }

    /// Each number plus `step`, which is below 64.
    pub(crate) fn plus(self, step: usize) -> Self {
        let carry = |word: usize| if word > 0 { self.0[word - 1] >> 1 >> (63 - step) } else { 0 };
        Self(from_fn(|word| self.0[word] << step | carry(word)))
    }

    /// Each number minus `step`.
    pub(crate) fn minus(self, step: usize) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |next| next << 1 << (63 - step));
        Self(from_fn(|word| self.0[word] >> step | carry(word)))
    }
}

impl<const W: usize> FromIterator<usize> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().map(Self::of).fold(Self::NONE, BitOr::bitor)
    }
}

impl<const W: usize> BitOr for Cells<W> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitAnd for Cells<W> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> Sub for Cells<W> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

pub(crate) fn set<const W: usize>(cells: &[u16]) -> Cells<W> {
    cells.iter().copied().map(usize::from).collect()
}
