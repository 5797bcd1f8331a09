//! What the reader of a text is told.

use super::name::Notation;
use crate::Side;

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
