//! The copies of the search, each compiled for one kind of vector and some boards.

use std::io;

use super::lanes::Lanes;
#[cfg(target_arch = "x86_64")]
use super::lanes::x86::Avx2;
#[cfg(all(target_arch = "x86_64", not(debug_assertions)))]
use super::lanes::x86::{Avx512, EarlyAvx512};
use super::root::Dropped;
use super::shape::Boards;
use crate::Rules;
use crate::engine::Engine;

type Built = io::Result<Box<dyn Engine>>;

/// How a copy lays a board out in bits: its limbs, and the bits of a column or 0 for the height.
/// Copies of one layout visit the same nodes.
pub(crate) type Layout = (usize, usize);

/// Makes an engine of one copy, if that takes the board on this processor.
type Builder = fn(Wanted) -> Option<(Layout, Built)>;

/// What an engine is wanted for.
#[derive(Clone, Copy)]
struct Wanted {
    rules: Rules,
    bytes: usize,
    threads: usize,
    order: u64,
}

const WIDEST: usize = Rules::MAX_SIDE.next_power_of_two();
const MOST_LIMBS: usize = Rules::MAX_SIDE.pow(2).div_ceil(64);

/// From the quickest to the most general. Each takes seconds to compile, and a page has to load
/// it, so debug builds and WebAssembly do without those that gain least.
const COPIES: &[Builder] = &[
    #[cfg(all(target_arch = "x86_64", not(debug_assertions)))]
    |it| it.build::<_, 1, 8, 4, 8>(Avx512::detect()?),
    #[cfg(all(target_arch = "x86_64", not(debug_assertions)))]
    |it| it.build::<_, 1, 0, 4, 16>(Avx512::detect()?),
    #[cfg(all(target_arch = "x86_64", not(debug_assertions)))]
    |it| it.build::<_, 1, 0, 0, 16>(Avx512::detect()?),
    #[cfg(all(target_arch = "x86_64", not(debug_assertions)))]
    |it| it.build::<_, 2, 0, 0, 16>(Avx512::detect()?),
    #[cfg(all(target_arch = "x86_64", not(debug_assertions)))]
    |it| it.build::<_, 1, 8, 4, 8>(EarlyAvx512::detect()?),
    |it| it.build::<_, 1, 8, 4, 8>(usual_lanes()?),
    #[cfg(not(any(target_family = "wasm", all(target_arch = "x86_64", debug_assertions))))]
    |it| it.build::<_, 1, 0, 4, 16>(usual_lanes()?),
    |it| it.build::<_, 1, 0, 0, 16>(usual_lanes()?),
    |it| it.build::<_, 2, 0, 0, 16>(usual_lanes()?),
    #[cfg(not(target_family = "wasm"))]
    |it| it.build::<u64, 1, 0, 0, WIDEST>(0),
    #[cfg(not(any(target_family = "wasm", debug_assertions)))]
    |it| it.build::<u64, 4, 0, 0, WIDEST>(0),
    |it| it.build::<u64, MOST_LIMBS, 0, 0, WIDEST>(0),
];

/// The vectors that nearly every processor of the target has.
fn usual_lanes() -> Option<impl Lanes> {
    #[cfg(target_arch = "x86_64")]
    return Avx2::detect();
    #[cfg(not(target_arch = "x86_64"))]
    Some(super::lanes::BASELINE)
}

/// An engine from each copy that takes `rules` on this processor, with tables of `bytes` in all.
pub(crate) fn engines(
    rules: Rules,
    bytes: usize,
    threads: usize,
    order: u64,
) -> impl Iterator<Item = (Layout, Built)> {
    COPIES.iter().filter_map(move |build| build(Wanted { rules, bytes, threads, order }))
}

/// The quickest of these.
pub(crate) fn engine(rules: Rules, bytes: usize, threads: usize, order: u64) -> Built {
    engines(rules, bytes, threads, order).next().expect("the most limbs hold every board").1
}

impl Wanted {
    /// An engine, if the board is one of these [`Boards`] and has at most `N` columns.
    fn build<L: Lanes, const K: usize, const STRIDE: usize, const WIN: usize, const N: usize>(
        self,
        lanes: L,
    ) -> Option<(Layout, Built)> {
        let shape = Boards::<L, K, STRIDE, WIN>::new(lanes, self.rules)?;
        let built = || {
            ((K, STRIDE), Dropped::<_, K, N>::boxed(shape, self.bytes, self.threads, self.order))
        };
        (self.rules.width() <= N).then(built)
    }
}
