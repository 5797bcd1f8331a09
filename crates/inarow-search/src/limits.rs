//! When a search has to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use inarow_words::{Say, Voice, say};

/// Limits on a search. They combine: the first one reached stops it.
///
/// ```
/// use inarow_search::Limits;
/// use std::time::Duration;
///
/// let limits = Limits::none().with_depth(8).with_time(Duration::from_millis(500));
/// assert_eq!(limits.nodes, None);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// How long to search. It has no effect without the `clock` feature.
    pub time: Option<Duration>,
    /// How many plies to look ahead.
    pub depth: Option<u32>,
    /// How many positions to visit.
    pub nodes: Option<u64>,
    /// A switch with which another thread stops the search.
    pub cancel: Option<Cancel>,
}

impl Limits {
    /// No limit at all.
    pub fn none() -> Self {
        Self::default()
    }

    /// Also stops after `time`.
    #[must_use]
    pub fn with_time(mut self, time: Duration) -> Self {
        self.time = Some(time);
        self
    }

    /// Also looks no further than `depth` plies.
    #[must_use]
    pub fn with_depth(mut self, depth: u32) -> Self {
        self.depth = Some(depth);
        self
    }

    /// Also stops after `nodes` positions.
    #[must_use]
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.nodes = Some(nodes);
        self
    }

    /// Also stops once `cancel` is used.
    #[must_use]
    pub fn with_cancel(mut self, cancel: &Cancel) -> Self {
        self.cancel = Some(cancel.clone());
        self
    }
}

/// Stops searches from another thread. Clones share one switch.
///
/// ```
/// use inarow_search::{Budget, Cancel, Limits, Stop};
///
/// let cancel = Cancel::new();
/// let budget = Budget::start(&Limits::none().with_cancel(&cancel));
/// cancel.cancel();
/// assert_eq!(budget.spend(1), Err(Stop::Cancelled));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    used: Arc<AtomicBool>,
    ask: Option<fn() -> bool>,
}

impl Cancel {
    /// A switch that has not been used.
    pub fn new() -> Self {
        Self::default()
    }

    /// A switch that also counts as used while `ask` says so, for where there is no other thread.
    #[doc(hidden)]
    pub fn asking(ask: fn() -> bool) -> Self {
        Self { ask: Some(ask), ..Self::default() }
    }

    /// Stops every search that has this switch among its limits, now and later.
    pub fn cancel(&self) {
        self.used.store(true, Relaxed);
    }

    /// Whether [`cancel`](Cancel::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.used.load(Relaxed) || self.ask.is_some_and(|ask| ask())
    }
}

/// The limit that stopped a search. It displays as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Stop {
    /// The time ran out.
    #[strum(to_string = "time limit")]
    Time,
    /// The answer lies deeper than the depth limit.
    #[strum(to_string = "depth limit")]
    Depth,
    /// The nodes ran out.
    #[strum(to_string = "node limit")]
    Nodes,
    /// Another thread cancelled the search.
    Cancelled,
}

impl Say for Stop {
    fn say(&self, voice: Voice) -> String {
        say!(voice, format!("stop-{}", self.to_string().replace(' ', "-")))
    }
}

/// The time and nodes that a running search has used, held against its [`Limits`].
///
/// Threads may share one. Reading the clock costs as much as a few nodes, so
/// a search reports its nodes in batches.
#[derive(Debug)]
pub struct Budget {
    limits: Limits,
    nodes: AtomicU64,
    #[cfg(feature = "clock")]
    started: web_time::Instant,
}

impl Budget {
    /// Starts the clock.
    pub fn start(limits: &Limits) -> Self {
        Self {
            limits: limits.clone(),
            nodes: AtomicU64::new(0),
            #[cfg(feature = "clock")]
            started: web_time::Instant::now(),
        }
    }

    /// Counts `nodes` more positions.
    ///
    /// # Errors
    /// The limit that has been reached, if any. Depth is the search's own business.
    pub fn spend(&self, nodes: u64) -> Result<(), Stop> {
        let spent = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        let limits = &self.limits;
        if limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            Err(Stop::Cancelled)
        } else if limits.nodes.is_some_and(|most| spent >= most) {
            Err(Stop::Nodes)
        } else if limits.time.is_some_and(|most| self.elapsed() >= most) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// How many nodes to visit before the next call of [`spend`](Budget::spend):
    /// `most`, or fewer as the node limit comes near, but at least one.
    pub fn batch(&self, most: u64) -> u64 {
        let left = self.limits.nodes.map(|limit| limit.saturating_sub(self.nodes()));
        left.unwrap_or(most).min(most).max(1)
    }

    /// The limits for a part of the work: the time that is left, and at most so many `nodes`.
    pub fn part(&self, nodes: u64) -> Limits {
        let time = self.limits.time.map(|time| time.saturating_sub(self.elapsed()));
        Limits { time, ..self.limits.clone() }.with_nodes(self.batch(nodes))
    }

    /// The limits that it was started with.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The positions counted so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The time since the start; zero without the `clock` feature.
    pub fn elapsed(&self) -> Duration {
        #[cfg(feature = "clock")]
        return self.started.elapsed();
        #[cfg(not(feature = "clock"))]
        Duration::ZERO
    }
}
