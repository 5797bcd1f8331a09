//! A player: a person, the computer, or somebody's program.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::anyhow;
use inarow::judge::Program;
use inarow::player::{Agent, Contestant, Decision, Forfeit, Player, PlayerSpec, SpecError};
use inarow::words::{Voice, say};
use inarow::{Duty, Limits, Position, Rules, Solver};

const PERSON: &str = "person";

/// Who plays one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Person,
    Computer(PlayerSpec),
    /// As it is typed, and its words.
    Program(String, Vec<String>),
}

impl Seat {
    pub(crate) fn is_person(&self) -> bool {
        *self == Self::Person
    }

    /// Who it is unless a person, with so much `time` for each move of a program.
    pub(crate) fn contestant(&self, rules: Rules, time: Option<Duration>) -> Option<Contestant> {
        match self.clone() {
            Self::Person => None,
            Self::Computer(spec) => Some(spec.into()),
            Self::Program(name, words) => {
                Some(Contestant::Agent(Arc::new(Program::new(name, words, rules, time))))
            }
        }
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
        if let Some(command) = PlayerSpec::command_of(text) {
            return Ok(Self::Program(text.trim().to_owned(), Program::words(command)?));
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
            Self::Program(name, _) => f.pad(name),
        }
    }
}

/// A player that can be sent to think on another thread.
#[derive(Clone)]
pub(super) enum Computer {
    Engine(Arc<Mutex<Player>>),
    Program(Arc<dyn Agent>),
}

/// What the computer does; `None` if it was cancelled.
pub(super) type Act = Option<Result<Decision, Forfeit>>;

impl Computer {
    pub(super) fn new(contestant: Contestant, solver: &Arc<Solver>, seed: u64) -> Self {
        match contestant {
            Contestant::Engine(spec) => Self::Engine(Arc::new(Mutex::new(Player::with_solver(
                &spec,
                Arc::clone(solver),
                seed,
            )))),
            Contestant::Agent(program) => Self::Program(program),
        }
    }

    pub(super) fn act(&self, position: &Position, duty: Duty, limits: &Limits) -> Act {
        match self {
            Self::Engine(player) => Some(Ok(player
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .act(position, duty, limits))),
            Self::Program(program) => {
                // A program has its own time.
                let limits = Limits::none().with_cancel(&limits.cancel.clone().unwrap_or_default());
                Some(program.moves(&[&(*position).into()], &limits)?.pop()?.map(Decision::from))
            }
        }
    }
}
