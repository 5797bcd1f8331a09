//! The key under which searches remember a position.

use std::sync::LazyLock;

use inarow_search::Keyed;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::cells::Cells;
use crate::symmetry::Symmetry;
use crate::{Cell, Position, Rules, Side};

const CELLS: usize = Rules::MAX_SIDE * Rules::MAX_SIDE;

/// Zobrist's method: a random number for each cell, with the mover's stone on it or the opponent's.
static STONES: LazyLock<Vec<[u128; 2]>> = LazyLock::new(|| {
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    (0..CELLS).map(|_| [rng.random(), rng.random()]).collect()
});

/// A number for a stone, for a search that keeps its key up to date move by move.
#[inline]
pub fn stone_key(cell: Cell, side: Side) -> u64 {
    STONES[cell.column() * Rules::MAX_SIDE + cell.row()][side as usize] as u64
}

/// Rotations and mirror images share a key. It is a hash of 128 bits, so two
/// other positions of one game share one with a chance below 2⁻¹²⁰.
impl Keyed for Position {
    type Key = [u64; 2];

    fn key(&self) -> [u64; 2] {
        // Where both sides play by the same rule, the colours do not matter.
        let x_is_held_back = self.rules().rule().restricts(Side::X) && self.to_move() == Side::X;
        let least = Symmetry::all(self.rules()).map(|it| hash(self, it)).min().unwrap_or(0);
        halves(if x_is_held_back { !least } else { least })
    }

    fn oriented_key(&self) -> [u64; 2] {
        let own = Symmetry::all(self.rules()).next().map_or(0, |identity| hash(self, identity));
        halves(if self.to_move() == Side::X { !own } else { own })
    }
}

#[inline]
fn hash(position: &Position, symmetry: Symmetry) -> u128 {
    let (rules, numbers, mut hash) = (position.rules(), &*STONES, 0);
    for side in [Side::X, Side::O] {
        Cells(*position.columns(side)).iter(rules).for_each(|cell| {
            let image = symmetry.cell(rules, cell);
            let index = image.column() * Rules::MAX_SIDE + image.row();
            hash ^= numbers[index][usize::from(side == position.to_move())];
        });
    }
    hash
}

fn halves(hash: u128) -> [u64; 2] {
    [hash as u64, (hash >> 64) as u64]
}
