//! The classic searches on k-in-a-row games: evaluations, counts, costs and trees.
//!
//! A [`Searcher`] chooses a search of [`inarow_search`] at run time.
//!
//! ```
//! use inarow::classic::{Algorithm, Scoring, Searcher};
//! use inarow::{Limits, Outcome, Position, Rules};
//!
//! let searcher = Searcher { scoring: Scoring::Simple, ..Searcher::new(Algorithm::AlphaBeta) };
//! let report = searcher.search(&Position::new(Rules::TICTACTOE), &Limits::none());
//! assert_eq!((report.outcome, report.nodes), (Some(Outcome::Draw), 18_297));
//! ```

mod cost;
mod count;
mod evaluation;
mod fallback;
mod probes;
mod samples;
mod searcher;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod trace_tests;

pub use count::{CountError, Counts, Tally, count};
pub use evaluation::{Breakdown, Evaluation, Feature, Occurrence, Term, Weights, WeightsError};
pub use inarow_search::{Algorithm, Cutoff, Scoring, Tuning};
pub use probes::Magnitude;
pub use samples::{Sample, Trial, exercise_position, shuffled_moves};
pub use searcher::Searcher;
