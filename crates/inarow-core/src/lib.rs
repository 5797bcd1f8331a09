//! The game of k in a row: what is legal, what wins, and how it is written down.
//!
//! ```
//! use inarow_core::{Record, Rules, Side};
//!
//! let game = Record::parse(Rules::CONNECT4, "4455667")?;
//! assert_eq!(game.position().winner(), Some(Side::X));
//! # Ok::<(), inarow_core::notation::ParseError>(())
//! ```
//!
//! The crate `inarow` has the engines, and exports all of this too. Items that the
//! documentation hides serve those engines, and may change in any release.

pub mod notation;

mod cell;
mod cells;
mod excerpt;
mod key;
mod position;
mod record;
mod renju;
mod rule;
mod rules;
mod swap2;
mod symmetry;
mod verdict;
mod windows;

pub use cell::{Cell, Side};
pub use inarow_search::{Game, Outcome};
pub use inarow_words as words;
pub use position::{IllegalMove, Position};
pub use record::Record;
pub use renju::Foul;
pub use rule::Rule;
pub use rules::{Rules, RulesError};
pub use swap2::{Duty, Pick, Seating, Swap2Error};
pub use verdict::Verdict;

/// What the engines share beyond the public names.
#[doc(hidden)]
pub mod internal {
    pub use crate::cells::{Cells, bits};
    pub use crate::key::stone_key;
    pub use crate::position::Columns;
    pub use crate::renju::{Stretch, foul};
    pub use crate::rules::DIRECTIONS;
    pub use crate::symmetry::Symmetry;
    pub use crate::verdict::win_score;
    pub use crate::windows::{OpenWindow, for_each_open};
}
