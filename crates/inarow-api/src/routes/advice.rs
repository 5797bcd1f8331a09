//! A hint, and the judgement of a second try.

use inarow::notation::ParseError;
use inarow::review::{Judgement, Played, Value, hint, retry};
use inarow::words::Say;
use inarow::{Cell, Position, Record, Verdict};
use serde::{Deserialize, Serialize};

use super::analysis::{MoveValue, Valued};
use super::reasons::Reasoned;
use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::Route;
use crate::usual;

/// The positions that share the time of a second try: its own, and those after three moves.
const RETRY_POSITIONS: u32 = 4;

/// Finds the move to play, and says why.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintRequest {}

/// The best move that was found, and what it is worth.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Hint"))]
pub struct Hinted {
    /// Null once the game is over.
    r#move: Option<String>,
    #[serde(flatten)]
    value: Valued,
    text: String,
    /// About the position that was asked: a threat on the board, or what holds after the move.
    reasons: Vec<Reasoned>,
}

impl Route for HintRequest {
    type Answer = Hinted;
    const TAKES: Takes = takes::ALL;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Hinted)) -> Result<Hinted, Refusal> {
        let position = *asked.setup.record()?.position();
        let (rules, limits) = (position.rules(), asked.limits_or(usual::HINT)?);
        let Some(found) = hint(&*asked.solver(rules)?, &position, &limits) else {
            let value = Value::from(Verdict::at_end(&position).unwrap_or(Verdict::UNKNOWN)).into();
            return Ok(Hinted { r#move: None, value, text: String::new(), reasons: Vec::new() });
        };
        Ok(Hinted {
            r#move: Some(found.best.cell().move_name(rules)),
            value: found.best.value().into(),
            text: found.say(asked.voice),
            reasons: Reasoned::all(&found.reasons, asked.voice),
        })
    }
}

/// Compares a move of a game with another. The position is the one before the move.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct RetryRequest {
    /// The move of the game.
    pub played: String,
    /// The better move that a review has named. It counts as better unless a proof says otherwise.
    pub better: Option<String>,
    /// The move in its place. Without it the answer sets the task.
    pub tried: Option<String>,
}

/// The judgement on a second try, or its task.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Retried {
    /// How the try compares with the move of the game; null without a try.
    judgement: Option<Judgement>,
    /// Whether some move is better than the game's.
    worth: bool,
    /// Whether the outcomes of these moves are proven, and how they compare too.
    proven: bool,
    best: MoveValue,
    played: MoveValue,
    tried: Option<MoveValue>,
    /// The judgement or the task. It never gives the best move away.
    text: String,
    /// About the position after the try.
    reasons: Vec<Reasoned>,
}

impl Route for RetryRequest {
    type Answer = Retried;
    const TAKES: Takes = takes::ALL;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Retried)) -> Result<Retried, Refusal> {
        let position = *asked.setup.record()?.position();
        let legal = |text: Option<String>| text.map(|it| position.parse_move(&it)).transpose();
        let played =
            Played { cell: recorded(&position, &self.played)?, better: legal(self.better)? };
        let (rules, mut limits) = (position.rules(), asked.limits_or(usual::RETRY)?);
        limits.time = limits.time.map(|time| time / RETRY_POSITIONS);
        let judged = retry(&*asked.solver(rules)?, &position, played, legal(self.tried)?, &limits);
        let judged = judged.map_err(ParseError::from)?;
        Ok(Retried {
            judgement: judged.judgement(),
            worth: judged.is_worth_it(),
            proven: judged.is_proven(),
            best: MoveValue::new(judged.best, rules),
            played: MoveValue::new(judged.played, rules),
            tried: judged.tried.map(|tried| MoveValue::new(tried, rules)),
            text: judged.say(asked.voice),
            reasons: Reasoned::all(&judged.reasons, asked.voice),
        })
    }
}

/// The one move in `text`, which as in any record may be one that Renju forbids.
fn recorded(position: &Position, text: &str) -> Result<Cell, ParseError> {
    let mut game = Record::from(*position);
    match (game.play_text(text), game.moves()) {
        (Ok(_), &[cell]) => Ok(cell),
        _ => position.parse_move(text),
    }
}
