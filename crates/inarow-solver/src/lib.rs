//! The exact solvers, their opening books, and proofs in parts.
//!
//! An engine answers one kind of question: is the score at least so much? There is one for
//! dropped stones and one for placed stones. A proof asks such questions until the score is
//! known. [`Solver`] is the public face of both.
//!
//! The crate `inarow` exports all of this, and is the one to depend on.

pub mod certificate;
pub mod parts;

mod analysis;
mod book;
mod building;
mod dropped;
mod engine;
mod error;
mod journal;
mod options;
mod placed;
mod proof;
mod proven_move;
#[allow(missing_docs, reason = "only `internal` exports these")]
mod runtime;
mod score;
mod scores;
mod shipped;
mod solution;
mod solver;
#[allow(missing_docs, reason = "only `internal` exports these")]
mod testing;
#[cfg(test)]
mod tests;

pub use book::Book;
pub use building::Builder;
#[cfg(feature = "lab")]
pub use dropped::lab as ordering_lab;
pub use error::{BookError, Flaw, SolverError};
#[cfg(test)]
use inarow_core::Record;
use inarow_core::{Cell, Position, Rule, Rules, Side, Verdict};
pub use options::{Query, SolverOptions};
#[cfg(feature = "lab")]
pub use placed::Technique;
pub use proven_move::ProvenMove;
pub use runtime::pool::map_in_order;
pub use shipped::{Opening, load as load_strategy};
pub use solution::Solution;
pub use solver::Solver;

/// What the players and the tests of the crate `inarow` share with the solvers.
#[doc(hidden)]
pub mod internal {
    pub use crate::dropped::{Estimator, load_advisor};
    pub use crate::runtime::{job, sealed, team};

    /// Plain minimax, and random positions for it.
    pub mod testing {
        pub use crate::testing::*;
    }
}
