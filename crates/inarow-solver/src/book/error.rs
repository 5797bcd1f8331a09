//! What can go wrong with a book.

use inarow_search::Stop;
use thiserror::Error;

use crate::Rules;

/// Why a book cannot be read or built.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum BookError {
    /// The file cannot be read or written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The file is something else.
    #[error("the file was not written by `inarow book build`")]
    NotABook,
    /// The file is the journal of a build.
    #[error("the file is an unfinished build, not a book: run the same `inarow book build` again")]
    Unfinished,
    /// The file has a format that this release does not know.
    #[error("the book has format version {0}, and this release reads up to version {known}", known = super::format::VERSION)]
    Version(u16),
    /// The file has changed since it was written.
    #[error("the book is damaged: {0}")]
    Damaged(&'static str),
    /// The file belongs to another game.
    #[error("the book is for {found}, not for {wanted}")]
    OtherGame {
        /// The game of the file.
        found: Rules,
        /// The game that is played.
        wanted: Rules,
    },
    /// Another build has the journal open.
    #[error("another build is writing to the same file")]
    InUse,
    /// The book would be too large.
    #[error("a book of this game can have at most {0} plies")]
    TooDeep(usize),
    /// The process cannot have the memory that the build takes.
    #[error(
        "a build of {0} positions or more does not fit into memory: ask for fewer, or for a smaller table"
    )]
    OutOfMemory(usize),
    /// A result that was handed to a build cannot be part of it.
    #[error(
        "a book takes only the exact verdict and a legal move of an unfinished position within its reach"
    )]
    BadResult,
    /// The book was asked for before all its positions were solved.
    #[error("{0} positions of the book are not solved yet")]
    Missing(usize),
    /// A limit was reached.
    #[error("stopped before the end ({0})")]
    Stopped(Stop),
}

impl BookError {
    pub(crate) fn unless_same(found: Rules, wanted: Rules) -> Result<(), Self> {
        if found == wanted { Ok(()) } else { Err(Self::OtherGame { found, wanted }) }
    }
}
