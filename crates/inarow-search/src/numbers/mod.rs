//! The trees of the textbooks: nested lists whose leaves are numbers.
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
/// report's [`number`](crate::Worth::number) is the tree's value for the side to move.
///
/// A move is the place of a branch, from 0 at the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// Level by level from the root.
    nodes: Arc<[Entry]>,
    at: usize,
    course: Course,
}

/// How a tree of numbers is played and searched. By default MAX begins, from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Course {
    /// Whether MIN is to move.
    pub is_min: bool,
    /// Whether the branches are tried from the right.
    pub from_right: bool,
}

#[derive(Debug, PartialEq, Eq)]
enum Entry {
    Leaf(i32),
    /// Its place among the inner nodes, and its children.
    Inner(usize, Range<usize>),
}

impl Numbers {
    fn new(root: &Branch, course: Course) -> Self {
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
        Self { nodes: nodes.into(), at: 0, course }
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
    pub fn random(depth: u32, seed: u64, course: Course) -> Self {
        let has_cut = |root: &Branch| {
            [false, true].into_iter().all(|from_right| {
                let tree = Self::new(root, Course { from_right, ..course });
                Search::new(NoEvaluation).alphabeta(&tree).nodes < tree.size() as u64
            })
        };
        Self::new(&Branch::random(depth.clamp(1, 6), seed, has_cut), course)
    }

    /// The same tree with another `course`.
    #[must_use]
    pub fn with_course(self, course: Course) -> Self {
        Self { course, ..self }
    }

    /// This flat list of leaves as a tree of so many `levels`, with as many branches at each node.
    ///
    /// # Errors
    /// If the list is nested, or its length is no such power.
    pub fn with_levels(&self, levels: u32) -> Result<Self, NumbersError> {
        let mut row: Vec<Branch> = self.children().map(|child| self.branch(child)).collect();
        if row.is_empty() || row.iter().any(|it| matches!(it, Branch::Inner(_))) {
            return Err(NumbersError::NotFlat);
        }
        let leaves = row.len();
        let width = (2..=leaves).find(|width| width.checked_pow(levels) == Some(leaves));
        let width = width.ok_or(NumbersError::Uneven { leaves, levels })?;
        for _ in 0..levels {
            row = row.chunks(width).map(|children| Branch::Inner(children.to_vec())).collect();
        }
        Ok(Self::new(&row[0], self.course))
    }

    /// The same tree with its branches in the `order` that is best or worst for alpha-beta.
    #[must_use]
    pub fn reordered(&self, order: Order) -> Self {
        let Course { is_min, from_right } = self.course;
        let mut root = self.branch(self.at);
        root.sort((order == Order::Best) != from_right, if is_min { -1 } else { 1 });
        Self::new(&root, self.course)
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
        Some(if self.course.is_min { -for_max } else { for_max })
    }

    fn margin(&self) -> Option<u32> {
        self.leaf().map(i32::unsigned_abs)
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        let count = self.children().len();
        (0..count).map(move |place| if self.course.from_right { count - 1 - place } else { place })
    }

    fn play(&mut self, place: usize) {
        self.at = self.children().start + place;
        self.course.is_min ^= true;
    }

    fn is_min(&self) -> bool {
        self.course.is_min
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

    fn players(&self) -> [String; 2] {
        if self.is_min() { ["MIN", "MAX"] } else { ["MAX", "MIN"] }.map(String::from)
    }

    fn figure(&self, _last: Option<usize>) -> Figure {
        Figure::Number { from_right: self.course.from_right }
    }
}

/// The nested lists from this node down.
impl Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.branch(self.at).fmt(f)
    }
}
