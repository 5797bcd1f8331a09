//! The score of a match, and the difference in strength that it suggests.

use inarow_search::Outcome;
use serde::{Deserialize, Serialize};

use crate::words::{Say, Voice, say};

/// The Elo points for each factor of e in the odds.
pub(crate) const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
/// The standard errors that hold 95% of a normal distribution.
pub(crate) const CONFIDENCE: f64 = 1.96;

/// One player's wins, draws and losses.
///
/// ```
/// use inarow::player::Wdl;
/// use inarow::Outcome::{Draw, Loss, Win};
///
/// let mut results = Wdl::default();
/// [Win, Win, Win, Win, Draw, Loss].into_iter().for_each(|outcome| results.add(outcome));
/// assert_eq!(results.score(), Some(0.75));
/// assert_eq!(results.elo().map(f64::round), Some(191.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wdl {
    /// The games won.
    pub wins: u64,
    /// The games drawn.
    pub draws: u64,
    /// The games lost.
    pub losses: u64,
}

impl Wdl {
    /// Counts one more game.
    pub fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
    }

    /// The number of games.
    pub fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1, where a draw is half a point; `None` without games.
    pub fn score(self) -> Option<f64> {
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    /// The lead in Elo points. `None` if one player has all the points, which sets it no limit.
    pub fn elo(self) -> Option<f64> {
        let score = self.score().filter(|&score| score > 0.0 && score < 1.0)?;
        Some(ELO_PER_LOGIT * (score / (1.0 - score)).ln())
    }

    /// How far the true lead may lie from [`elo`](Wdl::elo), with about 95% confidence.
    pub fn elo_error(self) -> Option<f64> {
        let score = self.elo().and(self.score())?;
        let error = (self.variance(score) / self.games() as f64).sqrt();
        Some(CONFIDENCE * error * ELO_PER_LOGIT / (score * (1.0 - score)))
    }

    /// The variance of one game's points around `score`.
    fn variance(self, score: f64) -> f64 {
        // Half a win and half a loss more keep a run of draws from claiming certainty.
        let counts = [self.wins as f64 + 0.5, self.draws as f64, self.losses as f64 + 0.5];
        let squares = counts.iter().zip([1.0, 0.5, 0.0]).map(|(n, of)| n * (of - score).powi(2));
        squares.sum::<f64>() / counts.iter().sum::<f64>()
    }
}

impl Say for Wdl {
    fn say(&self, voice: Voice) -> String {
        let Self { wins, draws, losses } = self;
        say!(voice, "match-counts", wins, draws, losses)
    }
}

/// Wald's sequential test between two leads in Elo points. It may be asked after every pair of
/// games, and still takes the one lead for the other in only about 5% of matches.
///
/// ```
/// use inarow::Outcome::{Loss, Win};
/// use inarow::player::{SequentialTest, Wdl};
///
/// let (test, mut results) = (SequentialTest::new(0.0, 50.0).unwrap(), Wdl::default());
/// while test.decision(results).is_none() {
///     [Win, Win, Win, Loss].into_iter().for_each(|outcome| results.add(outcome));
/// }
/// assert_eq!((test.decision(results), results.games()), (Some(true), 48));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SequentialTest {
    leads: [f64; 2],
}

impl SequentialTest {
    /// The [`evidence`](Self::evidence) that decides: the logarithm of 95 to 5.
    pub const BOUND: f64 = 2.944;

    /// `None` unless `low` is less than `high`, and both lie within 1,000 points of 0.
    pub fn new(low: f64, high: f64) -> Option<Self> {
        (-1000.0 <= low && low < high && high <= 1000.0).then_some(Self { leads: [low, high] })
    }

    /// The lower lead and the higher.
    pub fn leads(self) -> [f64; 2] {
        self.leads
    }

    /// The log-likelihood ratio of the higher lead to the lower, by the normal approximation.
    pub fn evidence(self, results: Wdl) -> f64 {
        let [low, high] = self.leads.map(|lead| 1.0 / (1.0 + (-lead / ELO_PER_LOGIT).exp()));
        let middle = (low + high) / 2.0;
        let surplus = results.games() as f64 * (results.score().unwrap_or(middle) - middle);
        // Around the observed score, a few wins in a row would look like certainty.
        (high - low) * surplus / results.variance(middle)
    }

    /// Whether the games speak for the higher lead; `None` while more are needed.
    pub fn decision(self, results: Wdl) -> Option<bool> {
        let evidence = self.evidence(results);
        (evidence.abs() >= Self::BOUND).then_some(evidence > 0.0)
    }
}
