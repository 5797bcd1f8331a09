//! Guesses which move settles a position with the least work. A bad guess costs
//! time, never correctness.
//!
//! Near the horizon a glance at a few counts has to do. Further up, where a wrong
//! first move wastes a whole subtree, a small network takes a close look.

pub(super) mod features;
pub(super) mod model;

use super::bits::Row;
use super::board::Board;
use super::children::Children;
use super::essence::Prospects;
use super::lanes::{Lanes, each};
use super::node::Node;
use super::shape::Shape;
use features::CLOSE;
use model::{MODELS, Model};

/// This near the horizon a glance orders the moves.
const GLANCE_PLIES: i32 = 16;

/// The moves of a position by promise.
pub(super) struct Ranks<const N: usize>([i32; N]);

impl<const N: usize> Ranks<N> {
    #[inline(always)]
    pub(super) fn of_glances(glances: &Row<1, N>) -> Self {
        let mut ranks = [0; N];
        for (lane, rank) in ranks.iter_mut().enumerate() {
            *rank = (glances.get(lane).0[0] as i32) << 7;
        }
        Self(ranks)
    }

    /// The most promising of `lanes`, which are not none.
    #[inline(always)]
    pub(super) fn best_of(&self, lanes: u32) -> usize {
        let mut best = i32::MIN;
        for lane in 0..N {
            let tagged = self.0[lane] & !31 | lane as i32;
            best = best.max(if lanes >> lane & 1 == 1 { tagged } else { i32::MIN });
        }
        best as usize % N
    }
}

/// The features of a close look at each of `N` moves, four to a number.
pub(super) struct Look<const N: usize>([[u64; N]; CLOSE / 4]);

/// Ranks the moves of one position in a search for one target.
#[derive(Clone, Copy)]
pub(super) struct Ranker {
    model: &'static Model,
    horizon: i32,
}

impl Ranker {
    #[inline(always)]
    pub(super) fn new<const K: usize>(node: &Node<u64, K>, target: i32) -> Self {
        Self { model: &MODELS[model::role(node.room, target)], horizon: node.horizon(target) }
    }

    /// Whether a close look saves more than it costs. On huge boards its counts would overflow.
    #[inline(always)]
    pub(super) fn looks_closely<const K: usize>(self) -> bool {
        K <= 2 && self.horizon > GLANCE_PLIES
    }

    #[inline(always)]
    pub(super) fn at_a_glance<L: Lanes, const K: usize>(
        self,
        board: Board<L, K>,
        node: &Node<L, K>,
        child: &Node<L, K>,
        prospects: &[Prospects<L, K>; 2],
    ) -> L {
        self.model.rank_at_a_glance(&features::glance(board, node, child, prospects))
    }

    /// The features of all moves, for [`closely`](Self::closely).
    #[inline(always)]
    pub(super) fn look<S: Shape<K>, const K: usize, const N: usize>(
        self,
        shape: &S,
        node: &Node<u64, K>,
        children: &Children<K, N>,
    ) -> Look<N> {
        let board = shape.vector();
        let parent = node.splat(board.lanes());
        let mut look = Look([[0; N]; CLOSE / 4]);
        for first in children.vectors::<S::Lanes>() {
            let child = children.load(&parent, first);
            let features = features::close_look(board, &parent, &child, self.horizon);
            let (fours, _) = features.as_flattened().as_chunks();
            for (row, &[a, b, c, d]) in look.0.iter_mut().zip(fours) {
                a.or(b.shl(16)).or(c.shl(32)).or(d.shl(48)).store(&mut row[first % N..]);
            }
        }
        look
    }

    #[inline(always)]
    pub(super) fn closely<const N: usize>(
        self,
        vector: impl Lanes,
        look: &Look<N>,
        lanes: u32,
    ) -> Ranks<N> {
        let mut ranks = [0; N];
        for lane in each(lanes) {
            ranks[lane % N] = self.model.rank_closely(vector, &look.0, lane % N);
        }
        Ranks(ranks)
    }
}
