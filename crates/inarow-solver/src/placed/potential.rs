//! The bound of Erdős and Selfridge.
//!
//! Let a window that needs `n` stones weigh `2^-n`. A defender who always takes the cell
//! that carries the most weight removes at least as much as the attacker's next stone
//! adds. The first stone at most doubles the total, so from below 1/2 it never reaches
//! the 1 that a full window weighs.
//!
//! It needs a defender who may play every empty cell.

use super::state::Camp;
use crate::Rules;

pub(super) const HALF: u64 = weight(1);

/// The weight of a window that needs `stones`.
const fn weight(stones: usize) -> u64 {
    1 << (Rules::MAX_SIDE - stones)
}

/// The weight of the windows of `camp` that need at most `stones`, which is the winning length or less.
#[inline]
pub(super) fn potential<const C: usize, const W: usize>(camp: &Camp<C, W>, stones: usize) -> u64 {
    (1..=stones).map(|stones| camp.needing(stones).len() as u64 * weight(stones)).sum()
}
