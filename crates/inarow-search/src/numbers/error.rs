//! Why a text is no tree of numbers, or a tree does not suit a search.

use inarow_words::{Say, Voice, say};

use crate::{Algorithm, Score};

pub(super) const DEEPEST: usize = 200;
pub(super) const MOST_NODES: usize = 1_000_000;
pub(super) const LONGEST_NAME: usize = 40;

/// Why a text is no tree of numbers, or a tree does not suit a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumbersError {
    /// There is no text.
    Nothing,
    /// This is neither a name nor a number within ±[`Score::MAX_MARGIN`].
    Number(String),
    /// This may be one decimal number, or two whole ones.
    Comma(String),
    /// A list has nothing in it.
    EmptyList,
    /// A comma or a colon lacks what belongs beside it.
    Gap,
    /// This closing bracket or quotation mark is missing.
    Unclosed(char),
    /// This closing bracket has no opening one.
    Unopened(char),
    /// There is more than one root.
    SeveralRoots,
    /// The tree is too deep, or has too many nodes.
    TooLarge,
    /// A name is empty or too long, or is no single word.
    Name(String),
    /// A dictionary has this name twice.
    Repeated(String),
    /// The node of this name lies below itself.
    Circle(String),
    /// No way leads from a dictionary's first name to this one.
    Unreached(String),
    /// A dictionary numbers its nodes, and has none of this number.
    NoNode(String),
    /// A node has a field of this name, which means nothing there.
    Field(String),
    /// The probabilities of a chance node have this sum, or are missing or out of range.
    Probabilities(Option<String>),
    /// A chance node has both infinities below it.
    Undefined,
    /// Levels were asked for a tree that is no flat list of leaves.
    NotFlat,
    /// So many leaves make no tree with as many branches at each node.
    Uneven {
        /// The length of the list.
        leaves: usize,
        /// The levels below the root.
        levels: u32,
    },
    /// The value of this leaf is needed, and a letter stands for it.
    Unknown(String),
    /// The algorithm cannot search a tree with chance nodes.
    Chance(Algorithm),
    /// The algorithm takes means, and a leaf is infinite.
    Infinite(Algorithm),
    /// There is no such node to change.
    NoBranch,
}

impl Say for NumbersError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Nothing => say!(voice, "numbers-nothing"),
            Self::Number(word) => say!(voice, "numbers-no-leaf", word, most = Score::MAX_MARGIN),
            Self::Comma(word) => say!(voice, "numbers-comma", word, point = word.replace(',', ".")),
            Self::EmptyList => say!(voice, "numbers-empty-list"),
            Self::Gap => say!(voice, "numbers-gap"),
            Self::Unclosed(closer) => say!(voice, "numbers-unclosed", closer),
            Self::Unopened(closer) => say!(voice, "numbers-unopened", closer),
            Self::SeveralRoots => say!(voice, "numbers-several-roots"),
            Self::TooLarge => {
                say!(voice, "numbers-too-large", levels = DEEPEST, nodes = MOST_NODES)
            }
            Self::Name(name) => say!(voice, "numbers-no-name", name, most = LONGEST_NAME),
            Self::Repeated(name) => say!(voice, "numbers-repeated", name),
            Self::Circle(name) => say!(voice, "numbers-circle", name),
            Self::Unreached(name) => say!(voice, "numbers-unreached", name),
            Self::NoNode(name) => say!(voice, "numbers-no-node", name),
            Self::Field(name) => say!(voice, "numbers-field", name),
            Self::Probabilities(Some(sum)) => say!(voice, "numbers-sum", sum),
            Self::Probabilities(None) => say!(voice, "numbers-probabilities"),
            Self::Undefined => say!(voice, "numbers-undefined"),
            Self::NotFlat => say!(voice, "numbers-not-flat"),
            Self::Uneven { leaves, levels } => say!(voice, "numbers-uneven", leaves, levels),
            Self::Unknown(name) => say!(voice, "numbers-unknown", name),
            Self::Chance(algorithm) => say!(voice, "numbers-chance", algorithm),
            Self::Infinite(algorithm) => say!(voice, "numbers-infinite", algorithm),
            Self::NoBranch => say!(voice, "numbers-no-branch"),
        }
    }
}

inarow_words::error!(NumbersError);
