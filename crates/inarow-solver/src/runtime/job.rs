//! What a running search may use: nodes, time and cores.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use inarow_search::{Budget, Stop};

/// The cores of a solver, which its callers and their helper threads share.
pub struct Cores {
    count: usize,
    taken: AtomicUsize,
}

/// The right to keep one core busy, until it is dropped.
pub struct Seat<'a>(&'a Cores);

impl Cores {
    pub fn new(count: usize) -> Self {
        Self { count, taken: AtomicUsize::new(0) }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// A seat for a caller, who gets one even when all are taken.
    pub fn seat(&self) -> Seat<'_> {
        self.taken.fetch_add(1, Relaxed);
        Seat(self)
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.0.taken.fetch_sub(1, Relaxed);
    }
}

/// One call of the solver, as its searches see it.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    budget: &'a Budget,
    cores: &'a Cores,
    solver_nodes: &'a AtomicU64,
    /// The budget's node count at which this part of the call has to pause.
    pause_at: u64,
}

impl<'a> Job<'a> {
    pub fn new(budget: &'a Budget, cores: &'a Cores, solver_nodes: &'a AtomicU64) -> Self {
        Self { budget, cores, solver_nodes, pause_at: u64::MAX }
    }

    pub fn budget(&self) -> &'a Budget {
        self.budget
    }

    /// The same job, stopping with [`Stop::Nodes`] after `nodes` more.
    pub fn slice(&self, nodes: u64) -> Self {
        Self { pause_at: self.pause_at.min(self.budget.nodes().saturating_add(nodes)), ..*self }
    }

    /// A seat for a helper thread, if a core is idle. Never without the `threads` feature.
    pub fn spare_seat(&self) -> Option<Seat<'a>> {
        let cores = self.cores;
        let one_more = |taken: usize| (taken < cores.count).then_some(taken + 1);
        cores.taken.fetch_update(Relaxed, Relaxed, one_more).ok().map(|_| Seat(cores))
    }

    /// A node counter for one thread, which looks at the limits every `batch` nodes.
    pub fn meter(&self, batch: u64) -> Meter<'a> {
        let mut meter = Meter { job: *self, batch, granted: 0, left: 0 };
        meter.grant();
        meter
    }

    fn spend(&self, nodes: u64) -> Result<(), Stop> {
        self.solver_nodes.fetch_add(nodes, Relaxed);
        self.budget.spend(nodes)?;
        if self.budget.nodes() >= self.pause_at { Err(Stop::Nodes) } else { Ok(()) }
    }
}

/// Counts one thread's nodes, and reports them in batches and when dropped.
pub struct Meter<'a> {
    job: Job<'a>,
    batch: u64,
    granted: u64,
    left: u64,
}

impl Meter<'_> {
    /// Counts a node, and fails once a limit is reached.
    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Stop> {
        self.left -= 1;
        if self.left == 0 { self.report() } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Stop> {
        let within_limits = self.job.spend(self.granted);
        self.grant();
        within_limits
    }

    fn grant(&mut self) {
        let until_pause = self.job.pause_at.saturating_sub(self.job.budget.nodes());
        self.granted = self.job.budget.batch(self.batch.min(until_pause));
        self.left = self.granted;
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        // The search is over, so a limit that is reached now changes nothing.
        let _ = self.job.spend(self.granted - self.left);
    }
}
