//! The answers found so far, with their zones, shared by all threads.
//!
//! An entry holds its whole key:
//!
//! ```text
//! version | summary | key: 2 sets of cells | zone: 4 sets of cells
//! ```
//!
//! The version is odd while a thread writes, so a reader can tell a torn entry
//! (a sequence lock). The table starts small and splits a few buckets whenever
//! one is full (linear hashing), so a small job touches little memory.

use std::hash::BuildHasher;
use std::io;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize, fence};

use rustc_hash::FxBuildHasher;

use super::bits::Bits;
use super::entry::{Entry, Key, Summary};
use super::question::Question;
use super::zone::{RINGS, Zone};
use crate::runtime::memory::Words;

/// The entries of a bucket.
const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 64;
/// The buckets that are split when one is found full.
const SPLITS: usize = 32;

pub(super) struct Table<const C: usize> {
    words: Words,
    bucket_words: usize,
    buckets: usize,
    in_use: AtomicUsize,
}

impl<const C: usize> Table<C> {
    const ENTRY_WORDS: usize = 2 + (2 + RINGS) * C;

    pub(super) fn new(bytes: usize) -> io::Result<Self> {
        let entries = (bytes / size_of::<u64>() / Self::ENTRY_WORDS).max(1);
        let ways = entries.min(WAYS);
        let (buckets, bucket_words) = (entries / ways, ways * Self::ENTRY_WORDS);
        let in_use = AtomicUsize::new(buckets.min(FIRST_BUCKETS));
        Ok(Self { words: Words::zeroed(buckets * bucket_words)?, bucket_words, buckets, in_use })
    }

    /// An entry for `key` that answers `question`.
    pub(super) fn find(&self, key: &Key<C>, question: Question) -> Option<Entry<C>> {
        let fits = |summary: Summary| summary.answers(question);
        self.bucket(self.home(key))
            .filter(|slot| slot.summary().is_some_and(fits) && slot.key() == *key)
            .find_map(|slot| slot.read().filter(|entry| entry.key == *key && fits(entry.summary)))
    }

    /// Stores `entry` over its like, or else over the one that took the least work.
    pub(super) fn store(&self, entry: &Entry<C>) {
        let worth = |slot: &Slot<C>| match slot.summary() {
            Some(old) if old.is_like(entry.summary) && slot.key() == entry.key => 0,
            None => 1,
            Some(old) => 2 + old.work,
        };
        if let Some(slot) = self.bucket(self.home(&entry.key)).min_by_key(worth) {
            let evicts = worth(&slot) > 1;
            slot.write(Some(entry));
            if evicts {
                self.grow();
            }
        }
    }

    /// Takes more buckets into use. A race with another thread can only lose an entry.
    fn grow(&self) {
        let old = self.in_use.load(Relaxed);
        let new = (old + SPLITS).min(self.buckets);
        if old == new || self.in_use.compare_exchange(old, new, Relaxed, Relaxed).is_err() {
            return;
        }
        for bucket in old..new {
            let sibling = bucket - (1 << bucket.ilog2());
            for (from, to) in self.bucket(sibling).zip(self.bucket(bucket)) {
                if let Some(entry) = from.read().filter(|entry| self.home(&entry.key) == bucket) {
                    to.write(Some(&entry));
                    from.write(None);
                }
            }
        }
    }

    fn home(&self, key: &Key<C>) -> usize {
        let in_use = self.in_use.load(Relaxed);
        let span = in_use.next_power_of_two();
        let bucket = hash(key) as usize & (span - 1);
        if bucket < in_use { bucket } else { bucket - span / 2 }
    }

    fn bucket(&self, index: usize) -> impl Iterator<Item = Slot<'_, C>> {
        let words = &self.words[index * self.bucket_words..][..self.bucket_words];
        words.chunks_exact(Self::ENTRY_WORDS).map(Slot)
    }
}

pub(super) fn hash<const C: usize>(key: &Key<C>) -> u64 {
    FxBuildHasher.hash_one(key)
}

/// The words of one entry.
struct Slot<'a, const C: usize>(&'a [AtomicU64]);

impl<const C: usize> Slot<'_, C> {
    /// Like [`key`](Slot::key) a hint only, since another thread may be writing.
    fn summary(&self) -> Option<Summary> {
        Summary::unpack(self.0[1].load(Relaxed))
    }

    fn key(&self) -> Key<C> {
        [self.set(0), self.set(1)]
    }

    fn set(&self, index: usize) -> Bits<C> {
        Bits(std::array::from_fn(|word| self.0[2 + index * C + word].load(Relaxed)))
    }

    fn read(&self) -> Option<Entry<C>> {
        let version = self.0[0].load(Acquire);
        let summary = self.summary()?;
        let zone = Zone(std::array::from_fn(|ring| self.set(2 + ring)));
        let entry = Entry { key: self.key(), summary, zone };
        fence(Acquire);
        (version.is_multiple_of(2) && self.0[0].load(Relaxed) == version).then_some(entry)
    }

    /// Fills or clears the slot, unless another thread is doing so.
    fn write(&self, entry: Option<&Entry<C>>) {
        let version = self.0[0].fetch_or(1, Acquire);
        if !version.is_multiple_of(2) {
            return;
        }
        fence(Release);
        self.0[1].store(entry.map_or(0, |entry| entry.summary.pack()), Relaxed);
        if let Some(entry) = entry {
            let sets = entry.key.iter().chain(&entry.zone.0);
            for (words, set) in self.0[2..].chunks_exact(C).zip(sets) {
                words.iter().zip(set.0).for_each(|(word, bits)| word.store(bits, Relaxed));
            }
        }
        self.0[0].store(version + 2, Release);
    }
}
