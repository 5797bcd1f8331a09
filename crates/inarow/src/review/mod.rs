//! What every move of a position is worth, and where a game went wrong.
//!
//! Both answers are proven where the solver finishes within the limits, and estimated
//! elsewhere. A [`Value`] knows which it is, and says so in words and in JSON.
//!
//! ```
//! use inarow::review::review;
//! use inarow::{Cell, Limits, Record, Rules, Solver, SolverOptions};
//! use std::sync::Arc;
//!
//! let solver = Arc::new(Solver::new(Rules::TICTACTOE, &SolverOptions::default())?);
//! let mut game = Record::new(Rules::TICTACTOE);
//! game.play(Cell::new(0, 0))?;
//! game.play(Cell::new(1, 0))?;
//!
//! let review = review(&solver, &game, &Limits::none().with_nodes(1_000_000), |_| {});
//! assert_eq!(review.summary(), "move 2, b1, turned a draw into a loss; b2 draws");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod allowance;
mod game;
mod grade;
mod hint;
#[doc(hidden)]
pub mod json;
mod phrases;
mod report;
mod retry;
#[cfg(test)]
mod tests;
mod value;
mod values;
mod words;

pub use game::review;
pub use grade::Grade;
pub use hint::{Hint, hint};
pub(crate) use phrases::{predicate, subject};
pub use report::{MoveReview, Oversight, ProvenWin, Review};
pub use retry::{Judgement, Retry, retry};
pub use value::Value;
pub use values::{Values, values};
