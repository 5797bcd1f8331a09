//! Mixes a key into the 128 bits that the table goes by.

use super::super::bits::Bits;
use super::super::lanes::Lanes;

/// A key in each lane, mixed. For boards of one limb and equal room the mixing loses nothing,
/// since each step changes one half by what it can compute again from the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in super::super) struct Digest<L = u64>(pub(in super::super) L, pub(in super::super) L);

impl<L: Lanes> Digest<L> {
    #[inline(always)]
    pub(in super::super) fn new<const K: usize>(
        [first, second]: [Bits<L, K>; 2],
        room: i32,
    ) -> Self {
        let lanes = first.0[0];
        let mut left = lanes.splat((room as u64).wrapping_mul(0xa076_1d64_78bd_642f));
        let mut right = lanes.splat(0);
        for limb in 0..K {
            left = left.xor(first.0[limb]);
            right = right.xor(second.0[limb]).xor(scramble(left, [0xf4a7_c159, 0xe703_7ed1]));
            left = left.xor(scramble(right, [0xfbc6_af09, 0xe0b4_28db]));
            right = right.xor(scramble(left, [0xec88_c6e3, 0xf589_965d]));
        }
        Self(left, right)
    }
}

/// Each half of the result depends on both halves of `bits`. Vectors multiply only 32 bits at a time.
#[inline(always)]
fn scramble<L: Lanes>(bits: L, odd: [u32; 2]) -> L {
    let (low, high) = (bits.times(odd[0]), bits.shr(32).times(odd[1]));
    low.xor(high.shl(32).or(high.shr(32)))
}
