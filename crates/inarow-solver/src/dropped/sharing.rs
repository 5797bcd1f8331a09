//! How the threads of a team share out the moves of a position.

use super::children::Children;
use super::lanes::each;
use super::node::Node;
use super::ordering::{Expected, Ranks};
use super::pending::Pending;
use super::search::Search;
use super::shape::Shape;
use super::table::Slot;
use super::trail::Trail;
use crate::runtime::team::Halt;

impl<'a, S: Shape<K>, const K: usize, const N: usize> Search<'a, S, K, N> {
    /// All threads search the best move together, since it usually settles the position. They
    /// share out the others: a move that one is busy with waits. Gives the last lane that it tried.
    #[inline(never)]
    pub(super) fn search_with_team(
        &mut self,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        ranks: &Ranks<N>,
        pending: &mut Pending<'a, '_, N>,
        target: i32,
        mut next: Expected,
    ) -> Result<usize, Halt> {
        // Each thread has habits of its own, so the first to come says which move is best.
        let is_begun = |&lane: &usize| self.trail().is_claimed(pending.slot(lane));
        let mut begun = each(pending.lanes).filter(is_begun).fold(0, |all, lane| all | 1 << lane);
        let (mut may_wait, mut waiting, mut lane, all) = (0, 0, 0, pending.lanes);
        while pending.lanes | waiting != 0 && pending.best < target {
            if pending.lanes == 0 {
                (pending.lanes, waiting, may_wait) = (waiting, 0, 0);
            }
            let is_first = pending.lanes == all && waiting == 0;
            lane = ranks.take_best(&mut if begun == 0 { pending.lanes } else { begun });
            (pending.lanes, begun) = (pending.lanes ^ 1 << lane, 0);
            let slot = pending.slot(lane);
            let claim = self.trail().claim(slot);
            if may_wait >> lane & 1 == 1 && claim.is_contested() {
                waiting |= 1 << lane;
                continue;
            }
            if is_first {
                may_wait = pending.lanes;
            }
            let child = self.child(node, children, lane);
            let score = self.search_shared_child(&child, slot, target, next)?;
            (pending.best, next) = (pending.best.max(score), Expected::Success);
        }
        pending.lanes |= waiting;
        Ok(lane)
    }

    /// Like [`search_child`](Self::search_child), but takes another thread's answer as soon as there is one.
    pub(super) fn search_shared_child(
        &mut self,
        child: &Node<u64, K>,
        slot: Slot<'a>,
        target: i32,
        expected: Expected,
    ) -> Result<i32, Halt> {
        if let Some(score) = slot.read().answer(1 - target) {
            return Ok(-score);
        }
        let nodes = self.nodes;
        self.trail().look_around(nodes)?;
        self.trail().enter(slot, 1 - target);
        let result = self.search_child(child, slot, target, expected);
        self.trail().leave().map_or(result, |score| Ok(-score))
    }

    fn trail(&mut self) -> &mut Trail<'a> {
        self.trail.as_mut().expect("only a member of a team shares out moves")
    }
}
