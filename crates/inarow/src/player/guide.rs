//! The player as the guide of a proof. The further a win seems, the larger its proof will be, and
//! the longer the guide looks for a better move.

use inarow_search::{Budget, Game};
use inarow_solver::certificate::{Advice, Guide};

use super::eval::network::Network;
use super::report::Choice;
use super::search::{Search, Settings, Task, plies_to_end};
use crate::{Cell, Position, Rules, Side};

const TABLE_BYTES: usize = 64 << 20;
/// The nodes of the first search. Each further one has three times as many.
const FIRST_NODES: u64 = 300;
/// What a position is worth at most if a win is in sight, and what if none is.
const NODES_FOR_A_WIN: u64 = 20_000;
const NODES_FOR_AN_ESTIMATE: u64 = 60_000;
/// What it is worth not to send the proof back.
const NODES_TO_GO_ON: u64 = 200_000;
/// By how much the move of a precedent may be worse than the best.
const PLIES_TO_SPARE: usize = 2;
const SCORE_TO_SPARE: i32 = 100;

pub(crate) struct ProofGuide<'a> {
    search: Search,
    budget: &'a Budget,
    /// Those since the last advice.
    nodes: u64,
}

impl<'a> ProofGuide<'a> {
    pub(crate) fn new(budget: &'a Budget) -> Self {
        Self { search: Search::new(TABLE_BYTES), budget, nodes: 0 }
    }

    /// Whether the player is strong enough at a game to lead.
    pub(crate) fn knows(rules: Rules) -> bool {
        Network::fitted(rules).is_some()
    }

    /// The side that seems to win.
    pub(crate) fn favourite(&mut self, position: &Position) -> Side {
        let moves: Vec<Cell> = position.moves().collect();
        let score = self.best(position, &moves, NODES_FOR_AN_ESTIMATE).score;
        if score > 0 { position.to_move() } else { !position.to_move() }
    }

    fn best(&mut self, position: &Position, moves: &[Cell], nodes: u64) -> Choice {
        let limits = self.budget.part(nodes);
        let settings = Settings { keeps_wins: true, ..Settings::full(position.rules()) };
        let choice =
            self.search.choose(&Task::alone(position, &limits, settings), moves, &mut |_| {});
        self.nodes += choice.nodes;
        choice
    }
}

impl Guide for ProofGuide<'_> {
    fn advise(
        &mut self,
        position: &Position,
        precedent: Option<Cell>,
        moves: &[Cell],
        most: usize,
    ) -> Advice {
        let mut nodes = FIRST_NODES;
        let mut best = self.best(position, moves, nodes);
        while nodes < worth(best.score, position.stones(), most) {
            nodes *= 3;
            best = self.best(position, moves, nodes);
        }
        if let Some(cell) = precedent.filter(|&cell| Some(cell) != best.best) {
            let known = self.best(position, &[cell], nodes / 2);
            if is_nearly_as_good(known.score, best.score) && plies(known.score) <= most {
                best = known;
            }
        }
        let (reply, nodes) = (best.line.get(1).copied(), std::mem::take(&mut self.nodes));
        Advice { cell: best.best.unwrap_or(moves[0]), plies: plies(best.score), reply, nodes }
    }
}

fn is_nearly_as_good(score: i32, best: i32) -> bool {
    match (plies_to_end(score), plies_to_end(best)) {
        (Some(plies), Some(least)) => score > 0 && plies <= least + PLIES_TO_SPARE,
        _ => score >= best - SCORE_TO_SPARE,
    }
}

/// A guess at the plies until a position with this score is won.
fn plies(score: i32) -> usize {
    match plies_to_end(score) {
        _ if score <= 0 => Rules::MAX_SIDE.pow(2),
        Some(plies) => plies,
        None => 24 + 16_000 / score as usize,
    }
}

/// The nodes to spend on a position with this score that should be won within `most` plies.
fn worth(score: i32, stones: usize, most: usize) -> u64 {
    match plies_to_end(score) {
        Some(_) if score < 0 => 0,
        Some(plies) if plies <= most => {
            ((30.0 * 1.35_f64.powi(plies as i32)) as u64).min(NODES_FOR_A_WIN)
        }
        Some(_) => NODES_TO_GO_ON,
        // The first moves decide the size of the whole proof.
        None => (NODES_FOR_AN_ESTIMATE << (8_usize.saturating_sub(stones) * 3 / 4))
            .max(if plies(score) > most { NODES_TO_GO_ON } else { 0 }),
    }
}
