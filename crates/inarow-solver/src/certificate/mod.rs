//! Certificates while they are made: their entries, and the draft that collects them.
//!
//! `docs/reference/certificates.md` has the format. The crate `inarow-verify` checks it.

mod draft;
mod entry;
mod file;

pub use draft::Draft;
pub use entry::{Defence, Entry, Link, Step};
pub use file::Certificate;

use crate::Side;

/// What a strategy has to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Whose strategy it is.
    pub side: Side,
    /// If not, a draw will do.
    pub must_win: bool,
}
