//! The threads that work on one test.
//!
//! All run the same search and share the table. They part ways because each
//! puts off a move that another is searching, until its other moves are done.
//! The first to finish ends the work of the rest.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use inarow_search::Stop;

use crate::runtime::job::{Job, Meter};

/// The nodes between two looks for an idle core. A shorter search starts no thread.
const RECRUIT_EVERY: u64 = 4096;
const CLAIMS: usize = 512;

/// Why a search returns without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// A limit of the job is reached.
    Limit(Stop),
    /// The nodes of [`Worker::allow`] are used up.
    Pause,
    /// Another thread has ended the test.
    Overtaken,
}

/// What the threads share.
struct Crew {
    has_helpers: AtomicBool,
    is_done: AtomicBool,
    /// The tasks that are under way. A clash of two costs only time.
    claims: [AtomicU64; CLAIMS],
}

/// One thread's node count and its link to the others.
pub(super) struct Worker<'a> {
    crew: &'a Crew,
    meter: Meter<'a>,
    recruit: &'a dyn Fn(),
    nodes: u64,
    pause_at: u64,
}

impl<'a> Worker<'a> {
    /// Counts a node.
    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.pause_at {
            return Err(Halt::Pause);
        }
        if self.crew.is_done.load(Relaxed) {
            return Err(Halt::Overtaken);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(RECRUIT_EVERY) {
            (self.recruit)();
        }
        self.meter.tick().map_err(Halt::Limit)
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Lets the search run for `nodes` more, and then pause.
    pub(super) fn allow(&mut self, nodes: u64) {
        self.pause_at = self.nodes.saturating_add(nodes);
    }

    /// Tells the other threads that this one is at a task.
    #[inline]
    pub(super) fn claim(&self, task: impl FnOnce() -> u64) -> Claim<'a> {
        if !self.crew.has_helpers.load(Relaxed) {
            return Claim::Unmarked;
        }
        let task = task();
        let mark = &self.crew.claims[task as usize % CLAIMS];
        match mark.compare_exchange(0, task, Relaxed, Relaxed) {
            Ok(_) => Claim::Marked(mark),
            Err(other) if other == task => Claim::Contested,
            Err(_) => Claim::Unmarked,
        }
    }
}

/// A task that a thread has taken up, until this is dropped.
pub(super) enum Claim<'a> {
    Marked(&'a AtomicU64),
    Unmarked,
    /// Another thread is at it too.
    Contested,
}

impl Claim<'_> {
    pub(super) fn is_contested(&self) -> bool {
        matches!(self, Self::Contested)
    }
}

impl Drop for Claim<'_> {
    #[inline]
    fn drop(&mut self) {
        if let Self::Marked(mark) = self {
            mark.store(0, Relaxed);
        }
    }
}

/// Runs `work` on this thread, and on idle cores too if it takes long. Each
/// thread looks at the limits every `batch` nodes.
pub(super) fn run<T: Send + Sync>(
    job: &Job,
    batch: u64,
    work: &(dyn Fn(Worker) -> Result<T, Halt> + Sync),
) -> Result<T, Stop> {
    let crew = Crew {
        has_helpers: AtomicBool::new(false),
        is_done: AtomicBool::new(false),
        claims: [const { AtomicU64::new(0) }; CLAIMS],
    };
    let result = OnceLock::new();
    let take_part = |recruit: &dyn Fn()| {
        let meter = job.meter(batch);
        let ending =
            match work(Worker { crew: &crew, meter, recruit, nodes: 0, pause_at: u64::MAX }) {
                Ok(value) => Ok(value),
                Err(Halt::Limit(stop)) => Err(stop),
                Err(Halt::Pause | Halt::Overtaken) => return,
            };
        result.get_or_init(|| ending);
        crew.is_done.store(true, Relaxed);
    };
    #[cfg(feature = "threads")]
    std::thread::scope(|scope| {
        take_part(&|| {
            if let Some(seat) = job.spare_seat() {
                crew.has_helpers.store(true, Relaxed);
                // If the system has no thread to give, the search goes on without.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || {
                    take_part(&|| {});
                    drop(seat);
                });
            }
        });
    });
    #[cfg(not(feature = "threads"))]
    take_part(&|| {});
    result.into_inner().expect("a thread gives up only after another has ended the test")
}
