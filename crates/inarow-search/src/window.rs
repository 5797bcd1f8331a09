//! The windows and bounds of alpha-beta.

use std::fmt::{self, Display};
use std::ops::Neg;

use crate::Score;

/// The scores that can still matter. Negation gives the other player's view.
///
/// ```
/// use inarow_search::{Bound, Score, Window};
///
/// let window = Window { alpha: Score::ZERO, beta: Score::INFINITY };
/// assert_eq!((-window).beta, Score::ZERO);
/// assert_eq!(window.bound(Score::estimate(-3)), Bound::AtMost);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// What the side to move is already sure of.
    pub alpha: Score,
    /// What the opponent can already hold it to.
    pub beta: Score,
}

impl Window {
    /// From −∞ to +∞.
    pub const FULL: Self = Self { alpha: Score::LOWEST, beta: Score::INFINITY };

    /// What a score found with this window says about the true one.
    #[inline]
    pub fn bound(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score <= self.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }

    /// The window that holds `score` alone.
    pub(crate) fn around(score: Score) -> Self {
        Self { alpha: score.plus(-1), beta: score.plus(1) }
    }
}

impl Neg for Window {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// How a score relates to the true one. Negation gives the other player's view.
///
/// ```
/// use inarow_search::Bound;
///
/// assert_eq!((-Bound::AtLeast).to_string(), "≤");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Bound {
    /// The true score is this or less.
    AtMost,
    /// The true score is this.
    Exact,
    /// The true score is this or more.
    AtLeast,
}

impl Neg for Bound {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::AtMost => Self::AtLeast,
            Self::Exact => Self::Exact,
            Self::AtLeast => Self::AtMost,
        }
    }
}

impl Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AtMost => "≤",
            Self::Exact => "=",
            Self::AtLeast => "≥",
        })
    }
}
