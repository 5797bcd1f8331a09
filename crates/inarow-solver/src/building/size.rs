//! Refuses a build that is too large, before it has taken the time or the memory.

use inarow_search::Game;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::book::key;
use crate::error::BookError;
use crate::runtime::memory;
use crate::{Cell, Position, Rules};

/// The most positions up to the deepest ply.
const MOST_POSITIONS: usize = 8_000_000;
/// What a build takes for each position at its peak, when its maps have just grown.
const BYTES_PER_POSITION: usize = 320;
/// The positions that are listed between two looks at the memory.
const BETWEEN_CHECKS: usize = 1 << 15;
/// The random games behind an estimate.
const GAMES: usize = 1000;

/// Fails if the process cannot have the memory for a build of so many `positions`.
pub(super) fn afford(positions: usize) -> Result<(), BookError> {
    let (bytes, mut probe) = (positions.saturating_mul(BYTES_PER_POSITION), Vec::<u8>::new());
    // Only an attempt shows what the table has left of a limited address space.
    let fits =
        bytes as u64 <= memory::of_machine() / 4 * 3 && probe.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(probe);
    if fits { Ok(()) } else { Err(BookError::OutOfMemory { positions }) }
}

/// Fails if a list that has just grown to `count` positions, after `ply`, must not go on.
pub(super) fn admit(count: usize, ply: usize) -> Result<(), BookError> {
    if count > MOST_POSITIONS {
        return Err(BookError::TooDeep { plies: ply });
    }
    if count.is_multiple_of(BETWEEN_CHECKS) { afford(count + BETWEEN_CHECKS) } else { Ok(()) }
}

/// Fails if a book of `plies` is clearly too deep. Close cases are left to a count.
///
/// It estimates the positions of each ply from random games, as Knuth does for trees: a
/// position stands for the choices on the way to it, divided by the other ways there.
pub(super) fn estimate(rules: Rules, plies: usize) -> Result<(), BookError> {
    let symmetries = if rules.gravity() { 2.0 } else { 8.0 };
    let (mut random, mut total) = (Pcg64::seed_from_u64(0), 0.0);
    let mut games = vec![(Position::new(rules), 1.0 / symmetries / GAMES as f64); GAMES];
    for ply in 0..plies.min(rules.cells()) {
        games.retain_mut(|(position, weight)| {
            let moves: Vec<Cell> = position.moves().collect();
            position.play(*moves.choose(&mut random).expect("the game is not over"));
            *weight *= moves.len() as f64 / last_moves(position) as f64;
            !position.is_over()
        });
        total += games.iter().map(|(_, weight)| weight).sum::<f64>();
        if total > 1.5 * MOST_POSITIONS as f64 || ply == key::most_stones(rules) {
            return Err(BookError::TooDeep { plies: ply });
        }
    }
    Ok(())
}

/// The stones that could have been played last. Too many only make the estimate low.
fn last_moves(position: &Position) -> usize {
    let rules = position.rules();
    let is_free = |cell: Cell| !rules.gravity() || position.height(cell.column()) == cell.row() + 1;
    rules
        .reading_order()
        .filter(|&cell| position.at(cell) == Some(!position.to_move()) && is_free(cell))
        .count()
}
