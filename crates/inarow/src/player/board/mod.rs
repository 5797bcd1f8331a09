//! A position that knows what every empty cell would make, and keeps that up to date.
//!
//! The board tracks threats and judges nothing. It notes what each move has changed, so that
//! an evaluation can catch up when it is asked, which in forced lines it never is.

mod grid;
mod lines;
mod moves;
mod shape;
mod tactics;
#[cfg(test)]
mod tests;
mod threat;

use std::sync::LazyLock;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{Position, Rules, Side};
use grid::PointSet;
pub(crate) use grid::{POINTS, Point};
use lines::Lines;
pub(crate) use moves::Moves;
pub(crate) use shape::Shape;
pub(crate) use tactics::Situation;
pub(crate) use threat::{Cross, Threat};

/// A random key for a stone of each side on each point.
static STONE_KEYS: LazyLock<Vec<[u64; 2]>> = LazyLock::new(|| {
    let mut rng = Pcg64Mcg::seed_from_u64(0);
    (0..POINTS).map(|_| rng.random()).collect()
});
const O_TO_MOVE_KEY: u64 = 0xf39c_c060_5ced_c835;

/// The position of a running search. Moves are played and undone in place.
pub(crate) struct Board {
    pub(crate) rules: Rules,
    lines: Lines,
    /// What each cross threatens, for x and for o.
    threats: [&'static [Threat; 1 << 16]; 2],
    /// What x and o would make on each point; nothing where it is not empty.
    crosses: [[Cross; 2]; POINTS],
    lists: [[PointSet; Threat::LISTED.len()]; 2],
    stones_key: u64,
    mover: Side,
    empty: usize,
    played: Vec<Played>,
    changes: Vec<Change>,
}

/// A move since the board was set up.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    pub(crate) point: Point,
    pub(crate) side: Side,
    first_change: usize,
}

/// A point's crosses before and after a move.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    point: Point,
    pub(crate) old: [Cross; 2],
    pub(crate) new: [Cross; 2],
}

impl Board {
    pub(crate) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let mut board = Self {
            rules,
            lines: Lines::new(position),
            threats: [Side::X, Side::O].map(|side| Threat::table(rules.rule().restricts(side))),
            crosses: [Default::default(); POINTS],
            lists: Default::default(),
            stones_key: 0,
            mover: position.to_move(),
            empty: position.empty_cells(),
            played: Vec::new(),
            changes: Vec::new(),
        };
        for cell in rules.reading_order() {
            let point = Point::from(cell);
            if let Some(side) = position.at(cell) {
                board.stones_key ^= STONE_KEYS[point.index()][side as usize];
            } else {
                let grow = |crosses, direction| board.refreshed(crosses, point, direction);
                board.set(point, (0..4).fold(Default::default(), grow));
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
        self.key() ^ STONE_KEYS[point.index()][self.mover as usize] ^ O_TO_MOVE_KEY
    }

    #[inline]
    pub(crate) fn cross(&self, point: Point, side: Side) -> Cross {
        self.crosses[point.index()][side as usize]
    }

    #[inline]
    pub(crate) fn threat(&self, point: Point, side: Side) -> Threat {
        self.threat_of(self.cross(point, side), side)
    }

    #[inline]
    pub(crate) fn threat_of(&self, cross: Cross, side: Side) -> Threat {
        self.threats[side as usize][usize::from(cross.0)]
    }

    /// The points on which `side` would make `threat`, one of [`Threat::LISTED`].
    #[inline]
    pub(crate) fn points(&self, side: Side, threat: Threat) -> &PointSet {
        &self.lists[side as usize][threat.list().expect("the threat is listed")]
    }

    /// The moves since the board was set up.
    #[inline]
    pub(crate) fn played(&self) -> &[Played] {
        &self.played
    }

    /// What the move with this index in [`played`](Self::played) has changed.
    #[inline]
    pub(crate) fn changes(&self, index: usize) -> &[Change] {
        let end = self.played.get(index + 1).map_or(self.changes.len(), |next| next.first_change);
        &self.changes[self.played[index].first_change..end]
    }

    /// Plays a move that does not win; the search never needs to play one that does.
    pub(crate) fn play(&mut self, point: Point) {
        self.played.push(Played { point, side: self.mover, first_change: self.changes.len() });
        self.lines.toggle(point, self.mover);
        self.change(point, Default::default());
        for direction in 0..4 {
            for near in self.lines.empty_near(point, direction) {
                self.change(near, self.refreshed(self.crosses[near.index()], near, direction));
            }
        }
        self.stones_key ^= STONE_KEYS[point.index()][self.mover as usize];
        self.empty -= 1;
        self.pass();
    }

    /// Takes back the last move.
    pub(crate) fn undo(&mut self) {
        let Played { point, side, first_change } = self.played.pop().expect("a move was played");
        for index in first_change..self.changes.len() {
            let change = self.changes[index];
            self.set(change.point, change.old);
        }
        self.changes.truncate(first_change);
        self.lines.toggle(point, side);
        self.stones_key ^= STONE_KEYS[point.index()][side as usize];
        self.empty += 1;
        self.mover = side;
    }

    /// Hands the turn over without a move. A second pass undoes it.
    #[inline]
    pub(crate) fn pass(&mut self) {
        self.mover = !self.mover;
    }

    #[inline(always)]
    fn refreshed(&self, [x, o]: [Cross; 2], point: Point, direction: usize) -> [Cross; 2] {
        let shapes = self.lines.shapes(point, direction);
        [x.with(direction, shapes[0]), o.with(direction, shapes[1])]
    }

    #[inline(always)]
    fn change(&mut self, point: Point, new: [Cross; 2]) {
        let old = self.set(point, new);
        self.changes.push(Change { point, old, new });
    }

    /// Gives a point new crosses, and returns the old ones.
    #[inline(always)]
    fn set(&mut self, point: Point, new: [Cross; 2]) -> [Cross; 2] {
        let old = std::mem::replace(&mut self.crosses[point.index()], new);
        for (side, lists) in self.lists.iter_mut().enumerate() {
            let [before, after] = [old, new].map(|of| self.threats[side][usize::from(of[side].0)]);
            if before.max(after).list().is_some() && before != after {
                for list in [before.list(), after.list()].into_iter().flatten() {
                    lists[list].toggle(point);
                }
            }
        }
        old
    }
}
