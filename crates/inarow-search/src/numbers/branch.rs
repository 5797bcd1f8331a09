//! A tree of numbers as it is written, drawn at random and changed.

use std::fmt::{self, Display};

use super::error::NumbersError;
use super::syntax::is_plain_name;
use crate::dice::Dice;
use crate::numerals::probability_text;

/// Who chooses at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Kind {
    Max,
    Min,
    Chance,
}

/// What a node says of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Head {
    pub(super) name: Option<String>,
    /// Without one, MAX and MIN take turns.
    pub(super) kind: Option<Kind>,
    /// The value of a leaf for MAX, unless a letter stands for it.
    pub(super) value: Option<f64>,
    /// How likely it is, below a chance node that does not treat its branches alike.
    pub(super) probability: Option<f64>,
}

/// The reader lets no NaN in.
impl Eq for Head {}

#[derive(Clone, Debug, Default)]
pub(super) struct Branch {
    pub(super) head: Head,
    pub(super) children: Vec<Branch>,
}

/// A change of one node.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Makes it a leaf with this value or letter.
    Leaf(String),
    /// Gives it one more branch. A leaf first becomes a branch of its own.
    Grow,
    /// Takes it out of the tree.
    Remove,
}

impl Branch {
    pub(super) fn leaf(value: f64) -> Self {
        Self { head: Head { value: Some(value), ..Head::default() }, children: Vec::new() }
    }

    pub(super) fn inner(children: Vec<Self>) -> Self {
        Self { head: Head::default(), children }
    }

    /// The trees that `seed` gives and a page has room for.
    pub(super) fn random(depth: u32, seed: u64) -> impl Iterator<Item = Self> {
        fn grow(dice: &mut Dice, depth: u32, widest: usize) -> Branch {
            if depth == 0 {
                return Branch::leaf(dice.within(0..=24) as f64 - 9.0);
            }
            let count = dice.within(2..=widest);
            Branch::inner((0..count).map(|_| grow(dice, depth - 1, widest)).collect())
        }
        /// The most leaves, unless the depth needs more.
        const ROOM: usize = 14;
        let mut dice = Dice(seed);
        std::iter::repeat_with(move || grow(&mut dice, depth, if depth > 3 { 2 } else { 3 }))
            .filter(move |tree| tree.leaves() <= ROOM.max(1 << depth))
    }

    fn leaves(&self) -> usize {
        self.children.iter().map(Self::leaves).sum::<usize>().max(1)
    }

    /// Adds or removes a branch. Chance then treats the branches alike.
    pub(super) fn regrow(&mut self, change: impl FnOnce(&mut Vec<Self>)) {
        change(&mut self.children);
        self.children.iter_mut().for_each(|child| child.head.probability = None);
    }

    /// Whether there is a leaf of -∞ and one of +∞.
    ///
    /// # Errors
    /// If a chance node has both below it, whose mean may be undefined.
    pub(super) fn infinities(&self) -> Result<[bool; 2], NumbersError> {
        let mut found = [-1.0, 1.0].map(|sign| self.head.value == Some(sign * f64::INFINITY));
        for child in &self.children {
            let [low, high] = child.infinities()?;
            found = [found[0] || low, found[1] || high];
        }
        let is_undefined = self.head.kind == Some(Kind::Chance) && found == [true; 2];
        if is_undefined { Err(NumbersError::Undefined) } else { Ok(found) }
    }

    /// A letter at the very left would be read as the name of its list, unless it is told apart.
    fn write(&self, f: &mut fmt::Formatter<'_>, is_leftmost: bool) -> fmt::Result {
        let Head { name, kind, value, .. } = &self.head;
        let is_letter = self.children.is_empty() && value.is_none();
        match name {
            Some(name) if is_plain_name(name) && is_letter && !is_leftmost => {
                return f.write_str(name);
            }
            Some(name) if is_plain_name(name) => write!(f, "{name}:")?,
            Some(name) => write!(f, "\"{}\":", name.replace('\\', r"\\").replace('"', "\\\""))?,
            None => {}
        }
        if self.children.is_empty() {
            return f.write_str(&value.map_or("?".to_owned(), |value| value.to_string()));
        }
        f.write_str(&kind.map_or("[".to_owned(), |kind| format!("{kind}(")))?;
        for (place, child) in self.children.iter().enumerate() {
            f.write_str(if place == 0 { "" } else { "," })?;
            if let Some(probability) = child.head.probability {
                write!(f, "{}:", probability_text(probability))?;
            }
            child.write(f, is_leftmost && place == 0)?;
        }
        f.write_str(if kind.is_some() { ")" } else { "]" })
    }
}

impl Display for Branch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, true)
    }
}
