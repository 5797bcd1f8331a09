//! What it takes to search the moves of a position: their keys and their order.

use super::bits::{Bits, Row};
use super::children::Children;
use super::essence;
use super::lanes::Lanes;
use super::node::Node;
use super::ordering::Ranker;
use super::shape::Shape;

pub(super) struct Survey<const K: usize, const N: usize> {
    keys: [Row<K, N>; 2],
    /// How promising each move is at a glance.
    pub(super) glances: Row<1, N>,
    /// A bit for each lane after whose move the mover can no longer win.
    pub(super) hopeless: u32,
    /// A bit for each lane after whose move the opponent can no longer win.
    pub(super) harmless: u32,
}

impl<const K: usize, const N: usize> Survey<K, N> {
    #[inline(always)]
    pub(super) fn new<S: Shape<K>>(
        shape: &S,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        ranker: Ranker,
    ) -> Self {
        let board = shape.vector();
        let parent = node.splat(board.lanes());
        let (mut keys, mut glances) = ([Row::EMPTY; 2], Row::EMPTY);
        let (mut hopeless, mut harmless) = (0, 0);
        for first in children.vectors::<S::Lanes>() {
            let child = children.load(&parent, first);
            let prospects = essence::prospects(board, &child);
            let key = essence::key(board, &child, &prospects);
            keys[0].store(first, key[0]);
            keys[1].store(first, key[1]);
            if !ranker.looks_closely::<K>() {
                glances
                    .store(first, Bits([ranker.at_a_glance(board, &parent, &child, &prospects)]));
            }
            harmless |= prospects[0].is_hopeless(child.mover_threats).signs() << first;
            hopeless |= prospects[1].is_hopeless(child.waiter_threats).signs() << first;
        }
        let all = children.all();
        Self { keys, glances, hopeless: hopeless & all, harmless: harmless & all }
    }

    #[inline(always)]
    pub(super) fn key(&self, lane: usize) -> [Bits<u64, K>; 2] {
        [self.keys[0].get(lane), self.keys[1].get(lane)]
    }
}
