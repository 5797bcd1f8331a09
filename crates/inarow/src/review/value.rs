//! The worth of a move or a position.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use inarow_search::Outcome;

use crate::{Cell, ProvenMove, Verdict};

/// An estimate stays short of the certainty that only a proof gives.
const SUREST_ESTIMATE: f64 = 0.99;
/// Estimates that lie closer than this count as equal.
const MARGIN: f64 = 0.15;

/// The worth of a move or position for one player.
///
/// ```
/// use inarow::{Verdict, review::Value};
///
/// let value = Value::from(Verdict::win_in(7));
/// assert!(matches!(value, Value::Proven { .. }));
/// assert_eq!((value.prospects(), value.estimate()), (1.0, None));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// The outcome is proven.
    #[non_exhaustive]
    Proven {
        /// The outcome, with what is proven about its distance.
        verdict: Verdict,
    },
    /// The outcome is open.
    #[non_exhaustive]
    Estimated {
        /// What is ruled out, which may be nothing.
        bounds: Verdict,
        /// The search's opinion from -1 to 1, once it has one.
        guess: Option<f64>,
    },
}

impl Value {
    pub(super) fn new(verdict: Verdict, guess: Option<f64>) -> Self {
        match verdict.outcome() {
            Some(_) => Self::Proven { verdict },
            None => Self::Estimated { bounds: verdict, guess },
        }
    }

    /// What is proven, which may be nothing.
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Proven { verdict } | Self::Estimated { bounds: verdict, .. } => verdict,
        }
    }

    /// Whether the outcome is proven.
    pub fn is_proven(self) -> bool {
        matches!(self, Self::Proven { .. })
    }

    /// The estimate, above -1 (losing) and below 1 (winning). `None` if the outcome is
    /// proven, or nothing has been estimated yet.
    pub fn estimate(self) -> Option<f64> {
        matches!(self, Self::Estimated { guess: Some(_), .. }).then(|| self.prospects())
    }

    /// One number for a chart: 1, 0 or -1 for a proven win, draw or loss, else the estimate.
    pub fn prospects(self) -> f64 {
        let [least, most] = [self.verdict().at_least(), self.verdict().at_most()].map(number);
        let guess = self.guess().unwrap_or(0.0).clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE);
        // In hundredths, as it is shown. Adding zero turns -0 into 0.
        (guess.clamp(least, most) * 100.0).round() / 100.0 + 0.0
    }

    fn guess(self) -> Option<f64> {
        match self {
            Self::Proven { verdict } => verdict.outcome().map(number),
            Self::Estimated { guess, .. } => guess,
        }
    }

    /// Turns the value of a position into that of the move that led to it.
    pub(super) fn for_previous_move(self) -> Self {
        Self::new(self.verdict().for_previous_move(), self.guess().map(|guess| -guess))
    }

    /// The same prospects beside another verdict. What is no longer proven becomes the estimate.
    pub(super) fn with_verdict(self, verdict: Verdict) -> Self {
        Self::new(verdict, self.guess())
    }

    /// This value, with all that `proven` adds to its verdict.
    pub(super) fn knowing(self, proven: Verdict) -> Self {
        self.with_verdict(self.verdict().and(proven))
    }

    /// This value of a move, which is worth no more than its `position`.
    pub(super) fn capped_by(self, position: Self) -> Self {
        self.knowing(Verdict::between(Verdict::UNKNOWN, position.verdict()))
    }

    /// Whether it is proven to be strictly better than `other`.
    pub(super) fn beats(self, other: Self) -> bool {
        self.verdict().is_better_than(other.verdict())
    }

    /// Orders two moves by what clearly sets them apart: a proof, or estimates that lie far apart.
    pub(super) fn rank(self, other: Self) -> Ordering {
        match (self.verdict().outcome(), other.verdict().outcome()) {
            _ if self.beats(other) => Greater,
            _ if other.beats(self) => Less,
            (Some(Outcome::Win), None) | (None, Some(Outcome::Loss)) => Greater,
            (Some(Outcome::Loss), None) | (None, Some(Outcome::Win)) => Less,
            _ if (self.prospects() - other.prospects()).abs() < MARGIN => Equal,
            _ => self.prospects().total_cmp(&other.prospects()),
        }
    }

    /// Orders by prospects, and among equals prefers the proof, the quicker win and the slower loss.
    pub(super) fn compare(self, other: Self) -> Ordering {
        let pace = |value: Self| {
            let plies = value.verdict().plies_at_most().map_or(i64::MAX, |plies| plies as i64);
            -plies * value.verdict().outcome().map_or(0, |outcome| outcome as i64)
        };
        let guess = |value: Self| value.guess().unwrap_or(0.0);
        (self.prospects().total_cmp(&other.prospects()))
            .then(self.is_proven().cmp(&other.is_proven()))
            .then(pace(self).cmp(&pace(other)))
            .then(self.verdict().is_exact().cmp(&other.verdict().is_exact()))
            .then(guess(self).total_cmp(&guess(other)))
    }
}

fn number(outcome: Outcome) -> f64 {
    f64::from(outcome as i8)
}

impl From<Verdict> for Value {
    fn from(verdict: Verdict) -> Self {
        Self::new(verdict, None)
    }
}

/// A move with its own value. All that the move is said to achieve comes from a [`ProvenMove`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedMove {
    cell: Cell,
    value: Value,
}

impl RatedMove {
    /// The move of `proof`. What is `expected` of it gives only an upper bound and the estimate.
    pub(super) fn new(proof: ProvenMove, expected: Value) -> Self {
        Self {
            cell: proof.cell(),
            value: expected.with_verdict(proof.verdict()).capped_by(expected),
        }
    }

    /// The move.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// What it is worth to its player, the move counted.
    pub fn value(self) -> Value {
        self.value
    }

    /// Whether it is proven to be as good as any move of a position of this `value`.
    pub(super) fn is_best_in(self, value: Value) -> bool {
        self.value.verdict().is_no_worse_than(value.verdict())
    }
}
