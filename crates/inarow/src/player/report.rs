//! What a player says about a position.

use std::time::Duration;

use inarow_search::{Outcome, Stop};

use crate::{Cell, Verdict};

/// The score of a win in no plies. Each ply takes one off, and a loss is the negative.
pub(super) const WON: i32 = 30_000;
/// The highest score without a proof: a win that may rest on a defence left out.
const LIKELY_WIN: i32 = 10_000;
/// The advantage at which a side expects about three quarters of the points.
const CLEAR_ADVANTAGE: f64 = 300.0;

/// The move that a player chose, and what it found out on the way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The move; `None` only if the game is over.
    pub best: Option<Cell>,
    /// What is proven about the position, for the side to move.
    pub verdict: Verdict,
    /// An estimate for the side to move, never a proof. From `best` and the levels, 0 is
    /// even, 300 a clear advantage, and a win is 30,000 less its plies.
    pub score: i32,
    /// The play that the player expects, beginning with its move.
    pub line: Vec<Cell>,
    /// The plies that it looked ahead.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The positions at which the estimating search stopped. The solver counts none.
    pub leaves: u64,
    /// The time taken.
    pub time: Duration,
    /// The limit that ended the search, if one did.
    pub stop: Option<Stop>,
}

/// The worth of one move, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The move.
    pub cell: Cell,
    /// What is proven about it, the move itself counted.
    pub verdict: Verdict,
    /// An estimate, on the scale of [`Choice::score`]. It agrees with the verdict.
    pub score: i32,
    /// The answer that the search expects, if it got that far.
    pub reply: Option<Cell>,
}

/// What a [`Choice::score`] or [`Estimate::score`] promises: from -1 (a sure loss) to 1 (a sure win).
///
/// ```
/// use inarow::player::prospects;
///
/// assert_eq!(prospects(0), 0.0);
/// assert!(prospects(300) > 0.4 && prospects(-29_990) < -0.99);
/// ```
pub fn prospects(score: i32) -> f64 {
    (f64::from(score) / CLEAR_ADVANTAGE / 2.0).tanh()
}

impl Choice {
    /// The same choice with what the solver has proven, and a score to match.
    pub(super) fn proving(self, verdict: Verdict) -> Self {
        Self { verdict, score: agree(self.score, verdict), ..self }
    }

    /// A move made without a search.
    pub(super) fn unsearched(best: Option<Cell>, verdict: Verdict) -> Self {
        Self {
            best,
            verdict,
            score: agree(0, verdict),
            line: best.into_iter().collect(),
            depth: 0,
            nodes: 0,
            leaves: 0,
            time: Duration::ZERO,
            stop: None,
        }
    }
}

/// The score nearest to `estimate` that claims no more than `verdict`, and does not contradict it.
pub(super) fn agree(estimate: i32, verdict: Verdict) -> i32 {
    /// Stands in for the length of a win that is proven without one.
    const LONGEST: usize = 999;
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
