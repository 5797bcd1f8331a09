//! The value of every move of a position.

use inarow::review::{Analyzer, Candidate, RatedMove, Value, Values};
use inarow::{Cell, Rules};
use serde::{Deserialize, Serialize};

use crate::answers::{Proven, names};
use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::{Effort, Route};
use crate::usual;

/// Proves or estimates the value of every move, and reports as it goes.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalyzeRequest {
    /// Asks for all the time that the engine allows. It goes on from the last analysis of this
    /// position, if the engine has searched nothing since.
    pub long: bool,
}

/// The value of a position, and of each of its moves.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Values"))]
pub struct Analyzed {
    #[serde(flatten)]
    value: Valued,
    best: Option<String>,
    moves: Vec<MoveValue>,
    /// The best five of them.
    candidates: Vec<CandidateMove>,
    /// The cells that x may not play now.
    forbidden: Vec<String>,
    /// The time behind these values, that of earlier requests included.
    seconds: f64,
}

/// One of the best moves, which is an estimate unless it has an outcome.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Candidate"))]
pub struct CandidateMove {
    r#move: String,
    #[serde(flatten)]
    value: Valued,
    /// The play that the search expects, beginning with this move. It is never proven.
    line: Vec<String>,
    /// The plies that an estimate has looked ahead; null for a proof.
    depth: Option<u32>,
    /// The same as facts, for a front end that puts them into words.
    #[serde(skip)]
    pub candidate: Candidate,
}

/// The worth of a move or position for the player who moves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Value"))]
pub(super) struct Valued {
    #[serde(flatten)]
    proven: Proven,
    /// Between -1 and 1; null if the outcome is proven, or nothing is estimated yet.
    estimate: Option<f64>,
    /// 1, 0 or -1 if proven, else the estimate.
    prospects: f64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MoveValue {
    r#move: String,
    #[serde(flatten)]
    value: Valued,
}

impl Route for AnalyzeRequest {
    type Answer = Analyzed;
    const TAKES: Takes = takes::ALL;
    const STREAMS: bool = true;

    fn effort(&self) -> Effort {
        if self.long { Effort::Long } else { Effort::Ordinary }
    }

    fn answer(self, asked: &Asked, report: &mut dyn FnMut(Analyzed)) -> Result<Analyzed, Refusal> {
        refuse_limits_if(self.long, asked)?;
        let position = *asked.setup.record()?.position();
        let limits = asked.limits_or(if self.long { usual::UNLIMITED } else { usual::ANALYZE })?;
        let earlier =
            asked.engine.analysis.take(|it| self.long && it.values().position == position);
        let solver = asked.solver(position.rules())?;
        let analyzer = earlier.unwrap_or_else(|| Analyzer::new(&solver, &position));
        let analyzer = analyzer.go_on(&solver, &limits, |so_far| report(so_far.into()));
        let answer = analyzer.values().into();
        if asked.engine.is_shared() && analyzer.values().stop.is_some() {
            asked.engine.analysis.put(analyzer);
        }
        Ok(answer)
    }
}

/// A `long` request has all of the engine's time, so a limit would contradict it.
pub(super) fn refuse_limits_if(long: bool, asked: &Asked) -> Result<(), Refusal> {
    let has_limit = asked.limits.asked_seconds().is_some() || asked.limits.nodes.is_some();
    if long && has_limit { Err(Refusal::Unused { option: "long" }) } else { Ok(()) }
}

impl CandidateMove {
    pub(super) fn all(candidates: &[Candidate], rules: Rules) -> Vec<Self> {
        let new = |candidate: &Candidate| Self {
            r#move: candidate.cell.move_name(rules),
            value: candidate.value.into(),
            line: names(rules, &candidate.line),
            depth: candidate.depth,
            candidate: candidate.clone(),
        };
        candidates.iter().map(new).collect()
    }
}

impl From<&Values> for Analyzed {
    fn from(values: &Values) -> Self {
        let rules = values.position.rules();
        let of_move = |&(cell, value): &(Cell, Value)| MoveValue {
            r#move: cell.move_name(rules),
            value: value.into(),
        };
        Self {
            value: values.value().into(),
            best: values.best().map(|(cell, _)| cell.move_name(rules)),
            moves: values.moves.iter().map(of_move).collect(),
            candidates: CandidateMove::all(&values.candidates(), rules),
            seconds: values.time.as_micros() as f64 / 1e6,
            forbidden: values.position.forbidden().map(|(cell, _)| cell.to_string()).collect(),
        }
    }
}

impl From<Value> for Valued {
    fn from(value: Value) -> Self {
        let proven = value.verdict().into();
        Self { proven, estimate: value.estimate(), prospects: value.prospects() }
    }
}

impl MoveValue {
    pub(super) fn new(rated: RatedMove, rules: Rules) -> Self {
        Self { r#move: rated.cell().move_name(rules), value: rated.value().into() }
    }
}
