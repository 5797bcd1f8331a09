//! What a search needs to know about a game.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Neg;

/// A position in a game of two players.
///
/// Searches copy a position before they play a move, so there is no undo.
/// [`check`](crate::check) tries an implementation out, and names what is wrong with it.
pub trait Game: Clone {
    /// A move of the side to move.
    type Move: Copy + Eq + Debug;

    /// The result for the side to move if the game is over, else `None`.
    fn outcome(&self) -> Option<Outcome>;

    /// The legal moves, in the order that the classic searches try them.
    ///
    /// A game that is not over has at least one. A search panics where it has none.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Plays one of [`moves`](Game::moves). That passes the turn, unless [`mover`](Game::mover) says otherwise.
    fn play(&mut self, mv: Self::Move);

    /// The side to move, 0 or 1, in a game where a move may give its player another turn.
    /// By default it is `None`, and the players alternate.
    #[inline]
    fn mover(&self) -> Option<usize> {
        None
    }

    /// By how much a game that is over was won or lost, if points count. The searches then
    /// prefer the highest win to the quickest. By default it is `None`.
    #[inline]
    fn margin(&self) -> Option<u32> {
        None
    }

    /// What a game that is over is worth to the side to move, if any number can be its result.
    /// It counts on the scale of the evaluation, and NaN leaves it to that. By default, and until
    /// the game is over, it is `None`.
    #[inline]
    fn payoff(&self) -> Option<f64> {
        None
    }

    /// Whether chance picks the next move. The exact searches then give expectiminimax's value,
    /// for which every end needs a [payoff](Game::payoff). By default it never does.
    #[inline]
    fn is_chance(&self) -> bool {
        false
    }

    /// How likely chance is to pick `mv`: above 0, and 1 in all. By default each move is as likely.
    fn probability(&self, _mv: Self::Move) -> f64 {
        1.0 / self.moves().count() as f64
    }

    /// Whether a [trace](crate::trace) from here has MIN at its root, and so shows the values for
    /// the opponent. It changes no search. By default the root is MAX.
    fn is_min(&self) -> bool {
        false
    }

    /// The position after one of [`moves`](Game::moves).
    #[must_use]
    fn after(&self, mv: Self::Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }
}

/// Whether a move has passed the turn to the other player.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub(crate) has_passed: bool,
}

impl Turn {
    #[inline]
    pub(crate) fn between<G: Game>(game: &G, next: &G) -> Self {
        Self { has_passed: game.mover().is_none() || game.mover() != next.mover() }
    }

    /// The turn over two stretches of play, one after the other.
    pub(crate) fn and(self, next: Self) -> Self {
        Self { has_passed: self.has_passed != next.has_passed }
    }

    /// A score, window or outcome as it looks from the other end of the move.
    #[inline]
    pub(crate) fn view<T: Neg<Output = T>>(self, seen: T) -> T {
        if self.has_passed { -seen } else { seen }
    }
}

/// A game whose positions can be remembered in a table.
pub trait Keyed: Game {
    /// What the table compares. The smaller it is, the more positions fit.
    type Key: Copy + Eq + Hash;

    /// A key that two positions share only if they are the same game from here
    /// on, for the side to move. Rotations and mirror images may share one if
    /// the evaluation scores them alike.
    fn key(&self) -> Self::Key;

    /// A key that tells rotations and mirror images apart, for an evaluation that is not
    /// [symmetric](crate::Evaluate::is_symmetric). By default it is [`key`](Keyed::key).
    #[inline]
    fn oriented_key(&self) -> Self::Key {
        self.key()
    }
}

/// How a game ends for one player. Negation gives the other player's view.
///
/// ```
/// use inarow_search::Outcome;
///
/// assert_eq!(-Outcome::Win, Outcome::Loss);
/// assert!(Outcome::Draw > Outcome::Loss);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// The other player wins.
    Loss = -1,
    /// Nobody wins.
    Draw = 0,
    /// This player wins.
    Win = 1,
}

impl Outcome {
    pub(crate) fn of_sign(payoff: f64) -> Self {
        match payoff {
            _ if payoff > 0.0 => Self::Win,
            _ if payoff < 0.0 => Self::Loss,
            _ => Self::Draw,
        }
    }
}

impl Neg for Outcome {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}
