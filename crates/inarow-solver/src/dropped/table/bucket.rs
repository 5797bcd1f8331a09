//! The entries of the table.
//!
//! A bucket is one cache line of four entries. An entry is two words: 64 bits of
//! the key's digest, and 38 more above the two bounds and the work behind them.
//! So a hit compares 102 bits, besides those that chose the bucket. Both words
//! depend on the whole key, so an entry torn between two writers matches neither.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::digest::Digest;

const WAYS: usize = 4;
pub(super) const WORDS: usize = 2 * WAYS;
pub(super) const BYTES: usize = WORDS * size_of::<u64>();
const BOUND_BITS: u32 = 10;
const BOUND_MASK: u64 = (1 << BOUND_BITS) - 1;
const WORK_SHIFT: u32 = 2 * BOUND_BITS;
const DATA_BITS: u32 = WORK_SHIFT + 6;
const DATA_MASK: u64 = (1 << DATA_BITS) - 1;
/// The work, a binary logarithm of nodes, that fades with age. Costlier entries are worth keeping.
const FADING_WORK: RangeInclusive<u64> = 2..=12;
/// Beyond every score. Bounds are stored as distances from it, so that zero means "unknown".
const INFINITY: i32 = 1 << (BOUND_BITS - 1);

/// What the table knows about a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) struct Known(u64);

impl Known {
    #[inline(always)]
    pub(in super::super) fn least(self) -> i32 {
        (self.0 & BOUND_MASK) as i32 - INFINITY
    }

    #[inline(always)]
    pub(in super::super) fn most(self) -> i32 {
        INFINITY - (self.0 >> BOUND_BITS & BOUND_MASK) as i32
    }

    /// About how many nodes it took to find.
    #[cfg(feature = "lab")]
    pub(in super::super) fn nodes(self) -> u64 {
        1 << (self.0 >> WORK_SHIFT)
    }

    /// The bound that answers "is the score at least `target`?", if one does.
    #[inline(always)]
    pub(in super::super) fn answer(self, target: i32) -> Option<i32> {
        if self.least() >= target {
            Some(self.least())
        } else {
            (self.most() < target).then(|| self.most())
        }
    }

    /// This knowledge together with the `score` that a search of `nodes` found for `target`.
    #[inline(always)]
    fn with(self, score: i32, target: i32, nodes: u64) -> Self {
        let least = if score >= target { score } else { self.least() };
        let most = if score >= target { self.most() } else { score };
        let work = u64::from((nodes | 1).ilog2() + 1).min(63).max(self.0 >> WORK_SHIFT);
        Self(
            (least + INFINITY) as u64
                | ((INFINITY - most) as u64) << BOUND_BITS
                | work << WORK_SHIFT,
        )
    }
}

#[derive(Clone, Copy)]
pub(in super::super) struct Bucket<'a>(pub(super) &'a [AtomicU64; WORDS]);

impl Bucket<'_> {
    /// Starts fetching the bucket from memory, which takes longer than a whole node.
    #[inline(always)]
    pub(in super::super) fn prefetch(self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(self.0.as_ptr().cast(), _MM_HINT_T0);
        }
        #[cfg(target_arch = "aarch64")]
        // SAFETY: every such processor has `prfm`, which changes nothing that a program can see.
        unsafe {
            let bucket = self.0.as_ptr();
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) bucket, options(nostack, readonly, preserves_flags));
        }
        // Without a prefetch, loads in quick succession at least wait for memory together.
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        std::hint::black_box(self.0[0].load(Relaxed));
    }

    #[inline(always)]
    pub(in super::super) fn read(self, digest: Digest) -> Known {
        self.data(digest, self.find(digest).unwrap_or(0))
    }

    /// Notes the `score` that a search of `nodes` found for `target`. In a full
    /// bucket it replaces the entry that would be cheapest to find again.
    #[inline(always)]
    pub(super) fn write(self, digest: Digest, score: i32, target: i32, nodes: u64) {
        let way = self.find(digest).unwrap_or(self.cheapest());
        self.age((digest.0 ^ nodes) as usize % WAYS);
        let known = self.data(digest, way).with(score, target, nodes);
        self.0[way].store(digest.0, Relaxed);
        self.0[WAYS + way].store(digest.1 << DATA_BITS | known.0, Relaxed);
    }

    pub(super) fn is_full(self) -> bool {
        self.0[..WAYS].iter().all(|word| word.load(Relaxed) != 0)
    }

    /// Moves to the empty bucket `other` the entries in whose digest's second word `bit` is set.
    pub(super) fn split(self, bit: u32, other: Self) {
        for way in 0..WAYS {
            let moves = (self.0[WAYS + way].load(Relaxed) >> (DATA_BITS + bit) & 1).wrapping_neg();
            for word in [way, WAYS + way] {
                let bits = self.0[word].load(Relaxed);
                other.0[word].store(bits & moves, Relaxed);
                self.0[word].store(bits & !moves, Relaxed);
            }
        }
    }

    /// Takes a step off an entry's work, or old entries would fill the bucket for good.
    /// If another thread writes the entry meanwhile, it is torn or keeps its older bounds.
    #[inline(always)]
    fn age(self, way: usize) {
        let data = self.0[WAYS + way].load(Relaxed);
        let fades = FADING_WORK.contains(&((data & DATA_MASK) >> WORK_SHIFT));
        self.0[WAYS + way].store(data - (u64::from(fades) << WORK_SHIFT), Relaxed);
    }

    /// The way whose first word matches. No branch here could be predicted, so there is none.
    #[inline(always)]
    fn find(self, digest: Digest) -> Option<usize> {
        let mut found = WAYS;
        for way in 0..WAYS {
            found =
                std::hint::select_unpredictable(self.0[way].load(Relaxed) == digest.0, way, found);
        }
        (found < WAYS).then_some(found)
    }

    #[inline(always)]
    fn data(self, digest: Digest, way: usize) -> Known {
        let data = self.0[WAYS + way].load(Relaxed) ^ digest.1 << DATA_BITS;
        let hit = (self.0[way].load(Relaxed) == digest.0) & (data <= DATA_MASK);
        Known(std::hint::select_unpredictable(hit, data, 0))
    }

    #[inline(always)]
    fn cheapest(self) -> usize {
        let mut cheapest = u64::MAX;
        for way in 0..WAYS {
            let work = (self.0[WAYS + way].load(Relaxed) & DATA_MASK) >> WORK_SHIFT;
            cheapest = cheapest.min(work * WAYS as u64 + way as u64);
        }
        cheapest as usize % WAYS
    }
}
