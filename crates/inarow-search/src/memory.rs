//! The transposition table.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use crate::run::Run;
use crate::{Bound, Evaluate, Event, Game, Keyed, Observer, Score, Source, Window};

/// The entries that may hold one key.
type Bucket<K> = [Option<Entry<K>>; 4];

const FIRST_BUCKETS: usize = 256;

/// What searches have found out about positions.
///
/// It doubles as it fills, so a small search pays for a small table. At its
/// limit, a new entry replaces the neighbour that took least work.
pub(crate) struct Memory<K> {
    /// A power of two of them.
    buckets: Vec<Bucket<K>>,
    most_buckets: usize,
    entries: usize,
}

/// The result of searching one position.
#[derive(Clone, Copy)]
pub(crate) struct Entry<K> {
    key: K,
    /// A win or loss counts its plies from this position, since it may recur at another ply.
    score: Score,
    bound: Bound,
    depth_left: u16,
    estimated: bool,
    /// The logarithm of the nodes that it took.
    work: u8,
    /// The place of the best move among the legal ones. It only orders moves,
    /// so it does no harm if it stems from a mirror image.
    pub(crate) hint: u16,
}

/// A position that is being searched, and the counts at which that began.
pub(crate) struct Visit<K> {
    key: K,
    ply: u32,
    window: Window,
    nodes: u64,
    estimates: u64,
}

impl<K> Visit<K> {
    #[inline]
    pub(crate) fn begin<G: Keyed<Key = K>>(
        run: &Run<G, impl Evaluate<G>, impl Observer<G>>,
        game: &G,
        ply: u32,
        window: Window,
    ) -> Self {
        Self {
            key: run.key(game),
            ply,
            window: run.widened(window),
            nodes: run.nodes,
            estimates: run.estimates,
        }
    }

    /// The entry for a search that found `score`.
    #[inline]
    pub(crate) fn finish<G: Game>(
        self,
        run: &Run<G, impl Evaluate<G>, impl Observer<G>>,
        score: Score,
    ) -> Entry<K> {
        Entry {
            key: self.key,
            score: score.counted_from(self.ply as i32),
            bound: self.window.bound(score),
            depth_left: narrow(run.depth_left(self.ply)),
            estimated: run.estimates > self.estimates,
            work: (run.nodes - self.nodes + 1).ilog2() as u8,
            hint: 0,
        }
    }
}

/// A depth in 16 bits, which keeps an entry small. No search reaches a limit beyond that.
#[inline]
fn narrow(depth: u32) -> u16 {
    depth.try_into().unwrap_or(u16::MAX)
}

impl<K> Entry<K> {
    /// The score, if it makes a search needless: it is exact, or a bound outside the window.
    #[inline]
    pub(crate) fn answer<G: Game>(
        &self,
        run: &mut Run<G, impl Evaluate<G>, impl Observer<G>>,
        visit: &Visit<K>,
    ) -> Option<Score> {
        let Self { bound, estimated, .. } = *self;
        let score = self.score.counted_from(-(visit.ply as i32));
        let settles = bound == Bound::Exact || bound == visit.window.bound(score);
        if !settles || self.depth_left != narrow(run.depth_left(visit.ply)) || visit.ply == run.top
        {
            return None;
        }
        run.estimates += u64::from(estimated);
        run.tell(Event::Leave { score, bound, source: Source::Table { estimated } });
        Some(score)
    }
}

impl<K: Copy + Eq + Hash> Memory<K> {
    pub(crate) fn new(bytes: usize) -> Self {
        let most_buckets = 1 << (bytes / size_of::<Bucket<K>>()).max(1).ilog2();
        Self { buckets: vec![[None; 4]; FIRST_BUCKETS.min(most_buckets)], most_buckets, entries: 0 }
    }

    #[inline]
    pub(crate) fn find(&self, visit: &Visit<K>) -> Option<&Entry<K>> {
        self.buckets[self.index(&visit.key)].iter().flatten().find(|entry| entry.key == visit.key)
    }

    #[inline]
    pub(crate) fn store(&mut self, entry: Entry<K>) {
        // A lost entry can cost a whole subtree again and again, so the table stays roomy while it may.
        if self.entries >= self.buckets.len() / 2 && self.buckets.len() < self.most_buckets {
            self.grow();
        }
        let index = self.index(&entry.key);
        // First the slot with this key, then an empty one, then the one of least work.
        let reluctance = |slot: &&mut Option<Entry<K>>| match slot {
            Some(old) if old.key == entry.key => 0,
            None => 1,
            Some(old) => 2 + old.work,
        };
        if let Some(slot) = self.buckets[index].iter_mut().min_by_key(reluctance) {
            self.entries += usize::from(slot.replace(entry).is_none());
        }
    }

    #[inline]
    fn index(&self, key: &K) -> usize {
        FxBuildHasher.hash_one(key) as usize & (self.buckets.len() - 1)
    }

    /// Doubles the table. One more bit of its hash now says whether an entry stays or moves up.
    #[cold]
    fn grow(&mut self) {
        let half = self.buckets.len();
        if self.buckets.try_reserve_exact(half).is_err() {
            self.most_buckets = half;
            return;
        }
        self.buckets.resize(2 * half, [None; 4]);
        for bucket in 0..half {
            for slot in 0..4 {
                if let Some(entry) = self.buckets[bucket][slot].take() {
                    let index = self.index(&entry.key);
                    self.buckets[index][slot] = Some(entry);
                }
            }
        }
    }
}
