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
    /// Monte Carlo tree search, which judges moves by random games.
    Mcts,
}

/// What the rest of the program needs to know about an algorithm.
struct Traits {
    options: &'static [&'static str],
    saving: Option<Saving>,
    reach: Reach,
}

/// How an algorithm gets down the tree.
#[derive(PartialEq, Eq)]
enum Reach {
    /// To the depth limit, one line after the other.
    DepthFirst,
    /// The same, one ply deeper at a time.
    Deepening,
    /// Along a few lines, two plies at a time.
    Rounds,
    /// By random games.
    Playouts,
}

/// How an algorithm leaves positions out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Saving {
    /// By the cuts of alpha-beta.
    Cut,
    /// By those and by the hits of a table.
    Hit,
    /// By dropping lines.
    Drop,
}

impl Algorithm {
    /// Every algorithm, each exact one an improvement on the one before.
    pub const ALL: &[Self] = Self::VARIANTS;

    fn traits(self) -> Traits {
        use {Reach::*, Saving::*};
        let (options, saving, reach): (&[_], _, _) = match self {
            Self::Minimax => (&["eval", "scoring"], None, DepthFirst),
            Self::AlphaBeta => (&["eval", "scoring", "cut"], Some(Cut), DepthFirst),
            Self::Table => (&["eval", "scoring", "cut"], Some(Hit), DepthFirst),
            Self::Deepening => (&["eval", "scoring"], Some(Hit), Deepening),
            Self::Beam => (&["eval", "scoring", "width"], Some(Drop), Rounds),
            Self::Mcts => (&["playouts", "exploration"], None, Playouts),
        };
        Traits { options, saving, reach }
    }

    /// The name by which it is chosen.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The names of those for which something `holds`, with commas between them.
    pub fn names(holds: impl Fn(Self) -> bool) -> String {
        let chosen = Self::ALL.iter().filter(|&&it| holds(it));
        chosen.map(|it| it.name()).collect::<Vec<_>>().join(", ")
    }

    /// What it heeds beside the limits: `eval`, `scoring`, and the fields of a [`Tuning`](crate::Tuning).
    pub fn options(self) -> &'static [&'static str] {
        self.traits().options
    }

    /// Whether `option` is one of those.
    pub fn takes(self, option: &str) -> bool {
        self.options().contains(&option)
    }

    /// How it leaves positions out, if it does so step by step.
    pub fn saving(self) -> Option<Saving> {
        self.traits().saving
    }

    /// Whether it has an alpha and a beta.
    pub fn prunes(self) -> bool {
        matches!(self.saving(), Some(Saving::Cut | Saving::Hit))
    }

    /// Whether it remembers positions.
    pub fn has_table(self) -> bool {
        self.saving() == Some(Saving::Hit)
    }

    /// Whether it has a considered move whenever it is stopped.
    pub fn is_anytime(self) -> bool {
        self.traits().reach != Reach::DepthFirst
    }

    /// Whether it finds minimax's value. The others guess, and end without a limit.
    pub fn is_exact(self) -> bool {
        matches!(self.traits().reach, Reach::DepthFirst | Reach::Deepening)
    }

    /// Whether it goes two plies at a time, and so rounds its depth up.
    pub fn plays_rounds(self) -> bool {
        self.traits().reach == Reach::Rounds
    }

    /// Whether it plays random games to their end, and so needs no depth.
    pub fn samples(self) -> bool {
        self.traits().reach == Reach::Playouts
    }

    /// Whether it can search a game with [chance](crate::Game::is_chance).
    pub fn knows_chance(self) -> bool {
        !self.plays_rounds()
    }
}
