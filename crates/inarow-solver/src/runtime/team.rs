//! The threads that work on one search.
//!
//! All run the same search, and learn the others' results from its table. They part ways
//! because each puts off a task that another has claimed, as in Weill's ABDADA. The first
//! to finish ends the work of the rest.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use inarow_search::Stop;

use super::job::Job;

const CLAIMS: usize = 1 << 10;
/// Enough for the deepest search of the widest board. Only the part in use takes memory.
pub const STACK_BYTES: usize = 256 << 20;

/// Why a search returns without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A limit of the job is reached.
    Limit(Stop),
    /// The search has used the nodes that it allowed itself, and may go on later.
    Pause,
    /// Another thread has answered a question on the way here.
    Overtaken,
}

/// What the threads share.
#[derive(Default)]
struct Team {
    is_done: OnceLock<()>,
    /// The tasks that are under way, from the first helper on. A clash of two costs only time.
    claims: OnceLock<Box<[AtomicU64]>>,
}

/// One thread's link to the others.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    team: &'a Team,
    recruit: &'a dyn Fn(),
}

/// A task that a thread has taken up, until this is dropped.
pub enum Claim<'a> {
    Marked(&'a AtomicU64),
    Unmarked,
    /// Another thread is at it too.
    Contested,
}

impl<'a> Member<'a> {
    /// Starts a helper thread if a core is idle. A short search does not pay for one.
    pub fn recruit(self) {
        (self.recruit)();
    }

    /// Fails once another thread has ended the search.
    #[inline]
    pub fn is_wanted(self) -> Result<(), Halt> {
        self.team.is_done.get().map_or(Ok(()), |()| Err(Halt::Overtaken))
    }

    /// Whether a thread is at a task.
    #[inline]
    pub fn is_claimed(self, task: u64) -> bool {
        self.team
            .claims
            .get()
            .is_some_and(|claims| claims[task as usize % CLAIMS].load(Relaxed) == task)
    }

    /// Tells the other threads that this one is at a task, which is named by a hash.
    #[inline]
    pub fn claim(self, task: impl FnOnce() -> u64) -> Claim<'a> {
        let Some(claims) = self.team.claims.get() else { return Claim::Unmarked };
        let task = task();
        let mark = &claims[task as usize % CLAIMS];
        match mark.compare_exchange(0, task, Relaxed, Relaxed) {
            Ok(_) => Claim::Marked(mark),
            Err(other) if other == task => Claim::Contested,
            Err(_) => Claim::Unmarked,
        }
    }
}

impl Claim<'_> {
    pub fn is_contested(&self) -> bool {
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

/// Runs `work` on this thread and on those that it recruits, and gives the first result.
pub fn run<T: Send + Sync>(
    job: &Job,
    work: &(dyn Fn(Member) -> Result<T, Halt> + Sync),
) -> Result<T, Stop> {
    let (team, result) = (Team::default(), OnceLock::new());
    let take_part = |recruit: &dyn Fn()| {
        let ending = match work(Member { team: &team, recruit }) {
            Ok(value) => Ok(value),
            Err(Halt::Limit(stop)) => Err(stop),
            Err(Halt::Pause | Halt::Overtaken) => return,
        };
        result.get_or_init(|| ending);
        team.is_done.get_or_init(|| ());
    };
    if cfg!(feature = "threads") {
        std::thread::scope(|scope| {
            take_part(&|| {
                let Some(seat) = job.spare_seat() else { return };
                team.claims.get_or_init(|| (0..CLAIMS).map(|_| AtomicU64::new(0)).collect());
                let helper = std::thread::Builder::new().stack_size(STACK_BYTES);
                // If the system has no thread to give, the search goes on without.
                let _ = helper.spawn_scoped(scope, || {
                    take_part(&|| {});
                    drop(seat);
                });
            });
        });
    } else {
        take_part(&|| {});
    }
    result.into_inner().expect("a thread gives up only after another has ended the search")
}

/// Runs `work` on a stack of [`STACK_BYTES`]. That takes a new thread unless this is one already,
/// so a caller with many small searches wraps them all.
pub fn on_deep_stack<T: Send>(work: &(dyn Fn() -> T + Sync)) -> T {
    thread_local!(static IS_DEEP: Cell<bool> = const { Cell::new(false) });
    if !cfg!(feature = "threads") || IS_DEEP.get() {
        return work();
    }
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                IS_DEEP.set(true);
                work()
            });
        match thread {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => work(),
        }
    })
}
