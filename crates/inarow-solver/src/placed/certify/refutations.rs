//! The refutations of one position, and which of them are needed.

use super::proven::Proof;
use super::scope::Cover;
use crate::certificate::Defence;

/// The refutation of a move, or of a pass.
pub(super) struct Refuted<const C: usize> {
    pub(super) cell: Option<usize>,
    /// Whether it stands for the moves outside its zone too.
    pub(super) is_wide: bool,
    pub(super) proof: Proof<C>,
}

/// The work on one position in which the opponent is to move.
pub(super) struct Answer<const C: usize> {
    /// What our threats leave open.
    pub(super) start: Cover<C>,
    pub(super) refuted: Vec<Refuted<C>>,
    /// Whether the refutation of a pass leaves many moves open.
    pub(super) is_quiet: bool,
    /// Those of the answer in a like position.
    pub(super) precedent: Box<[Defence]>,
}

impl<const C: usize> Answer<C> {
    /// What all refutations cover, but the one at the place `without`.
    pub(super) fn cover(&self, without: Option<usize>) -> Cover<C> {
        let mut cover = self.start;
        for (_, one) in self.refuted.iter().enumerate().filter(|it| Some(it.0) != without) {
            cover.learn(one.cell, one.is_wide, &one.proof.scope);
        }
        cover
    }

    /// Drops each refutation whose moves the others cover. The first are the largest.
    pub(super) fn drop_needless(&mut self, is_guided: bool) {
        if is_guided {
            tiny_sort::stable::sort_by_key(&mut self.refuted, |it| {
                std::cmp::Reverse(it.proof.scope.steps)
            });
        }
        let (left, mut place) = (self.cover(None).open, 0);
        while place < self.refuted.len() {
            if self.cover(Some(place)).open == left {
                self.refuted.remove(place);
                continue;
            }
            // A wide defence makes the zone larger.
            if std::mem::replace(&mut self.refuted[place].is_wide, false) {
                self.refuted[place].is_wide = self.cover(None).open != left;
            }
            place += 1;
        }
        // Whoever follows the strategy needs no zone of the last wide defence.
        tiny_sort::stable::sort_by_key(&mut self.refuted, |it| (it.cell.is_none(), it.cell));
    }
}
