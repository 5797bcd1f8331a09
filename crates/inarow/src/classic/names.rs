//! The evaluations that can be chosen by name.

use std::fmt::{self, Display};
use std::str::FromStr;

use inarow_search::UnknownName;

/// How a position is scored at the depth limit. A *window* is as many cells in a row as win.
///
/// ```
/// use inarow::classic::Evaluation;
/// use inarow::search::Evaluate;
/// use inarow::{Record, Rules};
///
/// // A stone in the centre lies in four windows, and it is the opponent's.
/// let game = Record::parse(Rules::TICTACTOE, "b2")?;
/// assert_eq!(Evaluation::Lines.evaluate(game.position()), -4);
/// # Ok::<(), inarow::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Evaluation {
    /// Always 0.
    None,
    /// Own windows minus the opponent's.
    Lines,
    /// `Lines`, plus threats and progress towards a fork.
    #[default]
    Checkpoints,
}

impl Evaluation {
    /// Every evaluation, the simplest first.
    pub const ALL: &[Self] = &[Self::None, Self::Lines, Self::Checkpoints];

    /// The name by which it is chosen.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Lines => "lines",
            Self::Checkpoints => "checkpoints",
        }
    }
}

impl Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Evaluation {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find("evaluation", Self::ALL, name)
    }
}
