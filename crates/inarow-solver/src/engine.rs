//! What the searches for dropped and for placed stones have in common.

use std::ops::RangeInclusive;

use inarow_search::Stop;

use crate::certificate::{Entry, Link, Order, Start};
use crate::runtime::job::Job;
use crate::{Cell, Position, Side};

/// The answer to "is the score at least `target`?". It may prove more than was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// Yes: this move achieves this score or more, which is `target` or more.
    AtLeast(i32, Cell),
    /// No: no move achieves more than this score, which is less than `target`.
    AtMost(i32),
}

/// Which move a test names, where several reach its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Witness {
    /// Always the same, whatever was searched before.
    Fixed,
    /// One that is quick to prove after the searches so far.
    Any,
}

/// How far a written strategy for a win reaches.
#[derive(Clone)]
pub(crate) struct Extent {
    /// The most plies that it takes.
    pub(crate) plies: usize,
    /// The cells on which one further stone of the loser might spoil it.
    pub(crate) core: Vec<Cell>,
}

/// A null-window search with its table.
///
/// Each method gets a position whose game is not over and whose mover cannot win at once.
pub(crate) trait Engine: Send + Sync {
    /// Decides whether the score of `position` is at least `target`.
    fn test(
        &self,
        position: &Position,
        target: i32,
        witness: Witness,
        job: &Job,
    ) -> Result<Bound, Stop>;

    /// The target to test next, given the scores that are still `open`: above
    /// the lowest and at most the highest. With `weak` only the sign is wanted.
    fn aim(&self, position: &Position, open: RangeInclusive<i32>, weak: bool) -> i32;

    /// The moves that a test of `target` tries first, in that order. It may leave some out.
    fn order(&self, position: &Position, target: i32, witness: Witness) -> Vec<Cell>;

    /// Writes a strategy for an order, if this engine has a way of its own.
    /// The mover may be able to win at once here.
    fn strategy(&self, _: &Position, _: Order, _: &Job) -> Result<Option<Start>, Stop> {
        Ok(None)
    }

    /// Plays the `winner`'s strategy at a link of these entries out, if it holds within so many moves.
    fn replay(&self, _: &Position, _winner: Side, _: Link, _: &[Entry], _: u64) -> Option<Extent> {
        None
    }

    /// Offers the exact `score` of a position to later searches, which may forget it.
    fn note(&self, _position: &Position, _score: i32) {}

    /// The costliest results that its searches have found on their way since the last call, for
    /// another engine. It keeps them from the first call of `add_lemmas` on.
    fn take_lemmas(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Offers those of other engines to later searches. It passes over any that it cannot read.
    fn add_lemmas(&self, _lemmas: &[&[u8]]) {}
}
