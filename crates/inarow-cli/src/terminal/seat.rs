//! A player: a person, or the computer.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};

use inarow::player::{Player, PlayerSpec, SpecError};
use inarow::{Cell, Limits, Position, Solver};

use super::seating::{Duty, Pick};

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
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if ["person", "human"].iter().any(|name| name.eq_ignore_ascii_case(text.trim())) {
            return Ok(Self::Person);
        }
        text.parse().map(Self::Computer).map_err(|error| match error {
            SpecError::Name(_) => format!("{error}, or person"),
            _ => error.to_string(),
        })
    }
}

impl Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.pad("person"),
            Self::Computer(spec) => spec.fmt(f),
        }
    }
}

/// A player that can be sent to think on another thread.
#[derive(Clone)]
pub(super) struct Computer(Arc<Mutex<Player>>);

/// What a computer does in one turn: a move, or a step of Swap2.
#[derive(Clone)]
pub(super) struct Deed {
    pub(super) pick: Option<Pick>,
    pub(super) moves: Vec<Cell>,
    /// Whether it is proven to be best.
    pub(super) is_perfect: bool,
}

impl Computer {
    pub(super) fn new(spec: &PlayerSpec, solver: &Arc<Solver>, seed: u64) -> Self {
        Self(Arc::new(Mutex::new(Player::with_solver(spec, Arc::clone(solver), seed))))
    }

    pub(super) fn act(&self, position: &Position, duty: Duty, limits: &Limits) -> Deed {
        let mut player = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let chooses = matches!(duty, Duty::Choose { .. });
        let opens = duty != Duty::Move && position.stones() == 0;
        if (opens || chooses)
            && let Ok(step) = player.swap2(position, limits)
        {
            let pick = chooses.then(|| step.side.map_or(Pick::Add, Pick::Take));
            return Deed { pick, moves: step.moves, is_perfect: false };
        }
        let choice = player.choose(position, limits);
        let moves = choice.best.into_iter().collect();
        Deed { pick: None, moves, is_perfect: choice.verdict.is_exact() }
    }
}
