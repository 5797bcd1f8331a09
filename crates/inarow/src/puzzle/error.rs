//! Why there is no puzzle.

use serde::Serialize;
use thiserror::Error;

use crate::explain::{Kind, list};
use crate::words::{Say, Voice};
use crate::{IllegalMove, SolverError};

/// Why a puzzle cannot be made or played.
#[derive(Debug, Error, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[error("{}", self.say(Voice::default()))]
#[non_exhaustive]
pub enum PuzzleError {
    /// The plies are even, or more than the board has room for.
    #[serde(rename = "puzzle_plies")]
    Plies {
        /// The plies asked for.
        plies: usize,
        /// The most that the board has room for.
        most: usize,
    },
    /// No puzzle of this game has the theme.
    #[serde(rename = "puzzle_theme")]
    Theme {
        /// The theme asked for.
        theme: Kind,
        /// Those that the game has.
        themes: &'static [Kind],
    },
    /// None, or no further one, turned up within the limits.
    NoPuzzle {
        /// The games that were looked through.
        games: usize,
    },
    /// The side to move has no win in time.
    NoWin {
        /// The plies asked for.
        plies: usize,
    },
    /// The limits were reached before the try was judged.
    Unproven,
    /// The try is not a legal move.
    #[serde(skip)]
    Move(#[from] IllegalMove),
    /// The solver cannot be set up.
    #[serde(skip)]
    Solver(#[from] SolverError),
}

impl Say for PuzzleError {
    fn say(&self, voice: Voice) -> String {
        let (length, topic) = (voice.option("plies", None), voice.option("theme", None));
        match self {
            Self::Plies { plies, most } => voice.pick(
                format!(
                    "no puzzle has {plies} plies: the winner moves first and last, \
                     so {length} is an odd number from 1 to {most}"
                ),
                format!(
                    "kein Rätsel hat {plies} Züge: Der Sieger zieht zuerst und zuletzt, \
                     also ist {length} eine ungerade Zahl von 1 bis {most}"
                ),
            ),
            Self::Theme { theme, themes } => {
                let themes = list(*themes, voice.pick("or", "oder"));
                voice.pick(
                    format!("no puzzle of this game has the theme {theme}: {topic} is {themes}"),
                    format!("kein Rätsel dieses Spiels hat das Thema {theme}: {topic} ist {themes}"),
                )
            }
            Self::NoPuzzle { games } => voice.pick(
                format!("no such puzzle turned up in {games} games: try other {length} or another {topic}"),
                format!("in {games} Partien kam kein solches Rätsel vor: ändere {length} oder {topic}"),
            ),
            Self::NoWin { plies } => voice.pick(
                format!("this is no puzzle: the side to move has no win in {plies}"),
                format!("das ist kein Rätsel: Wer am Zug ist, hat keinen Sieg in {plies}"),
            ),
            Self::Unproven => voice
                .pick("the proof did not finish in time", "der Beweis wurde nicht rechtzeitig fertig")
                .to_owned(),
            Self::Move(cause) => cause.say(voice),
            Self::Solver(cause) => cause.to_string(),
        }
    }
}
