//! What every move of a position is worth, and where a game went wrong.
//!
//! Both answers are proven where the solver finishes within the limits, and estimated
//! elsewhere. A [`Value`] knows which it is.
//!
//! ```
//! use inarow::review::review;
//! use inarow::words::{Say, Voice};
//! use inarow::{Cell, Limits, Record, Rules, Solver, SolverOptions};
//!
//! let solver = Solver::new(Rules::TICTACTOE, &SolverOptions::default())?;
//! let mut game = Record::new(Rules::TICTACTOE);
//! game.play(Cell::new(0, 0))?;
//! game.play(Cell::new(1, 0))?;
//!
//! let review = review(&solver, &game, &Limits::none().with_nodes(1_000_000), |_| {});
//! assert_eq!(review.say(Voice::default()), "move 2, b1, turned a draw into a loss; b2 draws");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod analyzer;
mod ending;
mod every_move;
mod game;
mod grade;
mod hint;
mod recurring;
mod recurring_words;
mod report;
mod retry;
mod story;
#[cfg(test)]
mod tests;
mod value;
mod values;
mod words;

pub(crate) use analysis::Analysis;
pub use analyzer::{Analyzer, values};
pub use ending::{DecisiveThreat, Ending};
pub use every_move::every_move;
pub use game::{reconsider, resume, review};
pub use grade::Grade;
pub use hint::{Hint, hint};
pub use recurring::{Group, Mistake, Recurring};
pub use report::{MoveReview, ProvenWin, Review};
pub use retry::{Judgement, Played, Retry, retry};
pub use story::MistakeKind;
pub use value::{RatedMove, Value};
pub use values::{Candidate, Values};
pub(crate) use words::{predicate, subject};
