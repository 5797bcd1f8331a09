//! The words and brackets of a tree, before they mean anything.

use super::error::{DEEPEST, MOST_NODES, NumbersError};
use crate::numerals::number;

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const QUOTES: &str = "'\"‘’“”„";
/// What joins a name to its node.
const JOINS: [&str; 6] = ["->", "=>", "→", ":=", ":", "="];

#[derive(Clone, Debug)]
pub(super) enum Item {
    Word(String),
    /// Its opening bracket and its items.
    List(char, Vec<Item>),
    /// As in `max(3, 5)`.
    Call(String, Vec<Item>),
    /// As in `A: [3, 5]`, and whether the sign is `=`.
    Pair(String, Box<Item>, bool),
}

/// The items of `text`, without its title and comments.
pub(super) fn items(text: &str) -> Result<Vec<Item>, NumbersError> {
    let mut rest = text.trim_start_matches('\u{feff}').trim();
    while let Some((_, below)) = rest.split_once(['\n', '\r']).filter(|(line, _)| is_title(line)) {
        rest = below.trim();
    }
    Scanner { rest, items: 0, lisp: None }.list(None, 0)
}

/// Whether a line is prose, such as "Exercise 3: pruning".
fn is_title(line: &str) -> bool {
    let first = line.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
    let is_entry = JOINS
        .iter()
        .filter_map(|join| line.split_once(join))
        .any(|(key, value)| !key.trim().contains(' ') && !value.trim().is_empty());
    let is_word = first.chars().count() > 3 && number(first).is_none();
    is_word
        && !is_entry
        && !line.contains(['[', '{'])
        && !line[first.len()..].trim().starts_with('(')
}

struct Scanner<'a> {
    rest: &'a str,
    items: usize,
    /// The length of the text at the head of the last round list, as in `(max (min 3 5) 2)`.
    lisp: Option<usize>,
}

impl Scanner<'_> {
    /// Passes over blanks and comments.
    fn skip(&mut self) {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') || self.rest.starts_with("//") {
            self.rest = self.rest.split_once(['\n', '\r']).map_or("", |it| it.1).trim_start();
        }
    }

    /// The items up to `closer`, with commas, semicolons or blanks between them.
    fn list(&mut self, closer: Option<char>, depth: usize) -> Result<Vec<Item>, NumbersError> {
        let (mut items, mut needs_item, start) = (Vec::new(), true, self.rest);
        loop {
            self.skip();
            match self.rest.chars().next() {
                Some(',' | ';') if needs_item => return Err(NumbersError::Gap),
                Some(',' | ';') => (self.rest, needs_item) = (&self.rest[1..], true),
                next @ (None | Some(']' | ')' | '}')) if next == closer => break,
                next @ (None | Some(']' | ')' | '}')) => {
                    let unopened = NumbersError::Unopened(next.unwrap_or_default());
                    return Err(closer.map_or(unopened, NumbersError::Unclosed));
                }
                Some(_) => {
                    items.push(self.item(depth)?);
                    needs_item = false;
                }
            }
        }
        if items.iter().all(|item| matches!(item, Item::Word(_))) {
            refuse_decimal_commas(&start[..start.len() - self.rest.len()])?;
        }
        self.rest = self.rest.get(1..).unwrap_or_default();
        Ok(items)
    }

    fn item(&mut self, depth: usize) -> Result<Item, NumbersError> {
        self.items += 1;
        // A node may take a name, a list and a list of children.
        if depth > 3 * DEEPEST || self.items > 3 * MOST_NODES {
            return Err(NumbersError::TooLarge);
        }
        if factor(self.rest).is_some() {
            return self.weighted_sum(depth);
        }
        let is_head = self.lisp == Some(self.rest.len());
        self.lisp = self.rest.strip_prefix('(').map(|inner| inner.trim_start().len());
        if let Some((opener, items)) = self.bracketed(depth)? {
            return Ok(Item::List(opener, items));
        }
        let word = self.word()?;
        if !is_head && ["max", "min", "chance"].iter().any(|it| word.eq_ignore_ascii_case(it)) {
            self.skip();
        }
        if number(&word).is_none()
            && let Some((_, items)) = self.bracketed(depth)?
        {
            return Ok(Item::Call(word, items));
        }
        self.skip();
        let Some(join) = JOINS.iter().find(|&join| self.rest.starts_with(join)) else {
            return Ok(Item::Word(word));
        };
        self.rest = &self.rest[join.len()..];
        self.skip();
        Ok(Item::Pair(word, self.item(depth + 1)?.into(), join.ends_with('=')))
    }

    /// `0.5 * min(3, 5) + 0.5 * 2` is a chance node.
    fn weighted_sum(&mut self, depth: usize) -> Result<Item, NumbersError> {
        let (mut terms, mut next) = (Vec::new(), factor(self.rest));
        while let Some((probability, rest)) = next {
            self.rest = rest;
            terms.push(Item::Pair(probability.to_owned(), self.item(depth + 1)?.into(), false));
            next = self.rest.trim_start().strip_prefix('+').and_then(factor);
        }
        Ok(Item::Call("chance".to_owned(), terms))
    }

    fn bracketed(&mut self, depth: usize) -> Result<Option<(char, Vec<Item>)>, NumbersError> {
        let Some(&(opener, closer)) = BRACKETS.iter().find(|it| self.rest.starts_with(it.0)) else {
            return Ok(None);
        };
        self.rest = &self.rest[1..];
        Ok(Some((opener, self.list(Some(closer), depth + 1)?)))
    }

    fn word(&mut self) -> Result<String, NumbersError> {
        let mut letters = self.rest.chars();
        if let Some(quote) = letters.next().filter(|&it| QUOTES.contains(it)) {
            // A word processor opens and closes with different marks.
            let closes =
                |it: char| if quote.is_ascii() { it == quote } else { QUOTES.contains(it) };
            let mut word = String::new();
            loop {
                match letters.next().ok_or(NumbersError::Unclosed(quote))? {
                    '\\' => word.extend(escaped(&mut letters)),
                    letter if closes(letter) => break,
                    letter => word.push(letter),
                }
            }
            self.rest = letters.as_str();
            return Ok(word);
        }
        let ends = |&(at, letter): &(usize, char)| {
            letter.is_whitespace()
                || "[](){},;:=→#".contains(letter)
                || self.rest[at..].starts_with("->")
                || self.rest[at..].strip_prefix('+').and_then(factor).is_some()
        };
        let length = self.rest.char_indices().find(ends).map_or(self.rest.len(), |it| it.0);
        let word;
        (word, self.rest) = self.rest.split_at(length);
        if word.is_empty() { Err(NumbersError::Gap) } else { Ok(word.to_owned()) }
    }
}

/// The number before a sign of multiplication at the start of `text`, and what follows that sign.
fn factor(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let (factor, rest) =
        text.split_at(text.find(|it: char| !it.is_ascii_digit() && !"./%".contains(it))?);
    let rest = rest.trim_start().strip_prefix(['*', '·', '×'])?;
    number(factor).map(|_| (factor, rest.trim_start()))
}

/// The letter that follows a backslash, which JSON may give by its code.
fn escaped(letters: &mut std::str::Chars) -> Option<char> {
    let letter = letters.next()?;
    if letter != 'u' {
        return Some(letter);
    }
    let code = u32::from_str_radix(&letters.take(4).collect::<String>(), 16).ok();
    Some(code.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER))
}

/// In `0,4; 1,5` the commas may well be decimal marks.
fn refuse_decimal_commas(list: &str) -> Result<(), NumbersError> {
    let words: Vec<_> = list.split([';', ' ', '\t']).filter(|it| !it.is_empty()).collect();
    let is_decimal = |word: &str| !word.ends_with(',') && number(&word.replace(',', ".")).is_some();
    let are_decimals = words.len() > 1 && words.iter().all(|word| is_decimal(word));
    let doubtful = words.iter().find(|word| are_decimals && word.contains(','));
    doubtful.map_or(Ok(()), |&word| Err(NumbersError::Comma(word.to_owned())))
}

/// Whether `name` is read back as it is without quotation marks.
pub(super) fn is_plain_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|it| it.is_alphanumeric() || it == '_')
        && number(name).is_none()
        && !is_nothing(name)
}

/// Whether a word stands where a value is left out.
pub(super) fn is_nothing(word: &str) -> bool {
    ["?", "_", "none", "null", "nil"].iter().any(|it| word.eq_ignore_ascii_case(it))
}
