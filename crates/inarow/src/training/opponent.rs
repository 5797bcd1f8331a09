//! One player for many boards at a time.

use std::convert::Infallible;
use std::sync::Arc;

use rand::RngExt;

use super::rng_of;
use crate::batch::map_in_order;
use crate::player::{Player, PlayerSpec};
use crate::{Cancel, Cell, Limits, Position, Solver};

/// The boards that take a player without a search as long as it takes to start a thread for them.
const QUICK_SHARE: usize = 256;

/// Chooses moves for many boards, on all threads of its solver.
#[derive(Clone, Debug)]
pub struct Opponent {
    /// Who plays.
    pub spec: PlayerSpec,
    /// The solver of the game.
    pub solver: Arc<Solver>,
}

impl Opponent {
    /// A move for each position, or `None` where the game is over. Equal positions may get other
    /// moves. The number of threads changes nothing, and after cancelling the moves are void.
    pub fn choose(&self, positions: &[Position], seed: u64, limits: &Limits) -> Vec<Option<Cell>> {
        let shares = positions.chunks(if self.spec.searches() { 1 } else { QUICK_SHARE });
        let workers = self.solver.threads().min(shares.len());
        let work = |(number, share): (usize, &[Position])| {
            if limits.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
                return vec![None; share.len()];
            }
            let seed = rng_of(seed, number as u64).random();
            let mut player = Player::brief(&self.spec, &self.solver, seed);
            share.iter().map(|position| player.choose(position, limits).best).collect()
        };
        let mut moves = Vec::with_capacity(positions.len());
        let Ok(()) = map_in_order(shares.enumerate(), workers, usize::MAX, work, |chosen| {
            moves.extend(chosen);
            Ok::<(), Infallible>(())
        });
        moves
    }
}
