//! For people who write agents of their own: opponents, labelled examples and test positions.
//!
//! It serves the Python package, and may change in any release.

mod arena;
mod examples;
mod opponent;
mod positions;
#[cfg(test)]
mod tests;

pub use arena::{Arena, Episode, Replier};
pub use examples::Sampler;
pub use opponent::Opponent;
pub use positions::{all_positions, endgames};

use rand::{RngExt, SeedableRng};
use rand_pcg::{Pcg64, Pcg64Mcg};

/// The random numbers of one part of a job, whichever thread or machine works on it.
pub(crate) fn rng_of(seed: u64, part: u64) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(Pcg64::new(seed.into(), part.into()).random())
}
