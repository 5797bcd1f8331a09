//! What can go wrong with a proof in parts.

use thiserror::Error;

use crate::options::SolverError;

/// Why a proof in parts cannot go on.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum PartsError {
    /// The journal cannot be read or written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The solver cannot be set up.
    #[error(transparent)]
    Solver(#[from] SolverError),
    /// The file is something else.
    #[error("the file is not the journal of a proof")]
    NotAJournal,
    /// The file has a format that this release does not know.
    #[error("the journal has format version {found}, and this release reads version {known}")]
    Version {
        /// The version of the file.
        found: u32,
        /// The version of this release.
        known: u32,
    },
    /// The journal belongs to the position described.
    #[error("the journal is for another position: {0}")]
    OtherPosition(String),
    /// Another proof has the journal open.
    #[error("another proof is writing to the same journal")]
    InUse,
    /// The finding after these moves has an illegal move, or contradicts an earlier one.
    #[error("the finding after the moves \"{0}\" does not fit this proof")]
    Misfit(String),
}
