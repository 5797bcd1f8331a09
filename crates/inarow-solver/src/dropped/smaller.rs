//! How a search tries to settle a position on smaller boards: by a [`cut`] or a [`Cession`].

use super::cession::Cession;
use super::node::Node;
use super::ordering::{Expected, Ranker};
use super::pending::Pending;
use super::question::Question;
use super::search::{Search, is_far};
use super::shape::Shape;
use super::table::{Slot, Table};
use super::{canonical, cut};
use crate::runtime::team::Halt;

/// With fewer moves left to refute, a position is not worth a smaller board.
pub(super) const MOVES_TO_CEDE: u32 = 3;

impl<'a, S: Shape<K>, const K: usize, const N: usize> Search<'a, S, K, N> {
    /// The cession that is worth a try, with its entry in the table, which it starts fetching.
    #[inline(always)]
    pub(super) fn cession(
        &mut self,
        node: &Node<u64, K>,
        ranker: Ranker,
        pending: &Pending<'a, '_, N>,
    ) -> Option<(Cession<K>, Slot<'a>)> {
        if pending.lanes.count_ones() < MOVES_TO_CEDE {
            return None;
        }
        let (board, cell) = (
            self.shape.single(),
            ranker.column_to_cede::<S, K, N>(self.shape, &mut self.judges, node),
        );
        if !cell.any() {
            return None;
        }
        let cession = Cession::new(board, node, cell);
        let digest = canonical::digest(board, &cession.node);
        pending.table.bucket(digest).prefetch();
        Some((cession, pending.table.slot(digest)))
    }

    /// A bound below `target`, if the opponent proves one by a cut or by the `cession`.
    #[inline(always)]
    pub(super) fn try_smaller_boards(
        &mut self,
        node: &Node<u64, K>,
        cession: Option<(Cession<K>, Slot<'a>)>,
        pending: &Pending<'a, '_, N>,
        target: i32,
    ) -> Result<Option<i32>, Halt> {
        if pending.lanes.count_ones() < MOVES_TO_CEDE {
            return Ok(None);
        }
        // A cut denies any win, which asks too much where only a quick one is in question.
        if target <= 1 {
            for cut in cut::cuts::<S, K, N>(self.shape, node) {
                if cut.misses(target, |part| self.is_no(&part, pending.table))? {
                    return Ok(Some(target - 1));
                }
            }
        }
        let Some((cession, slot)) = cession else { return Ok(None) };
        let smaller = Question { node: cession.node, target: cession.target(target) };
        let score = self.answer(&smaller, slot)?;
        Ok((score < smaller.target).then(|| cession.ceiling(score)))
    }

    #[inline(never)]
    fn is_no(&mut self, part: &Question<K>, table: &'a Table) -> Result<bool, Halt> {
        let board = self.shape.single();
        let score = match part.at_sight(board) {
            Some(score) => score,
            None => self.answer(part, table.slot(canonical::digest(board, &part.node)))?,
        };
        Ok(score < part.target)
    }

    /// The answer from `slot`, or from a search that expects a no.
    #[inline(always)]
    fn answer(&mut self, question: &Question<K>, slot: Slot<'a>) -> Result<i32, Halt> {
        let Question { node, target } = question;
        Ok(match slot.read().answer(*target) {
            Some(score) => score,
            None if self.trail.is_some() && is_far(self.shape, node, *target) => {
                -self.search_shared_child(node, slot, 1 - target, Expected::Failure)?
            }
            None => -self.search_child(node, slot, 1 - target, Expected::Failure)?,
        })
    }
}
