//! The learned weights that turn features into ranks.

use bytemuck::{Pod, Zeroable};

use super::super::lanes::Lanes;
use super::features::{CLOSE, GLANCE};

pub(crate) const HIDDEN: usize = 32;

/// The weights for one role. A glance is a weighted sum, and a close look is a
/// network with one hidden layer. They are integers, so every processor ranks alike.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Model {
    pub(crate) inputs: [[i16; HIDDEN]; CLOSE],
    pub(crate) bias: [i16; HIDDEN],
    pub(crate) output: [i16; HIDDEN],
    /// Padded to a cache line.
    pub(crate) glance: [i16; HIDDEN],
}

/// The mover has the last move or not, and plays for a win or against a loss.
pub(crate) const ROLES: usize = 4;

pub(crate) const fn role(room: i32, target: i32) -> usize {
    (room & 1) as usize * 2 + (target > 0) as usize
}

/// The weights that `cargo xtask ordering` made, stored as little-endian numbers.
pub(crate) static MODELS: [Model; ROLES] = {
    const BYTES: &[u8; size_of::<[Model; ROLES]>()] = include_bytes!("weights.bin");
    let mut weights = [0; BYTES.len() / 2];
    let mut index = 0;
    while index < weights.len() {
        weights[index] = i16::from_le_bytes([BYTES[2 * index], BYTES[2 * index + 1]]);
        index += 1;
    }
    bytemuck::must_cast(weights)
};

impl Model {
    #[inline(always)]
    pub(in super::super) fn rank_at_a_glance<L: Lanes>(&self, features: &[L; GLANCE]) -> L {
        let mut sum = features[0].splat(0);
        for (feature, &weight) in features.iter().zip(&self.glance) {
            sum = sum.plus(feature.times(weight.into()));
        }
        sum
    }

    /// The rank of the move in `lane`. A sum that wraps costs only the order.
    #[inline(always)]
    pub(in super::super) fn rank_closely<L: Lanes, const N: usize>(
        &self,
        lanes: L,
        features: &[[u64; N]; CLOSE / 4],
        lane: usize,
    ) -> i32 {
        const WORDS: usize = HIDDEN / 4;
        let inputs: &[[u64; WORDS]; CLOSE] = bytemuck::cast_ref(&self.inputs);
        let mut sums = [lanes.splat(0); WORDS];
        for (row, weights) in features.iter().zip(inputs.as_chunks::<4>().0) {
            let four: &[i16; 4] = bytemuck::must_cast_ref(&row[lane]);
            for (&feature, weights) in four.iter().zip(weights) {
                for (index, sum) in sums[..WORDS / L::COUNT].iter_mut().enumerate() {
                    *sum = sum.plus_products(lanes.load(&weights[index * L::COUNT..]), feature);
                }
            }
        }
        let mut hidden = [0; WORDS];
        for (index, sum) in sums[..WORDS / L::COUNT].iter().enumerate() {
            let bias: &[u64; WORDS] = bytemuck::cast_ref(&self.bias);
            let sum = sum.plus_products(lanes.load(&bias[index * L::COUNT..]), 1);
            sum.store(&mut hidden[index * L::COUNT..]);
        }
        let hidden: [i16; HIDDEN] = bytemuck::must_cast(hidden);
        let mut rank = 0_i32;
        for (sum, weight) in hidden.into_iter().zip(self.output) {
            rank = rank.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
        }
        rank
    }
}
