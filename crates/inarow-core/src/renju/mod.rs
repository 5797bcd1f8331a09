//! The cells that Renju forbids to x, on any board that can show its lines.
//!
//! The fine points are those of Gomocup's referee. A four is a line that one more stone makes
//! exactly five. A three is a line that one more stone makes a straight four, if that stone
//! is itself allowed and makes no five. So a three may be false, and whether it is can
//! depend on further threes, to any depth.

#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use inarow_words::{Say, Voice};
use serde::Serialize;

use crate::Cell;
use crate::rules::DIRECTIONS;

/// Why Renju forbids a cell to x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Foul {
    /// The stone would make six or more in a row.
    Overline,
    /// The stone would make two fours, which may lie on one line.
    DoubleFour,
    /// The stone would make two threes that can each become a straight four.
    DoubleThree,
}

/// What the stone would make, as "a double three".
impl Say for Foul {
    fn say(&self, voice: Voice) -> String {
        voice.fact("foul", self)
    }
}

/// How far along a line a stone can matter: four cells of a five, and one that makes it six.
const REACH: u32 = 5;

/// Eleven cells in a row. Bit 5 is the middle one, and each bit above it is one step further.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stretch {
    /// The stones of x.
    pub x: u32,
    /// The empty cells of the board.
    pub empty: u32,
}

impl Stretch {
    fn with(self, bit: u32) -> Self {
        Self { x: self.x | 1 << bit, empty: self.empty & !(1 << bit) }
    }

    /// How many stones follow the middle one without a gap, below it and above it.
    fn arms(self) -> (u32, u32) {
        ((self.x << (u32::BITS - REACH)).leading_ones(), (self.x >> (REACH + 1)).trailing_ones())
    }

    fn run(self) -> u32 {
        let (below, above) = self.arms();
        below + 1 + above
    }

    /// The empty cells at the two ends of the middle stone's run.
    fn ends(self) -> impl Iterator<Item = u32> {
        let (below, above) = self.arms();
        let ends = [(REACH - 1).checked_sub(below), Some(REACH + 1 + above)];
        ends.into_iter().flatten().filter(move |&bit| self.empty.unbounded_shr(bit) & 1 == 1)
    }

    /// How many cells make exactly five with the middle stone.
    fn fives(self) -> usize {
        self.ends().filter(|&bit| self.with(bit).run() == 5).count()
    }

    fn is_straight_four(self) -> bool {
        self.run() == 4 && self.fives() == 2
    }

    /// A straight four has two ways to five, but is one four.
    fn fours(self) -> usize {
        if self.is_straight_four() { 1 } else { self.fives() }
    }

    /// The cells that make a straight four with the middle stone.
    fn straighteners(self) -> impl Iterator<Item = u32> {
        self.ends().filter(move |&bit| self.with(bit).is_straight_four())
    }
}

/// Why x may not play the empty `cell` under Renju, if it may not.
///
/// `stretch` shows the board around a cell in one of the four [`DIRECTIONS`], by its index.
pub fn foul(stretch: &impl Fn(Cell, usize) -> Stretch, cell: Cell) -> Option<Foul> {
    match judge(stretch, &Trial { cell, earlier: None }) {
        Ruling::Forbidden(foul) => Some(foul),
        Ruling::Five | Ruling::Allowed => None,
    }
}

#[derive(PartialEq, Eq)]
enum Ruling {
    Five,
    Allowed,
    Forbidden(Foul),
}

/// A stone of x that is only imagined, with those that were imagined before it.
struct Trial<'a> {
    cell: Cell,
    earlier: Option<&'a Trial<'a>>,
}

impl Trial<'_> {
    /// `stretch` around the newest stone, with all the imagined stones that lie on it.
    fn overlay(&self, mut stretch: Stretch, (across, up): (isize, isize)) -> Stretch {
        for stone in std::iter::successors(Some(self), |trial| trial.earlier) {
            let columns = stone.cell.column() as isize - self.cell.column() as isize;
            let rows = stone.cell.row() as isize - self.cell.row() as isize;
            let steps = if across == 0 { rows } else { columns };
            if (columns, rows) == (steps * across, steps * up) && steps.abs() <= REACH as isize {
                stretch = stretch.with(REACH.wrapping_add_signed(steps as i32));
            }
        }
        stretch
    }

    /// One more stone, at `bit` of the stretch around the newest one.
    fn and(&self, bit: u32, (across, up): (isize, isize)) -> Trial<'_> {
        let steps = bit as isize - REACH as isize;
        let column = self.cell.column().wrapping_add_signed(steps * across);
        let cell = Cell::new(column, self.cell.row().wrapping_add_signed(steps * up));
        Trial { cell, earlier: Some(self) }
    }
}

fn judge(stretch: &impl Fn(Cell, usize) -> Stretch, trial: &Trial) -> Ruling {
    // A line with fewer than three stones is neither a three nor a four.
    let lines: ArrayVec<(Stretch, (isize, isize)), 4> = (DIRECTIONS.into_iter().enumerate())
        .map(|(index, step)| (trial.overlay(stretch(trial.cell, index), step), step))
        .filter(|(line, _)| line.x.count_ones() >= 3)
        .collect();
    let is_true_three = |(line, step): &&(Stretch, _)| {
        line.straighteners().any(|bit| judge(stretch, &trial.and(bit, *step)) == Ruling::Allowed)
    };
    let threes = lines.iter().filter(|(line, _)| line.straighteners().next().is_some());
    if lines.iter().any(|(line, _)| line.run() == 5) {
        Ruling::Five
    } else if lines.iter().any(|(line, _)| line.run() > 5) {
        Ruling::Forbidden(Foul::Overline)
    } else if lines.iter().map(|(line, _)| line.fours()).sum::<usize>() >= 2 {
        Ruling::Forbidden(Foul::DoubleFour)
    } else if threes.clone().nth(1).is_some() && threes.filter(is_true_three).nth(1).is_some() {
        Ruling::Forbidden(Foul::DoubleThree)
    } else {
        Ruling::Allowed
    }
}
