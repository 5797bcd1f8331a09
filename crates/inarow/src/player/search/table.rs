//! The search's memory of positions, which its threads share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::player::board::Point;

/// The bits of a slot that hold the top of the key; the bottom picks the bucket. About one
/// probe in four million meets another position's entry, which an estimate can bear.
const CHECK: u64 = !0 << 40;
const AGES: u64 = 16;
const FEWEST_BUCKETS: usize = 1 << 12;
const NO_MOVE: u16 = 1023;

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) score: i32,
    pub(super) best: Option<Point>,
    pub(super) depth: i32,
    /// Whether the true score is at least `score`, and whether it is at most that.
    pub(super) at_least: bool,
    pub(super) at_most: bool,
}

/// Buckets of four entries, each one word. The oldest and shallowest one makes room.
pub(super) struct Table {
    buckets: Box<[[AtomicU64; 4]]>,
    age: u64,
}

impl Table {
    /// A table of at most `bytes`, or the smallest one. Its pages cost nothing until they are used.
    pub(super) fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<[u64; 4]>()).max(FEWEST_BUCKETS);
        Self { buckets: bytemuck::zeroed_slice_box(1 << buckets.ilog2()), age: 0 }
    }

    /// Marks all entries as left over from an earlier search.
    pub(super) fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let mut slots = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        slots.find(|&slot| holds(slot, key)).map(unpack)
    }

    #[inline]
    pub(super) fn put(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        let slots = bucket.each_ref().map(|slot| slot.load(Relaxed));
        let same = slots.iter().position(|&slot| holds(slot, key));
        entry.best = entry.best.or_else(|| unpack(slots[same?]).best);
        let value = |&at: &usize| ((slots[at] >> 36) % AGES == self.age, unpack(slots[at]).depth);
        let victim = same.or_else(|| (0..slots.len()).min_by_key(value)).unwrap_or(0);
        bucket[victim].store(key & CHECK | self.age << 36 | pack(entry), Relaxed);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }
}

#[inline]
fn holds(slot: u64, key: u64) -> bool {
    slot != 0 && (slot ^ key) & CHECK == 0
}

#[inline]
fn pack(entry: Entry) -> u64 {
    u64::from(entry.score as u16)
        | u64::from(entry.best.map_or(NO_MOVE, |point| point.0)) << 16
        | (entry.depth.clamp(0, 255) as u64) << 26
        | u64::from(entry.at_least) << 34
        | u64::from(entry.at_most) << 35
}

#[inline]
fn unpack(bits: u64) -> Entry {
    let best = (bits >> 16) as u16 & NO_MOVE;
    Entry {
        score: (bits as i16).into(),
        best: (best != NO_MOVE).then_some(Point(best)),
        depth: ((bits >> 26) as u8).into(),
        at_least: bits >> 34 & 1 == 1,
        at_most: bits >> 35 & 1 == 1,
    }
}
