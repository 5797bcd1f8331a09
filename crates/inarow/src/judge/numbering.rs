//! The other ways in which people number the cells of a board.

use crate::player::Spot;
use crate::{Position, Rules};

/// How an agent's numbers may differ from ours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbering {
    pub(super) from_one: bool,
    /// It names the column first, or counts its cells column by column.
    pub(super) transposed: bool,
    /// It counts its rows from the bottom.
    pub(super) upside_down: bool,
}

impl Numbering {
    /// Ours first, and the simpler before the others.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [0, 1, 2, 4, 3, 5, 6, 7].into_iter().map(|bits| Self {
            from_one: bits & 1 != 0,
            transposed: bits & 2 != 0,
            upside_down: bits & 4 != 0,
        })
    }

    /// A `spot` of this numbering in ours.
    pub(super) fn read(self, spot: Spot, rules: Rules) -> Spot {
        let (width, height) = (rules.width() as i64, rules.height() as i64);
        let from_zero = |number: i64| number.saturating_sub(self.from_one.into());
        let (row, column) = match spot {
            Spot::Action(action) => match from_zero(action) {
                action if rules.gravity() || !(0..width * height).contains(&action) => {
                    return Spot::Action(action);
                }
                action if self.transposed => (action % height, action / height),
                action => (action / width, action % width),
            },
            Spot::Place(column, row) if self.transposed => (from_zero(row), from_zero(column)),
            Spot::Place(row, column) => (from_zero(row), from_zero(column)),
        };
        Spot::Place(if self.upside_down { (height - 1).saturating_sub(row) } else { row }, column)
    }
}

/// How many of the `spots` are legal moves in the numbering that suits them best. That tells
/// whether numbers are meant as moves at all.
pub fn legal_at_best(spots: &[(Position, Spot)]) -> usize {
    let legal = |numbering: Numbering| {
        let read = spots.iter().map(|(at, spot)| numbering.read(*spot, at.rules()).cell(at));
        read.filter(Result::is_ok).count()
    };
    Numbering::all().map(legal).max().unwrap_or_default()
}
