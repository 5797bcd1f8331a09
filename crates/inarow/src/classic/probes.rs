//! The size of a game tree, estimated from random probes.

use std::fmt::{self, Display};

use inarow_search::Game;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use crate::Position;

/// A rough number that may be far too large for any number type.
///
/// ```
/// use inarow::classic::Magnitude;
///
/// assert_eq!(Magnitude::of(38_400_000.0).to_string(), "4e7");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Magnitude(
    /// Its logarithm to the base 10.
    pub f64,
);

impl Magnitude {
    /// The magnitude of a positive number.
    pub fn of(number: f64) -> Self {
        Self(number.log10())
    }

    fn plus(self, other: Self) -> Self {
        let (high, low) = (self.0.max(other.0), self.0.min(other.0));
        Self(high + (1.0 + 10_f64.powf(low - high)).log10())
    }
}

/// One digit and a power of ten, as in `4e7`.
impl Display for Magnitude {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = (self.0 - 0.95_f64.log10()).floor();
        f.pad(&format!("{:.0}e{power}", 10_f64.powf(self.0 - power)))
    }
}

/// What a probe counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    /// Every line, as minimax visits them.
    Lines,
    /// Lines that place the same stones in another order count as one.
    Positions,
}

/// The size of the tree within `depth` plies, from probes that look at about `effort` moves.
///
/// This is Knuth's estimate: follow one random line, and assume that every other
/// line branches as this one does. Moves that end the game are counted and never
/// followed, since a probe that stops early says nothing about the long games.
pub(super) fn tree_size(
    position: &Position,
    depth: Option<u32>,
    unit: Unit,
    effort: usize,
) -> Magnitude {
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    let (mut sum, mut probes, mut spent) = (Magnitude::of(0.0), 0_u32, 0);
    while spent < effort {
        let (mut position, mut lines) = (*position, 0.0);
        sum = sum.plus(Magnitude::of(1.0));
        for ply in 0..depth.unwrap_or(u32::MAX) {
            if unit == Unit::Positions {
                // Any of the mover's stones could have been the last.
                lines -= f64::from(ply / 2 + 1).log10();
            }
            let mut moves: Vec<_> = position.moves().collect();
            sum = sum.plus(Magnitude(lines + (moves.len() as f64).log10()));
            spent += moves.len();
            moves.retain(|&cell| !position.completes_line(position.to_move(), cell));
            let Some(&cell) = moves.choose(&mut rng) else { break };
            lines += (moves.len() as f64).log10();
            position.play(cell);
        }
        (probes, spent) = (probes + 1, spent + 1);
    }
    Magnitude(sum.0 - f64::from(probes).log10())
}
