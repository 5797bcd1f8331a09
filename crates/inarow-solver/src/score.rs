//! Results as numbers, for the solver and for books.
//!
//! A result is a *score* for the side to move. A draw is 0.
//! A win that leaves `n` cells empty is `n / 2 + 1`, and a loss is the negative.
//! A score depends on how the game ends and not on where the search began, so
//! the table stores it as it is, and a move just flips its sign.

pub(crate) use inarow_core::internal::win_score;

use crate::{Position, Verdict};

/// The plies to the end of a game that is won or lost with `score`, from a position with `empty` cells.
pub(crate) const fn plies_to_end(empty: i32, score: i32) -> i32 {
    let latest = empty - 2 * (score.abs() - 1);
    // The mover wins on odd plies and loses on even ones.
    if (latest & 1 == 1) == (score > 0) { latest } else { latest - 1 }
}

/// The exact verdict that `score` stands for in `position`.
pub(crate) fn verdict(position: &Position, score: i32) -> Verdict {
    let plies = plies_to_end(position.empty_cells() as i32, score) as usize;
    match score {
        0 => Verdict::DRAW,
        1.. => Verdict::win_in(plies),
        _ => Verdict::loss_in(plies),
    }
}
