//! What the small network sees of the choices of a position.

use super::super::lanes::{Lanes, each};
use super::super::node::Node;
use super::super::shape::Shape;
use super::Ranks;
use super::features::{INPUTS, network_inputs};
use super::model::{Counts, Model};

/// The features of `N` choices, each in a byte of its lane.
pub(super) struct Tallies<const N: usize>([[u64; N]; INPUTS / 8]);

impl<const N: usize> Tallies<N> {
    pub(super) const NONE: Self = Self([[0; N]; INPUTS / 8]);

    /// Takes in one vector of `choices` of `node`, for the lanes from `first` on.
    /// This is the longest code of the search, so its callers share one copy.
    #[inline(never)]
    pub(super) fn look<S: Shape<K>, const K: usize>(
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
    pub(super) fn rank(&self, vector: impl Lanes, model: &Model, lanes: u32) -> Ranks<N> {
        let mut ranks = [0; N];
        for lane in each(lanes) {
            // Else the compiler copies all weights to the stack before the loop.
            ranks[lane % N] =
                std::hint::black_box(model).rank_by_network(vector, self.counts(lane));
        }
        Ranks(ranks)
    }

    #[inline(always)]
    pub(super) fn counts(&self, lane: usize) -> impl Counts {
        #[inline(always)]
        move |row: usize| {
            let fours: &[[u8; 4]; 2] = bytemuck::must_cast_ref(&self.0[row / 2][lane % N]);
            fours[row % 2]
        }
    }
}
