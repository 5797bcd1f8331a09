//! How long the next puzzle should be for one person.

use super::wish::most_plies;
use crate::Rules;

/// So many puzzles in a row, solved at the first try, lead to longer ones.
const RUN: usize = 2;

/// The length of puzzles that suits a person. It rises after two solved in a row, and falls after
/// a failure.
///
/// ```
/// use inarow::{Rules, puzzle::Ladder};
///
/// let solved = |ladder: Ladder| ladder.after(Rules::CONNECT4, 3, true);
/// assert_eq!(solved(solved(Ladder { plies: 3, run: 0 })).plies, 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    /// The length to ask for.
    pub plies: usize,
    /// The puzzles of that length that were solved in a row, each at the first try.
    pub run: usize,
}

impl Ladder {
    /// The ladder after a puzzle of `posed` plies that `is_solved` at the first try, or not. An
    /// easier puzzle earns no longer ones, and a harder one leads to no shorter ones.
    #[must_use]
    pub fn after(self, rules: Rules, posed: usize, is_solved: bool) -> Self {
        let Self { plies, run } = self;
        match is_solved {
            true if posed < plies => self,
            false if posed > plies => self,
            true if run < RUN - 1 => Self { plies, run: run + 1 },
            true if plies >= most_plies(rules) => Self { plies, run: 0 },
            true => Self { plies: plies + 2, run: 0 },
            false => Self { plies: plies.saturating_sub(2).max(1), run: 0 },
        }
    }
}
