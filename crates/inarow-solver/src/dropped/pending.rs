//! The moves of a position that still need a search, and what the table knows of them.

use super::lanes::each;
use super::survey::Survey;
use super::table::{Bucket, Digest, Slot, Table};

/// With fewer moves left to refute, a position is not worth a smaller board.
pub(super) const MOVES_TO_SHRINK: u32 = 3;

pub(super) struct Pending<'a, 's, const N: usize> {
    pub(super) table: &'a Table,
    survey: &'s Survey<N>,
    buckets: [Bucket<'a>; N],
    pub(super) lanes: u32,
    /// The most that any of the other moves scores.
    pub(super) best: i32,
}

impl<'a, 's, const N: usize> Pending<'a, 's, N> {
    /// Lists those of the moves in `lanes` that could reach `target`, and starts
    /// fetching their table entries. The position scores at least `floor`.
    #[inline(always)]
    pub(super) fn new(
        table: &'a Table,
        survey: &'s Survey<N>,
        lanes: u32,
        target: i32,
        floor: i32,
    ) -> Self {
        let draws_at_best = if target > 0 { survey.hopeless } else { 0 };
        let best = if draws_at_best == 0 { floor } else { floor.max(0) };
        let (lanes, mut buckets) = (lanes ^ draws_at_best, [table.bucket(Digest::default()); N]);
        for lane in each(lanes) {
            buckets[lane % N] = table.bucket(survey.digest(lane));
            buckets[lane % N].prefetch();
        }
        Self { table, survey, buckets, lanes, best }
    }

    /// Whether a move is left, and none has reached `target`.
    #[inline(always)]
    pub(super) fn is_open(&self, target: i32) -> bool {
        self.lanes != 0 && self.best < target
    }

    /// Whether so many moves are left that a smaller board is worth a try.
    #[inline(always)]
    pub(super) fn is_wide(&self) -> bool {
        self.lanes.count_ones() >= MOVES_TO_SHRINK
    }

    #[inline(always)]
    pub(super) fn slot(&self, lane: usize) -> Slot<'a> {
        self.table.slot(self.survey.digest(lane))
    }

    /// Drops the moves that are known to miss `target`, and gives the score of one known to reach it.
    #[inline(always)]
    pub(super) fn consult_table(&mut self, target: i32) -> Option<i32> {
        let mut sure = i32::MIN;
        for lane in each(self.lanes) {
            let known = self.buckets[lane % N].read(self.survey.digest(lane));
            let (least, most) = (-known.most(), -known.least());
            sure = sure.max(least);
            self.best = self.best.max(if most < target { most } else { self.best });
            self.lanes &= !(u32::from(most < target) << lane);
        }
        (sure >= target).then_some(sure)
    }
}
