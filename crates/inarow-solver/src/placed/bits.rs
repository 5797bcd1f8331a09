//! Sets of cells or of windows, as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of numbers below `64 * N`. `a - b` holds what is in `a` and not in `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Bits<const N: usize>(pub(super) [u64; N]);

impl<const N: usize> Bits<N> {
    pub(super) const EMPTY: Self = Self([0; N]);

    #[inline]
    pub(super) fn of(member: usize) -> Self {
        let mut set = Self::EMPTY;
        set.insert(member);
        set
    }

    #[inline]
    pub(super) fn insert(&mut self, member: usize) {
        self.0[Self::word_of(member)] |= 1 << (member % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, member: usize) {
        self.0[Self::word_of(member)] &= !(1 << (member % 64));
    }

    #[inline]
    pub(super) fn contains(&self, member: usize) -> bool {
        self.0[Self::word_of(member)] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    #[inline]
    pub(super) fn first_two(&self) -> [Option<usize>; 2] {
        let mut members = self.iter();
        [members.next(), members.next()]
    }

    /// Each member plus one.
    #[inline]
    pub(super) fn successors(&self) -> Self {
        let carry = |index: usize| if index > 0 { self.0[index - 1] >> 63 } else { 0 };
        Self(std::array::from_fn(|index| self.0[index] << 1 | carry(index)))
    }

    /// Each member minus one.
    #[inline]
    pub(super) fn predecessors(&self) -> Self {
        let carry = |index: usize| self.0.get(index + 1).map_or(0, |word| word << 63);
        Self(std::array::from_fn(|index| self.0[index] >> 1 | carry(index)))
    }

    /// The members, from the smallest.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                word = *self.0.get(index + 1)?;
                index += 1;
            }
            let member = 64 * index + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(member)
        })
    }

    /// Spelled out for one word, so that such a set stays in a register.
    #[inline]
    const fn word_of(member: usize) -> usize {
        if N == 1 { 0 } else { member / 64 }
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

macro_rules! word_by_word {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $combine:expr) => {
        impl<const N: usize> $Assign for Bits<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                for index in 0..N {
                    self.0[index] = $combine(self.0[index], other.0[index]);
                }
            }
        }

        impl<const N: usize> $Op for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $op(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
word_by_word!(Sub sub, SubAssign sub_assign, |ours: u64, theirs: u64| ours & !theirs);
