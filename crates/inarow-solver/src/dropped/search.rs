//! The null-window search of one thread.

use super::canonical;
use super::cession::Cession;
use super::children::Children;
use super::lanes::Lanes;
use super::mate_search::{self, MateSearch};
use super::node::Node;
use super::ordering::{Expected, Ranker, Ranks};
use super::pending::Pending;
use super::shape::Shape;
use super::survey::Survey;
use super::table::{Slot, Table};
use super::trail::Trail;
use crate::runtime::job::Meter;
use crate::runtime::team::Halt;
use crate::score::win_score;

/// With fewer moves left to refute, a position is not worth a cession.
pub(super) const MOVES_TO_CEDE: u32 = 3;

/// Whether a search of `node` is so small that it uses the thread's own table:
/// to repeat it is quicker than a trip to main memory.
#[inline(always)]
pub(super) fn is_near<const K: usize>(
    shape: &impl Shape<K>,
    node: &Node<u64, K>,
    target: i32,
) -> bool {
    extent(shape, node, target) <= 16 * 8
}

/// Whether a search of `node` is large enough to share out between threads.
#[inline(always)]
pub(super) fn is_far<const K: usize>(
    shape: &impl Shape<K>,
    node: &Node<u64, K>,
    target: i32,
) -> bool {
    extent(shape, node, target) >= 22 * 8
}

/// A rough measure of the size of a search: its plies times its columns, which count as eight or more.
#[inline(always)]
fn extent<const K: usize>(shape: &impl Shape<K>, node: &Node<u64, K>, target: i32) -> i32 {
    node.horizon(target) * shape.single().masks.width.max(8) as i32
}

/// The state of one thread, on a board of at most `N` columns.
pub(super) struct Search<'a, S, const K: usize, const N: usize> {
    pub(super) shape: &'a S,
    pub(super) table: &'a Table,
    pub(super) near_table: &'a Table,
    pub(super) meter: Meter<'a>,
    pub(super) trail: Option<Trail<'a>>,
    pub(super) nodes: u64,
    /// Training turns this off, to measure one cession without further ones.
    pub(super) cedes: bool,
}

impl<'a, S: Shape<K>, const K: usize, const N: usize> Search<'a, S, K, N> {
    pub(super) fn new(
        shape: &'a S,
        [table, near_table]: [&'a Table; 2],
        meter: Meter<'a>,
        trail: Option<Trail<'a>>,
    ) -> Self {
        Self { shape, table, near_table, meter, trail, nodes: 0, cedes: true }
    }

    /// Decides whether the score of `node` is at least `target`. If it is, the result is
    /// at least `target` and a lower bound; if not, it is less and an upper bound.
    ///
    /// The mover in `node` has a safe move, and cannot win at once.
    pub(super) fn search(
        &mut self,
        node: &Node<u64, K>,
        target: i32,
        expected: Expected,
    ) -> Result<i32, Halt> {
        self.shape.vector().lanes().run(
            #[inline(always)]
            || self.visit(node, target, expected),
        )
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node<u64, K>, target: i32, expected: Expected) -> Result<i32, Halt> {
        self.nodes += 1;
        self.meter.tick().map_err(Halt::Limit)?;
        if let Some(plies) = mate_search::plies(node.room, target) {
            let Self { shape, meter, .. } = self;
            let win = MateSearch::<S, K, N> { shape, meter }.win(node, plies);
            return Ok(if win.map_err(Halt::Limit)?.any() { target } else { target - 1 });
        }
        let mut children = Children::<K, N>::NONE;
        if children.find(self.shape, node) != 0 {
            return Ok(win_score(node.room, 3));
        }
        let (floor, ceiling) = (-win_score(node.room, 4), win_score(node.room, 5));
        if floor >= target || ceiling < target {
            return Ok(if floor >= target { floor } else { ceiling });
        }
        if let Some(floor) = children.floor(self.shape, node, target) {
            return Ok(floor);
        }

        let ranker = Ranker::new(node, target, expected);
        let survey = Survey::new(self.shape, node, &children, ranker);
        if target <= 0 && survey.harmless != 0 {
            return Ok(0);
        }
        let is_near = is_near(self.shape, node, target);
        let table = if is_near { self.near_table } else { self.table };
        let mut pending = Pending::new(table, &survey, children.all(), target, floor);
        let may_cede = ranker.may_cede && self.cedes;
        let consults_first = is_near || may_cede;
        if consults_first && let Some(score) = pending.consult_table(target) {
            return Ok(score);
        }
        if may_cede
            && pending.lanes.count_ones() >= MOVES_TO_CEDE
            && let Some(score) = self.cede(node, target, ranker, table)?
        {
            return Ok(score);
        }
        // The network fills the wait for the entries of the large table.
        let ranks = if ranker.uses_network && pending.lanes.count_ones() > 1 {
            ranker.network_ranks(self.shape, node, &children, pending.lanes)
        } else {
            Ranks::of_linear(&survey.linear_ranks)
        };
        if !consults_first && let Some(score) = pending.consult_table(target) {
            return Ok(score);
        }
        // Once a move has failed, the others probably will.
        let mut next = expected.of_first_child();
        if self.trail.is_some() && is_far(self.shape, node, target) {
            return self.search_with_team(node, &children, &ranks, pending, target, next);
        }
        while pending.is_open(target) {
            let lane = ranks.take_best(&mut pending.lanes);
            let score =
                self.search_child(&children.load(node, lane), pending.slot(lane), target, next)?;
            (pending.best, next) = (pending.best.max(score), Expected::Success);
        }
        Ok(pending.best)
    }

    /// A bound below `target`, if the opponent proves one with a column less. Its entry goes into `table`.
    #[inline(always)]
    fn cede(
        &mut self,
        node: &Node<u64, K>,
        target: i32,
        ranker: Ranker,
        table: &'a Table,
    ) -> Result<Option<i32>, Halt> {
        let (board, cell) =
            (self.shape.single(), ranker.column_to_cede::<S, K, N>(self.shape, node));
        if !cell.any() {
            return Ok(None);
        }
        let cession = Cession::new(board, node, cell);
        let (smaller, target) = (&cession.node, cession.target(target));
        let slot = table.slot(canonical::digest(board, smaller));
        let score = match slot.read().answer(target) {
            Some(score) => score,
            None if self.trail.is_some() && is_far(self.shape, smaller, target) => {
                -self.search_shared_child(smaller, slot, 1 - target, Expected::Failure)?
            }
            None => -self.search_child(smaller, slot, 1 - target, Expected::Failure)?,
        };
        Ok((score < target).then(|| cession.ceiling(score)))
    }

    /// The parent's score for the move to `child`, which it also notes in `slot`.
    #[inline(always)]
    fn search_child(
        &mut self,
        child: &Node<u64, K>,
        slot: Slot,
        target: i32,
        expected: Expected,
    ) -> Result<i32, Halt> {
        let before = self.nodes;
        let score = self.search(child, 1 - target, expected)?;
        slot.write(score, 1 - target, self.nodes - before);
        Ok(-score)
    }

    /// All threads search the best move together, since it usually settles the
    /// position. They share out the others: a move that one is busy with waits.
    #[inline(never)]
    fn search_with_team(
        &mut self,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        ranks: &Ranks<N>,
        mut pending: Pending<'a, '_, N>,
        target: i32,
        mut next: Expected,
    ) -> Result<i32, Halt> {
        let (mut may_wait, mut waiting) = (0, 0);
        let all = pending.lanes;
        while pending.lanes | waiting != 0 && pending.best < target {
            if pending.lanes == 0 {
                (pending.lanes, waiting, may_wait) = (waiting, 0, 0);
            }
            let is_first = pending.lanes == all && waiting == 0;
            let lane = ranks.take_best(&mut pending.lanes);
            let slot = pending.slot(lane);
            let claim = self.trail().claim(slot);
            if may_wait >> lane & 1 == 1 && claim.is_contested() {
                waiting |= 1 << lane;
                continue;
            }
            if is_first {
                may_wait = pending.lanes;
            }
            let score = self.search_shared_child(&children.load(node, lane), slot, target, next)?;
            (pending.best, next) = (pending.best.max(score), Expected::Success);
        }
        Ok(pending.best)
    }

    /// Like [`search_child`](Self::search_child), but takes another thread's answer as soon as there is one.
    fn search_shared_child(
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
