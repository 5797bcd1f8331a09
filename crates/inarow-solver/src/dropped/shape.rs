//! What each copy of the search is compiled for.

use super::board::{Board, Masks};
use super::lanes::Lanes;
use crate::Rules;

/// A board of `K` limbs, laid out for one position and for a vector of them.
pub(super) trait Shape<const K: usize>: Send + Sync + 'static {
    type Lanes: Lanes;

    fn single(&self) -> Board<'_, u64, K>;
    fn vector(&self) -> Board<'_, Self::Lanes, K>;
}

/// The boards with columns of `STRIDE` bits and lines of `WIN` stones, where 0 stands for any number.
pub(super) struct Boards<L, const K: usize, const STRIDE: usize, const WIN: usize> {
    single: Masks<u64, K>,
    vector: Masks<L, K>,
}

impl<L: Lanes, const K: usize, const STRIDE: usize, const WIN: usize> Boards<L, K, STRIDE, WIN> {
    /// The board of `rules`, if it is one of these.
    pub(super) fn new(lanes: L, rules: Rules) -> Option<Self> {
        let stride = if STRIDE == 0 { rules.height() } else { STRIDE };
        let fits = rules.height() <= stride && rules.width() * stride <= 64 * K;
        (fits && (WIN == 0 || WIN == rules.win())).then(|| Self {
            single: Masks::new(0, rules, stride),
            vector: Masks::new(lanes, rules, stride),
        })
    }
}

impl<L: Lanes, const K: usize, const STRIDE: usize, const WIN: usize> Shape<K>
    for Boards<L, K, STRIDE, WIN>
{
    type Lanes = L;

    #[inline(always)]
    fn single(&self) -> Board<'_, u64, K> {
        self.single.board(STRIDE, WIN)
    }

    #[inline(always)]
    fn vector(&self) -> Board<'_, L, K> {
        self.vector.board(STRIDE, WIN)
    }
}
