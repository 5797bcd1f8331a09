//! Judges another move in the place of one that was played.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::sync::Arc;

use inarow_search::{Game, Limits, Outcome};
use serde::Serialize;

use super::Value;
use super::allowance::allowance_for;
use super::phrases::{best_predicate, caveat, predicate, subject};
use super::values::values;
use crate::explain::{Reason, Walk};
use crate::words::{Say, Voice};
use crate::{Cell, IllegalMove, Position, Solver};

/// Estimates that lie closer than this count as equal.
const MARGIN: f64 = 0.15;

/// How a try compares with the move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Judgement {
    /// It is better, and as good as the best move.
    Found,
    /// It is better, but another move is better still.
    Better,
    /// It is not known to be better or worse.
    Same,
    /// It is worse.
    Worse,
}

/// The best, the played and the tried move of a position, each with its value.
/// [`Say`] gives the judgement, or without a try the task; it never gives the best move away.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Retry {
    /// The position before the move.
    pub position: Position,
    /// The best move.
    pub best: (Cell, Value),
    /// The move of the game.
    pub played: (Cell, Value),
    /// The move that is tried in its place.
    pub tried: Option<(Cell, Value)>,
    /// Reasons about the position after the try.
    pub reasons: Vec<Reason>,
}

/// Compares the move that was `played` in `position` with the best one and one that is `tried`,
/// within `limits`, or in a second if they limit neither time nor nodes.
///
/// The outcome decides, and then the distance. A proven win beats every estimate, and every
/// estimate a proven loss.
///
/// # Errors
/// If one of the moves is illegal.
///
/// # Panics
/// If the position belongs to another game than the solver.
pub fn retry(
    solver: &Arc<Solver>,
    position: &Position,
    played: Cell,
    tried: Option<Cell>,
    limits: &Limits,
) -> Result<Retry, IllegalMove> {
    [played].iter().chain(&tried).try_for_each(|&cell| position.check(cell))?;
    let allowance = allowance_for(limits);
    let values = values(solver, position, &allowance.share(75), |_| {});
    let valued = |cell: Cell| values.of(cell).map(|value| (cell, value));
    let (best, played) = values.best().zip(valued(played)).ok_or(IllegalMove::GameOver)?;
    let tried = tried.and_then(valued);
    let reasons = tried.map_or(Vec::new(), |(cell, value)| {
        let (next, verdict) = (position.after(cell), value.verdict().weak().for_previous_move());
        Walk::new(solver, &next, Some(cell), verdict, &allowance.share(100)).of_position()
    });
    Ok(Retry { position: *position, best, played, tried, reasons })
}

impl Retry {
    /// Whether some move is better than the one that was played.
    pub fn is_worth_it(&self) -> bool {
        rank(self.best.1, self.played.1) == Greater
    }

    /// The judgement on the try, if there is one.
    pub fn judgement(&self) -> Option<Judgement> {
        let (_, tried) = self.tried?;
        Some(match (rank(tried, self.played.1), rank(tried, self.best.1)) {
            (Greater, Less) => Judgement::Better,
            (Greater, _) => Judgement::Found,
            (Equal, _) => Judgement::Same,
            (Less, _) => Judgement::Worse,
        })
    }

    /// Whether the outcomes of all three moves are proven.
    pub fn is_proven(&self) -> bool {
        [self.best, self.played].iter().chain(&self.tried).all(|(_, value)| value.is_proven())
    }

    /// What is left to find.
    fn task(&self, voice: Voice) -> &'static str {
        let [best, reached] = [self.best, self.tried.unwrap_or(self.played)]
            .map(|(_, value)| value.verdict().outcome());
        let (english, german) = match (self.is_worth_it(), best) {
            (false, Some(Outcome::Loss)) => (
                "Every move loses here, and none is proven to last longer than the game's",
                "Hier verliert jeder Zug, und keiner hält nachweislich länger als der der Partie",
            ),
            (false, _) => {
                ("No move is better than the game's", "Kein Zug ist besser als der der Partie")
            }
            (true, Some(Outcome::Loss)) => (
                "Every move loses here: find the one that holds out longest",
                "Hier verliert jeder Zug: Finde den, der am längsten durchhält",
            ),
            (true, Some(Outcome::Win)) if reached == best => {
                ("Find a quicker win", "Finde einen schnelleren Sieg")
            }
            (true, _) => ("Find a better move", "Finde einen besseren Zug"),
        };
        voice.pick(english, german)
    }
}

/// Orders two moves by what clearly sets them apart.
fn rank(one: Value, other: Value) -> Ordering {
    let (first, second) = (one.verdict(), other.verdict());
    let bound = |value: Value| value.verdict().plies_at_most().unwrap_or(usize::MAX);
    match (first.outcome(), second.outcome()) {
        (Some(Outcome::Win), Some(Outcome::Win)) => bound(other).cmp(&bound(one)),
        // A bound on a loss does not say that it takes so long.
        (Some(_), Some(_)) => first.is_no_worse_than(second).cmp(&second.is_no_worse_than(first)),
        (Some(Outcome::Win), None) | (None, Some(Outcome::Loss)) => Greater,
        (Some(Outcome::Loss), None) | (None, Some(Outcome::Win)) => Less,
        _ if (one.prospects() - other.prospects()).abs() < MARGIN => Equal,
        _ => one.prospects().total_cmp(&other.prospects()),
    }
}

impl Say for Retry {
    fn say(&self, voice: Voice) -> String {
        let (cell, value) = self.tried.unwrap_or(self.played);
        let (name, does) = (subject(cell, self.position.rules(), voice), predicate(value, voice));
        let (task, caveat) = (self.task(voice), caveat(self.is_proven(), voice));
        let (english, german) = match self.judgement() {
            None => return format!("{name} {does}. {task}{caveat}."),
            Some(Judgement::Found) => {
                let is_lost = value.verdict().outcome() == Some(Outcome::Loss);
                let praise =
                    if is_lost { "" } else { voice.pick("Well found! ", "Gut gefunden! ") };
                return format!("{praise}{name} {}{caveat}.", best_predicate(value, voice));
            }
            Some(Judgement::Better) => ("better", "besser"),
            Some(Judgement::Same) => ("no better", "nicht besser"),
            Some(Judgement::Worse) => ("worse", "schlechter"),
        };
        voice.pick(
            format!("{name} {does}: that is {english} than in the game. {task}{caveat}."),
            format!("{name} {does}: Das ist {german} als in der Partie. {task}{caveat}."),
        )
    }
}
