//! One answer, held against the truth.

use crate::judge::truth::{Truth, claim};
use crate::player::{Forfeit, Reply};
use crate::{Cell, Outcome, Position};

/// An agent's answer in a position, and what is true there.
#[derive(Clone, Debug)]
pub struct Trial {
    /// What is true.
    pub truth: Truth,
    /// What it said, or why it said nothing.
    pub reply: Result<Reply, Forfeit>,
    /// The plies that it is meant to look ahead.
    pub(super) depth: usize,
}

impl Trial {
    pub(super) fn position(&self) -> &Position {
        self.truth.position()
    }

    pub(super) fn empty_cells(&self) -> usize {
        self.position().empty_cells()
    }

    /// Why the reply is neither a value nor a legal move, if so.
    pub fn forfeit(&self) -> Option<Forfeit> {
        match &self.reply {
            Ok(reply) => {
                Some(Forfeit::new(reply.spot?.cell(self.position()).err()?, self.position()))
            }
            Err(forfeit) => Some(forfeit.clone()),
        }
    }

    /// Its move, if that is legal.
    pub(super) fn cell(&self) -> Option<Cell> {
        self.reply.as_ref().ok()?.spot?.cell(self.position()).ok()
    }

    /// The value that it gave.
    pub fn value(&self) -> Option<f64> {
        self.reply.as_ref().ok()?.value
    }

    /// The outcome that its value claims, where its depth reaches the true one.
    pub(super) fn claim(&self) -> Option<Outcome> {
        self.value().map(claim).filter(|_| self.truth.depth() <= self.depth)
    }

    /// Whether its value has the wrong sign, though its depth reaches the outcome.
    pub fn has_wrong_value(&self) -> bool {
        self.claim().is_some_and(|claim| claim != self.truth.outcome())
    }

    /// Its move and the outcome after that, if its depth shows that the move spoils the outcome.
    pub fn wrong_move(&self) -> Option<(Cell, Outcome)> {
        let cell = self.cell()?;
        (self.truth.depth_against(cell)? <= self.depth).then(|| (cell, self.truth.after(cell)))
    }

    /// The least depth at which the answer is wrong, if its own depth is at least that.
    pub(super) fn wrong_from(&self) -> Option<usize> {
        let of_value = self.has_wrong_value().then(|| self.truth.depth());
        let of_move = self.wrong_move().and_then(|(cell, _)| self.truth.depth_against(cell));
        [self.forfeit().map(|_| 0), of_value, of_move].into_iter().flatten().min()
    }

    pub(super) fn is_wrong(&self) -> bool {
        self.wrong_from().is_some()
    }

    pub(super) fn changed_board(&self) -> bool {
        self.reply.as_ref().is_ok_and(|it| it.changed_board)
    }
}
