//! A player's score, and its conversions to the other scales.
//!
//! | Scale | A win in `n` plies | An estimate | Used by |
//! |---|---|---|---|
//! | [`Verdict`] | exact, or a bound | never | the solver, and whatever is proven |
//! | [`Assessment::points`] | 30,000 − `n` | within ±10,000 | the players' search, Gomocup |
//! | [`Assessment::prospects`] | 1 | between −1 and 1 | reviews, charts, training |
//! | [`Score`] | 1,000,000 − `n` | the evaluation's own | the classic searches |

use inarow_search::{Outcome, Score};

use crate::Verdict;

/// The points of a win in no plies. Each ply takes one off, and a loss is the negative.
pub(super) const WON: i32 = 30_000;
/// The most points without a proof: a win that may rest on a defence left out.
const LIKELY_WIN: i32 = 10_000;
/// Stands in for the length of a win that is proven without one.
const LONGEST: usize = 999;
/// The advantage at which a side expects about three quarters of the points.
const CLEAR_ADVANTAGE: f64 = 300.0;

/// What a player thinks of a position or a move: a proof, or else an estimate.
///
/// ```
/// use inarow::{Verdict, player::Assessment};
///
/// let proven = Assessment::Proven(Verdict::loss_in(10));
/// assert_eq!((proven.points(), proven.prospects()), (-29_990, -1.0));
/// assert!((0.4..0.5).contains(&Assessment::Estimate(300).prospects()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    /// The outcome is proven, and perhaps its distance.
    Proven(Verdict),
    /// From `best` and the levels, 0 is even and 300 a clear advantage.
    Estimate(i32),
}

impl Assessment {
    /// The `verdict` if it has an outcome, else the estimate of so many `points`.
    pub(super) fn new(points: i32, verdict: Verdict) -> Self {
        if verdict.outcome().is_some() { Self::Proven(verdict) } else { Self::Estimate(points) }
    }

    /// One number: an estimate as it is, and a proven win as 30,000 less its plies.
    pub fn points(self) -> i32 {
        match self {
            Self::Proven(verdict) => agree(0, verdict),
            Self::Estimate(points) => points,
        }
    }

    /// What it promises, from -1 (a sure loss) to 1 (a sure win).
    pub fn prospects(self) -> f64 {
        (f64::from(self.points()) / CLEAR_ADVANTAGE / 2.0).tanh()
    }
}

impl From<Assessment> for Score {
    fn from(assessment: Assessment) -> Self {
        let Assessment::Proven(verdict) = assessment else {
            return Self::estimate(assessment.points());
        };
        let win = verdict.plies().map_or(Self::WIN, |plies| Self::win_in(plies as u32));
        match verdict.outcome() {
            Some(Outcome::Win) => win,
            Some(Outcome::Loss) => -win,
            _ => Self::ZERO,
        }
    }
}

/// The points nearest to `estimate` that claim no more than `verdict`, and do not contradict it.
pub(super) fn agree(estimate: i32, verdict: Verdict) -> i32 {
    let estimate = estimate.clamp(-LIKELY_WIN, LIKELY_WIN);
    let decided = WON - verdict.plies_at_most().unwrap_or(LONGEST) as i32;
    match (verdict.at_least(), verdict.at_most()) {
        (Outcome::Win, _) => decided,
        (_, Outcome::Loss) => -decided,
        (Outcome::Draw, Outcome::Draw) => 0,
        (Outcome::Draw, Outcome::Win) => estimate.max(0),
        (Outcome::Loss, Outcome::Draw) => estimate.min(0),
        (Outcome::Loss, Outcome::Win) => estimate,
    }
}
