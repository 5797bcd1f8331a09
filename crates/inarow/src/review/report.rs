//! What a review has found.

use inarow_search::{Outcome, Stop};

use super::ending::DecisiveThreat;
use super::grade::Grade;
use super::value::{RatedMove, Value};
use crate::explain::{Oversight, Reason};
use crate::{Cell, Position, Side};

/// The review of a game.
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
    /// The threat on which the game was won, if it was.
    pub decided_by: Option<DecisiveThreat>,
    /// [`Stop::Cancelled`] if the review was cut short.
    pub stop: Option<Stop>,
    /// So many of the first moves have had no [second look](super::reconsider).
    pub(super) first_look: usize,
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
    /// A better move with its own value. Every grade from [`Grade::Inaccuracy`] on has one.
    pub better: Option<RatedMove>,
    /// The play that punishes a mistake or blunder, beginning with the opponent's reply.
    pub line: Vec<Cell>,
    /// Whether `line` is proven to be best play, and not merely expected.
    pub line_is_proven: bool,
    /// Reasons about the position after the move. They are searched for after a mistake or a
    /// quicker loss. Other moves get only those that the threats on the board show.
    pub reasons: Vec<Reason>,
    /// For a mistake or blunder: the reasons about the position after the better move.
    pub better_reasons: Vec<Reason>,
    /// The win or the loss in one that the move has overlooked.
    pub overlooked: Option<Oversight>,
    /// The play that is expected from its position.
    pub(super) expected: Vec<Cell>,
}

/// Where the win of a game began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProvenWin {
    /// The winner.
    pub side: Side,
    /// The move after which the win is proven and never let go; 0 if it is so from the start.
    pub number: usize,
    /// Whether the position before that move is proven not to be won. Else the win may be older.
    pub is_exact: bool,
}

impl Review {
    /// The mistake that decided the game: the loser's last, or anyone's last if nobody is losing.
    pub fn turning_point(&self) -> Option<&MoveReview> {
        let mut mistakes = self.moves.iter().filter(|played| played.grade >= Grade::Mistake);
        let of_loser = mistakes.clone().rfind(|played| Some(played.side()) == self.loser());
        of_loser.or_else(|| mistakes.next_back())
    }

    /// Whether the turning point, or that there is none, rests on no estimate and no missing move.
    pub fn turning_point_is_proven(&self) -> bool {
        let is_last = |played: &&MoveReview| self.loser().is_none_or(|side| side == played.side());
        let from = self.turning_point().filter(is_last).map(MoveReview::number);
        let mut deciding = self.moves.iter().filter(|played| Some(played.number()) >= from);
        self.value.is_proven()
            && (from.is_some() || self.is_complete())
            && deciding.all(MoveReview::is_proven)
    }

    /// The number of grades that are estimates and have had no [second look](super::reconsider).
    pub fn doubtful(&self) -> usize {
        self.moves.iter().take(self.first_look).filter(|played| !played.is_proven()).count()
    }

    /// Whether every move is reviewed.
    pub fn is_complete(&self) -> bool {
        self.moves.len() == self.total
    }

    /// Where the win began, if the last position is a proven win and the review reaches back so far.
    pub fn proven_win(&self) -> Option<ProvenWin> {
        let side = !self.loser().filter(|_| self.value.is_proven())?;
        // Whether the position before a move is won for that side, where that is proven.
        let is_won = |played: &MoveReview| {
            let verdict = played.before.verdict();
            let win = if played.side() == side { Outcome::Win } else { Outcome::Loss };
            let is_possible = verdict.at_least() == win || verdict.at_most() == win;
            if is_possible { verdict.outcome().map(|_| true) } else { Some(false) }
        };
        let (number, is_exact) = match self.moves.iter().rfind(|it| is_won(it) != Some(true)) {
            Some(last) => (last.number(), is_won(last).is_some()),
            None => (self.total > 0 && self.is_complete()).then_some((0, true))?,
        };
        Some(ProvenWin { side, number, is_exact })
    }

    fn loser(&self) -> Option<Side> {
        match self.value.prospects() {
            ahead if ahead > 0.5 => Some(!self.end.to_move()),
            behind if behind < -0.5 => Some(self.end.to_move()),
            _ => None,
        }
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
