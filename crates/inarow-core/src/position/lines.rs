//! What the lines through a cell mean: a win, or a move that Renju forbids.

use super::Position;
use crate::renju::{self, Foul, Stretch};
use crate::rules::DIRECTIONS;
use crate::{Cell, Side};

impl Position {
    /// The playable cells on which a stone of `side` would complete a line: wins for the side
    /// to move, and for the other threats, even those that Renju forbids x to block.
    pub fn winning_moves(&self, side: Side) -> impl Iterator<Item = Cell> {
        self.open_cells().filter(move |&cell| self.completes_line(side, cell))
    }

    /// The stones of the winner's line or lines, in reading order; none without a winner.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let in_line =
            |&cell: &Cell| self.at(cell).is_some_and(|side| self.completes_line(side, cell));
        self.rules().reading_order().filter(in_line).collect()
    }

    /// Whether a stone of `side` on `cell` is, or would be, part of a winning line.
    #[inline]
    #[doc(hidden)]
    pub fn completes_line(&self, side: Side, cell: Cell) -> bool {
        DIRECTIONS.iter().any(|&(across, up)| {
            let ahead = self.run_beyond(side, cell, across, up);
            self.rules().run_wins(side, ahead + 1 + self.run_beyond(side, cell, -across, -up))
        })
    }

    /// How many stones of `side` follow `cell` without a gap in one direction.
    #[inline]
    fn run_beyond(&self, side: Side, cell: Cell, across: isize, up: isize) -> usize {
        let columns = self.columns(side);
        let (mut column, mut bit) = (cell.column(), 1_u32 << cell.row());
        let mut run = 0;
        loop {
            // Spare bits and spare columns are empty, so every run ends by itself.
            column = column.wrapping_add_signed(across);
            bit = bit.rotate_left(up as u32);
            if columns.get(column).is_none_or(|stones| stones & bit == 0) {
                return run;
            }
            run += 1;
        }
    }

    /// The cells that x may not play now, in reading order, each with its cause.
    /// There are none unless the rule is Renju, x is to move and the game goes on.
    pub fn forbidden(&self) -> impl Iterator<Item = (Cell, Foul)> {
        let cells = self.rules().rule().restricts(self.to_move()).then(|| self.open_cells());
        cells.into_iter().flatten().filter_map(|cell| Some((cell, self.foul(cell)?)))
    }

    /// Why the rule forbids a stone of x on the empty `cell`, whoever is to move.
    #[doc(hidden)]
    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        if !self.rules().rule().restricts(Side::X) {
            return None;
        }
        renju::foul(&|cell, direction| self.stretch(cell, DIRECTIONS[direction]), cell)
    }

    fn stretch(&self, middle: Cell, (across, up): (isize, isize)) -> Stretch {
        let (rules, mut stretch) = (self.rules(), Stretch::default());
        for (bit, steps) in (-5..=5).enumerate() {
            let column = middle.column().wrapping_add_signed(steps * across);
            let row = middle.row().wrapping_add_signed(steps * up);
            if column < rules.width() && row < rules.height() {
                let [x, o] = [Side::X, Side::O].map(|side| self.columns(side)[column] >> row);
                stretch.x |= (x & 1) << bit;
                stretch.empty |= (!(x | o) & 1) << bit;
            }
        }
        stretch
    }
}
