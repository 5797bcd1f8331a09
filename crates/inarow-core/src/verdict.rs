//! What is proven about a position or a move, and the words for it.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use inarow_search::{Game, Outcome, Report};
use inarow_words::{Say, Voice, say};

use crate::{Position, Side};

/// The rank of a win in no plies. Each ply takes one off, and a loss is the negative.
const WON: i16 = 1000;

/// What is proven about perfect play, for one player: anything from nothing at
/// all to the exact number of plies. It never holds an estimate.
///
/// ```
/// use inarow_core::{Outcome, Side, Verdict};
///
/// let verdict = Verdict::win_in(9);
/// assert_eq!((verdict.outcome(), verdict.plies()), (Some(Outcome::Win), Some(9)));
/// assert_eq!(verdict.to_string(), "wins in 9");
/// assert_eq!(verdict.sentence(Side::X, Default::default()), "x wins in 9 moves");
/// assert_eq!(Verdict::UNKNOWN.outcome(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    /// The true rank lies between these two. ±1 stand for a win or loss of any length.
    least: i16,
    most: i16,
}

impl Verdict {
    /// Nothing is proven.
    pub const UNKNOWN: Self = Self { least: -WON, most: WON };
    /// A proven draw.
    pub const DRAW: Self = Self { least: 0, most: 0 };

    /// A win in exactly `plies` moves of both sides.
    pub fn win_in(plies: usize) -> Self {
        let rank = WON - plies.min(WON as usize - 2) as i16;
        Self { least: rank, most: rank }
    }

    /// A loss in exactly `plies` moves of both sides.
    pub fn loss_in(plies: usize) -> Self {
        Self::win_in(plies).negated()
    }

    /// The verdict on a finished game for the side that would move; `None` if it goes on.
    #[doc(hidden)]
    pub fn at_end(position: &Position) -> Option<Self> {
        position.outcome().map(|outcome| match outcome {
            Outcome::Win => Self::win_in(0),
            Outcome::Draw => Self::DRAW,
            Outcome::Loss => Self::loss_in(0),
        })
    }

    /// A result that is no worse than `least` and no better than `most`.
    #[doc(hidden)]
    pub fn between(least: Self, most: Self) -> Self {
        Self { least: least.least, most: most.most }
    }

    /// The result for a player who may choose between two moves.
    #[doc(hidden)]
    pub fn best_of(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.max(other.most) }
    }

    /// Whether the worst case is no worse than that of `other`.
    #[doc(hidden)]
    pub fn guarantees_as_much_as(self, other: Self) -> bool {
        self.least >= other.least
    }

    /// The outcome, if it is proven.
    pub fn outcome(self) -> Option<Outcome> {
        (self.at_least() == self.at_most()).then(|| self.at_least())
    }

    /// The worst outcome that has not been ruled out.
    pub fn at_least(self) -> Outcome {
        outcome_of(self.least)
    }

    /// The best outcome that has not been ruled out.
    pub fn at_most(self) -> Outcome {
        outcome_of(self.most)
    }

    /// Whether the outcome is proven, and the distance too unless it is a draw.
    pub fn is_exact(self) -> bool {
        self.least == self.most
    }

    /// The moves of both sides to the end, when the winner hurries and the
    /// loser delays. `None` for a draw, and unless the number is proven.
    pub fn plies(self) -> Option<usize> {
        self.plies_at_most().filter(|_| self.is_exact())
    }

    /// A proven limit on [`plies`](Verdict::plies), for a win or loss whose exact length may be open.
    pub fn plies_at_most(self) -> Option<usize> {
        let slowest = self.least.max(-self.most);
        (slowest > 1).then(|| (WON - slowest) as usize)
    }

    /// The same verdict without any distance.
    #[must_use]
    pub fn weak(self) -> Self {
        Self::between(self.at_least().into(), self.at_most().into())
    }

    /// Turns the verdict on a position into the verdict on the move that led
    /// to it: for the other player, and one ply longer.
    #[must_use]
    pub fn for_previous_move(self) -> Self {
        let longer = |rank: i16| if rank.abs() > 1 { rank - rank.signum() } else { rank };
        Self { least: longer(self.least), most: longer(self.most) }.negated()
    }

    /// Whether this result is proven to be at least as good as `other`.
    pub fn is_no_worse_than(self, other: Self) -> bool {
        self.least >= other.most
    }

    /// Whether this result is proven to be better than `other`.
    pub fn is_better_than(self, other: Self) -> bool {
        self.least > other.most
    }

    /// All that this and another proof about the same position show together.
    #[doc(hidden)]
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The score of Pascal Pons's solver for this verdict on `position`, or on
    /// one of its moves: 0 for a draw, and more the sooner the game is won.
    /// `None` unless the verdict is exact.
    pub fn pons_score(self, position: &Position) -> Option<i32> {
        let empty = position.empty_cells() as i32;
        let size = self.plies().map_or(0, |plies| win_score(empty, plies as i32));
        self.is_exact().then(|| size * i32::from(self.least.signum()))
    }

    /// A sentence such as "x wins in 9 moves", where the verdict is for `player`.
    pub fn sentence(self, player: Side, voice: Voice) -> String {
        if self.at_least() == Outcome::Loss && self.at_most() != Outcome::Win {
            return self.negated().sentence(!player, voice);
        }
        let plies = self.plies_at_most().unwrap_or_default();
        say!(voice, "verdict-sentence", kind = self.kind(), side = player, plies)
    }

    /// How much is proven, as the sentences tell it apart.
    fn kind(self) -> &'static str {
        match (self.at_least(), self.at_most(), self.is_exact(), self.plies_at_most()) {
            (Outcome::Win, _, true, _) => "win-in",
            (Outcome::Win, _, _, Some(_)) => "win-within",
            (Outcome::Win, ..) => "win",
            (_, Outcome::Loss, true, _) => "loss-in",
            (_, Outcome::Loss, _, Some(_)) => "loss-within",
            (_, Outcome::Loss, ..) => "loss",
            (Outcome::Draw, Outcome::Draw, ..) => "draw",
            (Outcome::Draw, Outcome::Win, ..) => "draw-or-win",
            (Outcome::Loss, Outcome::Draw, ..) => "draw-or-loss",
            (Outcome::Loss, Outcome::Win, ..) => "unknown",
        }
    }

    fn negated(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }
}

/// Pons's score of a win on the `plies`-th move from a position with `empty` cells; 0 if they do
/// not last.
#[inline]
pub const fn win_score(empty: i32, plies: i32) -> i32 {
    if plies <= empty { (empty - plies) / 2 + 1 } else { 0 }
}

fn outcome_of(rank: i16) -> Outcome {
    match rank.cmp(&0) {
        Ordering::Less => Outcome::Loss,
        Ordering::Equal => Outcome::Draw,
        Ordering::Greater => Outcome::Win,
    }
}

impl From<Outcome> for Verdict {
    /// A proven outcome at an unknown distance.
    fn from(outcome: Outcome) -> Self {
        let win = Self { least: 1, most: WON };
        match outcome {
            Outcome::Win => win,
            Outcome::Draw => Self::DRAW,
            Outcome::Loss => win.negated(),
        }
    }
}

impl<M> From<&Report<M>> for Verdict {
    /// What the search has proven.
    fn from(report: &Report<M>) -> Self {
        match (report.outcome, report.plies) {
            (Some(Outcome::Win), Some(plies)) => Self::win_in(plies as usize),
            (Some(Outcome::Loss), Some(plies)) => Self::loss_in(plies as usize),
            (outcome, _) => outcome.map_or(Self::UNKNOWN, Self::from),
        }
    }
}

/// A label for a move: "wins in 7", "draw", "loses in at most 12", "unknown".
impl Say for Verdict {
    fn say(&self, voice: Voice) -> String {
        let plies = self.plies_at_most().unwrap_or_default();
        say!(voice, "verdict-label", kind = self.kind(), plies)
    }
}

/// Its label in English.
impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.say(Voice::default()))
    }
}
