//! The searches on games that are not k in a row.

mod beam;
mod exact;
mod faults;
mod forms;
#[allow(dead_code, unreachable_pub)]
#[path = "../../examples/kalah.rs"]
mod kalah;
mod limits;
mod mcts;
#[allow(dead_code, unreachable_pub)]
#[path = "../../examples/nim.rs"]
mod nim;
mod numbers;
mod pictures;
mod turns;

use std::hash::{BuildHasher, Hash};

use inarow_search::{Game, Keyed, Limits, Outcome, Report, Search};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn scramble(value: impl Hash) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(rustc_hash::FxBuildHasher.hash_one(value)) >> 8
}

/// An evaluation that knows nothing, and so hides no fault by being smooth.
fn noise<G: Keyed>(game: &G) -> i32 {
    (scramble(game.key()) % 21) as i32 - 10
}

/// A walk along a track that ends in any outcome at random places. One place is
/// reached at many plies and by either player, which is hard on a table.
#[derive(Clone, Debug)]
struct Track {
    seed: u64,
    left: u32,
}

impl Game for Track {
    type Move = u32;

    fn outcome(&self) -> Option<Outcome> {
        let dice = scramble(self.key());
        let ends = self.left == 0 || dice.is_multiple_of(7);
        ends.then_some([Outcome::Loss, Outcome::Draw, Outcome::Win][(dice / 7 % 3) as usize])
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        1..=self.left.min(1 + (scramble((self.key(), 0)) % 4) as u32)
    }

    fn play(&mut self, steps: u32) {
        self.left -= steps;
    }
}

impl Keyed for Track {
    type Key = (u64, u32);

    fn key(&self) -> Self::Key {
        (self.seed, self.left)
    }
}

/// The report of every search: minimax, alpha-beta, table, deepening and beam.
fn all_searches<G: Keyed>(game: &G, limits: Limits) -> [Report<G::Move>; 5] {
    let mut search = Search::new(noise::<G>).with_limits(limits);
    [
        search.minimax(game),
        search.alphabeta(game),
        search.table(game),
        search.deepening(game),
        search.beam(game, 3),
    ]
}
