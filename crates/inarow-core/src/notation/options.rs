//! What the reader of a text is told.

use std::str::FromStr;

use super::error::{Fault, ParseError};
use crate::Side;
use crate::excerpt::excerpt;

/// How to read positions and games.
///
/// A record may name its own size, winning length and rule. By default it is refused unless they
/// are those of the rules that it is read under.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// How the positions are written.
    pub notation: Notation,
    /// Whose turn it is on a board whose stones do not tell.
    pub to_move: Option<Side>,
    /// Takes a board with any stone counts and any order of stacking, as in a composed puzzle.
    pub composed: bool,
    /// The table's column with the positions, by name or by number from 1, if that is not
    /// `moves`, `position` or `board`.
    pub column: Option<String>,
    /// Reads as Pascal Pons's solver does: `4 1` is a move and a score, and in a
    /// [stream](super::Reader::new) each line stands alone, and a blank one is the empty board.
    pub pons: bool,
    /// Lets a record's own size apply.
    pub any_size: bool,
    /// Lets a record's own winning length apply.
    pub any_win: bool,
    /// Lets a record's own rule apply.
    pub any_rule: bool,
    /// Lets a record be of another game altogether.
    pub any_game: bool,
    /// Gives a record's [variations](super::Entry::variations) too.
    pub variations: bool,
}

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
