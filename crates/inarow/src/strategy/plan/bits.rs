//! Sets of small numbers.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of numbers below `64 * W`. `a - b` holds what is in `a` and not in `b`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub(super) const NONE: Self = Self([0; W]);

    pub(super) fn of(number: usize) -> Self {
        Self(from_fn(|word| u64::from(W == 1 || word == number / 64) << (number % 64)))
    }

    pub(super) fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    pub(super) fn has(self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    pub(super) fn set(&mut self, number: usize, is_in: bool) {
        let word = &mut self.0[number / 64];
        *word = *word & !(1 << (number % 64)) | u64::from(is_in) << (number % 64);
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The set itself if it has one number, and else none.
    pub(super) fn if_single(self) -> Self {
        let is_single =
            if W == 1 { self.0[0] & self.0[0].wrapping_sub(1) == 0 } else { self.len() == 1 };
        if is_single { self } else { Self::NONE }
    }

    pub(super) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|&first| self = self - Self::of(first)))
    }

    /// Each number plus one.
    pub(super) fn up(self) -> Self {
        Self(from_fn(|at| self.0[at] << 1 | if at > 0 { self.0[at - 1] >> 63 } else { 0 }))
    }

    /// Each number less one.
    pub(super) fn down(self) -> Self {
        Self(from_fn(|at| self.0[at] >> 1 | self.0.get(at + 1).map_or(0, |next| next << 63)))
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().map(Self::of).fold(Self::NONE, BitOr::bitor)
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & !other.0[at]))
    }
}
