//! What a player says about a position.

use std::time::Duration;

use inarow_search::Stop;

use super::assessment::{Assessment, agree};
use crate::{Cell, Verdict};

/// The move that a player chose, and what it found out on the way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The move; `None` only if the game is over.
    pub best: Option<Cell>,
    /// What is proven about the position, for the side to move.
    pub verdict: Verdict,
    /// An estimate for the side to move, never a proof. From `best` and the levels, 0 is
    /// even, 300 a clear advantage, and a win is 30,000 less its plies.
    pub score: i32,
    /// The play that the player expects, beginning with its move.
    pub line: Vec<Cell>,
    /// The plies that it looked ahead.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The positions at which the estimating search stopped. The solver counts none.
    pub leaves: u64,
    /// The time taken.
    pub time: Duration,
    /// The limit that ended the search, if one did.
    pub stop: Option<Stop>,
}

/// The worth of one move, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AssessedMove {
    /// The move.
    pub cell: Cell,
    /// What is proven about it, the move itself counted.
    pub verdict: Verdict,
    /// An estimate, on the scale of [`Choice::score`]. It agrees with the verdict.
    pub score: i32,
    /// The answer that the search expects, if it got that far.
    pub reply: Option<Cell>,
}

#[doc(hidden)]
pub fn prospects(score: i32) -> f64 {
    Assessment::Estimate(score).prospects()
}

impl AssessedMove {
    /// The proof or the estimate, for the side that plays it.
    pub fn score(&self) -> Assessment {
        Assessment::new(self.score, self.verdict)
    }
}

impl Choice {
    /// The proof or the estimate, for the side to move.
    pub fn score(&self) -> Assessment {
        Assessment::new(self.score, self.verdict)
    }

    /// The same choice with what the solver has proven, and a score to match.
    pub(super) fn proving(self, verdict: Verdict) -> Self {
        Self { verdict, score: agree(self.score, verdict), ..self }
    }

    /// A move made without a search.
    pub(super) fn unsearched(best: Option<Cell>, verdict: Verdict) -> Self {
        Self {
            best,
            verdict,
            score: agree(0, verdict),
            line: best.into_iter().collect(),
            depth: 0,
            nodes: 0,
            leaves: 0,
            time: Duration::ZERO,
            stop: None,
        }
    }
}
