//! The result of a search as JSON, whichever route ran it.

use inarow::player::Choice;
use inarow::search::trace::Labelled;
use inarow::search::{Algorithm, Report, Score, Worth};

use inarow::{Outcome, Position, Stop, Verdict};
use serde::Serialize;
use serde_json::{Number, Value};

use crate::answers::{Proven, Spent, names};

/// What a player or a classic search has found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Searched {
    /// The search.
    pub algorithm: String,
    /// What is proven for the side to move.
    #[serde(flatten)]
    pub proven: Proven,
    /// The move to play; null if the game is over.
    pub best: Option<String>,
    /// The search's own number for the position, which proves nothing. In a tree of numbers it is for
    /// MAX, and may be `"inf"` or `"-inf"`.
    #[cfg_attr(test, ts(type = r#"number | "inf" | "-inf" | null"#))]
    pub score: Option<Value>,
    /// That with its kind.
    pub(super) value: Option<Scored>,
    /// The play that it expects.
    pub line: Vec<String>,
    /// The plies that it looked ahead.
    pub depth: u32,
    /// The positions where it stopped looking.
    pub leaves: u64,
    /// What the search took.
    #[serde(flatten)]
    pub spent: Spent,
    /// Whether nothing but its depth limited it.
    pub finished: bool,
    #[serde(skip)]
    pub(super) verdict: Verdict,
    #[serde(skip)]
    pub(super) stop: Option<Stop>,
}

/// A proven or estimated score.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Scored {
    #[cfg_attr(test, ts(type = r#""win" | "loss" | "draw" | "estimate" | "infinity""#))]
    kind: &'static str,
    #[cfg_attr(test, ts(type = "number"))]
    number: Number,
    plies: Option<u32>,
    pub(super) text: String,
    #[serde(skip)]
    pub(super) worth: Worth,
}

impl Searched {
    /// The answer for the `choice` of the player called `algorithm`.
    pub fn of_choice(algorithm: String, position: &Position, choice: &Choice) -> Self {
        let (rules, score) = (position.rules(), Score::from(choice.score()));
        let is_proven = choice.verdict.outcome().is_some();
        let worth = if is_proven { Worth::Proven(score) } else { Worth::Estimate(score) };
        Self {
            algorithm,
            proven: choice.verdict.into(),
            best: choice.best.map(|cell| cell.move_name(rules)),
            score: Some(choice.score().points().into()),
            value: Some(Scored::of(worth)),
            line: names(rules, &choice.line),
            depth: choice.depth,
            leaves: choice.leaves,
            spent: Spent::new(choice.nodes, choice.time, choice.stop),
            finished: choice.stop.is_none_or(|stop| stop == Stop::Depth),
            verdict: choice.verdict,
            stop: choice.stop,
        }
    }

    pub(super) fn of_report<G: Labelled>(
        algorithm: Algorithm,
        root: &G,
        report: &Report<G::Move>,
    ) -> Self {
        let value = Scored::of(if root.is_min() { -report.score } else { report.score });
        let named =
            |at: &mut G, &mv: &G::Move| Some(std::mem::replace(at, at.after(mv)).move_label(mv));
        Self {
            algorithm: algorithm.to_string(),
            proven: Verdict::from(report).into(),
            best: report.best.map(|mv| root.move_label(mv)),
            score: Some(value.score()),
            value: Some(value),
            line: report.line.iter().scan(root.clone(), named).collect(),
            depth: report.depth,
            leaves: report.leaves,
            spent: Spent::new(report.nodes, report.time, report.stop),
            finished: !report.was_interrupted(),
            verdict: report.into(),
            stop: report.stop,
        }
    }
}

impl Scored {
    pub(super) fn of(worth: Worth) -> Self {
        let (score, real) = (worth.score(), worth.real());
        let kind = match score.outcome() {
            _ if worth.is_estimate() => "estimate",
            Some(Outcome::Win) => "win",
            Some(_) => "loss",
            None if score.is_infinite() => "infinity",
            None if real > 0.0 => "win",
            None if real < 0.0 => "loss",
            None => "draw",
        };
        let fraction = Number::from_f64(real).filter(|_| real != f64::from(worth.number()));
        let number = fraction.unwrap_or(worth.number().into());
        Self { kind, number, plies: score.plies(), text: worth.to_string(), worth }
    }

    /// JSON has no infinite number, but most languages read these words as one.
    fn score(&self) -> Value {
        match self.worth.score() {
            Score::INFINITY => "inf".into(),
            score if score.is_infinite() => "-inf".into(),
            _ => self.number.clone().into(),
        }
    }
}
