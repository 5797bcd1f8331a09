//! The searches by name, for a choice at run time.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A classic search. [`Search`](crate::Search) has a method for each.
///
/// ```
/// assert_eq!("alphabeta".parse(), Ok(inarow_search::Algorithm::AlphaBeta));
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Algorithm {
    /// Tries every move.
    Minimax,
    /// Minimax without the branches that cannot matter.
    #[default]
    AlphaBeta,
    /// Alpha-beta that remembers positions, and treats their mirror images as one.
    Table,
    /// The table, one ply deeper at a time and with the likely moves first.
    Deepening,
    /// Follows only a few lines, and so guesses.
    Beam,
}

impl Algorithm {
    /// Every algorithm, each exact one an improvement on the one before.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name by which it is chosen.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it has a considered move whenever it is stopped.
    pub fn is_anytime(self) -> bool {
        matches!(self, Self::Deepening | Self::Beam)
    }
}
