//! A player as a front end names it, which may be somebody's program.

use std::sync::Arc;
use std::time::Duration;

use inarow::Rules;
use inarow::judge::{CommandError, Program};
use inarow::player::{Agent, Contestant, PlayerSpec, SpecError};
use inarow::words::{Say, Voice};
use serde::{Deserialize, Serialize};

use crate::asked::Asked;
use crate::refusal::Refusal;

/// A player that has yet to be set up for a game.
#[derive(Clone)]
pub enum Entrant {
    /// One of the engine's players, or `run:COMMAND`.
    Named(String),
    /// A name for a report, and the words of a command, of which there is at least one.
    Command(String, Vec<String>),
    /// The front end's own, which keeps its own time.
    Own(Arc<dyn Agent>),
}

/// The time that a program has for a move.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
pub struct MoveTime {
    /// The time that a run: program has for a move, such as 2s [default: --time, or else 10s]
    #[cfg_attr(feature = "clap", arg(long, value_name = "TIME", value_parser = humantime::parse_duration, help_heading = "Limits"))]
    #[serde(default, deserialize_with = "crate::options::time")]
    pub move_time: Option<Duration>,
}

impl MoveTime {
    /// It, or else the request's limit on the time.
    ///
    /// # Errors
    /// If that is no time at all, or it is given where no player is an agent.
    pub fn among(self, entrants: &[Entrant], asked: &Asked) -> Result<Option<Duration>, Refusal> {
        let is_agent = |it: &Entrant| it.is_program() || matches!(it, Entrant::Own(_));
        if self.move_time.is_some() && !entrants.iter().any(is_agent) {
            return Err(Refusal::Unused { option: "move_time" });
        }
        let time = self.move_time.or(asked.limits_or(crate::usual::UNLIMITED)?.time);
        if time.is_some_and(|it| it.is_zero()) && entrants.iter().any(is_agent) {
            return Err(Refusal::of(NoPlayer::NoTime));
        }
        Ok(time)
    }
}

/// Why there is no such player.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum NoPlayer {
    NoTime,
    /// A name that looks like a file or a command.
    NoPrefix {
        name: String,
    },
}

impl Say for NoPlayer {
    fn say(&self, voice: Voice) -> String {
        voice.fact("program", self)
    }
}

impl Entrant {
    /// Whether it runs in a process of its own.
    pub fn is_program(&self) -> bool {
        match self {
            Self::Named(name) => PlayerSpec::command_of(name).is_some(),
            Self::Command(..) => true,
            Self::Own(_) => false,
        }
    }

    /// The player, with so much `time` for a move if it is a program. That is started now.
    ///
    /// # Errors
    /// If there is no such player, or its command cannot be run.
    pub fn started(self, rules: Rules, time: Option<Duration>) -> Result<Contestant, Refusal> {
        self.set_up(rules, time, Program::started)
    }

    /// The same for one of many, who starts when it is asked and forfeits if it cannot.
    pub(crate) fn waiting(
        self,
        rules: Rules,
        time: Option<Duration>,
    ) -> Result<Contestant, Refusal> {
        self.set_up(rules, time, Ok)
    }

    fn set_up(
        self,
        rules: Rules,
        time: Option<Duration>,
        start: fn(Program) -> Result<Program, CommandError>,
    ) -> Result<Contestant, Refusal> {
        let (name, words) = match self {
            Self::Own(agent) => return Ok(Contestant::Agent(agent)),
            Self::Command(name, words) => (name, words),
            Self::Named(name) => match PlayerSpec::command_of(&name) {
                Some(command) => {
                    (name.trim().to_owned(), Program::words(command).map_err(Refusal::of)?)
                }
                None => {
                    let spec: PlayerSpec = name.parse().map_err(|cause| unknown(&name, cause))?;
                    spec.check(rules).map_err(Refusal::of)?;
                    return Ok(spec.into());
                }
            },
        };
        let program = start(Program::new(name, words, rules, time)).map_err(Refusal::of)?;
        Ok(Contestant::Agent(Arc::new(program)))
    }
}

fn unknown(name: &str, cause: SpecError) -> Refusal {
    let is_command = name.trim().contains(['/', ' ']) || std::path::Path::new(name).is_file();
    match cause {
        SpecError::Name { .. } if is_command => {
            Refusal::of(NoPlayer::NoPrefix { name: name.into() })
        }
        _ => Refusal::of(cause),
    }
}
