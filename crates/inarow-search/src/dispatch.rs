//! Runs the search that was chosen at run time.

use crate::{Algorithm, Evaluate, Keyed, Observer, Report, Search, Tuning};

impl<E, O> Search<E, O> {
    /// Runs `algorithm`.
    pub fn run<G: Keyed>(&mut self, algorithm: Algorithm, game: &G) -> Report<G::Move>
    where
        E: Evaluate<G>,
        O: Observer<G>,
    {
        match algorithm {
            Algorithm::Minimax => self.minimax(game),
            Algorithm::AlphaBeta => self.alphabeta(game),
            Algorithm::Table => self.table(game),
            Algorithm::Deepening => self.deepening(game),
            Algorithm::Beam => self.beam(game, self.tuning.width.unwrap_or(Tuning::WIDTH)),
            Algorithm::Mcts => self.mcts(game),
        }
    }
}
