//! Quick hashes for what a thread learns.

use super::super::bits::Bits;

/// Tells most sets of stones and most numbers apart. A mix-up costs only time.
#[inline(always)]
pub(super) fn key<const K: usize>(mover: Bits<u64, K>, waiter: Bits<u64, K>, number: i32) -> u64 {
    let limbs = mover.0.into_iter().zip(waiter.0);
    limbs.fold(number as u64, |key, (mover, waiter)| {
        key.wrapping_mul(0xe703_7ed1_a0b4_28db)
            .wrapping_add(mover)
            .wrapping_add(waiter.wrapping_mul(3))
    })
}

#[inline(always)]
pub(super) fn mix(key: u64) -> u64 {
    (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// A number under `count`, from the high bits of `hash`.
#[inline(always)]
pub(super) fn below(hash: u64, count: usize) -> usize {
    (((hash >> 32) * count as u64) >> 32) as usize
}
