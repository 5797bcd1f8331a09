//! Why a position is what it is: its reasons, its threats, a hint and a second try.

use std::time::Duration;

use inarow::explain::json::{ReasonJson, ThreatJson};
use inarow::explain::threats;
use inarow::notation::ParseError;
use inarow::review::json::MoveValue;
use inarow::review::{Judgement, retry};
use inarow::words::Say;
use inarow::{Query, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::answers::{Explained, Hinted};
use crate::route::{Asked, Route};
use crate::{Effort, Refusal};

const EXPLAIN_TIME: Duration = Duration::from_secs(4);
const ADVICE_TIME: Duration = Duration::from_millis(1500);

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct ExplainRequest {
    /// For the proof and the reasons together; by default 4.
    seconds: Option<f64>,
}

#[derive(Serialize, TS)]
pub(super) struct Explanation {
    /// The moves, or a diagram where they are not known.
    position: String,
    to_move: Side,
    #[serde(flatten)]
    explained: Explained,
}

impl Route for ExplainRequest {
    type Answer = Explanation;

    fn effort(&self) -> Effort {
        Effort::of_seconds(self.seconds)
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Explanation)) -> Result<Explanation, Refusal> {
        let game = asked.setup.record()?;
        let query = Query::exact().with_limits(asked.limits(self.seconds, EXPLAIN_TIME)?);
        let solver = asked.solver(game.position().rules())?;
        let explained = Explained::new(&solver, &game, &query, asked.voice);
        Ok(Explanation {
            position: game.to_string(),
            to_move: game.position().to_move(),
            explained,
        })
    }
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct ThreatsRequest {}

#[derive(Serialize, TS)]
pub(super) struct Threats {
    threats: Vec<ThreatJson>,
}

impl Route for ThreatsRequest {
    type Answer = Threats;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Threats)) -> Result<Threats, Refusal> {
        let found = threats(asked.setup.record()?.position());
        Ok(Threats { threats: found.iter().map(Into::into).collect() })
    }
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct HintRequest {
    /// By default 1.5.
    seconds: Option<f64>,
}

impl Route for HintRequest {
    type Answer = Hinted;

    fn effort(&self) -> Effort {
        Effort::of_seconds(self.seconds)
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Hinted)) -> Result<Hinted, Refusal> {
        let (position, voice) = (*asked.setup.record()?.position(), asked.voice);
        let limits = asked.limits(self.seconds, ADVICE_TIME)?;
        Ok(Hinted::new(&asked.solver(position.rules())?, &position, &limits, voice))
    }
}

/// The position is the one before the move.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct RetryRequest {
    /// The move of the game.
    played: String,
    /// The move in its place. Without it the answer sets the task.
    tried: Option<String>,
    /// By default 1.5.
    seconds: Option<f64>,
}

#[derive(Serialize, TS)]
pub(super) struct Retried {
    /// How the try compares with the move of the game; null without a try.
    judgement: Option<Judgement>,
    /// Whether some move is better than the game's.
    worth: bool,
    /// Whether the outcomes of all these moves are proven.
    proven: bool,
    best: MoveValue,
    played: MoveValue,
    tried: Option<MoveValue>,
    /// The judgement or the task. It never gives the best move away.
    text: String,
    /// About the position after the try.
    reasons: Vec<ReasonJson>,
}

impl Route for RetryRequest {
    type Answer = Retried;

    fn effort(&self) -> Effort {
        Effort::of_seconds(self.seconds)
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Retried)) -> Result<Retried, Refusal> {
        let position = *asked.setup.record()?.position();
        let played = position.parse_move(&self.played)?;
        let tried = self.tried.map(|text| position.parse_move(&text)).transpose()?;
        let (rules, limits) = (position.rules(), asked.limits(self.seconds, ADVICE_TIME)?);
        let judged = retry(&asked.solver(rules)?, &position, played, tried, &limits);
        let judged = judged.map_err(ParseError::from)?;
        Ok(Retried {
            judgement: judged.judgement(),
            worth: judged.is_worth_it(),
            proven: judged.is_proven(),
            best: MoveValue::new(judged.best, rules),
            played: MoveValue::new(judged.played, rules),
            tried: judged.tried.map(|tried| MoveValue::new(tried, rules)),
            text: judged.say(asked.voice),
            reasons: ReasonJson::all(&judged.reasons, asked.voice),
        })
    }
}
