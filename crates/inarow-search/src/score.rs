//! Scores, and how the end of a game gets one.

use std::error::Error;
use std::fmt::{self, Display};
use std::ops::Neg;
use std::str::FromStr;

use crate::Outcome;

/// The score of a win in no plies. Each ply takes one off.
const WON: i32 = 1_000_000;
/// The score of a win by no margin. Each point adds one.
const BY_MARGIN: i32 = 2 * WON;

/// The worth of a position for one player: a win, a loss, or an estimate between the two.
///
/// A draw counts as much as an estimate of 0, so it is the search that says,
/// in [`Report::outcome`](crate::Report::outcome), whether a 0 is proven.
/// Negation gives the other player's view.
///
/// ```
/// use inarow_search::{Outcome, Score};
///
/// assert!(Score::win_in(3) > Score::win_in(5));
/// assert!(Score::win_in(5) > Score::estimate(i32::MAX));
/// assert_eq!((-Score::win_in(4)).outcome(), Some(Outcome::Loss));
/// assert_eq!(Score::estimate(12).outcome(), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

impl Score {
    /// The largest estimate.
    pub const MAX_ESTIMATE: i32 = 900_000;
    /// The largest margin.
    pub const MAX_MARGIN: u32 = 1_000_000_000;
    /// A draw, or an even estimate.
    pub const ZERO: Self = Self(0);
    /// A win at no stated distance, as [`Scoring::Simple`] gives it.
    pub const WIN: Self = Self(Self::MAX_ESTIMATE + 1);
    /// Above every score that a position can have.
    pub const INFINITY: Self = Self(i32::MAX - 1);
    /// Below every score.
    pub(crate) const LOWEST: Self = Self(-Self::INFINITY.0);

    /// An estimate, held within ±[`MAX_ESTIMATE`](Score::MAX_ESTIMATE).
    #[inline]
    pub fn estimate(points: i32) -> Self {
        Self(points.clamp(-Self::MAX_ESTIMATE, Self::MAX_ESTIMATE))
    }

    /// A win after `plies` moves of both sides.
    #[inline]
    pub fn win_in(plies: u32) -> Self {
        Self(WON.saturating_sub_unsigned(plies).max(Self::WIN.0))
    }

    /// A loss after `plies` moves of both sides.
    #[inline]
    pub fn loss_in(plies: u32) -> Self {
        -Self::win_in(plies)
    }

    /// A win by `margin` points, at most [`MAX_MARGIN`](Score::MAX_MARGIN).
    #[inline]
    pub fn win_by(margin: u32) -> Self {
        Self(BY_MARGIN.saturating_add_unsigned(margin.min(Self::MAX_MARGIN)))
    }

    /// The margin of a win or loss, if it has one.
    #[inline]
    pub fn margin(self) -> Option<u32> {
        u32::try_from(self.0.abs() - BY_MARGIN).ok().filter(|&margin| margin <= Self::MAX_MARGIN)
    }

    /// A win or a loss; `None` for anything between them.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        let decided = (Self::WIN.0..Self::INFINITY.0).contains(&self.0.abs());
        decided.then_some(if self.0 > 0 { Outcome::Win } else { Outcome::Loss })
    }

    /// The distance of a win or loss, if it has one.
    #[inline]
    pub fn plies(self) -> Option<u32> {
        (Self::WIN.0 + 1..=WON).contains(&self.0.abs()).then(|| WON.abs_diff(self.0.abs()))
    }

    /// The score as a number: an estimate as it is, a win in `n` plies as
    /// 1,000,000 − `n`, a win by a margin as that, any other win as 1, and losses as their negatives.
    pub fn number(self) -> i32 {
        match self.margin() {
            Some(margin) => self.0.signum() * margin as i32,
            None if self.0.abs() == Self::WIN.0 => self.0.signum(),
            None => self.0.clamp(-WON - 1, WON + 1),
        }
    }

    /// The score that lies `steps` higher in the order.
    #[inline]
    pub(crate) fn plus(self, steps: i32) -> Self {
        Self(self.0 + steps)
    }

    /// The same score with its distance counted from `plies` further down the line.
    /// A negative number counts from further up.
    #[inline]
    pub(crate) fn counted_from(self, plies: i32) -> Self {
        if self.plies().is_some() { Self(self.0 + self.0.signum() * plies) } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// "win in 3", "loss in 4", "win by 6", "0", or an estimate such as "≈12". A win or loss
/// without a distance is "1" or "-1".
impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.outcome(), self.plies()) {
            (Some(outcome), Some(plies)) => format!("{outcome} in {plies}"),
            (Some(outcome), None) => match self.margin() {
                Some(margin) => format!("{outcome} by {margin}"),
                None => self.number().to_string(),
            },
            _ if *self == Self::ZERO => "0".to_owned(),
            _ if *self >= Self::INFINITY => "+∞".to_owned(),
            _ if *self <= -Self::INFINITY => "-∞".to_owned(),
            _ => format!("≈{}", self.0),
        })
    }
}

/// How the end of a game is scored.
///
/// ```
/// use inarow_search::{Outcome, Score, Scoring};
///
/// assert_eq!(Scoring::Simple.score(Outcome::Win, 5), Score::WIN);
/// assert_eq!(Scoring::Distance.score(Outcome::Win, 5), Score::win_in(5));
/// assert_eq!("simple".parse(), Ok(Scoring::Simple));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// All wins are equal. Its player dawdles when it is winning and gives up when it is lost.
    Simple,
    /// The quickest win and the slowest loss are best, or in a game with
    /// [margins](crate::Game::margin) the highest win and the narrowest loss.
    #[default]
    Distance,
}

impl Scoring {
    /// The score of a game that ends with `outcome` after `plies` moves.
    #[inline]
    pub fn score(self, outcome: Outcome, plies: u32) -> Score {
        let win = match self {
            Self::Simple => Score::WIN,
            Self::Distance => Score::win_in(plies),
        };
        Score(win.0 * outcome as i32)
    }

    /// The same for a game that may have a margin.
    #[inline]
    pub(crate) fn score_end(self, outcome: Outcome, margin: Option<u32>, plies: u32) -> Score {
        match margin.filter(|_| self == Self::Distance) {
            Some(margin) => Score(Score::win_by(margin).0 * outcome as i32),
            None => self.score(outcome, plies),
        }
    }
}

impl Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Simple => "simple",
            Self::Distance => "distance",
        })
    }
}

impl FromStr for Scoring {
    type Err = UnknownScoring;

    fn from_str(name: &str) -> Result<Self, UnknownScoring> {
        [Self::Simple, Self::Distance]
            .into_iter()
            .find(|scoring| scoring.to_string().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownScoring(name.to_owned()))
    }
}

/// No [`Scoring`] has this name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownScoring(String);

impl Display for UnknownScoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown scoring {:?}: use simple or distance", self.0)
    }
}

impl Error for UnknownScoring {}
