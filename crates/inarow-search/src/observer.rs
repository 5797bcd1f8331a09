//! Watching a search at work.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::{Algorithm, Bound, Evaluate, Game, Keyed, Score, Tuning, Window};

/// Sees every step of a search. `()` sees nothing and costs nothing.
///
/// ```
/// use inarow_search::{Event, Game, Observer};
///
/// struct Cuts(u64);
///
/// impl<G: Game> Observer<G> for Cuts {
///     fn see(&mut self, event: Event<'_, G>) {
///         self.0 += u64::from(matches!(event, Event::Cut));
///     }
/// }
/// ```
pub trait Observer<G: Game> {
    /// Called for each step, in order.
    fn see(&mut self, event: Event<'_, G>);

    /// Called before the first step, with what a trace needs to know.
    #[doc(hidden)]
    #[inline]
    fn start(&mut self, _start: Start<G>) {}
}

/// Which search is about to run.
#[doc(hidden)]
#[derive(Debug)]
pub struct Start<G> {
    pub(crate) algorithm: Algorithm,
    pub(crate) tuning: Tuning,
    /// A number that is the same for the positions that the table takes for one.
    pub(crate) fingerprint: Option<fn(&G) -> u64>,
}

impl<G> Start<G> {
    pub(crate) fn of(algorithm: Algorithm) -> Self {
        Self { algorithm, tuning: Tuning::DEFAULT, fingerprint: None }
    }

    pub(crate) fn keyed(algorithm: Algorithm, evaluation: &impl Evaluate<G>) -> Self
    where
        G: Keyed,
    {
        fn hash(key: impl Hash) -> u64 {
            BuildHasherDefault::<DefaultHasher>::new().hash_one(key)
        }
        let fingerprint: fn(&G) -> u64 = if evaluation.is_symmetric() {
            |game| hash(game.key())
        } else {
            |game| hash(game.oriented_key())
        };
        Self { fingerprint: Some(fingerprint), ..Self::of(algorithm) }
    }
}

impl<G: Game> Observer<G> for () {
    #[inline(always)]
    fn see(&mut self, _event: Event<'_, G>) {}
}

impl<G: Game, O: Observer<G>> Observer<G> for &mut O {
    fn see(&mut self, event: Event<'_, G>) {
        (**self).see(event);
    }

    fn start(&mut self, start: Start<G>) {
        (**self).start(start);
    }
}

/// A step of a search.
///
/// `Enter` and `Leave` nest like brackets, unless a limit stops the search.
/// Scores and windows are for the side to move in the position last entered and
/// not yet left, and distances count from the root.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a, G: Game> {
    /// The search tries a move. `Enter` follows.
    Play(G::Move),
    /// The search reaches a position: the root, unless a `Play` came just before.
    Enter {
        /// The position.
        game: &'a G,
        /// The scores that matter here; the full window in a search that does not prune.
        window: Window,
    },
    /// A move is the best so far.
    Choose {
        /// The move.
        mv: G::Move,
        /// Its score.
        score: Score,
    },
    /// Alpha has reached beta, so any further moves are skipped.
    Cut,
    /// The search is done with a position.
    Leave {
        /// Its score.
        score: Score,
        /// How that relates to the true score.
        bound: Bound,
        /// Where the score comes from.
        source: Source,
    },
    /// A beam search turns to the end of a line, to try each move there.
    Extend {
        /// The moves from the root.
        line: &'a [G::Move],
    },
    /// A line is in the beam at the end of a round. The best comes first.
    Keep {
        /// The moves from the root.
        line: &'a [G::Move],
        /// Its score for the player at the root.
        score: Score,
    },
    /// A line falls out of the beam, which is full of lines that are no worse.
    Drop {
        /// The moves from the root.
        line: &'a [G::Move],
        /// Its score for the player at the root.
        score: Score,
        /// The score of the last line that stays.
        last_kept: Score,
    },
    /// A Monte Carlo tree search goes down its tree.
    Select {
        /// The moves from the root.
        line: &'a [G::Move],
        /// What chose the last of them, unless chance did: its mean for its player, and its bonus.
        reason: Option<[f64; 2]>,
    },
    /// It adds a node at the end of that line.
    Expand {
        /// The move that leads there.
        mv: G::Move,
        /// The position.
        game: &'a G,
    },
    /// It has played on at random to the end of the game.
    Simulate {
        /// The random moves.
        plies: u32,
        /// For the player at the root.
        result: f64,
    },
    /// Each node on the way has counted that game.
    Backpropagate {
        /// For the player at the root.
        result: f64,
    },
}

/// Where the score of a position comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Source {
    /// The game is over.
    End,
    /// The evaluation, at the depth limit.
    Evaluation,
    /// An entry of the table.
    Table {
        /// Whether the search that made the entry used the evaluation.
        estimated: bool,
    },
    /// The moves that were tried.
    Moves,
}
