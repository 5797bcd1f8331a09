//! Solves, plays and explains k-in-a-row games: Connect Four, tic-tac-toe and
//! Gomoku, on any board up to 26x26.
//!
//! ```
//! use inarow::{Query, Record, Rules, Solver, SolverOptions, Verdict};
//!
//! let game = Record::parse(Rules::CONNECT4, "4455")?;
//! let solver = Solver::new(Rules::CONNECT4, &SolverOptions::default())?;
//! let solution = solver.solve(game.position(), &Query::exact());
//! assert_eq!(solution.verdict, Verdict::win_in(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | describe a game and play moves | [`Rules`], [`Position`], [`Record`] |
//! | read and write positions | [`notation`] |
//! | prove who wins | [`Solver`], [`Verdict`], [`book`] |
//! | choose a move in limited time | [`player`] |
//! | say why it is so | [`explain`] |
//! | find the mistakes in a game | [`review`] |
//! | write down how a result is reached | [`strategy`] |
//! | make and judge puzzles | [`puzzle`] |
//! | run, count and draw the textbook searches | [`classic`] |
//! | search a game of your own | [`search`] |
//!
//! The crate prints nothing. Its default features `threads` and `clock` can be
//! left out, for targets that have neither.

/// Works through a stream of items on several threads, and keeps their order.
pub mod batch {
    pub use inarow_solver::map_in_order;
}
/// Opening books: positions that were solved ahead of time.
///
/// ```
/// use inarow::book::Builder;
/// use inarow::{Limits, Position, Query, Rules, Solver, SolverOptions};
///
/// let rules = Rules::CONNECT4.with_size(5, 4)?;
/// let mut builder = Builder::new(rules, 2)?;
/// builder.solve(&Solver::new(rules, &SolverOptions::default())?, &Limits::none(), |_, _| {})?;
///
/// let solver = Solver::new(rules, &SolverOptions::default().with_book(builder.finish()?))?;
/// assert_eq!(solver.solve(&Position::new(rules), &Query::exact()).nodes, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod book {
    pub use inarow_solver::{Book, BookError, Builder, Flaw};
}
pub mod classic;
pub mod explain;
#[cfg(feature = "judge")]
#[doc(hidden)]
pub mod judge;
pub mod player;
pub mod puzzle;
pub mod review;
pub mod strategy;
#[doc(hidden)]
pub mod training;

pub use inarow_core::{
    Cell, Foul, IllegalMove, Position, Record, Rule, Rules, RulesError, Side, Verdict,
};
pub use inarow_core::{Duty, Pick, Seating, Swap2Error};
pub use inarow_core::{notation, words};
pub use inarow_search as search;
pub use inarow_search::{Cancel, Game, Limits, Outcome, Stop};
#[doc(hidden)]
pub use inarow_solver::parts;
pub use inarow_solver::{ProvenMove, Query, Solution, Solver, SolverError, SolverOptions};
#[cfg(feature = "lab")]
pub use inarow_solver::{Technique, ordering_lab};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
