//! Reads a tree in the forms that books, exams and programs give it.

use super::branch::{Branch, Head, Kind};
use super::dictionary::{self, Entries};
use super::error::{DEEPEST, LONGEST_NAME, MOST_NODES, NumbersError};
use super::syntax::{Item, is_nothing, items};
use crate::Score;
use crate::numerals::number;

type Read = Result<Branch, NumbersError>;

pub(super) fn tree(text: &str) -> Read {
    let items = items(text)?;
    let mut reader = Reader { entries: dictionary::entries(&items)?, ..Reader::default() };
    let root = match (reader.entries.root(), &items[..]) {
        (Some(root), _) => reader.entry(&root, 0)?,
        (_, []) => return Err(NumbersError::Nothing),
        // The name of a program's variable is none of the tree's.
        (_, [Item::Pair(_, root, true)]) => reader.root(root)?,
        (_, [root]) => reader.root(root)?,
        _ if items.iter().all(|it| matches!(it, Item::Word(_))) => reader.inner(None, &items, 0)?,
        _ => return Err(NumbersError::SeveralRoots),
    };
    reader.entries.refuse_unreached()?;
    root.infinities()?;
    Ok(root)
}

/// A number, or a letter that stands for one.
pub(super) fn leaf(word: &str) -> Read {
    let unreadable = || NumbersError::Number(word.chars().take(20).collect());
    match number(word) {
        Some(it) if it.is_infinite() || it.abs() <= Score::MAX_MARGIN.into() => {
            Ok(Branch::leaf(it))
        }
        None if is_nothing(word) => Ok(Branch::default()),
        None if word.starts_with(char::is_alphabetic) => named(word, Branch::default()),
        _ => Err(unreadable()),
    }
}

#[derive(Default)]
struct Reader {
    entries: Entries,
    /// Whether a word at the start of a list is its name, and not a leaf without a value.
    has_labels: bool,
    nodes: usize,
}

impl Reader {
    fn root(&mut self, root: &Item) -> Read {
        // A search begins with the leaf at one end, so letters at both ends are names.
        self.has_labels = is_labelled(root, <[_]>::first) && is_labelled(root, <[_]>::last);
        match root {
            Item::List('{', items)
                if matches!(items[..], [Item::Pair(..)]) && !is_record(items) =>
            {
                self.node(&items[0], 0)
            }
            _ => self.node(root, 0),
        }
    }

    fn node(&mut self, item: &Item, depth: usize) -> Read {
        match item {
            Item::Word(word) if self.entries.refers(word)? => self.entry(word, depth),
            Item::Word(word) => leaf(word),
            Item::Pair(name, item, _) => self.titled(name, std::slice::from_ref(item), depth),
            Item::Call(name, items) => match (name.trim_start_matches('+'), &items[..]) {
                ("float", [Item::Word(word)]) => leaf(word),
                ("-float", [Item::Word(word)]) => leaf(&format!("-{word}")),
                _ if kind_of(name).is_some() => self.inner(kind_of(name), unwrapped(items), depth),
                _ if is_label(name) => self.titled(name, items, depth),
                _ => Err(NumbersError::Number(excerpt(name))),
            },
            Item::List('{', fields) if is_record(fields) => self.record(fields, depth),
            Item::List(_, items) => match &items[..] {
                [Item::Word(name), rest @ ..] if self.is_title(name)? => {
                    self.titled(name, rest, depth)
                }
                _ => self.inner(None, items, depth),
            },
        }
    }

    /// Whether `word` at the start of a list says what that list is.
    fn is_title(&self, word: &str) -> Result<bool, NumbersError> {
        let has_labels = self.has_labels || self.entries.root().is_some();
        Ok(kind_of(word).is_some() || has_labels && is_label(word) && !self.entries.refers(word)?)
    }

    /// The probability and the node of `(0.5, 3)`, or in a dictionary also of `('B', 0.5)`.
    fn weighted<'a>(&self, item: &'a Item, is_chance: bool) -> Option<(f64, &'a Item)> {
        let Item::List(_, items) = item else { return None };
        let [first, second] = &items[..] else { return None };
        let probability = |item: &Item| match item {
            Item::Word(word) => number(word).filter(|&it| 0.0 < it && it < 1.0),
            _ => None,
        };
        let is_entry =
            |item: &Item| matches!(item, Item::Word(word) if self.entries.refers(word) == Ok(true));
        match (probability(first), probability(second)) {
            (Some(it), _) if is_chance || is_entry(second) => Some((it, second)),
            (_, Some(it)) if is_entry(first) => Some((it, first)),
            _ => None,
        }
    }

    /// The node that a dictionary has under `name`.
    fn entry(&mut self, name: &str, depth: usize) -> Read {
        let items = self.entries.enter(name)?;
        let branch = match &items[..] {
            // Where nodes have numbers, this one is still a value.
            [Item::Word(word)] if number(word).is_some() => named(name, leaf(word)?),
            [Item::Word(word)] if self.entries.refers(word)? => {
                named(name, self.inner(None, &items, depth)?)
            }
            _ => self.titled(name, &items, depth),
        };
        self.entries.leave();
        branch
    }

    /// What follows a `title`, which is a name or says who chooses.
    fn titled(&mut self, title: &str, items: &[Item], depth: usize) -> Read {
        let items = match items {
            [Item::Word(value), rest @ ..] if is_nothing(value) && value != "?" => rest,
            _ => items,
        };
        if kind_of(title).is_some() && !items.is_empty() {
            return self.inner(kind_of(title), self.children(items), depth);
        }
        let branch = match items {
            [] => Branch::default(),
            [Item::List(_, none)] if none.is_empty() => Branch::default(),
            [only @ Item::Word(_)] => self.node(only, depth)?,
            [only @ Item::List(_, items)] if has_kind(items) => self.node(only, depth)?,
            [only @ Item::Call(name, _)] if kind_of(name).is_some() || name.ends_with("float") => {
                self.node(only, depth)?
            }
            _ => self.inner(None, self.children(items), depth)?,
        };
        named(title, branch)
    }

    /// The children after a name may stand in a list of their own.
    fn children<'a>(&self, items: &'a [Item]) -> &'a [Item] {
        let inner = unwrapped(items);
        let is_node = is_record(inner)
            || self.has_labels && matches!(inner, [Item::Word(name), ..] if is_label(name));
        if is_node { items } else { inner }
    }

    fn inner(&mut self, kind: Option<Kind>, items: &[Item], depth: usize) -> Read {
        self.nodes += items.len();
        if depth >= DEEPEST || self.nodes >= MOST_NODES {
            return Err(NumbersError::TooLarge);
        } else if items.is_empty() {
            return Err(NumbersError::EmptyList);
        }
        let is_chance = kind == Some(Kind::Chance);
        let are_tuples = items.iter().all(|item| self.weighted(item, is_chance).is_some());
        let mut children = Vec::new();
        for item in items {
            let weighted = match item {
                Item::Pair(key, item, _) => number(key)
                    .filter(|&it| is_chance || kind.is_none() && 0.0 < it && it < 1.0)
                    .map(|probability| (probability, &**item)),
                _ => self.weighted(item, is_chance).filter(|_| are_tuples),
            };
            let mut child = self.node(weighted.map_or(item, |it| it.1), depth + 1)?;
            child.head.probability = weighted.map(|it| it.0).or(child.head.probability);
            children.push(child);
        }
        let has_odds = children.iter().any(|child| child.head.probability.is_some());
        if has_odds {
            check_probabilities(&children, kind)?;
        }
        let kind = kind.or(has_odds.then_some(Kind::Chance));
        Ok(Branch { head: Head { kind, ..Head::default() }, children })
    }

    /// A node as JSON has it: `{"name": "A", "children": […]}`.
    fn record(&mut self, fields: &[Item], depth: usize) -> Read {
        let (mut name, mut kind, mut probability, mut value) = (None, None, None, None);
        let mut children = &[][..];
        for field in fields {
            let Item::Pair(key, item, _) = field else { return Err(NumbersError::Gap) };
            match (key.to_lowercase().as_str(), &**item) {
                (_, Item::Word(word)) if is_nothing(word) => {}
                ("name" | "id" | "label", Item::Word(word)) => name = Some(word),
                ("type" | "kind" | "player", Item::Word(word)) if word == "leaf" => {}
                ("type" | "kind" | "player", Item::Word(word)) if kind_of(word).is_some() => {
                    kind = kind_of(word);
                }
                ("probability" | "prob" | "p", Item::Word(word)) => {
                    probability = Some(number(word).ok_or(NumbersError::Probabilities(None))?);
                }
                ("value", Item::Word(word)) => value = Some(word),
                ("children", Item::List(_, items)) => children = items,
                _ => return Err(NumbersError::Field(excerpt(key))),
            }
        }
        let mut branch = match (children, value) {
            ([], _) => leaf(value.map_or("?", String::as_str))?,
            (_, None) => self.inner(kind, children, depth)?,
            _ => return Err(NumbersError::Field("value".to_owned())),
        };
        branch.head.probability = probability;
        match name {
            Some(name) => named(name, branch),
            None => Ok(branch),
        }
    }
}

fn named(name: &str, mut branch: Branch) -> Read {
    let name = name.trim();
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(NumbersError::Name(excerpt(name)));
    }
    branch.head.name = Some(name.to_owned());
    Ok(branch)
}

fn excerpt(name: &str) -> String {
    name.chars().take(LONGEST_NAME).collect()
}

fn kind_of(word: &str) -> Option<Kind> {
    match word.to_lowercase().as_str() {
        "max" | "maximum" | "maximize" | "maximise" | "maximizer" => Some(Kind::Max),
        "min" | "minimum" | "minimize" | "minimise" | "minimizer" => Some(Kind::Min),
        "chance" | "exp" | "expect" | "avg" | "mean" | "zufall" => Some(Kind::Chance),
        _ => None,
    }
}

fn has_kind(items: &[Item]) -> bool {
    matches!(items, [Item::Word(word), _, ..] if kind_of(word).is_some())
}

fn is_label(word: &str) -> bool {
    number(word).is_none() && !is_nothing(word) && word.starts_with(char::is_alphabetic)
}

/// Whether a list begins with a name, on the way down that `next` takes.
fn is_labelled(item: &Item, next: fn(&[Item]) -> Option<&Item>) -> bool {
    let Item::List(_, items) = item else { return false };
    matches!(&items[..], [Item::Word(name), _, ..] if is_label(name))
        || next(items).is_some_and(|item| is_labelled(item, next))
}

fn is_record(fields: &[Item]) -> bool {
    let is_field = |key: &str| ["children", "value"].iter().any(|it| key.eq_ignore_ascii_case(it));
    fields.iter().any(|field| matches!(field, Item::Pair(key, ..) if is_field(key)))
}

/// The items of a list that stands alone, as in `max([3, 5])`.
fn unwrapped(items: &[Item]) -> &[Item] {
    match items {
        [Item::List(_, inner)] if !has_kind(inner) => inner,
        _ => items,
    }
}

fn check_probabilities(children: &[Branch], kind: Option<Kind>) -> Result<(), NumbersError> {
    let each = children.iter().map(|it| it.head.probability.filter(|&it| 0.0 < it && it <= 1.0));
    match each.sum::<Option<f64>>().filter(|_| kind.is_none_or(|it| it == Kind::Chance)) {
        Some(sum) if (sum - 1.0).abs() < 1e-9 => Ok(()),
        sum => {
            Err(NumbersError::Probabilities(sum.map(|it| ((it * 1e9).round() / 1e9).to_string())))
        }
    }
}
