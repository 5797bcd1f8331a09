//! The scores that a position may still have, and the move that goes with them.

use inarow_search::Game;

use crate::engine::Bound;
use crate::score::win_score;
use crate::{Cell, Position};

/// What is proven about the score of one position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scores {
    /// The score lies between these two, both included.
    pub(crate) least: i32,
    pub(crate) most: i32,
    /// A move that achieves `least`. Without one, every move does.
    pub(crate) witness: Option<Cell>,
}

impl Scores {
    /// All that takes no search. The score is exact if the game is over or the mover wins at once.
    pub(crate) fn at_sight(position: &Position) -> Self {
        let empty = position.empty_cells() as i32;
        let witness = win_at_once(position);
        let (least, most) = if let Some(outcome) = position.outcome() {
            (outcome as i32 * win_score(empty, 0), outcome as i32 * win_score(empty, 0))
        } else if witness.is_some() {
            (win_score(empty, 1), win_score(empty, 1))
        } else {
            (-win_score(empty, 2), win_score(empty, 3))
        };
        Self { least, most, witness }
    }

    pub(crate) fn learn(&mut self, bound: Bound) {
        match bound {
            Bound::AtLeast(score, cell) if score > self.least => {
                (self.least, self.witness) = (score, Some(cell));
            }
            Bound::AtLeast(..) => {}
            Bound::AtMost(score) => self.most = self.most.min(score),
        }
    }

    /// Whether it takes a search to tell if the score is at least `target`.
    pub(crate) fn leave_open(&self, target: i32) -> bool {
        self.least < target && target <= self.most
    }

    /// The answer to `target`, unless they leave it open. The game must not be over.
    pub(crate) fn decide(&self, position: &Position, target: i32) -> Option<Bound> {
        if self.least >= target {
            self.best(position).map(|best| Bound::AtLeast(self.least, best))
        } else {
            (self.most < target).then_some(Bound::AtMost(self.most))
        }
    }

    /// A move that achieves `least`.
    pub(crate) fn best(&self, position: &Position) -> Option<Cell> {
        self.witness.or_else(|| most_natural(position, position.moves()))
    }
}

/// A move that ends the game with a win: by a line, or by leaving x only forbidden cells.
fn win_at_once(position: &Position) -> Option<Cell> {
    let mover = position.to_move();
    let may_strand = position.rules().rule().restricts(!mover);
    let strands = |&cell: &Cell| position.after(cell).winner() == Some(mover);
    let line = position.winning_moves(mover).next();
    line.or_else(|| may_strand.then(|| position.moves().find(strands)).flatten())
}

/// Among moves of equal value, the one that a person would expect: a win, else a block, else the most central.
pub(crate) fn most_natural(position: &Position, moves: impl Iterator<Item = Cell>) -> Option<Cell> {
    let (rules, mover) = (position.rules(), position.to_move());
    let off_centre = |index: usize, length: usize| (2 * index).abs_diff(length - 1).pow(2);
    moves.min_by_key(|&cell| {
        let vertical = if rules.gravity() { 0 } else { off_centre(cell.row(), rules.height()) };
        let distance = off_centre(cell.column(), rules.width()) + vertical;
        (!position.completes_line(mover, cell), !position.completes_line(!mover, cell), distance)
    })
}
