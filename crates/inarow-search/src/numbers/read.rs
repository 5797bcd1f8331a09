//! Reads nested lists as people type them.

use std::str::FromStr;

use inarow_words::{Say, Voice, say};

use super::{Branch, Course, Numbers};
use crate::Score;

const DEEPEST: usize = 200;
const MOST_NODES: usize = 1_000_000;
const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

/// Why a text is no tree of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumbersError {
    /// There is no text.
    Nothing,
    /// This is no whole number within ±[`Score::MAX_MARGIN`].
    Number(String),
    /// A list has nothing in it.
    EmptyList,
    /// Two commas have nothing between them.
    Gap,
    /// This closing bracket is missing.
    Unclosed(char),
    /// This closing bracket has no opening one.
    Unopened(char),
    /// There is more than one root.
    SeveralRoots,
    /// The tree is too deep, or has too many nodes.
    TooLarge,
    /// Levels were asked for a tree that is no flat list of leaves.
    NotFlat,
    /// So many leaves make no tree with as many branches at each node.
    Uneven {
        /// The length of the list.
        leaves: usize,
        /// The levels below the root.
        levels: u32,
    },
}

/// Lists stand in `[]`, `()` or `{}`, with commas, semicolons or spaces between their items.
impl FromStr for Numbers {
    type Err = NumbersError;

    fn from_str(text: &str) -> Result<Self, NumbersError> {
        let is_mark = |letter: char| "[](){},;".contains(letter) || letter.is_whitespace();
        // The lists that are still open, each with its closing bracket.
        let mut open: Vec<(char, Vec<Branch>)> = Vec::new();
        let (mut items, mut rest, mut nodes, mut needs_item) = (Vec::new(), text.trim(), 0, true);
        while let Some(letter) = rest.chars().next() {
            let length = rest.find(is_mark).unwrap_or(rest.len()).max(letter.len_utf8());
            if let Some(&(_, closer)) = BRACKETS.iter().find(|pair| pair.0 == letter) {
                open.push((closer, std::mem::take(&mut items)));
                (nodes, needs_item) = (nodes + 1, true);
            } else if BRACKETS.iter().any(|pair| pair.1 == letter) {
                let (closer, outer) = open.pop().ok_or(NumbersError::Unopened(letter))?;
                let children = std::mem::replace(&mut items, outer);
                if closer != letter {
                    return Err(NumbersError::Unclosed(closer));
                } else if children.is_empty() {
                    return Err(NumbersError::EmptyList);
                }
                items.push(Branch::Inner(children));
                needs_item = false;
            } else if !is_mark(letter) {
                items.push(Branch::Leaf(number(&rest[..length])?));
                (nodes, needs_item) = (nodes + 1, false);
            } else if std::mem::replace(&mut needs_item, true) {
                return Err(NumbersError::Gap);
            }
            if open.len() > DEEPEST || nodes > MOST_NODES {
                return Err(NumbersError::TooLarge);
            }
            rest = rest[length..].trim_start();
        }
        match (open.pop(), &items[..]) {
            (Some((closer, _)), _) => Err(NumbersError::Unclosed(closer)),
            (None, [root]) => Ok(Self::new(root, Course::default())),
            (None, []) => Err(NumbersError::Nothing),
            (None, _) => Err(NumbersError::SeveralRoots),
        }
    }
}

fn number(word: &str) -> Result<i32, NumbersError> {
    let number = word.replace(['−', '–'], "-").parse::<i32>().ok();
    let unreadable = || NumbersError::Number(word.chars().take(20).collect());
    number.filter(|number| number.unsigned_abs() <= Score::MAX_MARGIN).ok_or_else(unreadable)
}

impl Say for NumbersError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Nothing => say!(voice, "numbers-nothing"),
            Self::Number(word) => say!(voice, "numbers-no-leaf", word, most = Score::MAX_MARGIN),
            Self::EmptyList => say!(voice, "numbers-empty-list"),
            Self::Gap => say!(voice, "numbers-gap"),
            Self::Unclosed(closer) => say!(voice, "numbers-unclosed", closer),
            Self::Unopened(closer) => say!(voice, "numbers-unopened", closer),
            Self::SeveralRoots => say!(voice, "numbers-several-roots"),
            Self::TooLarge => {
                say!(voice, "numbers-too-large", levels = DEEPEST, nodes = MOST_NODES)
            }
            Self::NotFlat => say!(voice, "numbers-not-flat"),
            Self::Uneven { leaves, levels } => say!(voice, "numbers-uneven", leaves, levels),
        }
    }
}

inarow_words::error!(NumbersError);
