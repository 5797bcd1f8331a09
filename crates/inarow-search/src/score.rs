//! Scores, and how the end of a game gets one.

use std::fmt::{self, Display};
use std::ops::Neg;

use strum::{Display, EnumString, VariantArray};

use crate::Outcome;
use crate::numerals::rounded;

/// An estimate is the bits of its size as a float, which sort as the sizes do, with its sign.
/// So every finite number keeps its order, and the wins lie above this.
const LARGEST: i64 = f64::MAX.to_bits() as i64;
/// The score of a win in no plies. Each ply takes one off.
const WON: i64 = LARGEST + 100_000;
/// The score of a win by no margin. Each point adds one.
const BY_MARGIN: i64 = WON + 1_000_000;
/// The [number](Score::number) of a win in no plies.
const WON_NUMBER: i32 = 1_000_000;

/// The scale on which a search compares positions for one player: losses, estimates, then wins.
///
/// A draw counts as much as an estimate of 0, and a beam may guess at a win. So a score leaves a
/// search as a [`Worth`](crate::Worth), which says whether it is proven.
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
pub struct Score(i64);

impl Score {
    /// The largest whole [estimate](Score::estimate).
    pub const MAX_ESTIMATE: i32 = 900_000;
    /// The largest margin.
    pub const MAX_MARGIN: u32 = 1_000_000_000;
    /// A draw, or an even estimate.
    pub const ZERO: Self = Self(0);
    /// A win at no stated distance, as [`Scoring::Simple`] gives it.
    pub const WIN: Self = Self(LARGEST + 1);
    /// Above every score but that of an infinite [payoff](crate::Game::payoff).
    pub const INFINITY: Self = Self(i64::MAX - 1);
    pub(crate) const LOWEST: Self = Self(-Self::INFINITY.0);
    /// Below every score: the best of no moves.
    pub(crate) const NONE: Self = Self(-i64::MAX);

    /// An estimate, held within ±[`MAX_ESTIMATE`](Score::MAX_ESTIMATE).
    #[inline]
    pub fn estimate(points: i32) -> Self {
        Self::real(points.clamp(-Self::MAX_ESTIMATE, Self::MAX_ESTIMATE).into())
    }

    /// An estimate of any size and precision. Infinity counts as the largest finite number.
    ///
    /// ```
    /// # use inarow_search::Score;
    /// assert!(Score::real(-2e-10) < Score::real(-1e-10) && Score::real(1e300) < Score::WIN);
    /// assert_eq!(Score::real(1e6 + 0.25).to_string(), "≈1000000.25");
    /// ```
    #[inline]
    pub fn real(points: f64) -> Self {
        let size = (points.abs().to_bits() as i64).min(LARGEST);
        Self(if points < 0.0 { -size } else { size })
    }

    /// A number that may be infinite.
    #[inline]
    pub(crate) fn of_payoff(payoff: f64) -> Self {
        if payoff.is_infinite() {
            Self(Self::INFINITY.0 * payoff.signum() as i64)
        } else {
            Self::real(payoff)
        }
    }

    /// The reverse, where any win counts 1.
    pub(crate) fn payoff(self) -> f64 {
        let size = if self.is_infinite() { f64::INFINITY } else { 1.0 };
        self.points().unwrap_or(size * self.0.signum() as f64)
    }

    /// The number of an estimate, a payoff or a draw.
    #[inline]
    pub fn points(self) -> Option<f64> {
        let size = f64::from_bits(self.0.unsigned_abs());
        (self.0.abs() <= LARGEST).then_some(if self.0 < 0 { -size } else { size })
    }

    /// A win after `plies` moves of both sides.
    #[inline]
    pub fn win_in(plies: u32) -> Self {
        Self((WON - i64::from(plies)).max(Self::WIN.0))
    }

    /// A loss after `plies` moves of both sides.
    #[inline]
    pub fn loss_in(plies: u32) -> Self {
        -Self::win_in(plies)
    }

    /// A win by `margin` points, at most [`MAX_MARGIN`](Score::MAX_MARGIN).
    #[inline]
    fn win_by(margin: u32) -> Self {
        Self(BY_MARGIN + i64::from(margin.min(Self::MAX_MARGIN)))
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
        (Self::WIN.0 + 1..=WON).contains(&self.0.abs()).then(|| (WON - self.0.abs()) as u32)
    }

    /// Whether it is an end of the full window, or an infinite payoff.
    pub fn is_infinite(self) -> bool {
        self.0.abs() >= Self::INFINITY.0
    }

    /// The score as a whole number: an estimate rounded, a win in `n` plies as
    /// 1,000,000 − `n`, a win by a margin as that, any other win as 1, and losses as their negatives.
    pub fn number(self) -> i32 {
        let size = match (self.points(), self.plies(), self.margin()) {
            (Some(points), ..) => points.abs().round() as i32,
            (_, Some(plies), _) => WON_NUMBER - plies as i32,
            (.., Some(margin)) => margin as i32,
            _ if self.outcome().is_some() => 1,
            _ => WON_NUMBER + 1,
        };
        size * self.0.signum() as i32
    }

    /// The next higher score that an evaluation in whole numbers can lead to.
    #[inline]
    pub(crate) fn next_whole(self) -> Self {
        let next = self.plus(1);
        next.points().map_or(next, |points| Self::estimate(points.ceil() as i32).max(next))
    }

    /// The score that lies `steps` higher in the order.
    #[inline]
    pub(crate) fn plus(self, steps: i64) -> Self {
        Self(self.0.saturating_add(steps).max(Self::NONE.0))
    }

    /// The same score with its distance counted from `plies` further down the line.
    /// A negative number counts from further up.
    #[inline]
    pub(crate) fn counted_from(self, plies: i32) -> Self {
        let steps = if self.plies().is_some() { self.0.signum() * i64::from(plies) } else { 0 };
        self.plus(steps)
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
        f.pad(&match (self.outcome(), self.plies(), self.margin()) {
            (Some(outcome), Some(plies), _) => format!("{outcome} in {plies}"),
            (Some(outcome), _, Some(margin)) => format!("{outcome} by {margin}"),
            (Some(_), ..) => self.number().to_string(),
            _ if *self == Self::ZERO => "0".to_owned(),
            _ if *self >= Self::INFINITY => "+∞".to_owned(),
            _ if *self <= -Self::INFINITY => "-∞".to_owned(),
            _ => format!("≈{}", rounded(self.points().unwrap_or_default())),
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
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
        Score(win.0 * outcome as i64)
    }

    /// The same for a game that may have a margin.
    #[inline]
    pub(crate) fn score_end(self, outcome: Outcome, margin: Option<u32>, plies: u32) -> Score {
        match margin.filter(|_| self == Self::Distance) {
            Some(margin) => Score(Score::win_by(margin).0 * outcome as i64),
            None => self.score(outcome, plies),
        }
    }
}
