//! Refines the ranks of a choice: by the thread's patterns, and by the advisor if that is worth its time.

use arrayvec::ArrayVec;

use super::super::advisor::{COUNTS, Choice};
use super::super::bits::Row;
use super::super::board::Board;
use super::super::lanes::each;
use super::super::shape::Shape;
use super::features::INPUTS;
use super::model::UNIT;
use super::tallies::Tallies;
use super::{Decision, Expected, Judges, Ranker, Ranks};

/// The stake from which on the advisor is asked, where success and where failure is expected.
const STAKES: [i32; 2] = [23 * UNIT / 2, 25 * UNIT / 2];

const _: () = assert!(COUNTS == INPUTS, "the advisor takes the counts of the small network");

/// The choices of a position, after the small network has ranked them.
pub(super) struct Doubt<'a, const K: usize, const N: usize> {
    pub(super) ranker: Ranker<'a>,
    pub(super) decision: Decision<K>,
    /// The playable cell of each lane's column.
    pub(super) cells: &'a Row<K, N>,
    pub(super) tallies: &'a Tallies<N>,
    pub(super) lanes: u32,
}

impl<const K: usize, const N: usize> Doubt<'_, K, N> {
    /// Adds to the `ranks` what the patterns say, and the advisor's opinion if enough is at stake.
    #[inline(always)]
    pub(super) fn weigh(
        &self,
        shape: &impl Shape<K>,
        judges: &mut Judges<K>,
        ranks: &mut Ranks<N>,
    ) {
        if let Some(habits) = &judges.habits
            && let Some(bonus) = habits.patterns.bonuses(&self.decision)
        {
            for lane in each(self.lanes).filter(|&lane| self.cells.get(lane).any()) {
                ranks.0[lane % N] = ranks.0[lane % N].wrapping_add(bonus(self.cells.get(lane)));
            }
        }
        let least = STAKES[usize::from(self.ranker.expected == Expected::Failure)];
        if self.ranker.may_ask && self.lanes.count_ones() > 1 && self.stake(shape, ranks) > least {
            self.ask(shape.single(), judges, ranks);
        }
    }

    /// It grows with the logarithm of the nodes of the search, and shrinks with the lead of the first
    /// choice. The small network has met few large searches, so the horizon counts as well.
    #[inline(always)]
    fn stake(&self, shape: &impl Shape<K>, ranks: &Ranks<N>) -> i32 {
        let (Ranker { moves, cessions, horizon, .. }, mut lanes) = (self.ranker, self.lanes);
        let (first, model) =
            (ranks.take_best(&mut lanes), if self.decision.cedes { cessions } else { moves });
        let lead = ranks.0[first].wrapping_sub(ranks.0[ranks.take_best(&mut lanes)]);
        let size = model.size(shape.vector().lanes(), self.tallies.counts(first));
        size.wrapping_add(horizon * (UNIT / 4)).wrapping_sub(lead / 7)
    }

    /// The advisor counts less than the small network. It is right more often, but keeps less to one strategy.
    #[inline(never)]
    fn ask(&self, board: Board<u64, K>, judges: &mut Judges<K>, ranks: &mut Ranks<N>) {
        let choice = |lane| Choice {
            place: self.cells.get(lane).places().next().map(|place| place as u8),
            counts: std::array::from_fn(self.tallies.counts(lane)),
            rank: 0.0,
        };
        let mut choices: ArrayVec<_, N> = each(self.lanes).map(choice).collect();
        let Decision { question, cedes } = &self.decision;
        let advice = judges.advise(board, question, *cedes, &mut choices);
        for (lane, rank) in each(self.lanes).zip(advice.into_iter().flatten()) {
            ranks.0[lane] = ranks.0[lane].wrapping_add(rank / 4 * 3);
        }
    }
}
