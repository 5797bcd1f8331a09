//! The threat that decided a game as it was played.

use inarow_search::Game;
use serde::Serialize;

use crate::{Cell, Position, Record, Side};

/// The threat on which a game was won. [`Say`](crate::words::Say) tells how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DecisiveThreat {
    /// The winner.
    pub side: Side,
    /// The cell that completed the line.
    pub cell: Cell,
    /// The move that made it a threat; 0 if it was one from the start.
    pub since: usize,
    /// The loser's last move.
    pub number: usize,
    /// Why that did not stop it.
    pub ending: Ending,
}

/// Why the loser's last move did not stop a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// Nothing had to be blocked, but every move lay under a threat.
    Zugzwang,
    /// No move stopped all threats.
    Fork,
    /// It lay under the threat, and another move was safe.
    Under,
    /// It was no block, and a block was enough for now.
    Unblocked,
}

impl DecisiveThreat {
    /// `None` unless the last move of `game` completes a line, after a move of the loser.
    pub(super) fn of(game: &Record) -> Option<Self> {
        let steps: Vec<(Position, Cell)> = game.steps().collect();
        let &[(before, _), (last, cell)] = steps.last_chunk()?;
        let side = game.position().winner().filter(|&side| side == last.to_move())?;
        let is_threat = |position: &Position| position.completes_line(side, cell);
        let made = steps.iter().rfind(|(position, _)| !is_threat(position));
        let since = made.map_or(0, |(position, _)| position.stones() + 1);
        let can_win = |position: &Position| position.winning_moves(side).next().is_some();
        let has_safe_move = before.moves().any(|other| !can_win(&before.after(other)));
        let ending = match (can_win(&before), has_safe_move) {
            (false, false) => Ending::Zugzwang,
            (true, false) => Ending::Fork,
            (_, true) if before.winning_moves(side).all(|it| it != cell) => Ending::Under,
            (_, true) => Ending::Unblocked,
        };
        is_threat(&last).then_some(Self { side, cell, since, number: last.stones(), ending })
    }
}
