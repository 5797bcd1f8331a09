//! The trees of the textbooks: nested lists whose leaves are numbers. The root maximises.
//!
//! ```
//! use inarow_search::numbers::Numbers;
//! use inarow_search::{NoEvaluation, Search};
//!
//! let tree: Numbers = "[[3,12,8],[2,4,6],[14,5,2]]".parse()?;
//! let report = Search::new(NoEvaluation).alphabeta(&tree);
//! assert_eq!((report.score.number(), report.nodes, report.leaves), (3, 11, 7));
//! # Ok::<(), inarow_search::numbers::NumbersError>(())
//! ```

mod branch;
mod read;

use std::collections::VecDeque;
use std::fmt::{self, Display};
use std::ops::Range;
use std::sync::Arc;

use crate::trace::{Figure, Labelled};
use crate::{Game, Keyed, NoEvaluation, Outcome, Search};
use branch::Branch;
pub use branch::Order;
pub use read::NumbersError;

/// A node of a tree of numbers, as a game. A leaf ends it with its number as the margin, so a
/// report's [`Score::number`](crate::Score::number) is the tree's value.
///
/// A move is the place of a branch, from 0 at the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// Level by level from the root.
    nodes: Arc<[Entry]>,
    at: usize,
    maximises: bool,
    from_right: bool,
}

#[derive(Debug, PartialEq, Eq)]
enum Entry {
    Leaf(i32),
    /// Its place among the inner nodes, and its children.
    Inner(usize, Range<usize>),
}

impl Numbers {
    fn new(root: &Branch) -> Self {
        let (mut nodes, mut waiting, mut inner) = (Vec::new(), VecDeque::from([root]), 0);
        while let Some(branch) = waiting.pop_front() {
            let first = nodes.len() + 1 + waiting.len();
            nodes.push(match branch {
                Branch::Leaf(number) => Entry::Leaf(*number),
                Branch::Inner(children) => {
                    waiting.extend(children);
                    inner += 1;
                    Entry::Inner(inner - 1, first..first + children.len())
                }
            });
        }
        Self { nodes: nodes.into(), at: 0, maximises: true, from_right: false }
    }

    fn branch(&self, at: usize) -> Branch {
        match &self.nodes[at] {
            Entry::Leaf(number) => Branch::Leaf(*number),
            Entry::Inner(_, children) => {
                Branch::Inner(children.clone().map(|child| self.branch(child)).collect())
            }
        }
    }

    /// A tree that is `depth` deep, 1 to 6, with two or three branches at each node. A seed always
    /// gives the same tree. Where the depth allows it, alpha-beta makes a cut from either side.
    pub fn random(depth: u32, seed: u64) -> Self {
        let has_cut = |root: &Branch| {
            [false, true].into_iter().all(|from_right| {
                let tree = Self::new(root).searched_from_right(from_right);
                Search::new(NoEvaluation).alphabeta(&tree).nodes < tree.size() as u64
            })
        };
        Self::new(&Branch::random(depth.clamp(1, 6), seed, has_cut))
    }

    /// The same tree, with its branches tried from the right if `from_right`.
    #[must_use]
    pub fn searched_from_right(self, from_right: bool) -> Self {
        Self { from_right, ..self }
    }

    /// The same tree with its branches in the `order` that is best or worst for alpha-beta.
    #[must_use]
    pub fn reordered(&self, order: Order) -> Self {
        let root = self.branch(0).reordered(order, self.from_right);
        Self::new(&root).searched_from_right(self.from_right)
    }

    /// The number of nodes in the whole tree.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    fn children(&self) -> Range<usize> {
        match &self.nodes[self.at] {
            Entry::Leaf(_) => 0..0,
            Entry::Inner(_, children) => children.clone(),
        }
    }

    fn leaf(&self) -> Option<i32> {
        if let Entry::Leaf(number) = self.nodes[self.at] { Some(number) } else { None }
    }
}

impl Game for Numbers {
    type Move = usize;

    fn outcome(&self) -> Option<Outcome> {
        let for_max =
            [Outcome::Loss, Outcome::Draw, Outcome::Win][(self.leaf()?.signum() + 1) as usize];
        Some(if self.maximises { for_max } else { -for_max })
    }

    fn margin(&self) -> Option<u32> {
        self.leaf().map(i32::unsigned_abs)
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        let count = self.children().len();
        (0..count).map(move |place| if self.from_right { count - 1 - place } else { place })
    }

    fn play(&mut self, place: usize) {
        (self.at, self.maximises) = (self.children().start + place, !self.maximises);
    }
}

/// No two ways lead to one node, so a table has nothing to find.
impl Keyed for Numbers {
    type Key = usize;

    fn key(&self) -> usize {
        self.at
    }
}

impl Labelled for Numbers {
    /// A leaf's number. The other nodes are A, B, C and so on, level by level.
    fn label(&self) -> String {
        fn letters(place: usize) -> String {
            let last = char::from(b'A' + (place % 26) as u8);
            if place < 26 { last.into() } else { format!("{}{last}", letters(place / 26 - 1)) }
        }
        match self.nodes[self.at] {
            Entry::Leaf(number) => number.to_string(),
            Entry::Inner(place, _) => letters(place),
        }
    }

    fn move_label(&self, place: usize) -> String {
        (place + 1).to_string()
    }

    fn figure(&self, _last: Option<usize>) -> Figure {
        Figure::Number { from_right: self.from_right }
    }
}

/// The nested lists from this node down.
impl Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.branch(self.at).fmt(f)
    }
}
