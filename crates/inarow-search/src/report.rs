//! What a search found.

use std::time::Duration;

use crate::{Outcome, Stop, Worth};

/// What a search found, what it cost and why it stopped. `M` is the game's move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<M> {
    /// The move to play. It is `None` only if the game is over or chance moves: a search that
    /// was stopped before it had valued any move gives the first legal one.
    pub best: Option<M>,
    /// The worth of [`line`](Report::line) for the side to move.
    pub score: Worth,
    /// The result for the side to move, if it is proven.
    pub outcome: Option<Outcome>,
    /// The moves of both sides to a win or loss when the winner hurries and the
    /// loser delays, if that number is proven.
    pub plies: Option<u32>,
    /// By how much the game is won or lost, if it has [margins](crate::Game::margin) and that is proven.
    pub margin: Option<u32>,
    /// The play that the search expects, starting with the best move.
    pub line: Vec<M>,
    /// The most plies that the search behind this answer looked ahead.
    pub depth: u32,
    /// The positions visited, the root included.
    pub nodes: u64,
    /// The positions where the search stopped at the end of the game or at the depth limit.
    pub leaves: u64,
    /// The time taken.
    pub time: Duration,
    /// The limit that kept the search from going on, if any.
    pub stop: Option<Stop>,
}

impl<M> Report<M> {
    /// Whether time, nodes or a cancellation cut the search short of its depth.
    pub fn was_interrupted(&self) -> bool {
        self.stop.is_some_and(|stop| stop != Stop::Depth)
    }
}
