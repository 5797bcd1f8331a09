//! Many games of a learner against one opponent, played in step.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::rng_of;
use crate::{Cell, Game, Outcome, Position, Rules, Side};

/// The opponent: for some positions and a seed, a legal move in each. Without one it has lost.
pub type Replier<'a> = dyn FnMut(&[Position], u64) -> Vec<Option<Cell>> + 'a;

/// Games that begin again on the step after their end. Its public fields are all of its state.
#[derive(Clone, Debug)]
pub struct Arena {
    rules: Rules,
    side: Option<Side>,
    /// Each game.
    pub episodes: Vec<Episode>,
    /// Decides the next step.
    pub seed: u64,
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
    pub fn new(rules: Rules, side: Option<Side>, games: usize) -> Self {
        let position = Position::new(rules);
        let ended =
            Episode { position, side: Side::X, outcome: Some(Outcome::Draw), is_forfeit: false };
        Self { rules, side, episodes: vec![ended; games], seed: 0 }
    }

    /// Begins anew the games that are `chosen`, and lets `seed` decide from now on.
    pub fn reset(&mut self, chosen: &[bool], seed: u64, opponent: &mut Replier) {
        let mut rng = rng_of(seed, 0);
        for game in (0..self.episodes.len()).filter(|&game| chosen[game]) {
            self.episodes[game] = self.start(&mut rng);
        }
        self.reply(opponent, rng);
    }

    /// Plays in each game the move with this [index](crate::Cell::move_index), and the reply.
    /// A game that had ended takes no move, and begins again.
    ///
    /// # Panics
    /// Unless there is an action for each game.
    pub fn step(&mut self, actions: &[usize], opponent: &mut Replier) {
        assert_eq!(actions.len(), self.episodes.len(), "each game needs an action");
        let mut rng = rng_of(self.seed, 0);
        for (game, &action) in actions.iter().enumerate() {
            if self.episodes[game].outcome.is_some() {
                self.episodes[game] = self.start(&mut rng);
            } else {
                self.episodes[game].play(action);
            }
        }
        self.reply(opponent, rng);
    }

    fn start(&self, rng: &mut Pcg64Mcg) -> Episode {
        let side = self.side.unwrap_or_else(|| if rng.random() { Side::X } else { Side::O });
        Episode { position: Position::new(self.rules), side, outcome: None, is_forfeit: false }
    }

    fn reply(&mut self, opponent: &mut Replier, mut rng: Pcg64Mcg) {
        let waits = |game: &Episode| game.outcome.is_none() && game.position.to_move() != game.side;
        let positions: Vec<Position> =
            self.episodes.iter().filter(|game| waits(game)).map(|game| game.position).collect();
        let replies = opponent(&positions, rng.random());
        for (game, reply) in self.episodes.iter_mut().filter(|game| waits(game)).zip(replies) {
            game.position = reply.map_or(game.position, |cell| game.position.after(cell));
            game.outcome = reply.map_or(Some(Outcome::Win), |_| game.result());
        }
        self.seed = rng.random();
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
