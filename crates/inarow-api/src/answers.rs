//! The answers that the command line and Python give too.

mod proven;

use inarow::{Cell, Rules};
pub use proven::{OutcomeName, Proven};

pub use crate::routes::solve::{Solved, SolvedMove, Spent};

/// The moves to `cells`, in `moves` notation.
pub fn names(rules: Rules, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.move_name(rules)).collect()
}
