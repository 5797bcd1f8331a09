//! The null-window search of one thread.

use super::children::Children;
use super::delay;
use super::lanes::Lanes;
use super::mate_search::{self, MateSearch};
use super::node::Node;
use super::ordering::{Expected, Judges, Ranker, Ranks};
use super::pending::Pending;
use super::question::Question;
use super::shape::Shape;
use super::survey::Survey;
use super::table::{Slot, Table};
use super::trail::Trail;
use crate::runtime::job::Meter;
use crate::runtime::team::Halt;
use crate::score::win_score;

/// This near the horizon a thread learns nothing that is worth the time.
const THOUGHTLESS_PLIES: i32 = 13;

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

/// A rough measure of the size of a search: its plies times its open columns, which count as eight or more.
#[inline(always)]
fn extent<const K: usize>(shape: &impl Shape<K>, node: &Node<u64, K>, target: i32) -> i32 {
    node.horizon(target) * node.playable(shape.single()).count().max(8) as i32
}

/// The state of one thread, on a board of at most `N` columns.
pub(super) struct Search<'a, S, const K: usize, const N: usize> {
    pub(super) shape: &'a S,
    pub(super) table: &'a Table,
    pub(super) near_table: &'a Table,
    pub(super) judges: Judges<'a, K>,
    pub(super) meter: Meter<'a>,
    pub(super) trail: Option<Trail<'a>>,
    pub(super) nodes: u64,
    /// Training turns this off, to measure one cession without further smaller boards.
    pub(super) shrinks: bool,
}

impl<'a, S: Shape<K>, const K: usize, const N: usize> Search<'a, S, K, N> {
    pub(super) fn new(
        shape: &'a S,
        [table, near_table]: [&'a Table; 2],
        judges: Judges<'a, K>,
        meter: Meter<'a>,
        trail: Option<Trail<'a>>,
    ) -> Self {
        Self { shape, table, near_table, judges, meter, trail, nodes: 0, shrinks: true }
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
        if delay::reaches(self.shape, node, &children, target) {
            return Ok(target);
        }

        let ranker = Ranker::new(&self.judges, node, target, expected);
        let survey = Survey::new(self.shape, node, &children, ranker);
        if target <= 0 && survey.harmless != 0 {
            return Ok(0);
        }
        let is_near = is_near(self.shape, node, target);
        let table = if is_near { self.near_table } else { self.table };
        let mut pending = Pending::new(table, &survey, children.all(), target, floor);
        // The networks fill the wait for the entries of the large table.
        if is_near && let Some(score) = pending.consult_table(target) {
            return Ok(score);
        }
        let may_shrink = ranker.may_shrink && self.shrinks && pending.is_wide();
        if may_shrink {
            let cession = self.cession(node, ranker, table);
            if !is_near && let Some(score) = pending.consult_table(target) {
                return Ok(score);
            }
            if pending.is_wide()
                && let Some(score) = self.try_smaller_boards(node, cession, table, target)?
            {
                return Ok(score);
            }
        }
        let ranks = if ranker.uses_network && pending.lanes.count_ones() > 1 {
            ranker.network_ranks(self.shape, &mut self.judges, node, &children, pending.lanes)
        } else {
            Ranks::of_linear(&survey.linear_ranks)
        };
        if !is_near
            && !may_shrink
            && let Some(score) = pending.consult_table(target)
        {
            return Ok(score);
        }
        self.try_moves(node, &children, &ranks, &mut pending, ranker)
    }

    /// Searches the `pending` moves until one reaches the target.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        ranks: &Ranks<N>,
        pending: &mut Pending<'a, '_, N>,
        ranker: Ranker,
    ) -> Result<i32, Halt> {
        let (target, mut next) = (ranker.target, ranker.expected.of_first_child());
        let (all, mut lane) = (pending.lanes, 0);
        if ranker.seeks_cut
            && self.shrinks
            && all.count_ones() > 1
            && let Some(found) = self.move_to_a_cut(node, children, ranks, pending, target)?
        {
            (lane, pending.lanes, pending.best) = (found, all ^ 1 << found, target);
        } else if self.trail.is_some() && is_far(self.shape, node, target) {
            lane = self.search_with_team(node, children, ranks, pending, target, next)?;
        }
        while pending.is_open(target) {
            lane = ranks.take_best(&mut pending.lanes);
            let child = self.child(node, children, lane);
            let score = self.search_child(&child, pending.slot(lane), target, next)?;
            // Once a move has failed, the others probably will.
            (pending.best, next) = (pending.best.max(score), Expected::Success);
        }
        if let Some(habits) = &mut self.judges.habits
            && pending.best >= target
            && node.horizon(target) > THOUGHTLESS_PLIES
        {
            habits.learn(
                Question { node: *node, target },
                &children.cells,
                [all, all & !pending.lanes],
                lane,
            );
        }
        Ok(pending.best)
    }

    /// The position after the move in `lane`, which is searched next.
    #[inline(always)]
    pub(super) fn child(
        &mut self,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        lane: usize,
    ) -> Node<u64, K> {
        if let Some(habits) = &mut self.judges.habits {
            habits.enter(node, children.cells.get(lane));
        }
        children.load(node, lane)
    }

    /// The parent's score for the move to `child`, which it also notes in `slot`.
    #[inline(always)]
    pub(super) fn search_child(
        &mut self,
        child: &Node<u64, K>,
        slot: Slot,
        target: i32,
        expected: Expected,
    ) -> Result<i32, Halt> {
        let before = self.nodes;
        let score = self.search(child, 1 - target, expected)?;
        self.note(child, slot, score, 1 - target, before);
        Ok(-score)
    }

    /// Keeps the `score` of `node` for `target`, whose search began after so many `nodes`.
    #[inline(always)]
    pub(super) fn note(
        &mut self,
        node: &Node<u64, K>,
        slot: Slot,
        score: i32,
        target: i32,
        nodes: u64,
    ) {
        slot.write(score, target, self.nodes - nodes);
        if let Some(habits) = &mut self.judges.habits
            && score < target
            && node.horizon(target) > THOUGHTLESS_PLIES
        {
            habits.link_to(self.shape.single(), node, target);
        }
    }
}
