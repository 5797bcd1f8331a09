//! A classic search chosen at run time.

use inarow_search::{Limits, Scoring, Search};

use super::{Algorithm, Evaluation, Weights};
use crate::Cell;

/// What a classic search found. [`Verdict::from`](crate::Verdict) gives the part that is proven.
pub type Report = inarow_search::Report<Cell>;

/// An algorithm with its evaluation, scoring and resources.
///
/// ```
/// use inarow::classic::{Algorithm, Evaluation, Settings};
/// use inarow::{Limits, Record, Rules, Verdict};
///
/// let game = Record::parse(Rules::CONNECT4, "4455")?;
/// let settings = Settings::new(Algorithm::Table).with_evaluation(Evaluation::Lines);
/// let report = settings.search(game.position(), &Limits::none().with_depth(4));
/// assert_eq!(Verdict::from(&report), Verdict::win_in(3));
/// # Ok::<(), inarow::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// The search.
    pub algorithm: Algorithm,
    /// How positions at the depth limit are scored.
    pub evaluation: Evaluation,
    /// The points for the terms of that evaluation.
    pub weights: Weights,
    /// How the end of a game is scored.
    pub scoring: Scoring,
    /// The number of lines that a beam keeps.
    pub width: usize,
    /// The most bytes that a table may grow to.
    pub memory: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Algorithm::default())
    }
}

impl Settings {
    /// `algorithm` with `checkpoints`, distance scoring, a width of 3 and at most 64 MiB.
    pub const fn new(algorithm: Algorithm) -> Self {
        let (evaluation, scoring) = (Evaluation::Checkpoints, Scoring::Distance);
        Self {
            algorithm,
            evaluation,
            weights: Weights::DEFAULT,
            scoring,
            width: 3,
            memory: 64 << 20,
        }
    }

    /// Scores positions at the depth limit by `evaluation`.
    #[must_use]
    pub const fn with_evaluation(self, evaluation: Evaluation) -> Self {
        Self { evaluation, ..self }
    }

    /// Gives the terms of the evaluation other `weights`.
    #[must_use]
    pub const fn with_weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// Scores the end of a game by `scoring`.
    #[must_use]
    pub const fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// Lets a beam keep `width` lines.
    #[must_use]
    pub const fn with_width(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// Lets a table grow to `bytes`.
    #[must_use]
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The library's search with these settings.
    pub(super) fn prepared<E>(&self, evaluation: E, limits: &Limits) -> Search<E> {
        let search = Search::new(evaluation).with_scoring(self.scoring);
        search.with_limits(limits.clone()).with_memory(self.memory)
    }
}
