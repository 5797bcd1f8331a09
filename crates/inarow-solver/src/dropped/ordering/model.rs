//! The learned weights that turn features into ranks.

use bytemuck::{Pod, Zeroable};
use rand::RngExt;
use rand_pcg::Pcg64;

use super::super::lanes::{Lanes, dense};
use super::super::question::ROLES;
use super::features::{INPUTS, LINEAR};

/// Four times as many save 6% of the nodes and take 15% longer.
pub(crate) const HIDDEN: usize = 32;

/// What 1 is in an output of the network. Ranks are logarithms of the odds of being best.
pub(crate) const UNIT: i32 = 1 << 16;
/// The natural logarithm of the nodes of a search, if the network adds nothing.
pub(crate) const USUAL_SIZE: i32 = 4;

/// Gives the features of the network, four at a time.
pub(in super::super) trait Counts: Fn(usize) -> [u8; 4] {}

impl<F: Fn(usize) -> [u8; 4]> Counts for F {}

/// The weights for one role. The linear model is a weighted sum, and the other a
/// network with one hidden layer. They are integers, so every processor ranks alike.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Model {
    /// For each four features, the weights that each hidden unit gives them.
    inputs: [[[i8; 4]; HIDDEN]; INPUTS / 4],
    bias: [i16; HIDDEN],
    output: [i16; HIDDEN],
    /// To the logarithm of the nodes, from [`USUAL_SIZE`].
    size: [i16; HIDDEN],
    /// Padded to a cache line.
    linear: [i16; HIDDEN],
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
    /// Changes each weight of a rank by up to an eighth.
    pub(super) fn vary(&mut self, random: &mut Pcg64) {
        for weight in self.output.iter_mut().chain(&mut self.linear) {
            *weight = ((f32::from(i16::from_le(*weight)) * random.random_range(0.875..1.125))
                as i16)
                .to_le();
        }
    }

    /// The rank of each lane's move, in its low 32 bits.
    #[inline(always)]
    pub(in super::super) fn rank_linearly<L: Lanes>(&self, features: &[L; LINEAR]) -> L {
        let mut sum = features[0].splat(0);
        for (feature, &weight) in features.iter().zip(&self.linear) {
            sum = sum.plus(feature.times(i32::from(i16::from_le(weight)) as u32));
        }
        sum
    }

    /// The rank of a choice with these `counts`.
    #[inline(always)]
    pub(in super::super) fn rank_by_network(&self, lanes: impl Lanes, counts: impl Counts) -> i32 {
        self.conclude(lanes, counts, &self.output)
    }

    /// The logarithm of the nodes that it takes if a choice with these `counts` is tried first.
    #[inline(always)]
    pub(in super::super) fn size(&self, lanes: impl Lanes, counts: impl Counts) -> i32 {
        self.conclude(lanes, counts, &self.size).wrapping_add(USUAL_SIZE * UNIT)
    }

    /// A sum that wraps costs only the order.
    #[inline(always)]
    fn conclude(&self, lanes: impl Lanes, counts: impl Counts, weights: &[i16; HIDDEN]) -> i32 {
        let inputs = bytemuck::cast_ref::<_, [_; INPUTS / 4]>(&self.inputs);
        let (sums, mut output) = (dense(lanes, inputs, counts), 0_i32);
        for (unit, sum) in sums.into_iter().enumerate() {
            let sum = sum.wrapping_add(i16::from_le(self.bias[unit])).max(0);
            output = output.wrapping_add(i32::from(sum) * i32::from(i16::from_le(weights[unit])));
        }
        output
    }
}
