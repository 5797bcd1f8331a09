//! What each empty cell would make, and lists of the cells that would make a threat.

use super::grid::{POINTS, Point, PointSet};
use super::threat::{Cross, Threat};
use crate::{Rule, Side};

/// What x and o would make on one point; nothing where it is not empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct Spot {
    pub(crate) crosses: [Cross; 2],
    pub(super) threats: [Threat; 2],
}

/// A point before and after a move.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    point: Point,
    pub(crate) old: Spot,
    pub(crate) new: [Cross; 2],
}

/// All the spots, and how they have changed.
pub(super) struct Spots {
    /// What each cross threatens, for x and for o.
    pub(super) threats: [&'static [Threat; 1 << 16]; 2],
    pub(super) at: [Spot; POINTS],
    pub(super) lists: [[PointSet; Threat::LISTED.len()]; 2],
    pub(super) changes: Vec<Change>,
}

impl Spots {
    pub(super) fn new(rule: Rule) -> Self {
        Self {
            threats: [Side::X, Side::O].map(|side| Threat::table(rule.restricts(side))),
            at: [Spot::default(); POINTS],
            lists: Default::default(),
            changes: Vec::new(),
        }
    }

    /// Gives a point x's and o's shape in one direction.
    #[inline(always)]
    pub(super) fn reshape(&mut self, point: Point, direction: usize, shapes: [u8; 2]) {
        let [x, o] = self.at[point.index()].crosses;
        self.change(point, [x.with(direction, shapes[0]), o.with(direction, shapes[1])]);
    }

    #[inline(always)]
    pub(super) fn change(&mut self, point: Point, new: [Cross; 2]) {
        let threat = |side: usize| self.threats[side][usize::from(new[side].0)];
        let old = self.set(point, Spot { crosses: new, threats: [threat(0), threat(1)] });
        self.changes.push(Change { point, old, new });
    }

    /// Undoes all but the first so many changes. No move changes a point twice.
    #[inline]
    pub(super) fn keep_changes(&mut self, count: usize) {
        for index in count..self.changes.len() {
            let Change { point, old, .. } = self.changes[index];
            self.set(point, old);
        }
        self.changes.truncate(count);
    }

    /// Returns what was there.
    #[inline(always)]
    fn set(&mut self, point: Point, new: Spot) -> Spot {
        let old = std::mem::replace(&mut self.at[point.index()], new);
        if Threat::any_is_listed(old.threats, new.threats) {
            self.relist(point, old.threats, new.threats);
        }
        old
    }

    #[inline(never)]
    fn relist(&mut self, point: Point, old: [Threat; 2], new: [Threat; 2]) {
        for side in (0..2).filter(|&side| old[side] != new[side]) {
            for list in [old[side].list(), new[side].list()].into_iter().flatten() {
                self.lists[side][list].toggle(point);
            }
        }
    }
}
