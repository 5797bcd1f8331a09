//! Solved positions from games between players of mixed strength.

use std::sync::Arc;

use rand::RngExt;

use super::rng_of;
use crate::player::{Player, PlayerSpec};
use crate::{Limits, Position, Query, Record, Solution, Solver};

/// The players, each as likely as the others. Most are strong, as weak ones end a game early.
const PLAYERS: [&str; 6] = ["level1.5", "level2", "level2.5", "level3", "level3.5", "level4"];
/// A game opens with random moves, on up to this part of the cells.
const OPENING_PART: usize = 5;
const LONGEST_OPENING: usize = 8;

/// Plays games, and proves every move of their positions.
#[derive(Clone, Debug)]
pub struct Sampler {
    /// The solver of the game.
    pub solver: Arc<Solver>,
    /// Decides the games.
    pub seed: u64,
    /// What to prove about each move. A position with a move that stays open is left out.
    pub query: Query,
    /// Whether to leave out positions with a win or a threat on the board,
    /// and those in which all moves have the same outcome.
    pub only_critical: bool,
}

impl Sampler {
    /// The unfinished positions of the game with this `number`, each with the proof of all its
    /// moves. The last comes first: its proofs serve those before.
    pub fn examples(&self, number: u64) -> Vec<(Position, Solution)> {
        let positions: Vec<Position> = self.game(number).steps().map(|(at, _)| at).collect();
        positions.into_iter().rev().filter_map(|position| self.example(position)).collect()
    }

    fn example(&self, position: Position) -> Option<(Position, Solution)> {
        let sides = [position.to_move(), !position.to_move()];
        let is_forced = sides.iter().any(|&side| position.winning_moves(side).next().is_some());
        if self.only_critical && is_forced {
            return None;
        }
        let analysis = self.solver.analyze(&position, &self.query);
        let outcome = analysis.verdict.outcome();
        let matters = analysis.moves.iter().any(|(_, verdict)| verdict.outcome() != outcome);
        let is_wanted = analysis.stop.is_none() && (matters || !self.only_critical);
        is_wanted.then_some((position, analysis))
    }

    fn game(&self, number: u64) -> Record {
        let (rules, mut rng) = (self.solver.rules(), rng_of(self.seed, number));
        let opening = rng.random_range(0..=(rules.cells() / OPENING_PART + 2).min(LONGEST_OPENING));
        let mut seat = |name: Option<&str>| {
            let name = name.unwrap_or_else(|| PLAYERS[rng.random_range(..PLAYERS.len())]);
            let spec: PlayerSpec = name.parse().expect("the name is a player's");
            Player::brief(&spec, &self.solver, rng.random())
        };
        let (mut chance, mut players) = (seat(Some("random")), [seat(None), seat(None)]);
        let mut record = Record::new(rules);
        loop {
            let ply = record.moves().len();
            let player = if ply < opening { &mut chance } else { &mut players[ply % 2] };
            match player.choose(record.position(), &Limits::none()).best {
                Some(cell) => record.play(cell).expect("players make legal moves"),
                None => return record,
            }
        }
    }
}
