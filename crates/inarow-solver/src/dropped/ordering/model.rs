//! The learned weights that turn features into ranks.

use bytemuck::{Pod, Zeroable};

use super::super::lanes::Lanes;
use super::features::{INPUTS, LINEAR};

/// Four times as many save 6% of the nodes and take 15% longer.
pub(crate) const HIDDEN: usize = 32;

/// The weights for one role. The linear model is a weighted sum, and the other a
/// network with one hidden layer. They are integers, so every processor ranks alike.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Model {
    /// For each four features, the weights that each hidden unit gives them.
    inputs: [[[i8; 4]; HIDDEN]; INPUTS / 4],
    bias: [i16; HIDDEN],
    output: [i16; HIDDEN],
    /// Padded to a cache line.
    linear: [i16; HIDDEN],
}

/// The mover has the last move or not, and plays for a win or against a loss.
pub(crate) const ROLES: usize = 4;

pub(crate) const fn role(room: i32, target: i32) -> usize {
    (room & 1) as usize * 2 + (target > 0) as usize
}

/// The models of each role, for both kinds of choice.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Models {
    pub(super) moves: [Model; ROLES],
    pub(super) cessions: [Model; ROLES],
}

/// The weights that `cargo xtask ordering` made, with the low byte of a number first.
pub(super) static MODELS: Models = bytemuck::must_cast(*include_bytes!("weights.bin"));

impl Model {
    /// The rank of each lane's move, in its low 32 bits.
    #[inline(always)]
    pub(in super::super) fn rank_linearly<L: Lanes>(&self, features: &[L; LINEAR]) -> L {
        let mut sum = features[0].splat(0);
        for (feature, &weight) in features.iter().zip(&self.linear) {
            sum = sum.plus(feature.times(i32::from(i16::from_le(weight)) as u32));
        }
        sum
    }

    /// The rank of the move in `lane`. A sum that wraps costs only the order.
    #[inline(always)]
    pub(in super::super) fn rank_by_network<L: Lanes, const N: usize>(
        &self,
        lanes: L,
        features: &[[u64; N]; INPUTS / 8],
        lane: usize,
    ) -> i32 {
        const WORDS: usize = HIDDEN / 2;
        let inputs: &[[[u64; WORDS]; 2]; INPUTS / 8] = bytemuck::cast_ref(&self.inputs);
        let mut sums = [lanes.splat(0); WORDS];
        for (row, weights) in features.iter().zip(inputs) {
            let fours: &[[u8; 4]; 2] = bytemuck::must_cast_ref(&row[lane]);
            for (&four, weights) in fours.iter().zip(weights) {
                for (index, sum) in sums[..WORDS / L::COUNT].iter_mut().enumerate() {
                    *sum = sum.plus_products(lanes.load(&weights[index * L::COUNT..]), four);
                }
            }
        }
        let mut words = [0; WORDS];
        for (index, sum) in sums[..WORDS / L::COUNT].iter().enumerate() {
            sum.store(&mut words[index * L::COUNT..]);
        }
        let (pairs, mut rank): ([u32; HIDDEN], _) = (bytemuck::must_cast(words), 0_i32);
        for (unit, pair) in pairs.into_iter().enumerate() {
            let sum = (pair as i16)
                .wrapping_add((pair >> 16) as i16)
                .wrapping_add(i16::from_le(self.bias[unit]));
            rank = rank
                .wrapping_add(i32::from(sum.max(0)) * i32::from(i16::from_le(self.output[unit])));
        }
        rank
    }
}
