//! A score as it leaves a search: proven or estimated.

use std::fmt::{self, Display};
use std::ops::Neg;

use crate::Score;
use crate::numerals::exact;

/// What a position is worth to one player. Negation gives the other player's view.
///
/// ```
/// use inarow_search::{Score, Worth};
///
/// assert_eq!(Worth::Proven(Score::ZERO).to_string(), "0");
/// assert_eq!(Worth::Estimate(Score::ZERO).to_string(), "≈0");
/// assert_eq!((-Worth::Estimate(Score::win_in(3))).to_string(), "≈loss in 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// It follows from the rules alone.
    Proven(Score),
    /// The evaluation had a part in it, a beam guessed it, or the search was cut short.
    Estimate(Score),
}

impl Worth {
    pub(crate) fn new(score: Score, is_proven: bool) -> Self {
        if is_proven { Self::Proven(score) } else { Self::Estimate(score) }
    }

    /// The worth of a node, below which the search `has_estimated` some leaf or not.
    pub(crate) fn of_node(score: Score, has_estimated: bool) -> Self {
        let is_proven = match score.outcome() {
            // A win is certain at any depth, but its margin is not.
            Some(_) => !has_estimated || score.margin().is_none(),
            None => score.is_infinite() || !has_estimated,
        };
        Self::new(score, is_proven)
    }

    /// Its place on the scale, proven or not.
    pub fn score(self) -> Score {
        let (Self::Proven(score) | Self::Estimate(score)) = self;
        score
    }

    /// That as a [number](Score::number).
    pub fn number(self) -> i32 {
        self.score().number()
    }

    /// The same without rounding an estimate.
    pub fn real(self) -> f64 {
        self.score().points().unwrap_or_else(|| self.number().into())
    }

    /// Whether it is no proof.
    pub fn is_estimate(self) -> bool {
        matches!(self, Self::Estimate(_))
    }
}

impl Neg for Worth {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.score(), !self.is_estimate())
    }
}

impl Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self.score().points() {
            Some(points) if !self.is_estimate() => exact(points),
            _ => self.score().to_string(),
        };
        let mark = if self.is_estimate() && !text.starts_with('≈') { "≈" } else { "" };
        f.pad(&format!("{mark}{text}"))
    }
}
