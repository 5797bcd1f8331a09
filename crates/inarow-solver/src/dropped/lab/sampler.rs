//! Makes examples for the ordering by measuring what each choice really costs.
//!
//! It solves a position, and then walks down its proof at random. The table knows what
//! each branch took, so the walks go where the search spent its time.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use super::super::shape::Shape;
use super::super::table::Table;
use super::super::{aim, canonical, mate_search};
use super::Example;
use super::choices::{Node, cessions, children};
use super::costs::Scales;
use super::trial::{Terms, trial};
use crate::score::win_score;

/// The most nodes for a test of the position that the walks start from.
const ROOT_NODES: u64 = 400_000;

/// A position on a walk, its target, and whether it reaches that.
type Step = (Node, i32, bool);

pub(super) struct Sampler<'a, S> {
    shape: &'a S,
    proof: Table,
    scales: Scales<'a, S>,
    random: &'a mut Pcg64,
    seen: FxHashSet<[u64; 2]>,
    pub(super) examples: Vec<Example>,
}

impl<'a, S: Shape<1>> Sampler<'a, S> {
    pub(super) fn new(
        (board, shape): (usize, &'a S),
        random: &'a mut Pcg64,
    ) -> std::io::Result<Self> {
        let (proof, scales) = (Table::new(8 << 20)?, Scales::new((board, shape))?);
        Ok(Self { shape, proof, scales, random, seen: FxHashSet::default(), examples: Vec::new() })
    }

    /// Takes examples from the tests that solve `root`. Fails at a test that is too hard.
    pub(super) fn explore(&mut self, root: &Node) -> Option<()> {
        let (mut least, mut most) = (-win_score(root.room, 2), win_score(root.room, 3));
        while least < most {
            let target = aim::short_win(root.room, least, most).unwrap_or(1.clamp(least + 1, most));
            let (score, cost) =
                trial(self.shape, &self.proof, root, target, Terms::USUAL, ROOT_NODES)?;
            *(if score >= target { &mut least } else { &mut most }) = score;
            for _ in 0..(cost / 1000.0).powf(0.9) as usize * 3 {
                self.walk((*root, target, score >= target));
            }
        }
        Some(())
    }

    /// Follows one branch of the proof of `step`.
    fn walk(&mut self, mut step: Step) {
        while let (node, target, reaches) = step
            && mate_search::plies(node.room, target).is_none()
            && let Ok(&(next, nodes)) = self.branches(step).choose_weighted(self.random, |it| it.1)
        {
            // Large searches are few and dear to measure, but each is on many walks.
            let is_drawn = reaches && self.random.random_bool((250.0 / nodes).min(1.0));
            if is_drawn && self.seen.insert([node.mover.0[0], node.waiter.0[0]]) {
                self.examples.extend(self.scales.moves(&node, target, &next.0));
                self.examples.extend(self.scales.cessions_after_first_move(&node, target));
            }
            step = next;
        }
    }

    /// The positions that the table has as part of the proof of a step, each with its nodes.
    fn branches(&self, (node, target, reaches): Step) -> Vec<(Step, f64)> {
        let moves = children(self.shape, &node).into_iter().map(|it| (it, 1 - target, !reaches));
        let smaller = if reaches { Vec::new() } else { cessions(self.shape, &node) };
        let smaller = smaller.iter().map(|it| (it.node, it.target(target), false));
        let proven = |step @ (node, target, reaches): Step| {
            let known = self.proof.slot(canonical::digest(self.shape.single(), &node)).read();
            ((known.answer(target)? >= target) == reaches).then(|| (step, known.nodes() as f64))
        };
        moves.chain(smaller).filter_map(proven).collect()
    }
}
