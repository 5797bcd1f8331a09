//! The solver's answer.

use std::time::Duration;

use inarow_search::{Budget, Stop};

use crate::{Cell, Verdict};

/// What the solver has proven about a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The result for the side to move.
    pub verdict: Verdict,
    /// A move that achieves the verdict; `None` if the game is over or its outcome is not proven.
    pub best: Option<Cell>,
    /// From [`analyze`](crate::Solver::analyze): each legal move and its result for its player, that move counted.
    pub moves: Vec<(Cell, Verdict)>,
    /// With [`line`](crate::Query::line): best play from here, as far as it is proven.
    pub line: Vec<Cell>,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
    /// The limit that was reached before the query was answered in full, if any.
    pub stop: Option<Stop>,
}

impl Solution {
    pub(crate) fn so_far(verdict: Verdict, best: Option<Cell>, budget: &Budget) -> Self {
        let (nodes, time) = (budget.nodes(), budget.elapsed());
        Self { verdict, best, moves: Vec::new(), line: Vec::new(), nodes, time, stop: None }
    }
}
