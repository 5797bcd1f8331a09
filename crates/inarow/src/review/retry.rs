//! Judges another move in the place of one that was played.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use inarow_search::{Game, Limits};
use serde::Serialize;

use super::analysis::Analysis;
use super::value::{RatedMove, Value};
use crate::explain::{Explainer, Reason};
use crate::{Cell, IllegalMove, Position, Record, Solver};

/// The move of a game that is tried again. A bare [`Cell`] converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The move, which under Renju may be a forbidden one.
    pub cell: Cell,
    /// The better move that a review has named. It counts as better unless a proof says otherwise.
    pub better: Option<Cell>,
}

impl From<Cell> for Played {
    fn from(cell: Cell) -> Self {
        Self { cell, better: None }
    }
}

/// How a try compares with the move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Judgement {
    /// It is better, and no move is known to be better still.
    Found,
    /// It is better, but another move is better still.
    Better,
    /// It is not known to be better or worse.
    Same,
    /// It is worse.
    Worse,
}

/// The best, the played and the tried move of a position. [`Say`](crate::words::Say) gives the
/// judgement, or without a try the task; it never gives the best move away.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Retry {
    /// The position before the move.
    pub position: Position,
    /// What that position is worth.
    pub value: Value,
    /// The best move that was found.
    pub best: RatedMove,
    /// The move of the game.
    pub played: RatedMove,
    /// The move that is tried in its place.
    pub tried: Option<RatedMove>,
    /// Reasons about the position after the try.
    pub reasons: Vec<Reason>,
    advised: Option<Cell>,
}

/// Compares the move that was `played` in `position` with the best one and one that is `tried`.
///
/// It searches as a [review](super::review) does: `limits` hold for the position and for each of
/// these moves. The outcome decides, and then the distance. A proven win beats every estimate, and
/// every estimate a proven loss.
///
/// # Errors
/// If one of the moves is illegal.
///
/// # Panics
/// If the position belongs to another game than the solver.
pub fn retry(
    solver: &Solver,
    position: &Position,
    played: impl Into<Played>,
    tried: Option<Cell>,
    limits: &Limits,
) -> Result<Retry, IllegalMove> {
    let Played { cell, better: advised } = played.into();
    Record::from(*position).play_recorded(cell)?;
    tried.iter().chain(&advised).try_for_each(|&cell| position.check(cell))?;
    let mut analysis = Analysis::new(solver, limits);
    let here = analysis.assess(position);
    let favourite = here.best.ok_or(IllegalMove::GameOver)?;
    let mut rated = Vec::from_iter(favourite.value().is_proven().then_some(favourite));
    let mut rate = |cell: Cell| {
        let known = rated.iter().copied().find(|it| it.cell() == cell);
        known.unwrap_or_else(|| {
            rated.push(analysis.examine(position, cell, here.value));
            rated[rated.len() - 1]
        })
    };
    let (played, tried, advice) = (rate(cell), tried.map(&mut rate), advised.map(&mut rate));
    if advice.is_none() && !favourite.value().is_proven() {
        rated.extend(analysis.improve(position, (cell, played.value()), favourite));
    }
    let reasons = tried.map_or(Vec::new(), |tried| {
        let verdict = tried.value().verdict().weak().for_previous_move();
        let (next, limits) = (position.after(tried.cell()), analysis.allowance().share(100));
        Explainer::new(solver, &next, Some(tried.cell()), verdict, &limits).of_position()
    });
    let (position, value) = (*position, here.value);
    let retry = Retry { position, value, best: played, played, tried, reasons, advised };
    let order = |one: &RatedMove, other: &RatedMove| {
        retry.gain(*one).cmp(&retry.gain(*other)).then(one.value().compare(other.value()))
    };
    Ok(Retry { best: rated.into_iter().max_by(order).unwrap_or(played), ..retry })
}

impl Retry {
    /// Whether some move is better than the one that was played.
    pub fn is_worth_it(&self) -> bool {
        self.gain(self.best) == Greater
    }

    /// The judgement on the try, if there is one.
    pub fn judgement(&self) -> Option<Judgement> {
        let tried = self.tried?;
        Some(match (self.gain(tried), tried.value().rank(self.best.value())) {
            (Greater, Less) => Judgement::Better,
            (Greater, _) => Judgement::Found,
            (Equal, _) => Judgement::Same,
            (Less, _) => Judgement::Worse,
        })
    }

    /// Whether the outcomes of the three moves are proven, and how they compare too.
    pub fn is_proven(&self) -> bool {
        let is_settled = |one: RatedMove, other: RatedMove| {
            let (one, other) = (one.value(), other.value());
            let are_exact = one.verdict().is_exact() && other.verdict().is_exact();
            one.is_proven()
                && other.is_proven()
                && (are_exact || one.beats(other) || other.beats(one))
        };
        let is_placed = |it: RatedMove| {
            it.is_best_in(self.value)
                || (is_settled(self.best, it) && self.best.value().beats(it.value()))
        };
        is_placed(self.played)
            && self.tried.is_none_or(|tried| is_placed(tried) && is_settled(tried, self.played))
    }

    /// How `other` compares with the move that was played.
    fn gain(&self, other: RatedMove) -> Ordering {
        let (value, played) = (other.value(), self.played.value());
        if other.cell() == self.played.cell() {
            Equal
        } else if Some(other.cell()) != self.advised || played.beats(value) {
            value.rank(played)
        } else if value.is_proven() || played.is_proven() {
            value.rank(played).max(Equal)
        } else {
            Greater
        }
    }
}
