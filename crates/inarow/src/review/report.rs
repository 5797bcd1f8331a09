//! What a review has found.

use inarow_search::{Outcome, Stop};

use super::{Grade, Value};
use crate::explain::Reason;
use crate::{Cell, Position, Side};

/// The review of a game. It serialises to JSON.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The reviewed moves in the order of play. A review works backwards,
    /// so an unfinished one lacks the first moves.
    pub moves: Vec<MoveReview>,
    /// The number of moves in the game.
    pub total: usize,
    /// The position after the last move.
    pub end: Position,
    /// The value of that position for the side to move.
    pub value: Value,
    /// [`Stop::Cancelled`] if the review was cut short.
    pub stop: Option<Stop>,
}

/// The review of one move. All values are for its player, the move counted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MoveReview {
    /// The position in which it was played.
    pub position: Position,
    /// The move.
    pub cell: Cell,
    /// How good it was. That is an estimate unless [`is_proven`](Self::is_proven).
    pub grade: Grade,
    /// The value of the position, which is that of its best move.
    pub before: Value,
    /// The value of the move that was played.
    pub after: Value,
    /// A better move, from the grade [`Grade::Inaccuracy`] on.
    pub better: Option<Cell>,
    /// The play that punishes a mistake or blunder, beginning with the opponent's reply.
    pub line: Vec<Cell>,
    /// Whether `line` is proven to be best play, and not merely expected.
    pub line_is_proven: bool,
    /// Reasons about the position after the move. They are searched for after a mistake or a
    /// quicker loss. Other moves get only those that the threats on the board show.
    pub reasons: Vec<Reason>,
    /// The win or the loss in one that the move has overlooked.
    pub overlooked: Option<Oversight>,
}

/// A line that one move could have completed or stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Oversight {
    /// Who overlooked it.
    pub side: Side,
    /// Whether it was that side's own win, and not the opponent's.
    pub is_win: bool,
    /// The cells that complete the line.
    pub cells: Vec<Cell>,
}

/// Where the win of a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProvenWin {
    /// The winner.
    pub side: Side,
    /// The move after which the win is proven and never let go; 0 if it is so from the start.
    pub number: usize,
}

impl Review {
    /// The mistake that decided the game: the loser's last, or anyone's last if nobody is losing.
    pub fn turning_point(&self) -> Option<&MoveReview> {
        let loser = match self.value.prospects() {
            ahead if ahead > 0.5 => Some(!self.end.to_move()),
            behind if behind < -0.5 => Some(self.end.to_move()),
            _ => None,
        };
        let mut mistakes = self.moves.iter().filter(|played| played.grade >= Grade::Mistake);
        let of_loser = mistakes.clone().rfind(|played| Some(played.side()) == loser);
        of_loser.or_else(|| mistakes.next_back())
    }

    /// Where the win began, if the last position is a proven win and the review reaches back so far.
    pub fn proven_win(&self) -> Option<ProvenWin> {
        let winner = |value: Value, mover: Side| match value.verdict().outcome()? {
            Outcome::Win => Some(mover),
            Outcome::Loss => Some(!mover),
            Outcome::Draw => None,
        };
        let side = winner(self.value, self.end.to_move())?;
        let is_open = |played: &&MoveReview| winner(played.before, played.side()) != Some(side);
        let is_complete = self.total > 0 && self.moves.len() == self.total;
        let number = self.moves.iter().rfind(is_open).map(MoveReview::number);
        Some(ProvenWin { side, number: number.or(is_complete.then_some(0))? })
    }
}

impl MoveReview {
    /// The number of the move: 1 for the first stone on the board.
    pub fn number(&self) -> usize {
        self.position.stones() + 1
    }

    /// Who played it.
    pub fn side(&self) -> Side {
        self.position.to_move()
    }

    /// Whether the outcomes before and after the move are proven, and so its grade.
    pub fn is_proven(&self) -> bool {
        self.before.is_proven() && self.after.is_proven()
    }

    /// Whether there is something to find in its place: it is a mistake, overlooks a win or a
    /// loss in one, or at least doubles the way to a win or halves that to a loss.
    pub fn is_worth_a_retry(&self) -> bool {
        let plies = self.before.verdict().plies().zip(self.after.verdict().plies());
        let is_far_off =
            plies.is_some_and(|(best, played)| best.max(played) >= 2 * best.min(played));
        self.better.is_some()
            && (self.grade >= Grade::Mistake || self.overlooked.is_some() || is_far_off)
    }
}
