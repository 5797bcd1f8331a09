//! Which of the two players acts, and who has which side.
//!
//! Without Swap2 the first player has x. With it the first places three stones, and the second
//! takes a side, or adds two stones and leaves that choice to the first.

use inarow::{Position, Side};

/// The stones on the board at each of the two choices.
const CHOICES_AT: [usize; 2] = [3, 5];

/// What a player decides in Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pick {
    Take(Side),
    Add,
}

/// What the player whose turn it is has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Duty {
    Move,
    /// Place the stones of both sides, until there are so many.
    Place(usize),
    Choose {
        may_add: bool,
    },
}

/// Players count from 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Seating {
    is_swap2: bool,
    /// The choices made, followed by those that were taken back.
    picks: Vec<Pick>,
    made: usize,
}

impl Seating {
    pub(super) fn new(is_swap2: bool) -> Self {
        Self { is_swap2, ..Self::default() }
    }

    /// The player who has `side`, once that is settled.
    pub(super) fn player_of(&self, side: Side) -> Option<usize> {
        match self.picks[..self.made].last() {
            _ if !self.is_swap2 => Some(side as usize),
            Some(&Pick::Take(taken)) => Some((self.made + usize::from(side != taken)) % 2),
            _ => None,
        }
    }

    /// Whose turn it is in `position`, and to do what.
    pub(super) fn turn(&self, position: &Position) -> (usize, Duty) {
        match self.player_of(position.to_move()) {
            Some(player) => (player, Duty::Move),
            None if position.stones() < CHOICES_AT[self.made] => {
                (self.made, Duty::Place(CHOICES_AT[self.made]))
            }
            None => (1 - self.made, Duty::Choose { may_add: self.made == 0 }),
        }
    }

    pub(super) fn pick(&mut self, pick: Pick) {
        self.forget_undone();
        self.picks.push(pick);
        self.made += 1;
    }

    pub(super) fn forget_undone(&mut self) {
        self.picks.truncate(self.made);
    }

    /// Takes back the last choice, if no stone has followed it in `position`.
    pub(super) fn undo(&mut self, position: &Position) -> bool {
        let is_last = self.made > 0 && position.stones() == CHOICES_AT[self.made - 1];
        self.made -= usize::from(is_last);
        is_last
    }

    /// Makes the choice that was last taken back, if there is one.
    pub(super) fn redo(&mut self) -> bool {
        let is_there = self.made < self.picks.len();
        self.made += usize::from(is_there);
        is_there
    }
}
