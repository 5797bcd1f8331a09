//! Makes examples for the move ordering by measuring what each move really costs.
//!
//! It solves a position, and then walks down its proof at random. The table knows what
//! each branch took, so the walks go where the search spent its time.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use super::super::children::Children;
use super::super::lanes::{Lanes, each};
use super::super::node::Node;
use super::super::shape::Shape;
use super::super::table::{Digest, Known, Table};
use super::super::{aim, essence, sprint};
use super::trial::{COLUMNS, trial};
use crate::score::win_score;

/// The most nodes for a test of the position that the walks start from.
const ROOT_NODES: u64 = 150_000;
/// The most nodes for one move of an example.
const MOVE_NODES: u64 = 20_000;
/// A move is measured only up to this many times the cost of the cheapest.
const CAP: f32 = 2.5;

/// A position that reaches its target, and for each move what it costs to settle it if that is tried first.
pub(super) struct Measured {
    pub(super) node: Node<u64, 1>,
    pub(super) target: i32,
    pub(super) costs: Vec<f32>,
}

pub(super) struct Sampler<'a, S> {
    shape: &'a S,
    proof: Table,
    /// Tables of growing size, so that a small search need not clear a large one.
    scratch: Vec<Table>,
    random: &'a mut Pcg64,
    seen: FxHashSet<[u64; 2]>,
    pub(super) examples: Vec<Measured>,
}

impl<'a, S: Shape<1>> Sampler<'a, S> {
    pub(super) fn new(shape: &'a S, random: &'a mut Pcg64) -> std::io::Result<Self> {
        let scratch = (0..6).map(|step| Table::new(512 << (2 * step))).collect::<Result<_, _>>()?;
        let (proof, seen) = (Table::new(2 << 20)?, FxHashSet::default());
        Ok(Self { shape, proof, scratch, random, seen, examples: Vec::new() })
    }

    /// Takes examples from the tests that solve `root`. Fails at a test that is too hard.
    pub(super) fn explore(&mut self, root: &Node<u64, 1>) -> Option<()> {
        let (mut least, mut most) = (-win_score(root.room, 2), win_score(root.room, 3));
        while least < most {
            let target = aim::next_target(root.room, least..=most, false);
            let (score, cost) = trial(self.shape, &self.proof, root, target, ROOT_NODES)?;
            *(if score >= target { &mut least } else { &mut most }) = score;
            for _ in 0..(cost / 1000.0).powf(0.8) as usize * 3 {
                self.walk(*root, target, score >= target);
            }
        }
        Some(())
    }

    /// Follows one branch of the proof that `node` `reaches` its target, or that it does not.
    fn walk(&mut self, mut node: Node<u64, 1>, mut target: i32, mut reaches: bool) {
        while sprint::plies(node.room, target).is_none() {
            let mut branches: Vec<_> = children(self.shape, &node)
                .into_iter()
                .map(|child| (child, self.known(&child)))
                .collect();
            branches.retain(|(_, known)| {
                known.answer(1 - target).is_some_and(|score| (-score >= target) == reaches)
            });
            let Ok(&(child, known)) =
                branches.choose_weighted(self.random, |(_, known)| known.nodes() as f64)
            else {
                return;
            };
            // Large searches are few and dear to measure, but each is on many walks.
            let chance = (100.0 / known.nodes() as f64).min(1.0);
            let is_drawn = reaches && self.random.random_bool(chance);
            if is_drawn && self.seen.insert([node.mover.0[0], node.waiter.0[0]]) {
                let costs = self.costs(&node, target, &child);
                self.examples.extend(costs.map(|costs| Measured { node, target, costs }));
            }
            (node, target, reaches) = (child, 1 - target, !reaches);
        }
    }

    /// The cost of each move of `node`, if there is a choice. The move to `good` reaches `target`.
    fn costs(&self, node: &Node<u64, 1>, target: i32, good: &Node<u64, 1>) -> Option<Vec<f32>> {
        let children = Some(children(self.shape, node)).filter(|children| children.len() > 1)?;
        let first = self.afresh(good, 1 - target, 200.0);
        let first = first.or_else(|| self.afresh(good, 1 - target, MOVE_NODES as f32))?;
        let mut cheapest = first.1;
        let measure = |child: &Node<u64, 1>| {
            let is_good = child.empty == good.empty;
            let (score, cost) =
                if is_good { first } else { self.afresh(child, 1 - target, CAP * cheapest + 2.0)? };
            let reaches = -score >= target;
            cheapest = if reaches { cheapest.min(cost) } else { cheapest };
            Some((reaches, cost))
        };
        let results: Vec<_> = children.iter().map(measure).collect();
        let cost = |result| match result {
            Some((true, cost)) => cost,
            // After a failure the position still has to be settled, and the next guess may miss too.
            Some((false, cost)) => cost + 1.5 * cheapest,
            None => f32::MAX,
        };
        let most = (CAP + 1.0) * cheapest + 2.0;
        Some(results.into_iter().map(|result| cost(result).min(most) + 1.0).collect())
    }

    /// The score and the cost of a search with an empty table, unless it costs more than `cap`.
    fn afresh(&self, node: &Node<u64, 1>, target: i32, cap: f32) -> Option<(i32, f32)> {
        let size = ((cap as u64 / 16).max(1).ilog2() as usize).div_ceil(2);
        let table = &self.scratch[size.min(self.scratch.len() - 1)];
        table.clear();
        trial(self.shape, table, node, target, cap as u64 + 1)
    }

    fn known(&self, node: &Node<u64, 1>) -> Known {
        let board = self.shape.single();
        let key = essence::key(board, node, &essence::prospects(board, node));
        self.proof.slot(Digest::new(key, node.room)).read()
    }
}

/// The positions after the safe moves; none if one of them wins in three plies.
pub(super) fn children(shape: &impl Shape<1>, node: &Node<u64, 1>) -> Vec<Node<u64, 1>> {
    let mut children = Children::<1, COLUMNS>::NONE;
    let decisive = shape.vector().lanes().run(
        #[inline(always)]
        || children.find(shape, node),
    );
    each(if decisive == 0 { children.all() } else { 0 })
        .map(|lane| children.load(node, lane))
        .collect()
}
