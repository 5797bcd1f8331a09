//! What every answer says of its question, so that it can be read again as that question.

use inarow::{Record, Rule, Rules, Side};
use serde::Serialize;
use serde_json::{Map, Value};

/// The position that an answer is about, and its game as the options spell it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct About {
    /// The moves, or a diagram where they are not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// Whose turn it is there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_move: Option<Side>,
    /// True for a board that no game reaches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub composed: Option<bool>,
    /// `connect4`, `tictactoe` or `gomoku`.
    pub game: &'static str,
    /// Such as `7x6`.
    pub size: String,
    /// The stones in a row that win.
    pub win: usize,
    /// Which lines win.
    pub rule: Rule,
}

impl About {
    /// The fields that name the game.
    pub const GAME: [&str; 4] = ["game", "size", "win", "rule"];

    /// These fields, and then those of the object `answer`, which may replace them.
    pub fn with(&self, answer: &impl Serialize) -> Value {
        let mut fields = object(self);
        fields.extend(object(answer));
        fields.into()
    }
}

pub(crate) fn object(answer: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(answer) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("an answer is an object with text for keys"),
    }
}

impl From<Rules> for About {
    fn from(rules: Rules) -> Self {
        let size = format!("{}x{}", rules.width(), rules.height());
        let (game, win, rule) = (rules.name(), rules.win(), rules.rule());
        Self { position: None, to_move: None, composed: None, game, size, win, rule }
    }
}

impl From<&Record> for About {
    fn from(game: &Record) -> Self {
        let last = game.position();
        Self {
            position: Some(game.to_string()),
            to_move: Some(last.to_move()),
            composed: (game.start().stones() > 0 && last.is_composed()).then_some(true),
            ..last.rules().into()
        }
    }
}
