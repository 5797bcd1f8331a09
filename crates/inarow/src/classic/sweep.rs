//! Every algorithm at every depth on a sample: what it costs, and how often it is right.

use inarow_search::{Evaluate, Limits};
use serde::Serialize;

use super::{Algorithm, Sample, Searcher, Weights};
use crate::Verdict;

/// The standard errors on either side of a mean that cover the truth 95 times in 100.
const CONFIDENCE: f64 = 1.96;

/// One algorithm at one depth.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Measure {
    /// The search.
    pub algorithm: &'static str,
    /// Its depth limit.
    pub depth: u32,
    /// The mean for one position.
    pub nodes: f64,
    /// How often it picks the quickest win, a draw, or the slowest loss.
    pub perfect: Share,
    /// How often its move keeps the outcome.
    pub keeps: Share,
    /// With other weights or an own evaluation: `perfect`, less that of the default on the same positions.
    pub gain: Option<Share>,
}

/// A mean over a sample, in percent.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Share {
    /// The mean.
    pub percent: f64,
    /// The true value lies within so many points of it, 95 times in 100.
    pub error: f64,
}

/// How one search went: its nodes, and as 1 or 0 whether its move is perfect and keeps the outcome.
struct Trial {
    nodes: u64,
    perfect: f64,
    keeps: f64,
}

impl Searcher<'_> {
    /// Measures each algorithm at the depths from 1 to `deepest`, a beam at the even ones, and
    /// reports each result. Each search asks for its `limits`, and an algorithm drops out at one.
    #[doc(hidden)]
    pub fn sweep(
        &self,
        sample: &Sample,
        deepest: u32,
        limits: &dyn Fn() -> Limits,
        report: &mut dyn FnMut(Measure),
    ) {
        let mut running = Algorithm::ALL.to_vec();
        for depth in 1..=deepest {
            let limits = || limits().with_depth(depth);
            running.retain(|&algorithm| {
                let is_half_round = algorithm == Algorithm::Beam && depth % 2 == 1;
                is_half_round
                    || self.by(algorithm).measure(sample, &limits).map(&mut *report).is_some()
            });
        }
    }

    fn measure(&self, sample: &Sample, limits: &dyn Fn() -> Limits) -> Option<Measure> {
        let trials = self.trials(sample, limits)?;
        let mut gain = None;
        if self.own.is_some() || self.settings.weights != Weights::DEFAULT {
            let usual =
                Self::from(self.settings.with_weights(Weights::DEFAULT)).trials(sample, limits)?;
            gain =
                Some(Share::of(trials.iter().zip(usual).map(|(own, it)| own.perfect - it.perfect)));
        }
        let nodes = trials.iter().map(|it| it.nodes).sum::<u64>() as f64 / trials.len() as f64;
        Some(Measure {
            algorithm: self.settings.algorithm.name(),
            depth: limits().depth?,
            nodes: tenths(nodes),
            perfect: Share::of(trials.iter().map(|it| it.perfect)),
            keeps: Share::of(trials.iter().map(|it| it.keeps)),
            gain,
        })
    }

    fn trials(&self, sample: &Sample, limits: &dyn Fn() -> Limits) -> Option<Vec<Trial>> {
        let trial = |(position, moves): &(_, Vec<(_, Verdict)>)| {
            let report = self.run(position, &limits());
            let best = moves.iter().map(|it| it.1).reduce(Verdict::best_of)?;
            let &(_, chosen) = moves.iter().find(|it| Some(it.0) == report.best)?;
            let [perfect, keeps] =
                [chosen == best, chosen.outcome() == best.outcome()].map(f64::from);
            let is_sound = !report.was_interrupted() && !self.has_failed();
            is_sound.then_some(Trial { nodes: report.nodes, perfect, keeps })
        };
        sample.0.iter().map(trial).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
    }
}

impl Share {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.collect();
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let variance =
            values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let error = CONFIDENCE * (variance / count).sqrt();
        Self { percent: tenths(100.0 * mean), error: tenths(100.0 * error) }
    }
}

fn tenths(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (10.0 * number).round() / 10.0 + 0.0
}
