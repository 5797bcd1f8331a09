//! The moves of one position of a proof-number search, and what each is likely to cost.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::bits::Bits;
use super::board::Board;
use super::node::Node;
use super::order::POINT;
use super::question::{Answer, Question};
use super::zone::Zone;

/// How many of its best moves the attacker tries.
const WIDTH: usize = 28;
/// The cost of an attack that has not been tried, before its toll.
const FRESH: f32 = 4.4;
/// A move pays a toll for being rated below this, and for each move that is rated higher,
/// unless it has won in a similar position.
const STRONG: f32 = 1270.0;
const TOLL_PER_RANK: f32 = 0.12;
/// How much costlier than the next best a move may get before the attacker turns away.
const PATIENCE: f32 = 1.6;
/// How many defences are searched side by side.
const ABREAST: usize = 7;
/// The cost of each defence that has not been tried.
const WAITING: f32 = 0.8;
/// How many times the refutation of a pass it takes to refute all answers to a quiet move.
const QUIET: f32 = 25.0;
/// What each node of vain work adds to the cost.
const EFFORT: f32 = 0.004;

/// A move, or a pass.
#[derive(Clone, Copy)]
struct Edge {
    cell: Option<u16>,
    /// What the cost of the position after it is multiplied by.
    toll: f32,
    /// With the toll. A defence has 0 until it is tried.
    cost: f32,
}

/// The move to follow next, and up to which cost of the position after it.
pub(super) struct Reply {
    pub(super) index: usize,
    pub(super) cell: Option<usize>,
    pub(super) limit: f32,
}

/// An open position in which the mover has a choice.
pub(super) struct Expansion<const C: usize> {
    /// The moves that are not refuted, the best rated first.
    edges: Vec<Edge>,
    /// If the defender is to move: the zone and the slowest win of the refutations so far.
    refuted: Option<(Zone<C>, usize)>,
    /// The attacker's move in the latest of them.
    pub(super) hint: Option<usize>,
    /// The nodes spent on it.
    pub(super) work: u64,
}

impl<const C: usize> Expansion<C> {
    /// The best of the untried moves of `node`.
    #[inline(never)]
    pub(super) fn of_attacker<const W: usize>(
        node: &mut Node<C, W>,
        question: Question,
        hints: [Option<usize>; 2],
        thread: u64,
        board: &Board<C, W>,
    ) -> Box<Self> {
        let moves = node.ranked(question, board).into_iter().enumerate();
        let is_hinted = |cell: usize| hints.contains(&Some(cell));
        let edges = moves
            .filter(|&(rank, (cell, _))| rank < WIDTH || is_hinted(cell))
            .filter(|&(_, (cell, _))| !node.state.forbids(cell, board))
            .map(|(rank, (cell, rating))| {
                let toll =
                    if is_hinted(cell) { 1.0 } else { toll(rank, rating) * bias(cell, thread) };
                Edge { cell: Some(cell as u16), toll, cost: FRESH * toll }
            });
        Box::new(Self { edges: edges.collect(), refuted: None, hint: None, work: 0 })
    }

    pub(super) fn of_defender() -> Box<Self> {
        let edges = vec![Edge { cell: None, toll: QUIET, cost: 0.0 }];
        Box::new(Self { edges, refuted: Some((Zone::EMPTY, 0)), hint: None, work: 0 })
    }

    pub(super) fn cost(&self) -> f32 {
        let costs = self.edges.iter().map(|edge| edge.cost);
        let of_moves = match self.refuted {
            None => costs.fold(f32::INFINITY, f32::min),
            Some(_) => costs.map(|cost| if cost == 0.0 { WAITING } else { cost }).sum(),
        };
        of_moves + EFFORT * self.work as f32
    }

    /// The attacker's cheapest move, or the costliest defence, unless the cost exceeds `limit`.
    /// A defence that is new only gets a first look.
    #[inline(never)]
    pub(super) fn choose(&self, limit: f32) -> Option<Reply> {
        let slack = limit - self.cost();
        let cost = |index: &usize| self.edges[*index].cost;
        let by_cost = |one: &usize, other: &usize| cost(one).total_cmp(&cost(other));
        let all = 0..self.edges.len();
        let (index, most) = if self.refuted.is_none() {
            let best = all.clone().min_by(by_cost)?;
            let next = all.filter(|&index| index != best).min_by(by_cost);
            (best, next.map_or(f32::MAX, |next| PATIENCE * cost(&next)))
        } else {
            let abreast = all.take(ABREAST);
            match abreast.clone().find(|index| cost(index) == 0.0) {
                Some(new) => (new, 0.0),
                None => (abreast.max_by(by_cost)?, f32::MAX),
            }
        };
        let Edge { cell, toll, cost } = self.edges[index];
        // A little more than is due, so that rounding cannot stall the search.
        let limit = (1.001 * most.min(cost + slack) / toll).min(f32::MAX);
        (slack >= 0.0).then_some(Reply { index, cell: cell.map(usize::from), limit })
    }

    /// Takes in the cost of the position after a move.
    pub(super) fn note(&mut self, index: usize, cost: f32) {
        let edge = &mut self.edges[index];
        edge.cost = (cost * edge.toll).max(f32::MIN_POSITIVE);
    }

    /// Takes in the child's refutation of a defence, as [`Node::learn`] does. After the last
    /// it gives the attacker's win.
    #[inline(never)]
    pub(super) fn refute<const W: usize>(
        &mut self,
        index: usize,
        reply: Answer,
        widely: bool,
        node: &mut Node<C, W>,
        question: Question,
        board: &Board<C, W>,
    ) -> Option<Answer> {
        let (zone, win) = self.refuted.as_mut()?;
        let was_pass = self.edges.remove(index).cell.is_none();
        let left = || self.edges.iter().filter_map(|edge| edge.cell.map(usize::from));
        node.untried = if was_pass { node.state.live } else { left().collect::<Bits<C>>() };
        node.zone = *zone;
        node.learn(widely);
        if was_pass {
            let moves = node.ranked(question, board).into_iter();
            let legal = moves.filter(|&(cell, _)| !node.strike_if_forbidden(cell, board));
            let edge = |(cell, _)| Edge { cell: Some(cell as u16), toll: 1.0, cost: 0.0 };
            self.edges = legal.map(edge).collect();
        }
        self.edges.retain(|edge| edge.cell.is_some_and(|cell| node.untried.contains(cell.into())));
        (*zone, *win, self.hint) = (node.zone, reply.win?.max(*win), reply.best);
        self.edges.is_empty().then_some(Answer { win: Some(*win), best: None })
    }
}

fn toll(rank: usize, rating: u32) -> f32 {
    let weakness = STRONG * POINT as f32 / (rating + 1) as f32;
    weakness.max(1.0) * (1.0 + TOLL_PER_RANK * rank as f32)
}

/// A factor from 1 to 2 by which each thread but the first goes its own way.
fn bias(cell: usize, thread: u64) -> f32 {
    let sixteenths = if thread == 0 { 0 } else { FxBuildHasher.hash_one((cell, thread)) % 16 };
    1.0 + sixteenths as f32 / 16.0
}
