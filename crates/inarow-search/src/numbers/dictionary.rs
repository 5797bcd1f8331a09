//! A tree as a dictionary from each name to its children or its value.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::error::NumbersError;
use super::syntax::Item;
use crate::numerals::number;

/// Empty for a tree that is written in another way.
#[derive(Default)]
pub(super) struct Entries {
    root: Option<String>,
    /// What follows each name, and whether a way has led there.
    items: BTreeMap<String, (Rc<[Item]>, bool)>,
    /// The names on the way from the root.
    open: Vec<String>,
}

/// The entries among the `items` of a whole text, if one of them names another.
///
/// They stand in lines such as `A: B C`, in braces, or in one pair of braces for the branches
/// and another for the values.
pub(super) fn entries(items: &[Item]) -> Result<Entries, NumbersError> {
    fn braced(item: &Item) -> Option<&[Item]> {
        match item {
            Item::Pair(_, item, true) => braced(item),
            Item::List('{', items) => Some(items),
            _ => None,
        }
    }
    let groups: Option<Vec<_>> = items.iter().map(braced).collect();
    let mut all: Vec<(&str, Vec<Item>)> = Vec::new();
    for item in groups.unwrap_or(vec![items]).into_iter().flatten() {
        match (item, all.last_mut()) {
            (Item::Pair(name, first, _), _) => all.push((name, vec![(**first).clone()])),
            (_, Some((_, rest))) => rest.push(item.clone()),
            _ => return Ok(Entries::default()),
        }
    }
    let mut entries = Entries { root: all.first().map(|it| it.0.to_owned()), ..Entries::default() };
    let mut repeated = None;
    for (name, items) in all {
        let is_empty = |items: &[Item]| matches!(items, [Item::List(_, it)] if it.is_empty());
        let earlier = entries.items.insert(name.to_owned(), (items.into(), false));
        repeated = repeated.or(earlier.filter(|it| !is_empty(&it.0)).map(|_| name));
    }
    let is_one_node = entries.items.len() < 2 || entries.items.contains_key("children");
    if is_one_node || !entries.items.values().any(|(items, _)| entries.is_named_in(items)) {
        return Ok(Entries::default());
    }
    repeated.map_or(Ok(entries), |name| Err(NumbersError::Repeated(name.to_owned())))
}

impl Entries {
    fn is_named_in(&self, items: &[Item]) -> bool {
        items.iter().any(|item| match item {
            Item::Word(word) => self.items.contains_key(word),
            Item::List(_, items) | Item::Call(_, items) => self.is_named_in(items),
            Item::Pair(_, item, _) => self.is_named_in(std::slice::from_ref(item)),
        })
    }

    /// The first name.
    pub(super) fn root(&self) -> Option<String> {
        self.root.clone()
    }

    /// Whether `word` is the name of an entry.
    ///
    /// # Errors
    /// If the nodes have numbers, so that another number could be a slip as well as a value.
    pub(super) fn refers(&self, word: &str) -> Result<bool, NumbersError> {
        let is_numbered = self.root.as_deref().and_then(number).is_some();
        match self.items.contains_key(word) {
            false if is_numbered && number(word).is_some() => {
                Err(NumbersError::NoNode(word.into()))
            }
            is_entry => Ok(is_entry),
        }
    }

    /// What follows `name`. Its node stays open until [`leave`](Self::leave).
    pub(super) fn enter(&mut self, name: &str) -> Result<Rc<[Item]>, NumbersError> {
        let entry = self.items.get_mut(name).filter(|_| self.open.iter().all(|it| it != name));
        let (items, is_reached) = entry.ok_or_else(|| NumbersError::Circle(name.to_owned()))?;
        *is_reached = true;
        self.open.push(name.to_owned());
        Ok(Rc::clone(items))
    }

    pub(super) fn leave(&mut self) {
        self.open.pop();
    }

    pub(super) fn refuse_unreached(&self) -> Result<(), NumbersError> {
        let lost = self.items.iter().find(|(_, (_, is_reached))| !is_reached);
        lost.map_or(Ok(()), |(name, _)| Err(NumbersError::Unreached(name.clone())))
    }
}
