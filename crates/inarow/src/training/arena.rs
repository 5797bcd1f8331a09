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
    turns: Vec<Turn>,
    rng: Pcg64Mcg,
}

/// Where a game stands when the learner gets to see it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turn {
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
    /// Begins `games` games. The learner has `side`, or in each game one by chance.
    pub fn new(
        opponent: Opponent,
        side: Option<Side>,
        games: usize,
        seed: u64,
        limits: &Limits,
    ) -> Self {
        let mut arena =
            Self { opponent, side, turns: Vec::new(), rng: Pcg64Mcg::seed_from_u64(seed) };
        arena.turns = (0..games).map(|_| arena.start()).collect();
        arena.reply(limits);
        arena
    }

    /// Begins anew the games that are `chosen`, and lets `seed` decide from now on.
    pub fn reset(&mut self, chosen: &[bool], seed: u64, limits: &Limits) {
        self.rng = Pcg64Mcg::seed_from_u64(seed);
        for game in (0..self.turns.len()).filter(|&game| chosen[game]) {
            self.turns[game] = self.start();
        }
        self.reply(limits);
    }

    /// Each game.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Plays in each game the move with this [index](crate::Cell::move_index), and the reply.
    /// A game that had ended takes no move, and begins again.
    ///
    /// # Panics
    /// Unless there is an action for each game.
    pub fn step(&mut self, actions: &[usize], limits: &Limits) {
        assert_eq!(actions.len(), self.turns.len(), "each game needs an action");
        for (game, &action) in actions.iter().enumerate() {
            if self.turns[game].outcome.is_some() {
                self.turns[game] = self.start();
            } else {
                self.turns[game].play(action);
            }
        }
        self.reply(limits);
    }

    fn start(&mut self) -> Turn {
        let side = self.side.unwrap_or_else(|| if self.rng.random() { Side::X } else { Side::O });
        let position = Position::new(self.opponent.solver.rules());
        Turn { position, side, outcome: None, is_forfeit: false }
    }

    fn reply(&mut self, limits: &Limits) {
        let waits = |turn: &Turn| turn.outcome.is_none() && turn.position.to_move() != turn.side;
        let positions: Vec<Position> =
            self.turns.iter().filter(|turn| waits(turn)).map(|turn| turn.position).collect();
        let replies = self.opponent.choose(&positions, self.rng.random(), limits);
        for (turn, reply) in self.turns.iter_mut().filter(|turn| waits(turn)).zip(replies) {
            // A reply that was cancelled ends its game, so that nobody moves out of turn.
            turn.position = reply.map_or(turn.position, |cell| turn.position.after(cell));
            turn.outcome = reply.map_or(Some(Outcome::Draw), |_| turn.result());
        }
    }
}

impl Turn {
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
