//! A tree of numbers as a game.

use std::collections::{BTreeSet, VecDeque};
use std::fmt::{self, Display};
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use super::branch::{Branch, Head, Kind};
use super::error::NumbersError;
use super::read;
use crate::numerals::exact;
use crate::trace::{Figure, Labelled};
use crate::{Algorithm, Game, Keyed, Outcome};

/// A node of a tree of numbers, as a game. A leaf ends it with its number as the payoff, so a
/// report's [`real`](crate::Worth::real) score is the tree's value for the side to move.
///
/// A move is the place of a branch, from 0 at the left. A search that reads a letter in place
/// of a number gives only an estimate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// Level by level from the root.
    nodes: Arc<[Entry]>,
    at: usize,
    pub(super) course: Course,
}

/// How a tree of numbers is played and searched. By default MAX begins, from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Course {
    /// Whether MIN is to move, unless the tree itself says who is.
    pub is_min: bool,
    /// Whether the branches are tried from the right.
    pub from_right: bool,
}

#[derive(Debug, PartialEq, Eq)]
struct Entry {
    head: Head,
    children: Range<usize>,
    /// The place in the alphabet of an inner node without a name.
    letter: usize,
}

impl Numbers {
    pub(super) fn new(root: &Branch, course: Course) -> Self {
        let (mut nodes, mut waiting) = (Vec::new(), VecDeque::from([root]));
        while let Some(Branch { head, children }) = waiting.pop_front() {
            let first = nodes.len() + 1 + waiting.len();
            nodes.push(Entry {
                head: head.clone(),
                children: first..first + children.len(),
                letter: 0,
            });
            waiting.extend(children);
        }
        let taken: BTreeSet<String> = nodes.iter().filter_map(|it| it.head.name.clone()).collect();
        let free = (0..).filter(|&place| taken.is_empty() || !taken.contains(&letters(place)));
        let unnamed =
            nodes.iter_mut().filter(|it| it.head.name.is_none() && !it.children.is_empty());
        unnamed.zip(free).for_each(|(node, place)| node.letter = place);
        Self { nodes: nodes.into(), at: 0, course }.with_course(course)
    }

    /// The same tree with another `course`.
    #[must_use]
    pub fn with_course(self, course: Course) -> Self {
        let is_min = self.own_side().unwrap_or(course.is_min);
        Self { course: Course { is_min, ..course }, ..self }
    }

    /// The number of nodes in the whole tree.
    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    /// Makes sure that `algorithm` can search it.
    ///
    /// # Errors
    /// If it has chance nodes or infinite leaves, and the algorithm has no use for them.
    pub fn suits(&self, algorithm: Algorithm) -> Result<(), NumbersError> {
        let has = |holds: fn(&Head) -> bool| self.nodes.iter().any(|node| holds(&node.head));
        if !algorithm.knows_chance() && has(|it| it.kind == Some(Kind::Chance)) {
            Err(NumbersError::Chance(algorithm))
        } else if algorithm.samples() && has(|it| it.value.is_some_and(f64::is_infinite)) {
            Err(NumbersError::Infinite(algorithm))
        } else {
            Ok(())
        }
    }

    /// Whether it is a leaf whose value is not given.
    pub fn is_unknown(&self) -> bool {
        self.children().is_empty() && self.head().value.is_none()
    }

    /// The value or the letter of a leaf, as it is typed.
    pub fn leaf_text(&self) -> Option<String> {
        let text = || self.head().value.map_or_else(|| self.label(), |it| it.to_string());
        self.children().is_empty().then(text)
    }

    /// The tree from here down.
    pub(super) fn branch(&self) -> Branch {
        let children = (0..self.children().len()).map(|place| self.after(place).branch());
        Branch { head: self.head().clone(), children: children.collect() }
    }

    pub(super) fn head(&self) -> &Head {
        &self.nodes[self.at].head
    }

    pub(super) fn children(&self) -> Range<usize> {
        self.nodes[self.at].children.clone()
    }

    /// Whether MIN is to move, if the node says so itself.
    fn own_side(&self) -> Option<bool> {
        self.head().kind.filter(|&kind| kind != Kind::Chance).map(|kind| kind == Kind::Min)
    }
}

/// A, B, C and so on to Z, and then AA.
fn letters(place: usize) -> String {
    let last = char::from(b'A' + (place % 26) as u8);
    if place < 26 { last.into() } else { format!("{}{last}", letters(place / 26 - 1)) }
}

impl Game for Numbers {
    type Move = usize;

    fn outcome(&self) -> Option<Outcome> {
        self.payoff().map(Outcome::of_sign)
    }

    fn payoff(&self) -> Option<f64> {
        let for_max = self.head().value.unwrap_or(f64::NAN);
        self.children().is_empty().then_some(if self.course.is_min { -for_max } else { for_max })
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        let count = self.children().len();
        (0..count).map(move |place| if self.course.from_right { count - 1 - place } else { place })
    }

    /// Chance takes nobody's turn.
    fn play(&mut self, place: usize) {
        let in_turn = self.course.is_min == self.is_chance();
        self.at = self.children().start + place;
        self.course.is_min = self.own_side().unwrap_or(in_turn);
    }

    fn mover(&self) -> Option<usize> {
        Some(self.course.is_min.into())
    }

    fn is_chance(&self) -> bool {
        self.head().kind == Some(Kind::Chance)
    }

    fn probability(&self, place: usize) -> f64 {
        let given = self.nodes[self.children().start + place].head.probability;
        given.unwrap_or(1.0 / self.children().len() as f64)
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
    /// A node's name, and below it a leaf's number. Inner nodes without a name are A, B, C and
    /// so on, level by level.
    fn label(&self) -> String {
        let number = self.head().value.map(|it| match it {
            f64::INFINITY => "+∞".to_owned(),
            f64::NEG_INFINITY => "-∞".to_owned(),
            _ => exact(it),
        });
        match (self.head().name.clone(), number) {
            (Some(name), Some(number)) => format!("{name}\n{number}"),
            (Some(text), None) | (None, Some(text)) => text,
            _ if self.is_unknown() => "?".to_owned(),
            _ => letters(self.nodes[self.at].letter),
        }
    }

    /// The name of the node that it leads to, or else its place from 1.
    fn move_label(&self, place: usize) -> String {
        let name = self.nodes[self.children().start + place].head.name.clone();
        name.unwrap_or_else(|| (place + 1).to_string())
    }

    fn players(&self) -> [String; 2] {
        if self.is_min() { ["MIN", "MAX"] } else { ["MAX", "MIN"] }.map(String::from)
    }

    fn figure(&self, _last: Option<usize>) -> Figure {
        Figure::Number { from_right: self.course.from_right }
    }
}

/// Any of [the forms](super) of a tree.
impl FromStr for Numbers {
    type Err = NumbersError;

    fn from_str(text: &str) -> Result<Self, NumbersError> {
        Ok(Self::new(&read::tree(text)?, Course::default()))
    }
}

/// The tree from this node down, in a form that is read back: nested lists wherever they suffice.
impl Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.branch().fmt(f)
    }
}
