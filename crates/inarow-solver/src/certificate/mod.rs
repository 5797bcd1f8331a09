//! Certificates while they are made: their entries, and the draft that collects them.
//!
//! `docs/reference/certificates.md` has the format. The crate `inarow-verify` checks it.

mod draft;
mod entry;
mod file;

pub use draft::Draft;
pub use entry::{Defence, Entry, Link, Start, Step};
pub use file::Certificate;

use crate::{Cell, Position, Side};

/// What a strategy has to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Whose strategy it is.
    pub side: Side,
    /// If not, a draw will do.
    pub must_win: bool,
}

/// A player that leads a proof where the solver would not finish. Nothing that it says is believed.
pub trait Guide {
    /// The one of `moves` to try for a win in `position`. The move of a
    /// `precedent` is worth a little, since most of its proof is written already. A win of more
    /// than `most` plies would send the proof back.
    fn advise(
        &mut self,
        position: &Position,
        precedent: Option<Cell>,
        moves: &[Cell],
        most: usize,
    ) -> Advice;
}

/// Makes the guide of one thread.
pub type Guides<'a> = &'a (dyn Fn() -> Box<dyn Guide + 'a> + Sync);

/// What a [`Guide`] says.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    /// The move.
    pub cell: Cell,
    /// A guess at the plies until it wins.
    pub plies: usize,
    /// The hardest defence to it.
    pub reply: Option<Cell>,
    /// What the advice took.
    pub nodes: u64,
}

/// What a strategy is to be written for, and where to.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    /// What it has to reach.
    pub goal: Goal,
    /// It takes the entries.
    pub draft: &'a Draft,
    /// Without them the solver chooses the moves, and must have proven the goal possible.
    pub guides: Option<Guides<'a>>,
}
