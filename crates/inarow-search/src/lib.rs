//! Searches for any two-player game of perfect information.
//!
//! Implement [`Game`] for your position and you have minimax, alpha-beta, beam search and
//! Monte Carlo tree search. Add [`Keyed`] for the two searches that remember positions.
//!
//! ```
#![doc = include_str!("../examples/nim.rs")]
//! ```
//!
//! | Search | Adds | Result |
//! |---|---|---|
//! | [`Search::minimax`] | tries every move | exact |
//! | [`Search::alphabeta`] | skips branches that cannot matter | minimax's value and line |
//! | [`Search::table`] | remembers positions | minimax's value and line |
//! | [`Search::deepening`] | goes one ply deeper at a time, likely moves first | minimax's value, and a move whenever it is stopped |
//! | [`Search::beam`] | follows only a few lines | a guess |
//! | [`Search::mcts`] | judges moves by random games | an estimate |
//!
//! A game too long to search to its end needs [`Limits`] and something to
//! [`Evaluate`] positions with. An [`Observer`] sees every step of a search, and
//! [`trace`] draws them. [`check`] finds the usual mistakes in a new game.

pub mod numbers;
pub mod trace;

mod algorithm;
mod alphabeta;
mod beam;
mod chance;
mod check;
mod deepening;
mod dice;
mod dispatch;
mod evaluate;
mod game;
mod limits;
mod mcts;
mod memory;
mod minimax;
mod numerals;
mod observer;
mod report;
mod run;
mod score;
mod search;
mod table;
mod tuning;
mod window;
mod worth;

pub use algorithm::{Algorithm, Saving};
pub use check::{Fault, FaultKind, check, check_keyed};
pub use evaluate::{Evaluate, NoEvaluation};
pub use game::{Game, Keyed, Outcome};
pub use limits::{Budget, Cancel, Limits, Stop};
pub use observer::{Event, Observer, Source, Start};
pub use report::Report;
pub use score::{Score, Scoring};
pub use search::Search;
pub use tuning::{Cutoff, Tuning};
pub use window::{Bound, Window};
pub use worth::Worth;
