//! The settings that all searches share.

use crate::{Limits, Scoring, Tuning};

/// An evaluation, a scoring and limits, ready to search positions with any algorithm.
///
/// Each call starts afresh. The [crate's front page](crate) has a whole example.
///
/// ```
/// use inarow_search::{Limits, NoEvaluation, Scoring, Search};
///
/// let search = Search::new(NoEvaluation)
///     .with_scoring(Scoring::Simple)
///     .with_limits(Limits::none().with_depth(6));
/// ```
#[derive(Clone, Debug)]
pub struct Search<E, O = ()> {
    pub(crate) evaluation: E,
    pub(crate) observer: O,
    pub(crate) scoring: Scoring,
    pub(crate) limits: Limits,
    pub(crate) memory: usize,
    pub(crate) tuning: Tuning,
}

impl<E> Search<E> {
    /// A search to the end of the game, with distance scoring and a table of at most 64 MiB.
    pub fn new(evaluation: E) -> Self {
        let (scoring, limits) = (Scoring::default(), Limits::none());
        Self {
            evaluation,
            observer: (),
            scoring,
            limits,
            memory: 64 << 20,
            tuning: Tuning::DEFAULT,
        }
    }
}

impl<E, O> Search<E, O> {
    /// Scores the end of a game by `scoring`.
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// Stops at `limits`.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Lets the table grow to at most `bytes`. It starts small, and always has room for a few entries.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Uses those settings of `tuning` that an algorithm has.
    #[must_use]
    pub fn with_tuning(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    /// Shows every step to an [`Observer`](crate::Observer), or a `&mut` to one.
    pub fn with_observer<P>(self, observer: P) -> Search<E, P> {
        let Self { evaluation, scoring, limits, memory, tuning, .. } = self;
        Search { evaluation, observer, scoring, limits, memory, tuning }
    }
}
