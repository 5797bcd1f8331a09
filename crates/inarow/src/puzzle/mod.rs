//! Puzzles from natural games: exactly one move wins within so many plies.
//!
//! ```
//! use inarow::puzzle::{Puzzles, Wish};
//! use inarow::{Limits, Rules};
//!
//! let mut puzzles = Puzzles::new(Rules::CONNECT4, Wish::plies(5), 7)?;
//! let puzzle = puzzles.find(&Limits::none())?;
//! assert_eq!(puzzle.plies, 5);
//! # Ok::<(), inarow::puzzle::PuzzleError>(())
//! ```

mod attempt;
mod error;
mod generate;
mod ladder;
mod solution;
#[cfg(test)]
mod tests;
mod wish;

pub use attempt::{Attempt, Ruling, attempt};
pub use error::PuzzleError;
pub use generate::{Puzzle, Puzzles};
pub use ladder::Ladder;
pub use wish::{Wish, most_plies, themes};
