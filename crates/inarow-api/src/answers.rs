//! The answers that the command line and Python give too.

use std::sync::Arc;

use inarow::explain::json::ReasonJson;
use inarow::explain::{Kind, Reason, explain};
use inarow::puzzle::Puzzle;
use inarow::review::json::ValueJson;
use inarow::review::{Value, hint};
use inarow::words::{Say, Voice};
use inarow::{Cell, Limits, Position, Query, Record, Rules, Side, Solution, Solver, Verdict};
pub use inarow_core::internal::Proven;
use serde::Serialize;
use ts_rs::TS;

pub use crate::routes::solve::{Solved, SolvedMove, Spent};

/// What the solver has proven about a position, and why it is so.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Explained {
    /// The proof.
    #[serde(flatten)]
    pub solved: Solved,
    /// The reasons, the most telling first.
    pub reasons: Vec<ReasonJson>,
}

/// The best move that was found, and what it is worth.
#[derive(Serialize, TS)]
#[ts(rename = "Hint")]
pub struct Hinted {
    /// Null once the game is over.
    r#move: Option<String>,
    #[serde(flatten)]
    value: ValueJson,
    text: String,
    /// About the position that was asked: a threat on the board, or what holds after the move.
    reasons: Vec<ReasonJson>,
}

/// A position in which exactly one move wins within `plies`, and needs that many.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Posed {
    /// The moves that lead there.
    pub position: String,
    /// Who wins.
    pub to_move: Side,
    /// The solution.
    pub best: String,
    /// The moves of both sides, against the longest defence.
    pub plies: usize,
    /// The kinds of reasons that the solution shows.
    pub themes: Vec<Kind>,
    /// The task in words.
    pub text: String,
}

impl Explained {
    /// Solves and explains the last position of `game`, within the limits of `query`.
    pub fn new(solver: &Solver, game: &Record, query: &Query, voice: Voice) -> Self {
        let (solution, reasons) = explain(solver, game, query);
        Self::of(game.position(), query, &solution, &reasons, voice)
    }

    /// The answer for what [`explain`] has found.
    pub fn of(
        position: &Position,
        query: &Query,
        solution: &Solution,
        reasons: &[Reason],
        voice: Voice,
    ) -> Self {
        Self {
            solved: Solved::new(position, query, solution),
            reasons: ReasonJson::all(reasons, voice),
        }
    }
}

impl Hinted {
    /// The hint for `position`, within `limits`.
    pub fn new(solver: &Arc<Solver>, position: &Position, limits: &Limits, voice: Voice) -> Self {
        let Some(found) = hint(solver, position, limits) else {
            let end = Verdict::at_end(position).unwrap_or(Verdict::UNKNOWN);
            let (value, text) = ((&Value::from(end)).into(), String::new());
            return Self { r#move: None, value, text, reasons: Vec::new() };
        };
        Self {
            r#move: Some(found.cell.move_name(position.rules())),
            value: (&found.value).into(),
            text: found.say(voice),
            reasons: ReasonJson::all(&found.reasons, voice),
        }
    }
}

impl Posed {
    /// The answer for a `puzzle`.
    pub fn new(puzzle: &Puzzle, voice: Voice) -> Self {
        let position = puzzle.game.position();
        Self {
            position: puzzle.game.to_string(),
            to_move: position.to_move(),
            best: puzzle.best.move_name(position.rules()),
            plies: puzzle.plies,
            themes: puzzle.themes.clone(),
            text: puzzle.say(voice),
        }
    }
}

/// The moves to `cells`, in `moves` notation.
pub fn names(rules: Rules, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.move_name(rules)).collect()
}
