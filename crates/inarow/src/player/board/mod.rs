//! A position that knows what every empty cell would make, and keeps that up to date.
//!
//! The board tracks threats and judges nothing. It notes what each move has changed, so that
//! an evaluation can catch up when it is asked, which in forced lines it never is.

mod grid;
mod lines;
mod moves;
mod shape;
mod spots;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;

use inarow_core::internal::stone_key;

use crate::{Position, Rules, Side};
use grid::PointSet;
pub(crate) use grid::{POINTS, Point};
use lines::Lines;
pub(crate) use moves::Moves;
pub(crate) use shape::Shape;
use spots::{Change, Spots};
pub(crate) use tactics::Situation;
pub(crate) use threat::{Cross, Threat};

const O_TO_MOVE_KEY: u64 = 0xf39c_c060_5ced_c835;

/// The position of a running search. Moves are played and undone in place.
pub(crate) struct Board {
    pub(crate) rules: Rules,
    lines: Lines,
    spots: Spots,
    stones_key: u64,
    mover: Side,
    empty: usize,
    played: Vec<Played>,
}

/// A move since the board was set up.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub(crate) point: Point,
    pub(crate) side: Side,
    first_change: usize,
}

impl Board {
    pub(crate) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let mut board = Self {
            rules,
            lines: Lines::new(position),
            spots: Spots::new(rules.rule()),
            stones_key: 0,
            mover: position.to_move(),
            empty: position.empty_cells(),
            played: Vec::new(),
        };
        for cell in rules.reading_order() {
            let point = Point::from(cell);
            if let Some(side) = position.at(cell) {
                board.stones_key ^= stone_key(cell, side);
            } else {
                (0..4).for_each(|way| {
                    board.spots.reshape(point, way, board.lines.shapes(point, way))
                });
                board.spots.changes.clear();
            }
        }
        board
    }

    #[inline]
    pub(crate) fn mover(&self) -> Side {
        self.mover
    }

    /// The number of empty cells.
    #[inline]
    pub(crate) fn empty(&self) -> usize {
        self.empty
    }

    #[inline]
    pub(crate) fn key(&self) -> u64 {
        self.stones_key ^ if self.mover == Side::O { O_TO_MOVE_KEY } else { 0 }
    }

    /// The key after the mover has played `point`.
    #[inline]
    pub(crate) fn key_after(&self, point: Point) -> u64 {
        self.key() ^ stone_key(point.into(), self.mover) ^ O_TO_MOVE_KEY
    }

    #[inline]
    pub(crate) fn cross(&self, point: Point, side: Side) -> Cross {
        self.spots.at[point.index()].crosses[side as usize]
    }

    #[inline]
    pub(crate) fn threat(&self, point: Point, side: Side) -> Threat {
        self.spots.at[point.index()].threats[side as usize]
    }

    #[inline]
    pub(crate) fn threat_of(&self, cross: Cross, side: Side) -> Threat {
        self.spots.threats[side as usize][usize::from(cross.0)]
    }

    /// The points on which `side` would make `threat`, one of [`Threat::LISTED`].
    #[inline]
    pub(crate) fn points(&self, side: Side, threat: Threat) -> &PointSet {
        &self.spots.lists[side as usize][threat.list().expect("the threat is listed")]
    }

    /// The moves since the board was set up.
    #[inline]
    pub(crate) fn played(&self) -> &[Played] {
        &self.played
    }

    /// What the move with this index in [`played`](Self::played) has changed.
    #[inline]
    pub(crate) fn changes(&self, index: usize) -> &[Change] {
        let changes = &self.spots.changes;
        let end = self.played.get(index + 1).map_or(changes.len(), |next| next.first_change);
        &changes[self.played[index].first_change..end]
    }

    /// Plays a move that does not win; the search never needs to play one that does.
    pub(crate) fn play(&mut self, point: Point) {
        let first_change = self.spots.changes.len();
        self.played.push(Played { point, side: self.mover, first_change });
        self.lines.toggle(point, self.mover);
        self.spots.change(point, Default::default());
        self.lines.each_near(
            point,
            #[inline(always)]
            |near, direction, shapes| self.spots.reshape(near, direction, shapes),
        );
        self.stones_key ^= stone_key(point.into(), self.mover);
        self.empty -= 1;
        self.pass();
    }

    /// Takes back the last move.
    pub(crate) fn undo(&mut self) {
        let Played { point, side, first_change } = self.played.pop().expect("a move was played");
        self.spots.keep_changes(first_change);
        self.lines.toggle(point, side);
        self.stones_key ^= stone_key(point.into(), side);
        self.empty += 1;
        self.mover = side;
    }

    /// Hands the turn over without a move. A second pass undoes it.
    #[inline]
    pub(crate) fn pass(&mut self) {
        self.mover = !self.mover;
    }
}
