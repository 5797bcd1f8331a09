//! What a stone on an empty cell would make along one line.
//!
//! The names are those of five in a row. For any length, a "four" lacks one stone, a "three"
//! two and a "two" three.

use inarow_core::internal::{Stretch, foul};
use strum::VariantArray;

use crate::{Cell, Rules, Side};

/// Stands for the number of a [`Shape`] where one line alone makes Renju forbid the cell.
pub(super) const FOUL: u8 = Shape::ALL.len() as u8;

/// What a stone would make along one line, from worthless to a win.
///
/// An *open* shape can grow into an open shape of the next size, and an open four wins
/// on two cells. *Wide* and *free* shapes can do so in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Shape {
    Dead,
    One,
    OpenOne,
    WideOne,
    Two,
    OpenTwo,
    WideTwo,
    FreeTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// The number of the shape that `side` would make in the middle of `line`, or [`FOUL`].
    pub(super) fn number(line: Line, side: Side, rules: Rules) -> u8 {
        let only_line = |_, direction| match direction {
            0 => stretch(line),
            _ => Stretch::default(),
        };
        let may_foul = rules.rule().restricts(side) && stretch(line).x.count_ones() >= 4;
        if may_foul && foul(&only_line, Cell::new(5, 0)).is_some() {
            return FOUL;
        }
        Self::of(line, side, rules) as u8
    }

    /// The shape that `side` would make in the middle of `line`.
    pub(crate) fn of(line: Line, side: Side, rules: Rules) -> Self {
        let win = rules.win();
        let (mut fewest, mut openings, mut previous) = (u32::MAX, 0, 0_u64);
        for gaps in gaps_of_windows(line, side, rules) {
            let missing = gaps.count_ones();
            if missing < fewest {
                (fewest, openings, previous) = (missing, 0, gaps);
            } else if missing == fewest && gaps != previous {
                // Two windows that share all gaps but one grow into an open four together.
                openings += usize::from((gaps & previous).count_ones() + 1 == missing);
                previous = gaps;
            }
        }
        let by_openings = |shapes: &[Self]| shapes[openings.min(shapes.len() - 1)];
        match fewest {
            u32::MAX => Self::Dead,
            0 => Self::Five,
            1 => by_openings(&[Self::Four, Self::OpenFour]),
            2 => by_openings(&[Self::Three, Self::OpenThree, Self::WideThree]),
            3 => by_openings(&[Self::Two, Self::OpenTwo, Self::WideTwo, Self::FreeTwo]),
            _ if fewest as usize == win - 1 => {
                by_openings(&[Self::One, Self::OpenOne, Self::OpenOne, Self::WideOne])
            }
            // Only lines longer than five get here: several stones, and far from a win.
            4 | 5 => by_openings(&[Self::Two, Self::OpenTwo]),
            _ => Self::Two,
        }
    }
}

/// For x and for o, the cells that the side can use: its own and the empty ones. The middle
/// is bit `win`, so the line reaches one cell beyond the windows through it.
pub(crate) type Line = [u64; 2];

/// A line of five in a row, as the rules read it.
#[inline]
pub(super) fn stretch([x, o]: Line) -> Stretch {
    Stretch { x: (x & !o) as u32, empty: (x & o) as u32 }
}

/// For each window through the middle in which `side` can still win, its other empty cells.
pub(super) fn gaps_of_windows(line: Line, side: Side, rules: Rules) -> impl Iterator<Item = u64> {
    let (usable, blockable) = (line[side as usize], line[!side as usize]);
    let (first, middle) = ((1_u64 << rules.win()) - 1, 1 << rules.win());
    // Where an overline does not win, an own stone next to a window spoils it.
    let spoilers = if rules.rule().overline_wins(side) { 0 } else { usable & !blockable };
    (1..=rules.win())
        .map(move |start| first << start)
        .filter(move |&window| usable & window == window)
        .filter(move |&window| (window << 1 | window >> 1) & !window & spoilers == 0)
        .map(move |window| window & blockable & !middle)
}
