//! The costliest entries that a table has got of late, for the tables of other solvers.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable};

use crate::runtime::lock;

/// A cheaper entry is found again sooner than it is sent to every solver.
const LEAST_NODES: u32 = 64;
/// The most that are kept between two calls of [`Lemmas::take`].
const MOST: usize = 1 << 14;

/// The `score` that a search of so many `nodes` found for `target`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub(super) struct Lemma {
    pub(super) digest: [u64; 2],
    pub(super) score: i16,
    pub(super) target: i16,
    pub(super) nodes: u32,
}

pub(super) struct Lemmas {
    /// The nodes from which on an entry is kept. None is before the start.
    least: AtomicU64,
    kept: Mutex<Vec<Lemma>>,
}

impl Lemmas {
    pub(super) fn unwanted() -> Self {
        Self { least: AtomicU64::new(u64::MAX), kept: Mutex::default() }
    }

    pub(super) fn start(&self) {
        let _ = self.least.compare_exchange(u64::MAX, LEAST_NODES.into(), Relaxed, Relaxed);
    }

    #[inline(always)]
    pub(super) fn wants(&self, nodes: u64) -> bool {
        nodes >= self.least.load(Relaxed)
    }

    #[cold]
    pub(super) fn add(&self, lemma: Lemma) {
        let mut kept = lock(&self.kept);
        kept.push(lemma);
        while kept.len() > MOST {
            let least = 2 * self.least.load(Relaxed);
            self.least.store(least, Relaxed);
            kept.retain(|lemma| u64::from(lemma.nodes) >= least);
        }
    }

    /// Those since the last call.
    pub(super) fn take(&self) -> Vec<Lemma> {
        let mut kept = lock(&self.kept);
        self.least.store(LEAST_NODES.into(), Relaxed);
        std::mem::take(&mut kept)
    }
}
