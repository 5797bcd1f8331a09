//! Numbered moves: `1. h8 i9 2. j8` with a number for each pair, or `1.5 2.5` with one for each move.

use super::error::{Damage, Fault, ParseError};
use super::fields;
use super::moves::{is_cell_name, is_digits};
use crate::{Record, Rules};

const FORMAT: &str = "move list";
/// More than the longest game has, with a number for each move.
const MOST_WORDS: usize = 4000;
/// What stands in the place of a move: the choice of colours, and a turn that is left out.
const NO_MOVES: [&str; 5] = ["white", "black", "swap", "--", "..."];
const RESULTS: [&str; 11] =
    ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "1/2", "*", "resign", "resigns", "draw", "timeout"];

/// Whether `text` begins with move 1, and is not a number such as `1.2E+15`.
pub(super) fn fits(text: &str) -> bool {
    let mut words = fields(text);
    let Some((Some(1), name)) = words.next().map(split_number) else { return false };
    let name = if name.is_empty() { words.next().unwrap_or_default() } else { name };
    let is_column = is_digits(name) && name.len() <= 2 && !name.starts_with('0');
    is_column || is_cell_name(name.trim_end_matches(['!', '?']))
}

/// Whether `line` goes on with such a list.
pub(super) fn goes_on(line: &str) -> bool {
    let is_tail = fields(line).count() <= 2 && fields(line).all(is_cell_name);
    let goes_on = |word| split_number(word).0.is_some() || is_one_of(&RESULTS, word);
    fields(line).next().is_some() && !fits(line) && (is_tail || fields(line).any(goes_on))
}

/// Whether `line` ends in the result of the game.
pub(super) fn ends(line: &str) -> bool {
    fields(line).next_back().is_some_and(|word| is_one_of(&RESULTS, split_number(word).1))
}

pub(super) fn read(rules: Rules, text: &str, first: usize) -> Result<Record, ParseError> {
    let words = without_comments(text).flat_map(fields).map(split_number);
    let mut words: Vec<_> = words.take(MOST_WORDS + 1).collect();
    if words.len() > MOST_WORDS {
        return Err(Fault::TooManyValues { values: MOST_WORDS }.into());
    }
    while words.pop_if(|(_, name)| is_one_of(&RESULTS, name)).is_some() {}
    check_numbers(&words)?;
    let mut record = Record::new(rules);
    for (_, name) in words {
        if !name.is_empty() && !is_one_of(&NO_MOVES, name) {
            super::moves::play_one(&mut record, name.trim_end_matches(['!', '?']), first)?;
        }
    }
    Ok(record)
}

/// A number or a move that is missing would give all later stones to the wrong side.
fn check_numbers(words: &[(Option<usize>, &str)]) -> Result<(), ParseError> {
    let mut lengths: Vec<usize> = Vec::new();
    for &(number, name) in words {
        if let Some(number) = number {
            if number != lengths.len() + 1 {
                return Err(Damage::Numbering { number: lengths.len() + 1 }.of(FORMAT));
            }
            lengths.push(0);
        }
        if let Some(length) = lengths.last_mut() {
            *length += usize::from(!name.is_empty());
        }
    }
    let has_swap = words.iter().any(|(_, name)| is_one_of(&NO_MOVES, name));
    let usual = lengths.iter().copied().max().unwrap_or_default();
    match lengths.iter().position(|&length| length != usual) {
        Some(index) if index + 1 < lengths.len() && !has_swap => {
            Err(Damage::Numbering { number: index + 1 }.of(FORMAT))
        }
        _ => Ok(()),
    }
}

fn without_comments(text: &str) -> impl Iterator<Item = &str> {
    let outside_braces = text.split(['{', '}']).step_by(2);
    outside_braces.flat_map(str::lines).filter_map(|line| line.split('#').next())
}

/// The number in front of a word, as in `12.h8`, `12.` or `12)`, and the rest.
fn split_number(word: &str) -> (Option<usize>, &str) {
    match word.split_once(['.', ')', ':']) {
        Some((number, name)) if is_digits(number) && !is_one_of(&RESULTS, word) => {
            (number.parse().ok(), name)
        }
        _ => (None, word),
    }
}

fn is_one_of(words: &[&str], word: &str) -> bool {
    words.iter().any(|it| it.eq_ignore_ascii_case(word))
}
