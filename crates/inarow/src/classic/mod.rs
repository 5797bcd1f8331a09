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
mod names;
mod settings;
#[cfg(test)]
mod tests;
mod tree;

pub use compare::{Projection, Row, compare};
pub use cost::Magnitude;
pub use count::{CountError, Counts, Tally, count};
pub use evaluation::{Explanation, Feature, Finding, Term};
pub use inarow_search::{Bound, Score, Scoring};
pub use names::{Algorithm, Evaluation, UnknownName};
pub use settings::{Report, Settings};
pub use tree::{Action, Cut, Fate, Node, Origin, Step, Tree, Value};
