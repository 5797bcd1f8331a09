//! The classic searches on k-in-a-row games: evaluations, counts, comparisons and trees.
//!
//! [`Settings`] chooses a search of [`inarow_search`] at run time.
//!
//! ```
//! use inarow::classic::{Algorithm, Scoring, Settings};
//! use inarow::{Limits, Outcome, Position, Rules};
//!
//! let settings = Settings::new(Algorithm::AlphaBeta).with_scoring(Scoring::Simple);
//! let report = settings.search(&Position::new(Rules::TICTACTOE), &Limits::none());
//! assert_eq!((report.outcome, report.nodes), (Some(Outcome::Draw), 18_297));
//! ```

mod compare;
mod cost;
mod count;
mod evaluation;
#[doc(hidden)]
pub mod json;
mod names;
mod numbers;
mod samples;
mod searcher;
mod settings;
mod sweep;
#[cfg(test)]
mod tests;
mod tree;

pub use compare::{Projection, Row, compare};
pub use cost::Magnitude;
pub use count::{CountError, Counts, Tally, count};
pub use evaluation::{Explanation, Feature, Finding, Term, Weights, WeightsError};
pub use inarow_search::trace::{Fate, Origin, Value};
pub use inarow_search::{Algorithm, Bound, Score, Scoring, UnknownName};
pub use names::Evaluation;
#[doc(hidden)]
pub use samples::{Sample, exercise_position};
pub use searcher::Searcher;
pub use settings::{Report, Settings};
#[doc(hidden)]
pub use sweep::{Measure, Share};
pub use tree::{Action, Cut, Node, Step, Tree};
