//! A part of a proof and what a solver finds out about it, in forms that travel as JSON.

use inarow_search::Game;
use serde::{Deserialize, Serialize};

use crate::{Cell, Position};

/// The question whether the score after some moves from the root is at least `target`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Part {
    /// The names of the cells, with spaces between them.
    pub(super) moves: String,
    pub(super) target: i32,
}

/// What came of the work on a part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub(super) part: Part,
    pub(super) found: Found,
    pub(super) nodes: u64,
    pub(super) milliseconds: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Found {
    /// This score, by this move.
    AtLeast(i32, String),
    AtMost(i32),
    /// The part is too hard. These are its moves, in the order in which to try them.
    Split(String),
}

impl Part {
    /// The position that it asks about, if its moves are legal and leave the game open.
    pub(super) fn position(&self, root: &Position) -> Option<Position> {
        let play = |position: Position, name| Some(position.after(move_named(&position, name)?));
        self.moves.split_whitespace().try_fold(*root, play).filter(|position| !position.is_over())
    }
}

impl Finding {
    pub(super) fn is_proof(&self) -> bool {
        !matches!(self.found, Found::Split(_))
    }
}

pub(super) fn move_named(position: &Position, name: &str) -> Option<Cell> {
    position.moves().find(|cell| cell.to_string() == name)
}

pub(super) fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}
