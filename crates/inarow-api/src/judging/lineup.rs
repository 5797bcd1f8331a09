//! The players that are graded or ranked, and the options that both share.

use std::path::PathBuf;

use inarow::judge::{Class, ClassError, Journal, Program};
use inarow::words::{Say, Voice};
use serde::{Deserialize, Serialize};

use crate::asked::Asked;
use crate::matches::{Entrant, MoveTime};
use crate::options::takes;
use crate::refusal::Refusal;
use crate::usual;

/// Is told how many parts of the work are done, and how many there are.
pub(super) type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// Many players.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Lineup {
    /// The players: run:COMMAND, or the engine's own, such as level3
    #[cfg_attr(feature = "clap", arg(required = true, value_name = "PLAYER"))]
    #[serde(skip)]
    pub players: Vec<String>,
    /// Take each PLAYER that is a file for `run:COMMAND FILE`, such as --run python3 class/*.py
    #[cfg_attr(feature = "clap", arg(long, value_name = "COMMAND"))]
    #[serde(skip)]
    pub run: Option<String>,
    /// Keep finished work in FILE, so that the same command goes on where it was stopped
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    pub journal: Option<PathBuf>,
    /// Decides the positions and the choices among equal moves [default: 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// The time of a program.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub time: MoveTime,
    /// Further players, which the front end has made.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[serde(skip)]
    pub entrants: Vec<Entrant>,
}

/// Why players cannot be judged.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Unfit {
    TooFew,
    NoPosition,
    NoFile { file: String },
    OwnPositions { option: &'static str },
    Seconds { seconds: String },
}

impl Say for Unfit {
    fn say(&self, voice: Voice) -> String {
        voice.fact("unfit", self)
    }
}

impl Lineup {
    pub(super) fn entrants(&self) -> Result<Vec<Entrant>, Refusal> {
        let runner = self.run.as_deref().map(Program::words).transpose().map_err(Refusal::of)?;
        let entrant = |player: &String| {
            let named = Entrant::Named(player.clone());
            let is_player =
                named.is_program() || player.parse::<inarow::player::PlayerSpec>().is_ok();
            match &runner {
                Some(words) if PathBuf::from(player).exists() => Ok(Entrant::Command(
                    player.clone(),
                    [words, std::slice::from_ref(player)].concat(),
                )),
                Some(_) if !is_player => Err(Refusal::of(Unfit::NoFile { file: player.clone() })),
                _ => Ok(named),
            }
        };
        self.players.iter().map(entrant).chain(self.entrants.iter().cloned().map(Ok)).collect()
    }

    pub(super) fn class<'a>(
        &self,
        asked: &Asked,
        progress: Progress<'a>,
    ) -> Result<Class<'a>, Refusal> {
        asked.refuse_all_but(&[takes::TIME, takes::DEPTH, takes::NODES, takes::RESOURCES])?;
        let (rules, entrants) = (asked.setup.rules()?, self.entrants()?);
        let time = self.time.among(&entrants, asked)?;
        let set_up = if entrants.len() == 1 { Entrant::started } else { Entrant::waiting };
        Ok(Class {
            players: entrants
                .into_iter()
                .map(|it| set_up(it, rules, time))
                .collect::<Result<_, _>>()?,
            solver: asked.solver(rules)?,
            limits: asked.limits_or(usual::UNLIMITED)?,
            seed: self.seed.unwrap_or_default(),
            journal: self.journal.as_deref().map(Journal::open).transpose().map_err(Refusal::of)?,
            progress,
        })
    }
}

impl From<ClassError> for Refusal {
    fn from(cause: ClassError) -> Self {
        match cause {
            ClassError::Journal(cause) => Self::of(cause),
            ClassError::Match(cause) => cause.into(),
        }
    }
}
