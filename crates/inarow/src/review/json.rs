//! The JSON forms, which all front ends share. Moves are strings in `moves` notation.
//!
//! They stand here, below `inarow-api`, because this crate's types promise to serialise to them.

use inarow_core::internal::Proven;
use serde::{Serialize, Serializer};

use super::words::names;
use super::{MoveReview, Review, Value, Values};
use crate::Side;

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
    pub complete: bool,
    pub moves: Vec<MoveReviewJson>,
}

impl From<&Value> for ValueJson {
    fn from(value: &Value) -> Self {
        let proven = value.verdict().into();
        Self { proven, estimate: value.estimate(), prospects: value.prospects() }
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
            moves: moves
                .map(|(cell, value)| MoveValue {
                    r#move: cell.move_name(rules),
                    value: value.into(),
                })
                .collect(),
        }
    }
}

impl From<&MoveReview> for MoveReviewJson {
    fn from(played: &MoveReview) -> Self {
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
            text: played.describe(),
        }
    }
}

impl From<&Review> for ReviewJson {
    fn from(review: &Review) -> Self {
        Self {
            to_move: review.end.to_move(),
            value: (&review.value).into(),
            turning_point: review.turning_point().map(MoveReview::number),
            summary: review.summary(),
            complete: review.moves.len() == review.total,
            moves: review.moves.iter().map(Into::into).collect(),
        }
    }
}

macro_rules! serialize_as {
    ($($type:ty => $json:ty),*) => {$(
        /// The JSON of the command line and the server.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$json>::from(self).serialize(serializer)
            }
        }
    )*};
}

serialize_as!(Value => ValueJson, Values => ValuesJson, MoveReview => MoveReviewJson, Review => ReviewJson);
