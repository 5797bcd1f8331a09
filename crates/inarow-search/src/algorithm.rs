//! The searches by name, for a choice at run time.

use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{Evaluate, Keyed, Observer, Report, Search};

/// A classic search. [`Search`] has a method for each.
///
/// ```
/// assert_eq!("alphabeta".parse(), Ok(inarow_search::Algorithm::AlphaBeta));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    pub const ALL: &[Self] =
        &[Self::Minimax, Self::AlphaBeta, Self::Table, Self::Deepening, Self::Beam];

    /// The name by which it is chosen.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Minimax => "minimax",
            Self::AlphaBeta => "alphabeta",
            Self::Table => "table",
            Self::Deepening => "deepening",
            Self::Beam => "beam",
        }
    }
}

impl Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find("algorithm", Self::ALL, name)
    }
}

impl<E, O> Search<E, O> {
    /// Runs `algorithm`. Only a beam uses the `width`.
    pub fn run<G: Keyed>(&mut self, algorithm: Algorithm, width: usize, game: &G) -> Report<G::Move>
    where
        E: Evaluate<G>,
        O: Observer<G>,
    {
        match algorithm {
            Algorithm::Minimax => self.minimax(game),
            Algorithm::AlphaBeta => self.alphabeta(game),
            Algorithm::Table => self.table(game),
            Algorithm::Deepening => self.deepening(game),
            Algorithm::Beam => self.beam(game, width),
        }
    }
}

/// No algorithm or evaluation has this name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    known: String,
}

impl UnknownName {
    /// The one of `all` that displays as `name`.
    #[doc(hidden)]
    pub fn find<T: Copy + Display>(kind: &'static str, all: &[T], name: &str) -> Result<T, Self> {
        let names: Vec<String> = all.iter().map(T::to_string).collect();
        let place = names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
        let unknown = || Self { kind, name: name.to_owned(), known: names.join(", ") };
        place.map(|place| all[place]).ok_or_else(unknown)
    }
}

impl Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown {} {:?}: use one of {}", self.kind, self.name, self.known)
    }
}

impl Error for UnknownName {}
