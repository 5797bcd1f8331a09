//! How good a move was.

use inarow_search::Outcome;
use serde::Serialize;

use super::value::Value;

/// The loss of prospects from which an estimate is an inaccuracy, a mistake and a blunder.
const INACCURACY: f64 = 0.25;
const MISTAKE: f64 = 0.5;
const BLUNDER: f64 = 0.9;
/// A win that may take more plies than this, as that of a whole strategy, counts as so much.
const FAR: usize = 24;
const FAR_WIN: f64 = 0.6;

/// How a move compares with the best one, from best to worst.
///
/// ```
/// use inarow::review::Grade;
///
/// assert!(Grade::Blunder > Grade::Mistake);
/// assert_eq!(Grade::Blunder.to_string(), "blunder");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// Proven to be as good as any move.
    Best,
    /// It keeps the outcome; as an estimate, no move looks clearly better.
    Good,
    /// It wins more slowly or loses sooner; as an estimate, it gives up a little.
    Inaccuracy,
    /// It turns a win into a draw; as an estimate, it gives up much.
    Mistake,
    /// It turns a win or a draw into a loss; as an estimate, it gives up the game.
    Blunder,
}

impl Grade {
    /// The grade of a move of the value `played` in a position of the value `before`.
    pub(super) fn of(before: Value, played: Value) -> Self {
        let (possible, reached) = (before.verdict(), played.verdict());
        match possible.outcome().zip(reached.outcome()) {
            None if before.beats(played) => Self::estimated(before, played).max(Self::Inaccuracy),
            None => Self::estimated(before, played),
            Some((from, Outcome::Loss)) if from != Outcome::Loss => Self::Blunder,
            Some((from, to)) if to < from => Self::Mistake,
            Some(_) if reached.is_no_worse_than(possible) => Self::Best,
            Some(_) if before.beats(played) => Self::Inaccuracy,
            Some(_) => Self::Good,
        }
    }

    fn estimated(before: Value, played: Value) -> Self {
        let [before, played] = [before, played].map(weight);
        // Letting a proven win go, or walking into a proven loss, matters however the rest looks.
        let is_decisive = before == 1.0 || played == -1.0;
        match before - played {
            lost if lost >= BLUNDER && played <= -MISTAKE => Self::Blunder,
            lost if lost >= MISTAKE || (is_decisive && lost >= INACCURACY) => Self::Mistake,
            lost if lost >= INACCURACY => Self::Inaccuracy,
            _ => Self::Good,
        }
    }
}

/// The prospects to hold against an estimate. Where a strategy is proven to win, many other moves
/// win too, and leaving it is no mistake.
fn weight(value: Value) -> f64 {
    let verdict = value.verdict();
    let is_far = !verdict.is_exact() && verdict.plies_at_most() > Some(FAR);
    value.prospects() * if is_far { FAR_WIN } else { 1.0 }
}
