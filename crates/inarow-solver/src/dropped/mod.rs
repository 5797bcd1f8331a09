//! The search for stones that drop down a column.
//!
//! It is written once, over the processor's vectors ([`lanes`]) and the [`shape`] of a
//! [`board`] in [`bits`]; [`engine`] picks both. Reading from the bottom up: [`lines`] and
//! [`node`] are the rules, [`follow_up`] and [`essence`] prove what they can without a
//! search, [`children`] and [`survey`] apply them to all moves at once, [`cession`] makes the
//! board smaller, [`search`] recurses, and [`sprint`] takes the last plies.

mod aim;
mod bits;
mod board;
mod cession;
mod children;
mod essence;
mod follow_up;
#[cfg(feature = "lab")]
pub mod lab;
mod lanes;
mod lines;
mod node;
mod ordering;
mod pending;
mod root;
mod search;
mod shape;
mod sprint;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod trail;

use std::io;

use super::engine::Engine;
use crate::Rules;
use lanes::Lanes;
use root::Dropped;
use shape::Boards;

type Built = io::Result<Box<dyn Engine>>;

/// A page has to load each copy of the search, so it does without those that gain least.
const IS_LEAN: bool = cfg!(target_family = "wasm");

/// What an engine is wanted for.
#[derive(Clone, Copy)]
struct Order {
    rules: Rules,
    bytes: usize,
    threads: usize,
}

/// The quickest engine for `rules` on this processor, with tables of `bytes` in all.
pub(super) fn engine(rules: Rules, bytes: usize, threads: usize) -> Built {
    let order = Order { rules, bytes, threads };
    order.for_this_processor().unwrap_or_else(|| order.portable())
}

impl Order {
    #[cfg(target_arch = "x86_64")]
    fn for_this_processor(self) -> Option<Built> {
        use lanes::x86::{Avx2, Avx512, EarlyAvx512};
        // Each copy of the search lengthens the build, so the older kind has only one.
        (Avx512::detect().and_then(|lanes| self.tuned(lanes)))
            .or_else(|| self.usual(EarlyAvx512::detect()?))
            .or_else(|| self.tuned(Avx2::detect()?))
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn for_this_processor(self) -> Option<Built> {
        self.tuned(lanes::BASELINE)
    }

    /// An engine for four in a row on boards of up to 8x8.
    fn usual<L: Lanes>(self, lanes: L) -> Option<Built> {
        self.build::<L, 1, 8, 4, 8>(lanes)
    }

    /// An engine for the boards of up to 128 cells and 16 columns.
    fn tuned<L: Lanes>(self, lanes: L) -> Option<Built> {
        self.usual(lanes)
            .or_else(|| if IS_LEAN { None } else { self.build::<L, 1, 0, 4, 16>(lanes) })
            .or_else(|| self.build::<L, 1, 0, 0, 16>(lanes))
            .or_else(|| self.build::<L, 2, 0, 0, 16>(lanes))
    }

    /// An engine for any board, without vectors.
    fn portable(self) -> Built {
        const WIDEST: usize = Rules::MAX_SIDE.next_power_of_two();
        const MOST_LIMBS: usize = Rules::MAX_SIDE.pow(2).div_ceil(64);
        (if IS_LEAN { None } else { self.build::<u64, 1, 0, 0, WIDEST>(0) })
            .or_else(|| if IS_LEAN { None } else { self.build::<u64, 4, 0, 0, WIDEST>(0) })
            .or_else(|| self.build::<u64, MOST_LIMBS, 0, 0, WIDEST>(0))
            .expect("the most limbs hold every board")
    }

    /// An engine, if the board is one of these [`Boards`] and has at most `N` columns.
    fn build<L: Lanes, const K: usize, const STRIDE: usize, const WIN: usize, const N: usize>(
        self,
        lanes: L,
    ) -> Option<Built> {
        let shape = Boards::<L, K, STRIDE, WIN>::new(lanes, self.rules)?;
        (self.rules.width() <= N)
            .then(|| Dropped::<_, K, N>::boxed(shape, self.bytes, self.threads))
    }
}
