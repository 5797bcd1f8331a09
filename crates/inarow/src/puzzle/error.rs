//! Why there is no puzzle.

use serde::Serialize;

use crate::explain::Kind;
use crate::words::{Say, Voice};
use crate::{IllegalMove, SolverError};

/// Why a puzzle cannot be made or played.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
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
    Move(IllegalMove),
    /// The solver cannot be set up.
    #[serde(skip)]
    Solver(SolverError),
}

impl Say for PuzzleError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Move(cause) => cause.say(voice),
            Self::Solver(cause) => cause.say(voice),
            _ => voice.fact("puzzle-error", self),
        }
    }
}

inarow_words::error!(PuzzleError);
