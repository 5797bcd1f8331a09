//! Reads nested lists as people type them.

use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Branch, Numbers};
use crate::Score;
use crate::trace::Language;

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
            (None, [root]) => Ok(Self::new(root)),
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

impl NumbersError {
    /// The cause as a sentence.
    pub fn sentence(&self, language: Language) -> String {
        const EXAMPLE: &str = "[[3,12,8],[2,4,6],[14,5,2]]";
        let (english, german) = match self {
            Self::Nothing => (
                format!("a tree is missing: write nested lists such as {EXAMPLE}"),
                format!("der Baum fehlt: er besteht aus geschachtelten Listen wie {EXAMPLE}"),
            ),
            Self::Number(word) => (
                format!(
                    "{word:?} is no leaf: a leaf is a whole number up to ±{}",
                    Score::MAX_MARGIN
                ),
                format!(
                    "„{word}“ ist kein Blatt: Blätter sind ganze Zahlen bis ±{}",
                    Score::MAX_MARGIN
                ),
            ),
            Self::EmptyList => (
                "a list is empty: each needs a number or a list in it".into(),
                "eine Liste ist leer: jede braucht eine Zahl oder eine Liste".into(),
            ),
            Self::Gap => (
                "a number or a list is missing before a comma".into(),
                "vor einem Komma fehlt eine Zahl oder eine Liste".into(),
            ),
            Self::Unclosed(closer) => (
                format!("a closing {closer} is missing"),
                format!("es fehlt eine Klammer {closer}"),
            ),
            Self::Unopened(closer) => (
                format!("there is one {closer} too many"),
                format!("eine Klammer {closer} ist zu viel"),
            ),
            Self::SeveralRoots => (
                "the tree has several roots: put [ and ] around the whole".into(),
                "der Baum hat mehrere Wurzeln: das Ganze gehört in [ und ]".into(),
            ),
            Self::TooLarge => (
                format!(
                    "the tree is too large: the limits are {DEEPEST} levels and {MOST_NODES} nodes"
                ),
                format!("der Baum ist zu groß: höchstens {DEEPEST} Ebenen und {MOST_NODES} Knoten"),
            ),
        };
        language.pick(english, german)
    }
}

impl Display for NumbersError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(Language::English))
    }
}

impl Error for NumbersError {}
