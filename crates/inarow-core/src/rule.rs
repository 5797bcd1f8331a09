//! What counts as a winning line, and whether x is held back.

use serde::{Deserialize, Serialize};

use crate::Side;

/// The variant of a game with placed stones. Dropped stones are always `Freestyle`.
///
/// ```
/// use inarow_core::{Record, Rule, Rules};
///
/// let standard = Rules::GOMOKU.with_rule(Rule::Standard)?;
/// let six_in_a_row = Record::parse(standard, "c8c2d8e2e8g2g8i2h8k2f8")?;
/// assert!(!six_in_a_row.position().is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// A longer line wins too.
    #[default]
    Freestyle,
    /// Only a line of exactly the winning length wins, for both sides.
    Standard,
    /// x wins with exactly five and o with five or more. x may not make a double three,
    /// a double four or an overline, unless the move makes exactly five.
    Renju,
}

impl Rule {
    /// Every rule, the default first.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The rule as it is written in an option.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a line of `side` that is longer than the winning length wins.
    #[inline]
    pub const fn overline_wins(self, side: Side) -> bool {
        matches!((self, side), (Self::Freestyle, _) | (Self::Renju, Side::O))
    }

    /// Whether some empty cells may be forbidden to `side`.
    #[inline]
    pub const fn restricts(self, side: Side) -> bool {
        matches!((self, side), (Self::Renju, Side::X))
    }
}
