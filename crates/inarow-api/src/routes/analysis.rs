//! The value of every move of a position.

use inarow::review::{RatedMove, Value, Values, values};
use inarow::{Cell, Rules};
use serde::{Deserialize, Serialize};

use crate::answers::Proven;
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
    /// Asks for all the time that the engine allows.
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
    /// The cells that x may not play now.
    forbidden: Vec<String>,
}

/// The worth of a move or position for the player who moves.
#[derive(Debug, Serialize)]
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
        if self.long && (asked.limits.asked_seconds().is_some() || asked.limits.nodes.is_some()) {
            return Err(Refusal::Unused { option: "long" });
        }
        let position = *asked.setup.record()?.position();
        let limits = asked.limits_or(if self.long { usual::UNLIMITED } else { usual::ANALYZE })?;
        let solver = asked.solver(position.rules())?;
        Ok((&values(&solver, &position, &limits, |so_far| report(so_far.into()))).into())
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
