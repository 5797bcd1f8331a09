//! What a player says about a position.

use std::time::Duration;

use inarow_search::{Report, Stop};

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
    /// In [points](Assessment::points). Only within a search may they claim more than the verdict.
    pub(super) score: i32,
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
    pub(super) score: i32,
    /// The answer that the search expects, if it got that far.
    pub reply: Option<Cell>,
}

impl From<Report<Cell>> for Choice {
    fn from(report: Report<Cell>) -> Self {
        let (verdict, score) = (Verdict::from(&report), report.score.number());
        let Report { best, line, depth, nodes, leaves, time, stop, .. } = report;
        Self { best, verdict, score, line, depth, nodes, leaves, time, stop }.proving(verdict)
    }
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
        let (score, line, time) = (agree(0, verdict), best.into_iter().collect(), Duration::ZERO);
        Self { best, verdict, score, line, depth: 0, nodes: 0, leaves: 0, time, stop: None }
    }
}
