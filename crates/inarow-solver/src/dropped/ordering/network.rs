//! Ranks the choices of a position with the network: its moves, or the columns to cede.

use super::super::bits::{Bits, Row, deal};
use super::super::cession;
use super::super::children::Children;
use super::super::lanes::{Lanes, each};
use super::super::node::Node;
use super::super::shape::Shape;
use super::features::{INPUTS, network_inputs};
use super::model::{MODELS, Model};
use super::{Ranker, Ranks};

impl Ranker {
    /// The ranks of the moves in `lanes`.
    #[inline(always)]
    pub(in super::super) fn network_ranks<S: Shape<K>, const K: usize, const N: usize>(
        self,
        shape: &S,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        lanes: u32,
    ) -> Ranks<N> {
        let board = shape.vector();
        let (parent, mut sights) = (node.splat(board.lanes()), Sights::NONE);
        for first in children.vectors::<S::Lanes>() {
            if (lanes >> first).trailing_zeros() < S::Lanes::COUNT as u32 {
                sights.look(shape, node, &children.load(&parent, first), self.horizon, first);
            }
        }
        sights.rank(board.lanes(), &MODELS.moves[self.role], lanes)
    }

    /// The playable cell of the column that is best ceded, or no cell if it is best to keep all.
    #[inline(always)]
    pub(in super::super) fn column_to_cede<S: Shape<K>, const K: usize, const N: usize>(
        self,
        shape: &S,
        node: &Node<u64, K>,
    ) -> Bits<u64, K> {
        let (board, mut untried) = (shape.vector(), cession::columns(shape.single(), node));
        // One lane is left without a cell, and so holds the position as it is.
        let keep = untried.count() as usize;
        if keep == 0 || keep >= N {
            return Bits::NONE;
        }
        let parent = node.splat(board.lanes());
        let (mut cells, mut sights, mut lanes) = (Row::<K, N>::EMPTY, Sights::<N>::NONE, 0);
        for first in (0..keep + 1).step_by(S::Lanes::COUNT) {
            let columns = deal(board.lanes(), &mut untried);
            let smaller = cession::without(board, &parent, columns);
            cells.store(first, columns);
            lanes |= cession::is_open(board, &smaller).signs() << first & ((2 << keep) - 1);
            sights.look(shape, node, &smaller, self.horizon, first);
        }
        let ranks = sights.rank(board.lanes(), &MODELS.cessions[self.role], lanes);
        cells.get(ranks.take_best(&mut lanes))
    }
}

/// The features of `N` choices, each in a byte of its lane.
struct Sights<const N: usize>([[u64; N]; INPUTS / 8]);

impl<const N: usize> Sights<N> {
    const NONE: Self = Self([[0; N]; INPUTS / 8]);

    /// Takes in one vector of `choices` of `node`, for the lanes from `first` on.
    /// This is the longest code of the search, so its callers share one copy.
    #[inline(never)]
    fn look<S: Shape<K>, const K: usize>(
        &mut self,
        shape: &S,
        node: &Node<u64, K>,
        choices: &Node<S::Lanes, K>,
        horizon: i32,
        first: usize,
    ) {
        shape.vector().lanes().run(
            #[inline(always)]
            || {
                let board = shape.vector();
                self.store(
                    first,
                    &network_inputs(board, &node.splat(board.lanes()), choices, horizon),
                );
            },
        );
    }

    #[inline(always)]
    fn store<L: Lanes>(&mut self, first: usize, features: &[L; INPUTS]) {
        for (row, eight) in self.0.iter_mut().zip(features.as_chunks::<8>().0) {
            let mut bytes = eight[0];
            for (index, feature) in eight.iter().enumerate().skip(1) {
                bytes = bytes.or(feature.shl(8 * index));
            }
            bytes.store(&mut row[first % N..]);
        }
    }

    #[inline(always)]
    fn rank(&self, vector: impl Lanes, model: &Model, lanes: u32) -> Ranks<N> {
        let mut ranks = [0; N];
        for lane in each(lanes) {
            // Else the compiler copies all weights to the stack before the loop.
            ranks[lane % N] =
                std::hint::black_box(model).rank_by_network(vector, &self.0, lane % N);
        }
        Ranks(ranks)
    }
}
