//! A move together with what is proven about that very move.

use crate::solution::Solution;
use crate::{Cell, Verdict};

/// A move, and what the solver has proven about it for its player, that move counted.
///
/// Only a [`Solution`] makes one, so the verdict on a position never stands beside a move that is
/// merely expected to achieve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProvenMove {
    cell: Cell,
    verdict: Verdict,
}

impl ProvenMove {
    /// The best move of a `solution`; `None` if the game is over or its outcome is not proven.
    pub fn best(solution: &Solution) -> Option<Self> {
        Some(Self { cell: solution.best?, verdict: solution.verdict })
    }

    /// The move to `cell`, from the `solution` of the position after it.
    pub fn leading_to(cell: Cell, solution: &Solution) -> Self {
        Self { cell, verdict: solution.verdict.for_previous_move() }
    }

    /// The move.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// What is proven about it, which may be less than its outcome.
    pub fn verdict(self) -> Verdict {
        self.verdict
    }
}
