//! Judges other people's programs: runs them, finds their bugs, grades them and ranks them.
//!
//! It serves the command and the Python package, and may change in any release.

mod check;
mod class;
mod grade;
mod journal;
mod misreading;
mod numbering;
mod paper;
mod probe;
mod program;
mod ratings;
#[cfg(test)]
mod tests;
mod tournament;
mod truth;

pub use check::{Check, Diagnosis, Findings, Pruning, Trial};
pub use class::{Class, ClassError};
pub use grade::{Grade, Mistake, Played, Tally};
pub use journal::{Journal, JournalError};
pub use misreading::{Misreading, Way};
pub use numbering::legal_at_best;
pub use paper::{Paper, Phase, sample};
pub use program::{CommandError, Program};
pub use tournament::Rank;
pub use truth::Truth;
