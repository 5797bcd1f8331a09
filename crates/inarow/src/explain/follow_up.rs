//! What the side that waits achieves with dropped stones by answering in the same column.
//!
//! The *follower* splits each column into pairs of cells, one above the other, and answers the
//! lower one with the upper one, which it thereby *claims*. A column of odd length leaves its
//! playable cell over, and those cells are paired with each other. Where the follower claims a
//! threat the game ends there, so the pairs of that column need not reach its top: they may
//! begin one cell higher or lower. That is why the row of a threat matters.

use inarow_core::internal::Cells;

use super::pairing::pair_up;
use super::parity::Parity;
use super::reason::{Fact, Reason};
use super::threats::Gaps;
use crate::{Cell, Position, Side};

/// Each column whose pairs can be shifted doubles the plans to try.
const MOST_SHIFTED: usize = 4;
/// Every other row, from the bottom one.
const ALTERNATE: u32 = 0x5555_5555;

/// The zugzwang by which the side that waits wins, or else how it stops every line of the mover.
pub(super) fn follow_up(position: &Position, windows: &[Vec<Cell>]) -> Option<Reason> {
    let (rules, follower) = (position.rules(), !position.to_move());
    let threats = Gaps::of(position, follower).threats(position, follower);
    // Unshifted pairs claim the top row and every other one below it.
    let is_unclaimed = |cell: &&Cell| {
        (rules.height() - cell.row()).is_multiple_of(2)
            && cell.row() > position.height(cell.column())
    };
    let mut shiftable: Vec<usize> =
        threats.iter().filter(is_unclaimed).map(|it| it.column()).collect();
    shiftable.dedup();
    shiftable.truncate(MOST_SHIFTED);
    let plans = (0..1 << shiftable.len()).filter_map(|choice: usize| {
        let chosen = shiftable.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
        Plan::new(position, chosen.fold(0, |shifted, (_, column)| shifted | 1 << column))
    });
    plans.filter_map(|plan| plan.reason(windows)).min_by_key(|it| it.fact != Fact::Zugzwang)
}

struct Plan<'a> {
    position: &'a Position,
    follower: Side,
    claimed: Cells,
    /// The playable cells that are left over. Their number is even.
    loose: Vec<Cell>,
}

impl<'a> Plan<'a> {
    /// The plan that shifts the pairs of the columns whose bits are set in `shifted`.
    fn new(position: &'a Position, shifted: u32) -> Option<Self> {
        let rules = position.rules();
        let (mut claimed, mut loose) = (Cells::default(), Vec::new());
        for cell in Cells::playable(position).iter(rules) {
            let (column, room) = (cell.column(), rules.height() - cell.row());
            let is_loose = (room % 2 == 1) != (shifted >> column & 1 == 1);
            loose.extend(is_loose.then_some(cell));
            let lowest = cell.row() + 1 + usize::from(is_loose);
            claimed.0[column] = ALTERNATE << lowest & ((1 << rules.height()) - 1);
        }
        let follower = !position.to_move();
        loose.len().is_multiple_of(2).then_some(Self { position, follower, claimed, loose })
    }

    /// What the plan achieves, if it stops every line of the mover.
    fn reason(&self, windows: &[Vec<Cell>]) -> Option<Reason> {
        let is_followers = |&cell: &Cell| {
            self.claimed.contains(cell) || self.position.at(cell) == Some(self.follower)
        };
        let lines = windows.iter().filter(|window| window.iter().all(is_followers));
        let lines: Vec<_> = lines.map(|line| (line, self.empty_cells(line))).collect();
        // A window comes too late if it lies above all that one of the follower's lines lacks.
        let is_late = |window: &[Cell]| {
            lines.iter().any(|(_, lacks)| lacks.iter().all(|&cell| is_below_any(cell, window)))
        };
        let dangers = windows.iter().filter(|it| !it.iter().any(is_followers) && !is_late(it));
        let loose_in = |window: &Vec<Cell>| {
            window.iter().copied().filter(|cell| self.loose.contains(cell)).collect()
        };
        let pairs = self.with_the_rest(pair_up(&dangers.map(loose_in).collect::<Vec<_>>())?);

        let top = |cells: &[Cell]| cells.iter().copied().max_by_key(|cell| cell.row());
        let first = lines.iter().min_by_key(|(_, lacks)| (lacks.len(), top(lacks).map(Cell::row)));
        let reason = match first {
            Some((line, lacks)) => Reason {
                lines: vec![line.to_vec()],
                parity: top(lacks).map(Parity::of),
                ..Reason::new(self.position, Fact::Zugzwang, self.follower, lacks.clone())
            },
            None => {
                let claimed = self.claimed.iter(self.position.rules()).collect();
                Reason::new(self.position, Fact::FollowUp, self.follower, claimed)
            }
        };
        let ends = lines.iter().filter(|(_, lacks)| lacks.len() == 1).map(|(_, lacks)| lacks[0]);
        Some(Reason { pairs, gets: self.gets(&ends.collect::<Vec<_>>()), ..reason })
    }

    fn empty_cells(&self, window: &[Cell]) -> Vec<Cell> {
        window.iter().copied().filter(|&cell| self.position.at(cell).is_none()).collect()
    }

    /// Adds the loose cells that no window needs, paired from left to right.
    fn with_the_rest(&self, mut pairs: Vec<[Cell; 2]>) -> Vec<[Cell; 2]> {
        let mut rest = self.loose.clone();
        rest.retain(|cell| !pairs.as_flattened().contains(cell));
        pairs.extend(rest.as_chunks().0);
        tiny_sort::stable::sort(&mut pairs);
        pairs
    }

    /// The cells of x and of o, up to those where the game `ends`.
    fn gets(&self, ends: &[Cell]) -> [Vec<Cell>; 2] {
        [Side::X, Side::O].map(|side| {
            let cells = if side == self.follower { self.claimed } else { self.claimed.below() };
            let is_reached = |&cell: &Cell| !ends.iter().any(|&end| is_below_any(end, &[cell]));
            cells.iter(self.position.rules()).filter(is_reached).collect()
        })
    }
}

/// Whether one of `others` lies above `cell`, in its column.
fn is_below_any(cell: Cell, others: &[Cell]) -> bool {
    others.iter().any(|other| other.column() == cell.column() && other.row() > cell.row())
}
