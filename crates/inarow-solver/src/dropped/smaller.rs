//! How a search tries to settle a position on smaller boards: by a [`cut`] or a [`Cession`].

use super::cession::Cession;
use super::children::Children;
use super::lanes::Lanes;
use super::node::Node;
use super::ordering::{Expected, Ranker, Ranks};
use super::pending::Pending;
use super::question::Question;
use super::search::{Search, is_far};
use super::shape::Shape;
use super::table::{Slot, Table};
use super::{canonical, cut};
use crate::runtime::team::Halt;

/// How many moves are tried for a cut. Those further down would stray from the prover's strategy.
const MOVES_TO_A_CUT: u32 = 4;

impl<'a, S: Shape<K>, const K: usize, const N: usize> Search<'a, S, K, N> {
    /// The cession that is worth a try, with its entry in the table, which it starts fetching.
    #[inline(always)]
    pub(super) fn cession(
        &mut self,
        node: &Node<u64, K>,
        ranker: Ranker,
        table: &'a Table,
    ) -> Option<(Cession<K>, Slot<'a>)> {
        let (board, cell) = (
            self.shape.single(),
            ranker.column_to_cede::<S, K, N>(self.shape, &mut self.judges, node),
        );
        if !cell.any() {
            return None;
        }
        let cession = Cession::new(board, node, cell);
        let digest = canonical::digest(board, &cession.node);
        table.bucket(digest).prefetch();
        Some((cession, table.slot(digest)))
    }

    /// A bound below `target`, if the opponent proves one by a cut or by the `cession`.
    #[inline(always)]
    pub(super) fn try_smaller_boards(
        &mut self,
        node: &Node<u64, K>,
        cession: Option<(Cession<K>, Slot<'a>)>,
        table: &'a Table,
        target: i32,
    ) -> Result<Option<i32>, Halt> {
        // A cut denies any win, which asks too much where only a quick one is in question.
        if target <= 1 && self.is_cut(node, target, table)? {
            return Ok(Some(target - 1));
        }
        let Some((cession, slot)) = cession else { return Ok(None) };
        let smaller = Question { node: cession.node, target: cession.target(target) };
        let score = self.answer(&smaller, slot)?;
        let holds = score < smaller.target;
        if let Some(habits) = &mut self.judges.habits {
            let column = node.empty ^ cession.node.empty;
            habits.learn_cession(Question { node: *node, target }, column, holds);
        }
        Ok(holds.then(|| cession.ceiling(score)))
    }

    /// The lane of one of the first `pending` moves, if a cut proves that it reaches `target`.
    /// That is far cheaper than a search, and the habits then learn to head for cuts.
    #[inline(always)]
    pub(super) fn move_to_a_cut(
        &mut self,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        ranks: &Ranks<N>,
        pending: &Pending<'a, '_, N>,
        target: i32,
    ) -> Result<Option<usize>, Halt> {
        let mut lanes = pending.lanes;
        for _ in 0..lanes.count_ones().min(MOVES_TO_A_CUT) {
            let (lane, before) = (ranks.take_best(&mut lanes), self.nodes);
            let child = self.child(node, children, lane);
            if self.is_cut(&child, 1 - target, pending.table)? {
                self.note(&child, pending.slot(lane), -target, 1 - target, before);
                return Ok(Some(lane));
            }
        }
        Ok(None)
    }

    /// Whether a cut proves that `node` misses `target`.
    #[inline(never)]
    fn is_cut(&mut self, node: &Node<u64, K>, target: i32, table: &'a Table) -> Result<bool, Halt> {
        let cuts = self.shape.vector().lanes().run(
            #[inline(always)]
            || cut::cuts::<S, K, N>(self.shape, node, cut::most_burden(node.room)),
        );
        for cut in cuts {
            if cut.misses(target, |part| self.is_no(&part, table))? {
                return Ok(true);
            }
        }
        Ok(false)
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
