//! A score as a tree shows it.

use std::fmt::{self, Display};

use crate::{Outcome, Score};

/// A score for the player at the root, which tells a draw from an even estimate.
///
/// It displays as "win in 3", "loss in 4", "0", "≈12" for an estimate, "+∞" and
/// "-∞", and with simple scoring as "1" and "-1". With the feature `serde` it serializes to an object with `kind`
/// (`win`, `loss`, `draw`, `estimate` or `infinity`), `number`, `plies` and `text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value {
    /// The score.
    pub score: Score,
    /// Whether it is no proof: the evaluation had a part in it, or a beam guessed it.
    pub estimated: bool,
}

impl Value {
    pub(super) fn new(score: Score, estimated: bool) -> Self {
        let is_between = score.outcome().is_none() && score.max(-score) < Score::INFINITY;
        // A win is certain at any depth, but its margin is not.
        let is_rough = estimated && score.margin().is_some();
        Self { score, estimated: is_rough || is_between && (estimated || score != Score::ZERO) }
    }

    /// The score of a whole search, which is a guess unless it `is_proven`.
    pub fn of_search(score: Score, is_proven: bool) -> Self {
        Self { score, estimated: !is_proven }
    }

    /// `win`, `loss`, `draw`, `estimate` or `infinity`.
    pub fn kind(self) -> &'static str {
        match self.score.outcome() {
            _ if self.estimated => "estimate",
            Some(Outcome::Win) => "win",
            Some(_) => "loss",
            None if self.score == Score::ZERO => "draw",
            None => "infinity",
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.score.to_string();
        let mark = if self.estimated && !text.starts_with('≈') { "≈" } else { "" };
        f.pad(&format!("{mark}{text}"))
    }
}

/// The JSON of a value.
#[doc(hidden)]
#[cfg(feature = "serde")]
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Score"))]
pub struct ValueJson {
    #[cfg_attr(
        feature = "types",
        ts(type = r#""win" | "loss" | "draw" | "estimate" | "infinity""#)
    )]
    pub kind: &'static str,
    pub number: i32,
    pub plies: Option<u32>,
    pub text: String,
}

#[cfg(feature = "serde")]
impl From<Value> for ValueJson {
    fn from(value: Value) -> Self {
        let (number, plies) = (value.score.number(), value.score.plies());
        Self { kind: value.kind(), number, plies, text: value.to_string() }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ValueJson::from(*self).serialize(serializer)
    }
}
