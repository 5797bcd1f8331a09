//! The transposition table, which all threads share without locks.
//!
//! It starts with one *part* of its memory, and takes another whenever it gets crowded
//! (Litwin's linear hashing). So a short search stays within the processor's caches, and does
//! not wait for the system to clear memory that it hardly uses. An entry is true wherever it
//! lies, so a thread that races with the growth can only miss one.

mod bucket;
mod digest;
mod lemmas;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::runtime::memory::Words;
pub(super) use bucket::{Bucket, Known};
pub(super) use digest::Digest;
use lemmas::{Lemma, Lemmas};

/// The fewest buckets of a part, in a table that has several: a megabyte.
const PART: usize = 1 << 14;
/// One in so many keys adds a part if it finds its bucket full. That keeps the table about half full.
const CROWDING: u64 = 1 << 13;

pub(super) struct Table {
    words: Words,
    /// The buckets of each part.
    part: usize,
    most_parts: usize,
    parts: AtomicUsize,
    lemmas: Lemmas,
}

impl Table {
    pub(super) fn new(bytes: usize) -> io::Result<Self> {
        let buckets = (bytes / bucket::BYTES).max(1);
        let most_parts = 1 << (buckets / PART).max(1).ilog2();
        let part = buckets / most_parts;
        let words = Words::zeroed(most_parts * part * bucket::WORDS)?;
        Ok(Self { words, part, most_parts, parts: AtomicUsize::new(1), lemmas: Lemmas::unwanted() })
    }

    #[cfg(feature = "lab")]
    pub(super) fn clear(&self) {
        self.words.iter().for_each(|word| word.store(0, Relaxed));
    }

    #[inline(always)]
    pub(super) fn slot(&self, digest: Digest) -> Slot<'_> {
        Slot { table: self, digest }
    }

    /// The costliest entries since the last call, as bytes.
    pub(super) fn take_lemmas(&self) -> Vec<u8> {
        bytemuck::cast_slice(&self.lemmas.take()).to_vec()
    }

    /// Writes the `lemmas` of other tables, whose keys are made in the same way, and keeps its own from now on.
    pub(super) fn add_lemmas<'a>(&self, lemmas: impl Iterator<Item = &'a [u8]>) {
        self.lemmas.start();
        let read = |bytes| bytemuck::try_cast_slice(bytes).unwrap_or(&[]);
        for &Lemma { digest, score, target, nodes } in lemmas.flat_map(read) {
            let slot = self.slot(Digest(digest[0], digest[1]));
            slot.store(score.into(), target.into(), nodes.into());
        }
    }

    /// Where `digest` belongs for now. Its lowest bits, which an entry keeps, choose the part.
    #[inline(always)]
    pub(super) fn bucket(&self, digest: Digest) -> Bucket<'_> {
        let parts = self.parts.load(Relaxed);
        let mask = usize::MAX >> parts.leading_zeros();
        let wanted = digest.1 as usize & mask;
        let part = std::hint::select_unpredictable(wanted < parts, wanted, wanted & mask >> 1);
        self.bucket_at(part, (((digest.1 >> 32) * self.part as u64) >> 32) as usize)
    }

    #[inline(always)]
    fn bucket_at(&self, part: usize, index: usize) -> Bucket<'_> {
        Bucket(&self.words.as_chunks().0[part * self.part + index])
    }

    /// Takes one more part into use, and moves there the entries that now belong to it.
    #[cold]
    fn grow(&self) {
        let one_more = |parts: usize| (parts < self.most_parts).then_some(parts + 1);
        let Ok(new) = self.parts.fetch_update(Relaxed, Relaxed, one_more) else { return };
        let bit = new.ilog2();
        for index in 0..self.part {
            self.bucket_at(new - (1 << bit), index).split(bit, self.bucket_at(new, index));
        }
    }
}

/// The entry of one key, wherever the table has it.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    table: &'a Table,
    digest: Digest,
}

impl Slot<'_> {
    /// Bits that tell this key from others, for uses where a mix-up costs only time.
    pub(super) fn tag(self) -> u64 {
        self.digest.0
    }

    #[inline(always)]
    pub(super) fn read(self) -> Known {
        self.table.bucket(self.digest).read(self.digest)
    }

    /// Notes the `score` that a search of `nodes` found for `target`.
    #[inline(always)]
    pub(super) fn write(self, score: i32, target: i32, nodes: u64) {
        self.store(score, target, nodes);
        if self.table.lemmas.wants(nodes) {
            let (digest, nodes) =
                ([self.digest.0, self.digest.1], nodes.try_into().unwrap_or(u32::MAX));
            self.table.lemmas.add(Lemma {
                digest,
                score: score as i16,
                target: target as i16,
                nodes,
            });
        }
    }

    #[inline(always)]
    fn store(self, score: i32, target: i32, nodes: u64) {
        let bucket = self.table.bucket(self.digest);
        let is_crowded = self.digest.0.is_multiple_of(CROWDING) && bucket.is_full();
        bucket.write(self.digest, score, target, nodes);
        if is_crowded {
            self.table.grow();
        }
    }
}
