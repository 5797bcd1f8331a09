//! The advisor's forecasts for a player, who plays moves and takes them back.

use super::super::bits::Bits;
use super::super::board::Masks;
use super::super::node::Node;
use super::super::question::Question;
use super::weights::Weights;
use super::{Advisor, has_learnt};
use crate::{Cell, Position, Rules};

/// Estimates the positions that follow from one. It proves nothing.
pub struct Estimator {
    advisor: Box<Advisor<'static>>,
    masks: Masks<u64, 2>,
    /// The first position, and the one after each move.
    nodes: Vec<Node<u64, 2>>,
}

impl Estimator {
    /// Whether the advisor has learnt a game.
    pub fn knows(rules: Rules) -> bool {
        rules.gravity() && has_learnt(rules.win(), rules.cells())
    }

    /// Whether its weights are there. The site gets them late.
    pub fn is_at_hand() -> bool {
        Weights::loaded().is_some()
    }

    /// One for `position`, if it [knows](Self::knows) the game and is at hand.
    pub fn new(position: &Position) -> Option<Self> {
        let rules = Some(position.rules()).filter(|&it| Self::knows(it))?;
        let masks = Masks::new(0, rules, rules.height());
        let board = masks.board(0, 0);
        Some(Self { advisor: Advisor::of(board)?, nodes: vec![Node::new(board, position)], masks })
    }

    /// How many moves it has followed.
    pub fn moves(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Follows a move that does not end the game.
    pub fn play(&mut self, cell: Cell) {
        let board = self.masks.board(0, 4);
        let cell = Bits::bit(cell.column() * board.stride + cell.row());
        self.nodes.push(self.nodes[self.moves()].play(board, cell));
    }

    /// Takes back all but so many `moves`.
    pub fn keep(&mut self, moves: usize) {
        self.nodes.truncate(moves + 1);
    }

    /// The natural logarithm of the odds that the side to move wins with best play, where a draw
    /// counts as half a win. It is infinite if that side can win at once.
    pub fn log_odds(&mut self) -> f32 {
        let (board, node) = (self.masks.board(0, 4), self.nodes[self.moves()]);
        if node.wins(board).any() {
            return f32::INFINITY;
        }
        let mut chance = |target| self.advisor.forecast(board, &Question { node, target }).chance;
        let points = f32::midpoint(chance(0), chance(1));
        libm::logf(points / (1.0 - points))
    }
}
