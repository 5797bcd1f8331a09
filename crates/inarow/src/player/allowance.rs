//! One move's time and nodes, shared out among the steps that choose it.

use std::time::Duration;

use inarow_search::{Budget, Limits};

/// However slow the nodes of a game are, a move without limits takes no longer than this.
const PATIENCE: Duration = Duration::from_secs(3);

/// The limits on one move, and how much of them is used.
pub(crate) struct Allowance {
    budget: Budget,
}

impl Allowance {
    /// Starts the clock. With neither time nor nodes among the `limits`, `usual_nodes` stand in:
    /// unlike a time, they lead to the same move on every run.
    pub(crate) fn start(limits: &Limits, usual_nodes: u64) -> Self {
        let mut limits = limits.clone();
        if limits.time.is_none() && limits.nodes.is_none() {
            limits = limits.with_nodes(usual_nodes).with_time(PATIENCE);
        }
        Self::of(&limits)
    }

    /// Starts the clock for the `limits` as they are, even if they limit nothing.
    pub(crate) fn of(limits: &Limits) -> Self {
        Self { budget: Budget::start(limits) }
    }

    /// The limits for a step that may use so many `percent` of what is left.
    pub(crate) fn share(&self, percent: u32) -> Limits {
        self.part(percent, 100)
    }

    /// The limits for a step that may use so many `parts` in a `whole` of what is left.
    pub(super) fn part(&self, parts: u32, whole: u32) -> Limits {
        let mut limits = self.budget.limits().clone();
        limits.time = limits.time.map(|time| time.saturating_sub(self.time()) / whole * parts);
        let part = |nodes: u64| (u128::from(nodes) * u128::from(parts) / u128::from(whole)) as u64;
        limits.nodes = limits.nodes.map(|nodes| part(nodes.saturating_sub(self.nodes())));
        limits
    }

    /// Like [`share`](Self::share), for a step that is worth no more than `nodes`.
    pub(crate) fn share_up_to(&self, percent: u32, nodes: u64) -> Limits {
        let limits = self.share(percent);
        let nodes = limits.nodes.map_or(nodes, |left| left.min(nodes));
        limits.with_nodes(nodes)
    }

    /// Counts the nodes of a step.
    pub(crate) fn spend(&self, nodes: u64) {
        // The next step finds out for itself that nothing is left.
        let _ = self.budget.spend(nodes);
    }

    pub(crate) fn is_used_up(&self) -> bool {
        self.budget.spend(0).is_err()
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    pub(crate) fn time(&self) -> Duration {
        self.budget.elapsed()
    }
}
