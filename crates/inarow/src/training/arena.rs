//! Many games of a learner against one opponent, played in step.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Opponent;
use crate::{Game, Limits, Outcome, Position, Side};

/// Games that begin again on the step after their end.
#[derive(Clone, Debug)]
pub struct Arena {
    opponent: Opponent,
    side: Option<Side>,
    episodes: Vec<Episode>,
    rng: Pcg64Mcg,
}

/// Where a game stands when the learner gets to see it.
#[derive(Clone, Copy, Debug)]
pub struct Episode {
    /// The learner is to move in it, unless the game has ended.
    pub position: Position,
    /// The learner's side.
    pub side: Side,
    /// The learner's result, once the game has ended.
    pub outcome: Option<Outcome>,
    /// Whether the learner lost by a move that cannot be played.
    pub is_forfeit: bool,
}

impl Arena {
    /// `games` games that have yet to begin. The learner has `side`, or in each game one by chance.
    pub fn new(opponent: Opponent, side: Option<Side>, games: usize) -> Self {
        let position = Position::new(opponent.solver.rules());
        let ended =
            Episode { position, side: Side::X, outcome: Some(Outcome::Draw), is_forfeit: false };
        Self { opponent, side, episodes: vec![ended; games], rng: Pcg64Mcg::seed_from_u64(0) }
    }

    /// Begins anew the games that are `chosen`, and lets `seed` decide from now on.
    pub fn reset(&mut self, chosen: &[bool], seed: u64, limits: &Limits) {
        self.rng = Pcg64Mcg::seed_from_u64(seed);
        for game in (0..self.episodes.len()).filter(|&game| chosen[game]) {
            self.episodes[game] = self.start();
        }
        self.reply(limits);
    }

    /// Each game.
    pub fn episodes(&self) -> &[Episode] {
        &self.episodes
    }

    /// Plays in each game the move with this [index](crate::Cell::move_index), and the reply.
    /// A game that had ended takes no move, and begins again.
    ///
    /// # Panics
    /// Unless there is an action for each game.
    pub fn step(&mut self, actions: &[usize], limits: &Limits) {
        assert_eq!(actions.len(), self.episodes.len(), "each game needs an action");
        for (game, &action) in actions.iter().enumerate() {
            if self.episodes[game].outcome.is_some() {
                self.episodes[game] = self.start();
            } else {
                self.episodes[game].play(action);
            }
        }
        self.reply(limits);
    }

    fn start(&mut self) -> Episode {
        let side = self.side.unwrap_or_else(|| if self.rng.random() { Side::X } else { Side::O });
        let position = Position::new(self.opponent.solver.rules());
        Episode { position, side, outcome: None, is_forfeit: false }
    }

    fn reply(&mut self, limits: &Limits) {
        let waits = |game: &Episode| game.outcome.is_none() && game.position.to_move() != game.side;
        let positions: Vec<Position> =
            self.episodes.iter().filter(|game| waits(game)).map(|game| game.position).collect();
        let replies = self.opponent.choose(&positions, self.rng.random(), limits);
        for (game, reply) in self.episodes.iter_mut().filter(|game| waits(game)).zip(replies) {
            // A reply that was cancelled ends its game, so that nobody moves out of turn.
            game.position = reply.map_or(game.position, |cell| game.position.after(cell));
            game.outcome = reply.map_or(Some(Outcome::Draw), |_| game.result());
        }
    }
}

impl Episode {
    fn play(&mut self, action: usize) {
        let rules = self.position.rules();
        let cell = self.position.moves().find(|cell| cell.move_index(rules) == action);
        self.position = cell.map_or(self.position, |cell| self.position.after(cell));
        self.is_forfeit = cell.is_none();
        self.outcome = if self.is_forfeit { Some(Outcome::Loss) } else { self.result() };
    }

    fn result(&self) -> Option<Outcome> {
        let outcome = self.position.outcome()?;
        Some(if self.position.to_move() == self.side { outcome } else { -outcome })
    }
}
