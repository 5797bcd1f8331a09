//! A tree of numbers as nested lists: written out, drawn at random and reordered.

use std::fmt::{self, Display};

use crate::dice::Dice;

#[derive(Clone, Debug)]
pub(super) enum Branch {
    Leaf(i32),
    Inner(Vec<Branch>),
}

/// An order of the branches of a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    /// Each player's best move comes first, so that alpha-beta cuts early.
    Best,
    /// Each player's best move comes last, so that it cuts little or nothing.
    Worst,
}

impl Branch {
    /// The tree for `seed` is the first that `has_cut` among those that the seed gives.
    pub(super) fn random(depth: u32, seed: u64, has_cut: impl Fn(&Self) -> bool) -> Self {
        fn grow(dice: &mut Dice, depth: u32, widest: usize) -> Branch {
            if depth == 0 {
                return Branch::Leaf(dice.within(0..=24) as i32 - 9);
            }
            let count = dice.within(2..=widest);
            Branch::Inner((0..count).map(|_| grow(dice, depth - 1, widest)).collect())
        }
        /// The most leaves that a page has room for, unless the depth needs more.
        const ROOM: usize = 14;
        let mut dice = Dice(seed);
        loop {
            let tree = grow(&mut dice, depth, if depth > 3 { 2 } else { 3 });
            if depth < 2 || tree.leaves() <= ROOM.max(1 << depth) && has_cut(&tree) {
                return tree;
            }
        }
    }

    fn leaves(&self) -> usize {
        match self {
            Self::Leaf(_) => 1,
            Self::Inner(children) => children.iter().map(Self::leaves).sum(),
        }
    }

    /// Sorts the branches by their value for the player with this `sign`, and returns its own.
    pub(super) fn sort(&mut self, best_at_left: bool, sign: i32) -> i32 {
        let children = match self {
            Self::Leaf(number) => return sign * *number,
            Self::Inner(children) => children,
        };
        let valued = |mut child: Self| (-child.sort(best_at_left, -sign), child);
        let mut all: Vec<_> = children.drain(..).map(valued).collect();
        all.sort_by_key(|&(value, _)| if best_at_left { -value } else { value });
        let value = all.iter().map(|&(value, _)| value).max().expect("a list is never empty");
        children.extend(all.into_iter().map(|(_, child)| child));
        value
    }
}

impl Display for Branch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Leaf(number) => write!(f, "{number}"),
            Self::Inner(children) => {
                for (place, child) in children.iter().enumerate() {
                    write!(f, "{}{child}", if place == 0 { '[' } else { ',' })?;
                }
                f.write_str("]")
            }
        }
    }
}
