//! The parts that many answers share.

use std::time::Duration;

use inarow::{Cell, Outcome, Rules, Stop, Verdict};
use serde::Serialize;

/// What is proven for one player, and never an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Proven {
    /// `unknown` unless it is proven.
    pub outcome: OutcomeName,
    /// The moves of both sides to the end; null for a draw, and unless the number is proven.
    #[cfg_attr(test, ts(optional = false))]
    pub plies: Option<usize>,
    /// Where the outcome is unknown: the worst that is not ruled out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<OutcomeName>,
    /// Where the outcome is unknown: the best that is not ruled out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<OutcomeName>,
    /// Where the exact length of a win or loss is open: a limit on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plies_at_most: Option<usize>,
}

/// An outcome, or that none is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Outcome"))]
pub enum OutcomeName {
    Win,
    Draw,
    Loss,
    Unknown,
}

impl From<Option<Outcome>> for OutcomeName {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win) => Self::Win,
            Some(Outcome::Draw) => Self::Draw,
            Some(Outcome::Loss) => Self::Loss,
            None => Self::Unknown,
        }
    }
}

impl From<Verdict> for Proven {
    fn from(verdict: Verdict) -> Self {
        let bound = |bound: Outcome| verdict.outcome().is_none().then(|| Some(bound).into());
        Self {
            outcome: verdict.outcome().into(),
            plies: verdict.plies(),
            at_least: bound(verdict.at_least()),
            at_most: bound(verdict.at_most()),
            plies_at_most: verdict.plies_at_most().filter(|_| !verdict.is_exact()),
        }
    }
}

/// The cost of a search.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Spent {
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub seconds: f64,
    /// The limit that ended it early, such as `time limit`.
    pub stopped: Option<String>,
}

impl Spent {
    /// The cost of a search that visited `nodes` in `time`.
    pub(crate) fn new(nodes: u64, time: Duration, stop: Option<Stop>) -> Self {
        let stopped = stop.map(|stop| stop.to_string());
        Self { nodes, seconds: time.as_micros() as f64 / 1e6, stopped }
    }
}

/// The moves to `cells`, in `moves` notation.
pub(crate) fn names(rules: Rules, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.move_name(rules)).collect()
}
