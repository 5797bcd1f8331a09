//! What is left of the board where a plan begins.
//!
//! Only the empty cells have numbers, column by column from the bottom, and only the open windows
//! are kept. So one word serves any board with at most 64 empty cells.

use inarow_solver::certificate::Goal;

use super::bits::Bits;
use super::rule::is_claimed;
use crate::{Cell, Position, Side};

/// The side that follows the plan.
pub(super) const WE: usize = 0;
pub(super) const THEY: usize = 1;

pub(super) struct Board<const W: usize> {
    pub(super) position: Position,
    pub(super) goal: Goal,
    /// The empty cells, in the order of their numbers.
    pub(super) cells: Vec<Cell>,
    pub(super) all: Bits<W>,
    pub(super) claimed: Bits<W>,
    pub(super) start: State<W>,
    /// For each side and cell, the gaps of the open windows through it.
    windows: [Vec<Vec<Bits<W>>>; 2],
}

/// What has happened since the start.
#[derive(Clone, Copy)]
pub(super) struct State<const W: usize> {
    pub(super) stones: [Bits<W>; 2],
    /// Cells that are full by now stay among them.
    pub(super) threats: [Bits<W>; 2],
    pub(super) playable: Bits<W>,
}

impl<const W: usize> Board<W> {
    pub(super) fn new(position: &Position, goal: Goal) -> Self {
        let rules = position.rules();
        let column = |at| (position.height(at)..rules.height()).map(move |row| Cell::new(at, row));
        let cells: Vec<_> = (0..rules.width()).flat_map(column).collect();
        let select = |wanted: &dyn Fn(Cell) -> bool| {
            (0..cells.len()).filter(|&number| wanted(cells[number])).collect()
        };
        let playable = select(&|cell| cell.row() == position.height(cell.column()));
        let mut start = State { stones: [Bits::NONE; 2], threats: [Bits::NONE; 2], playable };
        let mut windows = [WE, THEY].map(|_| vec![Vec::new(); cells.len()]);
        for window in rules.windows() {
            let gaps: Bits<W> = window.iter().flat_map(|it| cells.binary_search(it)).collect();
            for (side, other) in [(WE, !goal.side), (THEY, goal.side)] {
                if window.iter().all(|&cell| position.at(cell) != Some(other)) {
                    start.threats[side] = start.threats[side] | gaps.if_single();
                    gaps.iter().for_each(|number| windows[side][number].push(gaps));
                }
            }
        }
        let (all, claimed) = (select(&|_| true), select(&|cell| is_claimed(cell, rules)));
        Self { position: *position, goal, cells, all, claimed, start, windows }
    }

    /// The set of `cell`, which is empty if the cell is not.
    pub(super) fn bit(&self, cell: Cell) -> Bits<W> {
        self.cells.binary_search(&cell).into_iter().collect()
    }

    #[inline(always)]
    pub(super) fn after(&self, state: &State<W>, side: usize, number: usize) -> State<W> {
        let (mut next, bit) = (*state, Bits::of(number));
        let own = state.stones[side] | bit;
        let windows = self.windows[side][number].iter();
        next.threats[side] =
            windows.fold(state.threats[side], |all, &gaps| all | (gaps - own).if_single());
        next.stones[side] = own;
        next.playable = (state.playable - bit) | ((bit.up() & self.all) - self.start.playable);
        next
    }

    /// The playable cells that do not lie directly under a threat of `side`.
    #[inline(always)]
    pub(super) fn safe_from(&self, state: &State<W>, side: usize) -> Bits<W> {
        state.playable - (state.threats[side] - self.start.playable).down()
    }

    /// The position of a `state` in which we are to move and nobody has a line.
    pub(super) fn position_of(&self, state: &State<W>) -> Position {
        let mut columns = [Side::X, Side::O].map(|side| *self.position.columns(side));
        for (stones, side) in state.stones.iter().zip([self.goal.side, !self.goal.side]) {
            for cell in stones.iter().map(|number| self.cells[number]) {
                columns[side as usize][cell.column()] |= 1 << cell.row();
            }
        }
        Position::from_columns(self.position.rules(), columns, self.goal.side, false)
    }
}
