//! The key under which the classic searches remember a position.

use std::sync::LazyLock;

use inarow_search::Keyed;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::cells::Cells;
use crate::symmetry::Symmetry;
use crate::{Position, Rules, Side};

const CELLS: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

/// Zobrist's method: a random number for each cell, with the mover's stone on it or the opponent's.
static STONES: LazyLock<Vec<[u128; 2]>> = LazyLock::new(|| {
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    (0..CELLS).map(|_| [rng.random(), rng.random()]).collect()
});

/// Rotations and mirror images share a key. It is a hash of 128 bits, so two
/// other positions of one game share one with a chance below 2⁻¹²⁰.
impl Keyed for Position {
    type Key = [u64; 2];

    fn key(&self) -> [u64; 2] {
        let (rules, numbers) = (self.rules(), &*STONES);
        // Where both sides play by the same rule, the colours do not matter.
        let x_is_held_back = rules.rule().restricts(Side::X) && self.to_move() == Side::X;
        let hash = |symmetry: Symmetry| {
            let mut hash = 0;
            for side in [Side::X, Side::O] {
                Cells(*self.columns(side)).iter(rules).for_each(|cell| {
                    let image = symmetry.cell(rules, cell);
                    let index = image.column() * Rules::MAX_SIDE + image.row();
                    hash ^= numbers[index][usize::from(side == self.to_move())];
                });
            }
            hash
        };
        let least = Symmetry::all(rules).map(hash).min().unwrap_or(0);
        let least = if x_is_held_back { !least } else { least };
        [least as u64, (least >> 64) as u64]
    }
}
