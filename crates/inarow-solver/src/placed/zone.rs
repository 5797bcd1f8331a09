//! Relevance zones: where a proof could be spoiled.
//!
//! A proof has a winner and a loser. Its zone says which further stones the
//! loser could be given for free, with the proof still standing: any sequence
//! whose first stone lies outside ring 0, whose second lies outside ring 1, and
//! so on. The last ring holds for all the rest. The rings grow because stones
//! that are harmless alone can make a line together.
//!
//! Its use: once a pass of the loser's is refuted, so is every move outside ring 0.
//! That holds under every rule, since a free stone opens no window for its owner
//! and closes none of the winner's outside the zone; `renju` sees to forbidden cells.
//!
//! A refuted move does the same, since the refutation stands even if the loser
//! plays both. That needs [`Board::stones_never_hurt`].

use super::bits::Bits;
use super::board::Board;
use super::state::{Camp, State};

pub(super) const RINGS: usize = 4;

/// Sets of empty cells, each of which includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Zone<const C: usize>(pub(super) [Bits<C>; RINGS]);

impl<const C: usize> Zone<C> {
    pub(super) const EMPTY: Self = Self([Bits::EMPTY; RINGS]);

    /// The zone of a proof that needs just `cells` to stay empty.
    #[inline]
    pub(super) fn of(cells: Bits<C>) -> Self {
        Self([cells; RINGS])
    }

    /// The cells on which one further stone might spoil the proof.
    #[inline]
    pub(super) fn core(&self) -> Bits<C> {
        self.0[0]
    }

    /// Adds cells that the winner needs for itself.
    #[inline]
    pub(super) fn reserve(&mut self, cells: Bits<C>) {
        self.0.iter_mut().for_each(|ring| *ring |= cells);
    }

    /// Adds the zone of a proof that this one rests on, and of whose free stones
    /// it has used up the first `spent`.
    #[inline]
    pub(super) fn include(&mut self, other: &Self, spent: usize) {
        for (index, ring) in self.0.iter_mut().enumerate() {
            *ring |= other.0[(index + spent).min(RINGS - 1)];
        }
    }

    /// Adds the zone of a refutation. With `widely` that also stands for the `untried`
    /// moves outside its core, each as the first free stone.
    #[inline]
    pub(super) fn learn(&mut self, refutation: &Self, untried: &mut Bits<C>, widely: bool) {
        let refutes_more = widely && !(*untried - refutation.core()).is_empty();
        if refutes_more {
            *untried &= refutation.core();
        }
        self.include(refutation, usize::from(refutes_more));
    }

    /// Sees to it that the loser's windows that need more than `moves` stones still do.
    ///
    /// A window that needs `moves + n` stones would take `n` free ones. One of
    /// those is the `n`-th or later in the sequence, so ring `n - 1` shuts it out.
    pub(super) fn keep_beyond<const W: usize>(
        &mut self,
        moves: usize,
        loser: &Camp<C, W>,
        state: &State<C, W>,
        board: &Board<C, W>,
    ) {
        if loser.within(moves) == loser.open() {
            return;
        }
        let mut cells = Bits::EMPTY;
        for (index, ring) in self.0.iter_mut().enumerate() {
            let stones = moves + index + 1;
            let is_the_rest = index == RINGS - 1 || stones >= board.rules.win();
            cells |= if is_the_rest { loser.reach } else { board.span(&loser.needing(stones)) };
            *ring |= cells & state.live;
        }
    }
}
