//! Who may search when, so that a whole class can share the server.
//!
//! Each lane serves its requests in the order of their arrival. Quick ones have a lane of their
//! own, and long ones leave a third of the places to the ordinary.

use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use bytesize::ByteSize;
use inarow::{Rules, Solver, SolverOptions};
use inarow_api::{Effort, Engine, Refusal};
use serde_json::{Value, json};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::shell::tell;

/// What a search may hold beside its solver's table: a player, or a tree and its picture.
const WORKSPACE: u64 = 24 << 20;
/// By default there is a place for each so much memory, and at least four.
const MEMORY_PER_PLACE: u64 = 40 << 20;
const QUICK_PLACES: usize = 4;
/// The requests that may wait, for each place.
const WAITING_PER_PLACE: usize = 16;
/// How long a request waits for a place: longer than a search takes by default.
const PATIENCE: Duration = Duration::from_secs(40);

/// The engine, and the places in it.
pub(crate) struct Queue {
    pub(super) engine: Engine,
    searches: usize,
    memory: u64,
    quick: Lane,
    long: Lane,
    /// For ordinary requests, and for long ones that have passed their own lane.
    searching: Lane,
}

struct Lane {
    size: usize,
    places: Arc<Semaphore>,
    waiting_room: Semaphore,
}

/// The right to work on one request, until it is dropped.
pub(super) struct Place {
    _permits: Vec<OwnedSemaphorePermit>,
    /// How many requests there are for each place that this one could have had.
    pub(super) crowd: u32,
}

impl Queue {
    /// Room for as many `searches` of at most `time` each, which share the memory of `options`.
    pub(crate) fn new(
        searches: Option<usize>,
        time: Duration,
        options: SolverOptions,
    ) -> anyhow::Result<Self> {
        ensure!(!time.is_zero(), tell!("serve-no-time"));
        let memory = options.memory.unwrap_or_default();
        let searches = searches.unwrap_or((memory / MEMORY_PER_PLACE).clamp(4, 12) as usize);
        let least = searches as u64 * (WORKSPACE + Engine::SMALLEST_TABLE);
        ensure!(
            memory >= least,
            tell!("serve-memory", memory = ByteSize(memory), searches, least = least >> 20)
        );
        // A solver for the smallest game costs nothing, and checks the options against the machine.
        Solver::new(Rules::TICTACTOE, &options)?;
        Ok(Self {
            engine: Engine::new(options.with_memory(memory - least), time, searches),
            searches,
            memory,
            quick: Lane::new(QUICK_PLACES, 256),
            long: Lane::new(searches - searches / 3, searches * WAITING_PER_PLACE),
            searching: Lane::new(searches, searches * WAITING_PER_PLACE),
        })
    }

    /// The searches that are running and waiting, and the limits.
    pub(super) fn status(&self) -> Value {
        let lanes = [&self.long, &self.searching];
        let room = lanes.iter().map(|lane| lane.waiting_room.available_permits()).sum::<usize>();
        json!({
            "running": self.searching.running(),
            "waiting": lanes.len() * self.searches * WAITING_PER_PLACE - room,
            "searches": self.searches,
            "seconds": self.engine.time().as_secs_f64(),
            "memory": self.memory,
        })
    }

    /// Waits for a place for a request of this `effort`.
    pub(super) async fn place(&self, effort: Effort) -> Result<Place, Refusal> {
        let lanes: &[&Lane] = match effort {
            Effort::Quick => &[&self.quick],
            Effort::Ordinary => &[&self.searching],
            Effort::Long => &[&self.long, &self.searching],
        };
        let mut permits = Vec::new();
        for lane in lanes {
            permits.push(lane.enter().await.ok_or(Refusal::Busy { searches: self.searches })?);
        }
        // Ordinary searches get shorter as their queue grows, so it clears in about the time of one.
        let room = self.searching.waiting_room.available_permits();
        let waiting = self.searches * WAITING_PER_PLACE - room;
        let places = self.searches.saturating_sub(self.long.running()).max(1);
        let crowd = if effort == Effort::Ordinary { 1 + waiting.div_ceil(places) } else { 1 };
        Ok(Place { _permits: permits, crowd: crowd as u32 })
    }
}

impl Lane {
    fn new(size: usize, waiting: usize) -> Self {
        Self { size, places: Arc::new(Semaphore::new(size)), waiting_room: Semaphore::new(waiting) }
    }

    fn running(&self) -> usize {
        self.size - self.places.available_permits()
    }

    /// A place, unless the waiting room is full or the wait too long.
    async fn enter(&self) -> Option<OwnedSemaphorePermit> {
        let _seat = self.waiting_room.try_acquire().ok()?;
        tokio::time::timeout(PATIENCE, Arc::clone(&self.places).acquire_owned()).await.ok()?.ok()
    }
}
