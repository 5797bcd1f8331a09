//! How a search rates a game that is not over.

use crate::Score;

/// Guesses how good a position is where a search cannot look further.
///
/// Any function from a position to a number is one.
///
/// ```
/// # use inarow_search::{Evaluate, NoEvaluation};
/// let material = |pieces: &[i32; 2]| pieces[0] - pieces[1];
/// assert_eq!(material.evaluate(&[5, 3]), 2);
/// assert_eq!(NoEvaluation.evaluate(&[5, 3]), 0);
/// ```
pub trait Evaluate<G> {
    /// The worth of a game that is not over, for the side to move. A draw is worth 0.
    /// Numbers beyond ±[`Score::MAX_ESTIMATE`] count as that limit.
    fn evaluate(&self, game: &G) -> i32;

    /// What the searches use. An evaluation with fractions gives a [real](Score::real) number
    /// here, and says that it is not [whole](Evaluate::is_whole).
    #[inline]
    fn estimate(&self, game: &G) -> Score {
        Score::estimate(self.evaluate(game))
    }

    /// Whether all its estimates are whole numbers, as they are by default.
    #[inline]
    fn is_whole(&self) -> bool {
        true
    }

    /// Whether it scores all positions with the same [key](crate::Keyed::key) alike, as it does by default.
    #[inline]
    fn is_symmetric(&self) -> bool {
        true
    }

    /// Whether it can give no more values. A search then soon stops as if it were cancelled,
    /// and its report is worthless.
    fn has_failed(&self) -> bool {
        false
    }
}

impl<G, F: Fn(&G) -> i32> Evaluate<G> for F {
    #[inline]
    fn evaluate(&self, game: &G) -> i32 {
        self(game)
    }
}

/// Scores every unfinished game as 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoEvaluation;

impl<G> Evaluate<G> for NoEvaluation {
    #[inline]
    fn evaluate(&self, _game: &G) -> i32 {
        0
    }
}
