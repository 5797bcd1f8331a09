//! What it takes to search the moves of a position: their keys and their order.

use super::bits::{Bits, Row};
use super::canonical;
use super::children::Children;
use super::lanes::Lanes;
use super::node::Node;
use super::ordering::{Expected, Judges, Ranker, Ranks};
use super::shape::Shape;
use super::table::Digest;

pub(super) struct Survey<const N: usize> {
    digests: [Row<1, N>; 2],
    /// How promising each move is by the linear model.
    pub(super) linear_ranks: Row<1, N>,
    /// A bit for each lane after whose move the mover can no longer win.
    pub(super) hopeless: u32,
    /// A bit for each lane after whose move the opponent can no longer win.
    pub(super) harmless: u32,
}

impl<const N: usize> Survey<N> {
    #[inline(always)]
    pub(super) fn new<S: Shape<K>, const K: usize>(
        shape: &S,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        ranker: Ranker,
    ) -> Self {
        let board = shape.vector();
        let parent = node.splat(board.lanes());
        let (mut digests, mut linear_ranks) = ([Row::EMPTY; 2], Row::EMPTY);
        let (mut hopeless, mut harmless) = (0, 0);
        for first in children.vectors::<S::Lanes>() {
            let child = children.load(&parent, first);
            let prospects = canonical::prospects(board, &child);
            let digest = Digest::new(canonical::key(board, &child, &prospects), child.room);
            digests[0].store(first, Bits([digest.0]));
            digests[1].store(first, Bits([digest.1]));
            if !ranker.uses_network {
                linear_ranks
                    .store(first, Bits([ranker.linear_rank(board, &parent, &child, &prospects)]));
            }
            harmless |= prospects[0].is_hopeless(child.mover_threats).signs() << first;
            hopeless |= prospects[1].is_hopeless(child.waiter_threats).signs() << first;
        }
        let all = children.all();
        Self { digests, linear_ranks, hopeless: hopeless & all, harmless: harmless & all }
    }

    #[inline(always)]
    pub(super) fn digest(&self, lane: usize) -> Digest {
        Digest(self.digests[0].get(lane).0[0], self.digests[1].get(lane).0[0])
    }
}

/// The safe moves of `node`, the most promising for `target` first.
pub(super) fn ranked_moves<S: Shape<K>, const K: usize, const N: usize>(
    shape: &S,
    judges: &mut Judges<K>,
    node: &Node<u64, K>,
    target: i32,
) -> Vec<Bits<u64, K>> {
    let (mut children, ranker) =
        (Children::<K, N>::NONE, Ranker::new(judges, node, target, Expected::Success));
    let ranks = shape.vector().lanes().run(
        #[inline(always)]
        || {
            children.find(shape, node);
            if ranker.uses_network {
                ranker.network_ranks(shape, judges, node, &children, children.all())
            } else {
                Ranks::of_linear(&Survey::new(shape, node, &children, ranker).linear_ranks)
            }
        },
    );
    let (mut cells, mut lanes) = (Vec::new(), children.all());
    while lanes != 0 {
        cells.push(children.cells.get(ranks.take_best(&mut lanes)));
    }
    cells
}
