//! Bitboards: sets of cells, one in each lane of a vector.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use super::lanes::Lanes;

/// In each lane, a number of `K` limbs of 64 bits, the lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bits<L, const K: usize>(pub(super) [L; K]);

/// Builds a bitboard limb by limb. Beyond two limbs that stays a call: the search has hundreds
/// of these operations, and inlined they would take longer to compile than all the rest.
macro_rules! by_limb {
    ($like:expr, |$index:ident| $limb:expr) => {{
        let mut result = $like;
        if K <= 2 {
            for $index in 0..K {
                result.0[$index] = $limb;
            }
        } else {
            outlined(&mut result.0, |$index| $limb);
        }
        result
    }};
}

#[inline(never)]
fn outlined<L, const K: usize>(limbs: &mut [L; K], mut limb: impl FnMut(usize) -> L) {
    for (index, place) in limbs.iter_mut().enumerate() {
        *place = limb(index);
    }
}

macro_rules! operator {
    ($name:ident, $method:ident($($other:ident: $type:ty)?), |$this:ident, $index:ident| $limb:expr) => {
        impl<L: Lanes, const K: usize> $name$(<$type>)? for Bits<L, K> {
            type Output = Self;

            #[inline(always)]
            fn $method(self $(, $other: $type)?) -> Self {
                let $this = &self.0;
                by_limb!(self, |$index| $limb)
            }
        }
    };
}

operator!(Not, not(), |limbs, at| limbs[at].not());
operator!(BitAnd, bitand(other: Self), |limbs, at| limbs[at].and(other.0[at]));
operator!(BitOr, bitor(other: Self), |limbs, at| limbs[at].or(other.0[at]));
operator!(BitXor, bitxor(other: Self), |limbs, at| limbs[at].xor(other.0[at]));
// Both shift by less than 64 bits, and perhaps by none.
operator!(Shl, shl(bits: usize), |limbs, at| match at {
    0 => limbs[at].shl(bits),
    _ => limbs[at].shl(bits).or(limbs[at - 1].shr(1).shr(63 - bits)),
});
operator!(Shr, shr(bits: usize), |limbs, at| match at + 1 {
    next if next == K => limbs[at].shr(bits),
    next => limbs[at].shr(bits).or(limbs[next].shl(1).shl(63 - bits)),
});

impl<L: Lanes, const K: usize> Bits<L, K> {
    #[inline(always)]
    pub(super) fn none(self) -> Self {
        Self([self.0[0].splat(0); K])
    }

    /// The wrapping difference.
    #[inline(always)]
    pub(super) fn minus(self, other: Self) -> Self {
        let mut borrow = self.0[0].splat(0);
        by_limb!(self, |at| {
            let (left, right) = (self.0[at], other.0[at]);
            let limb = left.minus(right).minus(borrow);
            borrow = left.not().and(right).or(left.xor(right).not().and(limb)).shr(63);
            limb
        })
    }

    /// For a single cell, all that have a lower bit.
    #[inline(always)]
    pub(super) fn minus_one(self) -> Self {
        let mut one = self.none();
        one.0[0] = one.0[0].splat(1);
        self.minus(one)
    }

    #[inline(always)]
    pub(super) fn without_lowest(self) -> Self {
        self & self.minus_one()
    }

    #[inline(always)]
    pub(super) fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }

    /// The number of cells.
    #[inline(always)]
    pub(super) fn count(self) -> L {
        let mut count = self.0[0].count_ones();
        for at in 1..K {
            count = count.plus(self.0[at].count_ones());
        }
        count
    }

    /// The condition that there is no cell.
    #[inline(always)]
    pub(super) fn is_empty(self) -> L {
        let mut any = self.0[0];
        for at in 1..K {
            any = any.or(self.0[at]);
        }
        any.is_zero()
    }

    /// These cells in the lanes where `condition` holds, and none in the others.
    #[inline(always)]
    pub(super) fn only_if(self, condition: L) -> Self {
        self & Self([condition; K])
    }

    /// These cells in the lanes where `condition` holds, and `otherwise` in the others.
    #[inline(always)]
    pub(super) fn or_unless(self, condition: L, otherwise: Self) -> Self {
        by_limb!(self, |at| condition.select(self.0[at], otherwise.0[at]))
    }
}

impl<const K: usize> Bits<u64, K> {
    pub(super) const NONE: Self = Self([0; K]);

    pub(super) fn bit(index: usize) -> Self {
        let mut bits = Self::NONE;
        bits.0[index / 64] = 1 << (index % 64);
        bits
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        self.is_empty() == 0
    }

    /// The numbers of the bits that are set, from the lowest.
    #[inline(always)]
    pub(super) fn places(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let limb = self.0.iter().position(|&limb| limb != 0)?;
            let place = 64 * limb + self.0[limb].trailing_zeros() as usize;
            self.0[limb] &= self.0[limb] - 1;
            Some(place)
        })
    }

    /// The number of the lowest bit that is set, of which there is one.
    #[inline(always)]
    pub(super) fn first(self) -> usize {
        let limb = if K == 1 { 0 } else { self.0.iter().position(|&limb| limb != 0).unwrap_or(0) };
        64 * limb + self.0[limb].trailing_zeros() as usize % 64
    }

    /// The 64 bits from `place` on.
    #[inline(always)]
    pub(super) fn from(self, place: usize) -> u64 {
        let limb = |at: usize| u128::from(self.0.get(at).copied().unwrap_or(0));
        let first = if K == 1 { 0 } else { place / 64 };
        ((limb(first) | limb(first + 1) << 64) >> (place % 64)) as u64
    }

    /// These cells in every lane of a vector such as `lanes`.
    #[inline(always)]
    pub(super) fn splat<L: Lanes>(self, lanes: L) -> Bits<L, K> {
        by_limb!(Bits([lanes; K]), |at| lanes.splat(self.0[at]))
    }
}

/// `N` bitboards in memory, which can be reached one by one or a vector at a time.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<const K: usize, const N: usize>([[u64; N]; K]);

impl<const K: usize, const N: usize> Row<K, N> {
    pub(super) const EMPTY: Self = Self([[0; N]; K]);

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Bits<u64, K> {
        self.load(0, lane)
    }

    /// The bitboards from `first` on, in a vector such as `lanes`.
    #[inline(always)]
    pub(super) fn load<L: Lanes>(&self, lanes: L, first: usize) -> Bits<L, K> {
        by_limb!(Bits([lanes; K]), |at| lanes.load(&self.0[at][first % N..]))
    }

    #[inline(always)]
    pub(super) fn store<L: Lanes>(&mut self, first: usize, bits: Bits<L, K>) {
        for at in 0..K {
            bits.0[at].store(&mut self.0[at][first % N..]);
        }
    }
}

/// Takes the lowest of `cells` for each lane of a vector such as `lanes`, as long as they last.
#[inline(always)]
pub(super) fn deal<L: Lanes, const K: usize>(lanes: L, cells: &mut Bits<u64, K>) -> Bits<L, K> {
    let mut row = Row::<K, 8>::EMPTY;
    for lane in 0..L::COUNT {
        row.store(lane, cells.lowest());
        *cells = cells.without_lowest();
    }
    row.load(lanes, 0)
}
