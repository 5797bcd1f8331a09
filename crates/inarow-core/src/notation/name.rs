//! The names of the notations.

use std::str::FromStr;

use super::error::{Fault, ParseError};
use crate::excerpt::excerpt;

/// A way to write a position. Letter case and quotes make no difference in any.
///
/// ```
/// assert_eq!("moves0".parse(), Ok(inarow_core::notation::Notation::Moves0));
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// Whichever fits the text. It never guesses [`Moves0`](Notation::Moves0).
    #[default]
    Auto,
    /// The moves from the empty board: `4453` or `10,3,4` for dropped stones, `b2a1c3` for placed ones.
    Moves,
    /// The same with numbered columns counted from 0: `3342`.
    Moves0,
    /// The rows from the top: `.x./.o./oxx`.
    Diagram,
    /// The cells in reading order, 1 for x and 2 for o: `[0,0,1,…]`, or an object with `board`.
    Kaggle,
    /// A row of the UCI data sets: `b,b,x,o,…`, and perhaps a class.
    Uci,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The name by which it is chosen.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FromStr for Notation {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let found = Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| {
            let known = Self::ALL.iter().map(|it| it.name()).collect();
            Fault::UnknownNotation { name: excerpt(name), known }.into()
        })
    }
}
