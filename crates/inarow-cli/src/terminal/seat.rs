//! A player: a person, or the computer.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::anyhow;
use inarow::player::{Decision, Player, PlayerSpec, SpecError};
use inarow::words::{Voice, say};
use inarow::{Duty, Limits, Position, Solver};

const PERSON: &str = "person";

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Person,
    Computer(PlayerSpec),
}

impl Seat {
    pub(crate) fn is_person(&self) -> bool {
        *self == Self::Person
    }

    pub(crate) fn spec(&self) -> Option<&PlayerSpec> {
        if let Self::Computer(spec) = self { Some(spec) } else { None }
    }
}

impl FromStr for Seat {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        if [PERSON, "human"].iter().any(|name| name.eq_ignore_ascii_case(text.trim())) {
            return Ok(Self::Person);
        }
        text.parse().map(Self::Computer).map_err(|error| match error {
            SpecError::Name { .. } => {
                anyhow!(say!(Voice::of_errors(), "terminal-or-person", error))
            }
            _ => error.into(),
        })
    }
}

/// As it is typed, in every language.
impl Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.pad(PERSON),
            Self::Computer(spec) => spec.fmt(f),
        }
    }
}

/// A player that can be sent to think on another thread.
#[derive(Clone)]
pub(super) struct Computer(Arc<Mutex<Player>>);

impl Computer {
    pub(super) fn new(spec: &PlayerSpec, solver: &Arc<Solver>, seed: u64) -> Self {
        Self(Arc::new(Mutex::new(Player::with_solver(spec, Arc::clone(solver), seed))))
    }

    pub(super) fn act(&self, position: &Position, duty: Duty, limits: &Limits) -> Decision {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).act(position, duty, limits)
    }
}
