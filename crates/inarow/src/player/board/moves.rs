//! Which moves are worth a search.

use arrayvec::ArrayVec;
use inarow_core::internal::foul;

use super::Board;
use super::grid::{Point, PointSet};
use super::shape::stretch;
use super::tactics::Situation;
use super::threat::Threat;
use crate::{Cell, Rules};

/// Moves with their urgency. Few are ever searched, so they are picked one by one, not sorted.
#[derive(Clone, Default)]
pub(crate) struct Moves(ArrayVec<i32, { Rules::MAX_SIDE * Rules::MAX_SIDE }>);

impl Moves {
    #[inline]
    pub(crate) fn push(&mut self, point: Point, urgency: i32) {
        self.0.push(urgency << 10 | i32::from(point.0));
    }

    /// Adds to the urgency of each move.
    #[inline(always)]
    pub(crate) fn raise(&mut self, gain: impl Fn(Point) -> i32) {
        for entry in &mut self.0 {
            *entry += gain(Point((*entry & 1023) as u16)) << 10;
        }
    }

    /// The moves with their urgency, in the order in which they were pushed.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Point, i32)> {
        self.0.iter().map(|entry| (Point((entry & 1023) as u16), entry >> 10))
    }

    /// Takes out the most urgent move, and gives it with its urgency.
    #[inline]
    pub(crate) fn pick(&mut self) -> Option<(Point, i32)> {
        let most = self.0.iter().copied().max()?;
        self.0.swap_remove(self.0.iter().position(|&entry| entry == most)?);
        Some((Point((most & 1023) as u16), most >> 10))
    }
}

impl Board {
    /// The rows of a column on which a stone may be played.
    #[inline]
    fn playable_rows(&self, column: usize) -> u32 {
        let empty = self.lines.empty_rows(column);
        if self.rules.gravity() { empty & empty.wrapping_neg() } else { empty }
    }

    #[inline]
    pub(crate) fn is_playable(&self, point: Point) -> bool {
        self.playable_rows(point.column()) >> point.row() & 1 == 1
    }

    /// Whether Renju forbids the mover an empty point.
    #[inline]
    pub(crate) fn is_forbidden(&self, point: Point) -> bool {
        let lines = |cell: Cell, direction| stretch(self.lines.around(cell.into(), direction));
        self.threat(point, self.mover()) == Threat::Suspect && foul(&lines, point.into()).is_some()
    }

    /// The points on which a stone can be put, forbidden or not.
    pub(crate) fn playable(&self) -> PointSet {
        PointSet::from_columns(self.rules, |column| self.playable_rows(column))
    }

    /// Visits the moves worth a search, and returns the plies within which the others are
    /// taken to lose.
    #[inline]
    pub(crate) fn candidates(&self, situation: Situation, mut keep: impl FnMut(Point)) -> i32 {
        let restricted = self.rules.rule().restricts(self.mover());
        let mut visit = |point| {
            if !(restricted && self.is_forbidden(point)) {
                keep(point);
            }
        };
        let (mover, other) = (self.mover(), !self.mover());
        match situation {
            Situation::Won(only, _) | Situation::Lost(only) | Situation::Forced(only) => {
                visit(only)
            }
            Situation::Threatened => {
                let defences = self.defences().into_iter();
                defences.filter(|&at| self.threat(at, mover) < Threat::Four).for_each(&mut visit);
                for four in Threat::FOURS {
                    self.points(mover, four).iter().for_each(&mut visit);
                }
                return 4;
            }
            _ if self.rules.gravity() => {
                self.playable().iter().filter(|&at| !self.uncovers_win(at, other)).for_each(visit);
            }
            _ if self.faces_four_three() => {
                let tense = |&at: &Point| self.threat(at, mover).max(self.threat(at, other));
                self.near_stones().iter().filter(|at| tense(at) > Threat::Quiet).for_each(visit);
            }
            _ => self.near_stones().iter().for_each(visit),
        }
        2
    }

    /// Whether the opponent would win with a four and a three if it were to move.
    #[inline]
    pub(crate) fn faces_four_three(&self) -> bool {
        let other = !self.mover();
        !self.rules.gravity()
            && self
                .points(other, Threat::FourThree)
                .iter()
                .any(|at| self.keeps_initiative(at, other))
    }

    /// The empty cells within two of a stone, or three in a straight line; the middle of an empty board.
    pub(crate) fn near_stones(&self) -> PointSet {
        let rules = self.rules;
        if self.empty() == rules.cells() {
            let is_middle = |index: usize, length: usize| (2 * index + 1).abs_diff(length) <= 1;
            let rows = 1 << (rules.height() / 2) | 1 << ((rules.height() - 1) / 2);
            return PointSet::from_columns(rules, |at| {
                u32::from(is_middle(at, rules.width())) * rows
            });
        }
        // Three spare columns on either side.
        let mut near = [0_u32; Rules::MAX_SIDE + 6];
        for column in 0..rules.width() {
            let stones = self.lines.taken_rows(column);
            let within_two = stones | stones << 1 | stones >> 1 | stones << 2 | stones >> 2;
            let three_away = stones | stones << 3 | stones >> 3;
            near[column + 1..column + 6].iter_mut().for_each(|rows| *rows |= within_two);
            [0, 3, 6].into_iter().for_each(|offset| near[column + offset] |= three_away);
        }
        PointSet::from_columns(rules, |column| near[column + 3] & self.lines.empty_rows(column))
    }
}
