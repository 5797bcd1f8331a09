//! Cuts one line of a drawn board into its cells, and tells what part of a board it may be.

use super::symbols::{self, ZERO, is_box_drawing, is_known, is_number, normal};
use crate::Rules;
use crate::notation::{is_padding, literal};

const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];
/// Longer than any row, even one of chat names such as `:yellow_circle:`.
const MOST_BYTES: usize = 1024;
/// The fewest digits that are taken for a row, and not for a few bad moves.
const FEWEST_DIGITS: usize = 5;

/// A line that is, or may be, part of a board.
pub(in crate::notation) struct Line {
    /// As written, with an empty string where there is nothing between two bars.
    pub(super) cells: Vec<String>,
    /// The cells that are not empty strings, in their normal spelling.
    symbols: Vec<String>,
    /// Whether it is all dashes and corners. It may still be a row of empty cells.
    pub(in crate::notation) is_rule: bool,
    pub(super) begins_with_bar: bool,
    /// Whether it has words such as `a1` or `44 3`, which are moves.
    has_moves: bool,
}

impl Line {
    pub(in crate::notation) fn new(text: &str, width: usize) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("[ ]", " . ").replace('…', "...");
        let is_dash = |it: char| "-=+_~".contains(it) || is_box_drawing(it) && !BARS.contains(&it);
        let is_rule = text.contains(is_dash)
            && text.chars().all(|it| is_dash(it) || BARS.contains(&it) || " \t:".contains(it));
        let cells = cells(&text, width);
        let symbols =
            cells.iter().filter(|it| !it.trim().is_empty()).map(|it| normal(it)).collect();
        let (begins_with_bar, has_moves) = (text.starts_with(BARS), has_moves(&text));
        Self { cells, symbols, is_rule, begins_with_bar, has_moves }
    }

    /// The line, unless it is plain at a glance that no board has it.
    pub(in crate::notation) fn of_board(text: &str, rules: Rules) -> Option<Self> {
        let is_candidate = text.len() <= MOST_BYTES && !text.contains('/') && !has_moves(text);
        let line = is_candidate.then(|| Self::new(text, rules.width()))?;
        (line.is_rule || line.is_row(rules) || line.names_columns()).then_some(line)
    }

    /// Whether it numbers or letters the columns. Go boards have no column i.
    pub(in crate::notation) fn names_columns(&self) -> bool {
        let counts = |names: &mut dyn Iterator<Item = String>| {
            self.symbols.iter().zip(names).all(|(symbol, name)| *symbol == name)
        };
        let numbers = |first: usize, wrap: usize| (first..).map(move |it| (it % wrap).to_string());
        (3..=Rules::MAX_SIDE).contains(&self.symbols.len())
            && ([0, 1]
                .iter()
                .any(|&it| counts(&mut numbers(it, 10)) || counts(&mut numbers(it, 99)))
                || counts(&mut ('a'..='z').map(normal_letter))
                || counts(&mut ('a'..='z').filter(|&it| it != 'i').map(normal_letter)))
    }

    /// Whether it has the cells of one row, perhaps with the row's name at either end.
    pub(in crate::notation) fn is_row(&self, rules: Rules) -> bool {
        let count = self.symbols.len();
        let inner = self.symbols.get(1..count.saturating_sub(1)).unwrap_or_default();
        let is_named = |it: &String| is_known(it) || is_number(it) || it.len() == 1 && count > 3;
        // The free cells of a small board may show their numbers.
        let is_cell =
            |it: &String| is_known(it) || rules.cells() <= 25 && !rules.gravity() && is_number(it);
        !self.has_moves
            && self.cells.len() >= rules.width().min(3)
            && count <= Rules::MAX_SIDE + 2
            && (count < rules.cells() || rules.height() == 1)
            && inner.iter().all(is_cell)
            && self.symbols.iter().all(is_named)
    }

    /// Whether a board may begin with this row. Digits without a 0 are moves.
    pub(in crate::notation) fn may_be_first(&self, rules: Rules) -> bool {
        let fewest = rules.width().min(if rules.gravity() { FEWEST_DIGITS } else { usize::MAX });
        let has_zero = self.symbols.iter().any(|it| it == ZERO);
        let is_word = self.symbols.iter().all(|it| it.len() == 1 && "abegrw".contains(it.as_str()));
        self.is_row(rules)
            && if self.is_digits() {
                self.cells.len() >= fewest && (has_zero || !rules.gravity())
            } else {
                !is_word || self.symbols.is_empty() || self.symbols.len() == rules.width()
            }
    }

    /// Whether it has all cells of a board.
    pub(in crate::notation) fn is_whole_board(&self, rules: Rules) -> bool {
        // On three columns, 0, 1 and 2 could also be a whole game.
        let is_moves = self.is_digits()
            && rules.gravity()
            && (rules.width() <= 3 || self.symbols.iter().all(|it| it != ZERO));
        !self.has_moves
            && !is_moves
            && self.cells.len() == rules.cells()
            && self.symbols.iter().all(|it| is_known(it))
    }

    pub(in crate::notation) fn is_digits(&self) -> bool {
        let is_plain = |cell: &String| is_number(&normal(cell)) && cell.is_ascii();
        !self.cells.is_empty() && self.cells.iter().all(is_plain)
    }

    /// Whether nothing stands in it, as in `,,` or `| | |`.
    pub(in crate::notation) fn is_void(&self) -> bool {
        self.symbols.is_empty()
    }

    /// Whether all of its cells may be empty.
    pub(in crate::notation) fn is_empty_row(&self) -> bool {
        let is_empty = |it: &String| *it == self.symbols[0] && symbols::emptiness(it).is_some();
        self.symbols.iter().all(is_empty)
    }

    pub(in crate::notation) fn len(&self) -> usize {
        self.cells.len()
    }
}

fn normal_letter(letter: char) -> String {
    normal(letter.encode_utf8(&mut [0; 4]))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |it: char| is_padding(it) || "[](),;─━═".contains(it) || BARS.contains(&it);
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn has_moves(text: &str) -> bool {
    let is_digits = |word: &str| word.bytes().all(|it| it.is_ascii_digit());
    let is_cell = |word: &str| {
        word.as_bytes()
            .windows(2)
            .any(|it| it[0].is_ascii_alphabetic() && matches!(it[1], b'1'..=b'9'))
    };
    let is_run = |word: &str| word.len() > 2 && is_digits(word);
    let is_scored_list = text.contains(',') && !text.contains(", ") && text.trim().contains(' ');
    !text.contains(':') && words(text).any(is_cell)
        || words(text).all(is_digits)
            && (is_scored_list
                || words(text).nth(1).is_some() && words(text).any(is_run)
                || words(text).any(|it| {
                    is_run(it)
                        && it.contains(['3', '4', '5', '6', '7', '8', '9'])
                        && !"0123456789".contains(it)
                }))
}

fn cells(text: &str, width: usize) -> Vec<String> {
    if text.trim_start().starts_with('[')
        && text.contains(',')
        && let Ok(serde_json::Value::Array(items)) = literal::parse(text)
        && let Some(cells) = items.iter().map(|it| it.as_str().map(String::from)).collect()
    {
        return cells;
    }
    let separators: &[char] = if text.contains(BARS) { &BARS } else { &[',', ';', '\t'] };
    let pieces: Vec<&str> = text.split(separators).collect();
    let is_spaced = words(text).nth(1).is_some();
    let cells_of = |piece: &str| {
        let cells: Vec<_> = words(piece).flat_map(|word| split_word(word, is_spaced)).collect();
        let pitch = (piece.chars().count() + 1) / width;
        // Inside a frame without inner bars, only its place tells the column of a stone.
        if pieces.len() == 3 && cells.len() < width && width > 3 && pitch > 0 {
            let letters: Vec<char> = piece.chars().collect();
            return letters.chunks(pitch).take(width).map(String::from_iter).collect();
        }
        if cells.is_empty() && pieces.len() > 1 { vec![String::new()] } else { cells }
    };
    pieces.iter().flat_map(|piece| cells_of(piece)).collect()
}

/// The symbols of a word: the word itself, or its letters, emoji and `:names:`.
fn split_word(word: &str, is_spaced: bool) -> Vec<String> {
    let whole = normal(word);
    let is_one_number = is_number(&whole) && (is_spaced && whole.len() <= 2 || word == "-1");
    let is_one_name =
        word.len() > 2 && word.bytes().all(|it| it.is_ascii_alphabetic()) && is_known(&whole);
    if is_one_number || is_one_name {
        return vec![word.to_owned()];
    }
    let (mut symbols, mut rest) = (Vec::new(), word);
    while let Some(first) = rest.chars().next() {
        let name = rest.strip_prefix(':').and_then(|name| name.find(':')).map(|end| end + 2);
        let after = &rest[name.unwrap_or(first.len_utf8())..];
        let after = after.trim_start_matches(['\u{fe0e}', '\u{fe0f}', '\u{20e3}']);
        symbols.push(rest[..rest.len() - after.len()].to_owned());
        rest = after;
    }
    symbols
}
