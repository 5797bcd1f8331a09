//! Which puzzles are wanted, and which a game has.

use super::error::PuzzleError;
use crate::Rules;
use crate::explain::Kind;

/// The length and the theme of the puzzles to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wish {
    /// The moves of both sides to the win: an odd number.
    pub plies: usize,
    /// A kind of reason that the solution has to show.
    pub theme: Option<Kind>,
    /// Whether to make do with the nearest puzzle, where none like this turns up within half a second.
    pub nearest: bool,
}

/// A win in three plies, of any theme.
impl Default for Wish {
    fn default() -> Self {
        Self::plies(3)
    }
}

impl Wish {
    /// Puzzles of exactly so many `plies`, of any theme.
    pub const fn plies(plies: usize) -> Self {
        Self { plies, theme: None, nearest: false }
    }

    /// Whether a game can have such puzzles.
    ///
    /// # Errors
    /// If the plies are even or too many, or the game lacks the theme.
    pub fn check(self, rules: Rules) -> Result<(), PuzzleError> {
        let (plies, most, themes) = (self.plies, (rules.cells() - 1) | 1, themes(rules));
        if plies.is_multiple_of(2) || (plies > most && !self.nearest) {
            return Err(PuzzleError::Plies { plies, most });
        }
        let foreign = self.theme.filter(|theme| !themes.contains(theme));
        foreign.map_or(Ok(()), |theme| Err(PuzzleError::Theme { theme, themes }))
    }
}

/// The themes that the puzzles of a game can have.
pub fn themes(rules: Rules) -> &'static [Kind] {
    if rules.gravity() {
        &[Kind::Threat, Kind::Under, Kind::Fork, Kind::Forcing, Kind::Zugzwang]
    } else {
        &[Kind::Threat, Kind::Fork, Kind::Forcing]
    }
}

/// The length up to which the puzzles of a game turn up quickly, as a rule.
pub fn most_plies(rules: Rules) -> usize {
    let most = if rules.gravity() { 15 } else { 9 };
    most.min(rules.cells() / 3) | 1
}
