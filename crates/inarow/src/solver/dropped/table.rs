//! The transposition table, which all threads share without locks.
//!
//! A bucket is one cache line of four entries. An entry is two words: 64 bits of
//! the key's digest, and 38 more above the two bounds and the work behind them.
//! So a hit compares 102 bits, besides those that chose the bucket. Both words
//! depend on the whole key, so an entry torn between two writers matches neither.

use std::io;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::bits::Bits;
use crate::runtime::memory::Words;

const WAYS: usize = 4;
const BOUND_BITS: u32 = 10;
const BOUND_MASK: u64 = (1 << BOUND_BITS) - 1;
const WORK_SHIFT: u32 = 2 * BOUND_BITS;
const DATA_BITS: u32 = WORK_SHIFT + 6;
const DATA_MASK: u64 = (1 << DATA_BITS) - 1;
/// The work, a binary logarithm of nodes, that fades with age. Costlier entries are worth keeping.
const FADING_WORK: RangeInclusive<u64> = 2..=12;
/// Beyond every score. Bounds are stored as distances from it, so that zero means "unknown".
const INFINITY: i32 = 1 << (BOUND_BITS - 1);

/// A key mixed into 128 bits. For boards of one limb and equal room the mixing loses nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Digest(u64, u64);

impl Digest {
    #[inline(always)]
    pub(super) fn new<const K: usize>([first, second]: [Bits<u64, K>; 2], room: i32) -> Self {
        let (mut left, mut right) = (0, (room as u64).wrapping_mul(0xa076_1d64_78bd_642f));
        for limb in 0..K {
            right ^= second.0[limb];
            left ^= first.0[limb] ^ scramble(right, 0x9e37_79b9_7f4a_7c15);
            right ^= scramble(left, 0xe703_7ed1_a0b4_28db);
            if K > 1 {
                left ^= scramble(right, 0x8ebc_6af0_9c88_c6e3);
            }
        }
        Self(left, right)
    }
}

#[inline(always)]
fn scramble(bits: u64, odd: u64) -> u64 {
    let product = u128::from(bits) * u128::from(odd);
    product as u64 ^ (product >> 64) as u64
}

/// What the table knows about a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Known(u64);

impl Known {
    #[inline(always)]
    pub(super) fn least(self) -> i32 {
        (self.0 & BOUND_MASK) as i32 - INFINITY
    }

    #[inline(always)]
    pub(super) fn most(self) -> i32 {
        INFINITY - (self.0 >> BOUND_BITS & BOUND_MASK) as i32
    }

    /// The bound that answers "is the score at least `target`?", if one does.
    #[inline(always)]
    pub(super) fn answer(self, target: i32) -> Option<i32> {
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

pub(super) struct Table(Words);

impl Table {
    pub(super) fn new(bytes: usize) -> io::Result<Self> {
        Words::zeroed((bytes / 64).max(1) * 2 * WAYS).map(Self)
    }

    #[inline(always)]
    pub(super) fn slot(&self, digest: Digest) -> Slot<'_> {
        let (buckets, _) = self.0.as_chunks();
        let index = ((u128::from(digest.1) * buckets.len() as u128) >> 64) as usize;
        Slot { bucket: &buckets[index], digest }
    }
}

/// The place of one key in the table.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    bucket: &'a [AtomicU64; 2 * WAYS],
    digest: Digest,
}

impl Slot<'_> {
    /// Bits that tell this key from others, for uses where a mix-up costs only time.
    pub(super) fn tag(self) -> u64 {
        self.digest.0
    }

    /// Starts fetching the bucket from memory, which takes longer than a whole node.
    #[inline(always)]
    pub(super) fn prefetch(self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can see.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch(self.bucket.as_ptr().cast(), _MM_HINT_T0);
        }
        #[cfg(target_arch = "aarch64")]
        // SAFETY: every such processor has `prfm`, which changes nothing that a program can see.
        unsafe {
            let bucket = self.bucket.as_ptr();
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) bucket, options(nostack, readonly, preserves_flags));
        }
    }

    #[inline(always)]
    pub(super) fn read(self) -> Known {
        self.data(self.find().unwrap_or(0))
    }

    /// Notes the `score` that a search of `nodes` found for `target`. In a full
    /// bucket it replaces the entry that would be cheapest to find again.
    #[inline(always)]
    pub(super) fn write(self, score: i32, target: i32, nodes: u64) {
        let way = self.find().unwrap_or(self.cheapest());
        self.age((self.digest.1 ^ nodes) as usize % WAYS);
        let known = self.data(way).with(score, target, nodes);
        self.bucket[way].store(self.digest.0, Relaxed);
        self.bucket[WAYS + way].store(self.digest.1 << DATA_BITS | known.0, Relaxed);
    }

    /// Takes a step off an entry's work, or old entries would fill the bucket for good.
    /// If another thread writes the entry meanwhile, it is torn or keeps its older bounds.
    #[inline(always)]
    fn age(self, way: usize) {
        let data = self.bucket[WAYS + way].load(Relaxed);
        let fades = FADING_WORK.contains(&((data & DATA_MASK) >> WORK_SHIFT));
        self.bucket[WAYS + way].store(data - (u64::from(fades) << WORK_SHIFT), Relaxed);
    }

    /// The way whose first word matches. No branch here could be predicted, so there is none.
    #[inline(always)]
    fn find(self) -> Option<usize> {
        let mut found = WAYS;
        for way in 0..WAYS {
            found = std::hint::select_unpredictable(
                self.bucket[way].load(Relaxed) == self.digest.0,
                way,
                found,
            );
        }
        (found < WAYS).then_some(found)
    }

    #[inline(always)]
    fn data(self, way: usize) -> Known {
        let data = self.bucket[WAYS + way].load(Relaxed) ^ self.digest.1 << DATA_BITS;
        let hit = (self.bucket[way].load(Relaxed) == self.digest.0) & (data <= DATA_MASK);
        Known(std::hint::select_unpredictable(hit, data, 0))
    }

    #[inline(always)]
    fn cheapest(self) -> usize {
        let mut cheapest = u64::MAX;
        for way in 0..WAYS {
            let work = (self.bucket[WAYS + way].load(Relaxed) & DATA_MASK) >> WORK_SHIFT;
            cheapest = cheapest.min(work * WAYS as u64 + way as u64);
        }
        cheapest as usize % WAYS
    }
}
