//! Random numbers that stay the same for a seed, so that a seed names a task for good.

use std::ops::RangeInclusive;

use crate::Game;

/// Steele, Lea and Flood's SplitMix64.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    /// A number from 0 to `count` - 1.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }

    /// Any move, with its probability where chance moves.
    pub(crate) fn pick<G: Game>(&mut self, game: &G) -> Option<G::Move> {
        if !game.is_chance() {
            return game.moves().nth(self.below(game.moves().count().max(1)));
        }
        const STEPS: usize = 1 << 30;
        let mut left = self.below(STEPS) as f64 / STEPS as f64;
        let drawn = game.moves().find(|&mv| {
            left -= game.probability(mv);
            left < 0.0
        });
        drawn.or_else(|| game.moves().last())
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }
}
