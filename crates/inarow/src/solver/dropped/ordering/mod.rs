//! Guesses which move settles a position with the least work. A bad guess costs
//! time, never correctness.
//!
//! Near the horizon a glance at a few counts has to do. Further up, where a wrong
//! first move wastes a whole subtree, a small network takes a close look.

pub(super) mod features;
pub(super) mod model;
mod side;

use super::bits::Row;
use super::board::Board;
use super::children::Children;
use super::essence::Prospects;
use super::lanes::{Lanes, each};
use super::node::Node;
use super::shape::Shape;
use features::CLOSE;
use model::{MODELS, Model};

/// This near the horizon a glance orders the moves, where success and where failure is expected.
/// WebAssembly's vectors are too short for a close look to pay as soon.
const GLANCE_PLIES: [i32; 2] = if cfg!(target_family = "wasm") { [20, 26] } else { [11, 16] };

/// Whether a position will probably reach its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    Success,
    Failure,
}

impl Expected {
    #[inline(always)]
    pub(super) fn of_first_child(self) -> Self {
        if self == Self::Success { Self::Failure } else { Self::Success }
    }
}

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

    /// Takes the most promising of `lanes`, which are not none.
    #[inline(always)]
    pub(super) fn take_best(&self, lanes: &mut u32) -> usize {
        let mut best = i32::MIN;
        for lane in 0..N {
            let tagged = self.0[lane] & !31 | lane as i32;
            best = best.max(if *lanes >> lane & 1 == 1 { tagged } else { i32::MIN });
        }
        *lanes ^= 1 << (best as usize % N);
        best as usize % N
    }
}

/// Ranks the moves of one position in a search for one target.
#[derive(Clone, Copy)]
pub(super) struct Ranker {
    model: &'static Model,
    horizon: i32,
    /// Whether a close look saves more than it costs.
    pub(super) looks_closely: bool,
}

impl Ranker {
    /// The order of moves matters less where all of them are `expected` to fail. On huge
    /// boards the counts of a close look would overflow.
    #[inline(always)]
    pub(super) fn new<const K: usize>(
        node: &Node<u64, K>,
        target: i32,
        expected: Expected,
    ) -> Self {
        let horizon = node.horizon(target);
        let glance_plies = match expected {
            Expected::Success => GLANCE_PLIES[0],
            Expected::Failure => GLANCE_PLIES[1],
        };
        let model = &MODELS[model::role(node.room, target)];
        Self { model, horizon, looks_closely: K <= 2 && horizon > glance_plies }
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

    /// The ranks of the moves in `lanes`, after a close look.
    #[inline(always)]
    pub(super) fn closely<S: Shape<K>, const K: usize, const N: usize>(
        self,
        shape: &S,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        lanes: u32,
    ) -> Ranks<N> {
        let board = shape.vector();
        let parent = node.splat(board.lanes());
        // Each feature takes a byte of its move's lane.
        let (mut rows, mut ranks) = ([[0; N]; CLOSE / 8], [0; N]);
        for first in children.vectors::<S::Lanes>() {
            if (lanes >> first).trailing_zeros() as usize >= S::Lanes::COUNT {
                continue;
            }
            let child = children.load(&parent, first);
            let features = features::close_look(board, &parent, &child, self.horizon);
            for (row, eight) in rows.iter_mut().zip(features.as_chunks::<8>().0) {
                let mut bytes = eight[0];
                for (index, feature) in eight.iter().enumerate().skip(1) {
                    bytes = bytes.or(feature.shl(8 * index));
                }
                bytes.store(&mut row[first % N..]);
            }
        }
        for lane in each(lanes) {
            // Else the compiler copies all weights to the stack before the loop.
            let model = std::hint::black_box(self.model);
            ranks[lane % N] = model.rank_closely(board.lanes(), &rows, lane % N);
        }
        Ranks(ranks)
    }
}
