//! The JSON forms, which all front ends share. Moves are strings in `moves` notation.
//!
//! They stand here, below `inarow-api`, because this crate's types promise to serialise to them.

use inarow_core::internal::Proven;
use serde::{Serialize, Serializer};

use super::words::names;
use super::{MoveReview, ProvenWin, Review, Value, Values};
use crate::explain::json::ReasonJson;
use crate::words::{Say, Voice};
use crate::{Cell, Rules, Side};

/// The worth of a move or position for the player who moves.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Value"))]
pub struct ValueJson {
    #[serde(flatten)]
    pub proven: Proven,
    /// Between -1 and 1; null if the outcome is proven, or nothing is estimated yet.
    pub estimate: Option<f64>,
    /// 1, 0 or -1 if proven, else the estimate.
    pub prospects: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct MoveValue {
    pub r#move: String,
    #[serde(flatten)]
    pub value: ValueJson,
}

/// The value of a position, and of each of its moves.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Values"))]
pub struct ValuesJson {
    pub to_move: Side,
    #[serde(flatten)]
    pub value: ValueJson,
    pub best: Option<String>,
    pub moves: Vec<MoveValue>,
    /// The cells that x may not play now.
    pub forbidden: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "MoveReview"))]
pub struct MoveReviewJson {
    pub number: usize,
    pub player: Side,
    pub r#move: String,
    #[cfg_attr(
        feature = "types",
        ts(type = r#""best" | "good" | "inaccuracy" | "mistake" | "blunder""#)
    )]
    pub grade: String,
    pub proven: bool,
    pub before: ValueJson,
    pub after: ValueJson,
    pub better: Option<String>,
    pub line: Vec<String>,
    pub line_proven: bool,
    pub text: String,
    /// The better move and what it achieves, in words.
    pub advice: Option<String>,
    /// About the position after the move.
    pub reasons: Vec<ReasonJson>,
    /// The win or the loss in one that the move has overlooked, in words.
    pub overlooked: Option<String>,
    /// Whether there is something to find in its place.
    pub retry: bool,
}

/// The move after which the win is proven and never let go; 0 if it is so from the start.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ProvenWin"))]
pub struct ProvenWinJson {
    pub side: Side,
    pub number: usize,
    pub text: String,
}

/// A game's moves as far as they are judged, and the value of its last position.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Review"))]
pub struct ReviewJson {
    pub to_move: Side,
    #[serde(flatten)]
    pub value: ValueJson,
    /// The number of the move that decided the game.
    pub turning_point: Option<usize>,
    pub summary: String,
    pub proven_win: Option<ProvenWinJson>,
    pub complete: bool,
    pub moves: Vec<MoveReviewJson>,
}

impl From<&Value> for ValueJson {
    fn from(value: &Value) -> Self {
        let proven = value.verdict().into();
        Self { proven, estimate: value.estimate(), prospects: value.prospects() }
    }
}

impl MoveValue {
    pub fn new((cell, value): (Cell, Value), rules: Rules) -> Self {
        Self { r#move: cell.move_name(rules), value: (&value).into() }
    }
}

impl From<&Values> for ValuesJson {
    fn from(values: &Values) -> Self {
        let rules = values.position.rules();
        let moves = values.moves.iter();
        Self {
            to_move: values.position.to_move(),
            value: (&values.value()).into(),
            best: values.best().map(|(cell, _)| cell.move_name(rules)),
            moves: moves.map(|&valued| MoveValue::new(valued, rules)).collect(),
            forbidden: values.position.forbidden().map(|(cell, _)| cell.to_string()).collect(),
        }
    }
}

impl MoveReviewJson {
    pub fn new(played: &MoveReview, voice: Voice) -> Self {
        let rules = played.position.rules();
        Self {
            number: played.number(),
            player: played.side(),
            r#move: played.cell.move_name(rules),
            grade: played.grade.to_string(),
            proven: played.is_proven(),
            before: (&played.before).into(),
            after: (&played.after).into(),
            better: played.better.map(|cell| cell.move_name(rules)),
            line: names(&played.line, rules),
            line_proven: played.line_is_proven,
            text: played.say(voice),
            advice: played.say_advice(voice),
            reasons: ReasonJson::all(&played.reasons, voice),
            overlooked: played.overlooked.as_ref().map(|oversight| oversight.say(voice)),
            retry: played.is_worth_a_retry(),
        }
    }
}

impl ReviewJson {
    pub fn new(review: &Review, voice: Voice) -> Self {
        let said = |win: ProvenWin| ProvenWinJson {
            side: win.side,
            number: win.number,
            text: win.say(voice),
        };
        Self {
            to_move: review.end.to_move(),
            value: (&review.value).into(),
            turning_point: review.turning_point().map(MoveReview::number),
            summary: review.say(voice),
            proven_win: review.proven_win().map(said),
            complete: review.moves.len() == review.total,
            moves: review.moves.iter().map(|played| MoveReviewJson::new(played, voice)).collect(),
        }
    }
}

macro_rules! serialize_as {
    ($($type:ty => $json:expr),*) => {$(
        /// The JSON of the command line and the server.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $json(self).serialize(serializer)
            }
        }
    )*};
}

serialize_as!(
    Value => ValueJson::from,
    Values => ValuesJson::from,
    MoveReview => |played| MoveReviewJson::new(played, Voice::default()),
    Review => |review| ReviewJson::new(review, Voice::default())
);
