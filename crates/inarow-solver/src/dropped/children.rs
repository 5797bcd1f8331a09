//! Looks at all moves of a position at once.

use std::iter::StepBy;
use std::ops::Range;

use super::bits::{Row, deal};
use super::follow_up;
use super::lanes::{Lanes, each};
use super::node::Node;
use super::shape::Shape;

/// The safe moves of a position, of which there are at most `N`.
///
/// They take the first lanes of each row, from left to right. Most positions
/// have so few that one or two vectors hold them all.
pub(super) struct Children<const K: usize, const N: usize> {
    count: usize,
    pub(super) cells: Row<K, N>,
    /// All the mover's threats after each move.
    threats: Row<K, N>,
}

impl<const K: usize, const N: usize> Children<K, N> {
    pub(super) const NONE: Self = Self { count: 0, cells: Row::EMPTY, threats: Row::EMPTY };

    /// Finds the safe moves of `node`, and gives the lanes of those that leave the opponent
    /// no safe one, and so win in three plies.
    #[inline(always)]
    pub(super) fn find<S: Shape<K>>(&mut self, shape: &S, node: &Node<u64, K>) -> u32 {
        let board = shape.vector();
        let (mut moves, parent) = (node.safe_moves(shape.single()), node.splat(board.lanes()));
        let mut decisive = 0;
        self.count = moves.count() as usize;
        for first in self.vectors::<S::Lanes>() {
            let cells = deal(board.lanes(), &mut moves);
            let child = parent.play(board, cells);
            self.cells.store(first, cells);
            self.threats.store(first, child.waiter_threats);
            decisive |= child.safe_moves(board).is_empty().signs() << first;
        }
        decisive & self.all()
    }

    /// The best score that one of the moves is sure to get by following up, if it is at least `target`.
    #[inline(always)]
    pub(super) fn floor<S: Shape<K>>(
        &self,
        shape: &S,
        node: &Node<u64, K>,
        target: i32,
    ) -> Option<i32> {
        let board = shape.vector();
        let (parent, mut best) = (node.splat(board.lanes()), None);
        // To stop at the first vector with one would make the nodes differ between processors.
        for first in self.vectors::<S::Lanes>() {
            let floor = follow_up::floor(board, &self.load(&parent, first));
            let enough = floor.number(target - 1).is_less(floor).signs() & self.all() >> first;
            if enough != 0 {
                let mut floors = [0; 8];
                floor.store(&mut floors);
                best = best.max(each(enough).map(|lane| floors[lane % 8] as i32).max());
            }
        }
        best
    }

    /// A bit for each lane that holds a move.
    #[inline(always)]
    pub(super) fn all(&self) -> u32 {
        (1 << self.count) - 1
    }

    /// The first lane of each vector that holds a move.
    #[inline(always)]
    pub(super) fn vectors<L: Lanes>(&self) -> StepBy<Range<usize>> {
        (0..if L::COUNT == N { 1 } else { self.count }).step_by(L::COUNT)
    }

    /// The positions after the moves from lane `first` on, as many as `parent` has lanes.
    #[inline(always)]
    pub(super) fn load<L: Lanes>(&self, parent: &Node<L, K>, first: usize) -> Node<L, K> {
        let lanes = parent.empty.0[0];
        parent.after(self.cells.load(lanes, first), self.threats.load(lanes, first))
    }
}
