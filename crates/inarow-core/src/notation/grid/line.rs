//! Tells what part of a drawn board a line may be.

use super::cells::{BARS, cells, words};
use super::symbols::{self, ZERO, is_box_drawing, is_known, is_number, normal};
use crate::Rules;
use crate::notation::fields;
use crate::notation::moves::is_digits;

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
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("[ ]", " . ")
            .replace('…', "...")
            .replace('−', "-");
        let is_dash = |it: char| "-=+_~".contains(it) || is_box_drawing(it) && !BARS.contains(&it);
        let is_rule = text.contains(is_dash)
            && text.chars().all(|it| is_dash(it) || BARS.contains(&it) || " \t:".contains(it));
        let cells = cells(&text, width);
        let symbols =
            cells.iter().filter(|it| !it.trim().is_empty()).map(|it| normal(it)).collect();
        let (begins_with_bar, has_moves) = (text.starts_with(BARS), has_moves(&text));
        Self { cells, symbols, is_rule, begins_with_bar, has_moves }
    }

    /// The line, unless it is plain that no board has it.
    pub(in crate::notation) fn of_board(text: &str, rules: Rules) -> Option<Self> {
        let is_whole_list = text.starts_with("[[") && text.matches(']').count() > 2;
        let is_candidate =
            !is_whole_list && text.len() <= MOST_BYTES && !text.contains('/') && !has_moves(text);
        let line = is_candidate.then(|| Self::new(text, rules.width()))?;
        (line.is_rule || line.is_row(rules) || line.names_columns()).then_some(line)
    }

    /// Whether `text` has all cells of a board, with separators between them.
    pub(in crate::notation) fn lists_all_cells(text: &str, rules: Rules) -> bool {
        fields(text).count() == rules.cells()
            && Self::new(text, rules.width()).is_whole_board(rules)
    }

    /// Whether it numbers or letters the columns. Go boards have no column i.
    pub(in crate::notation) fn names_columns(&self) -> bool {
        let are = |names: &mut dyn Iterator<Item = String>| {
            self.symbols.iter().zip(names).all(|(symbol, name)| *symbol == name)
        };
        let count =
            |(first, wrap): (usize, usize)| are(&mut (first..).map(|it| (it % wrap).to_string()));
        let spell = |left_out| {
            are(&mut ('a'..='z').filter(|&it| it != left_out).map(|it| normal(&it.to_string())))
        };
        (3..=Rules::MAX_SIDE).contains(&self.symbols.len())
            && ([(0, 10), (1, 10), (0, 99), (1, 99)].into_iter().any(count)
                || spell(' ')
                || spell('i'))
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

    pub(in crate::notation) fn shares_a_symbol(&self, other: &Self) -> bool {
        self.symbols
            .iter()
            .any(|it| other.symbols.contains(it) && !it.starts_with(char::is_alphabetic))
    }

    pub(in crate::notation) fn len(&self) -> usize {
        self.cells.len()
    }
}

/// Whether `text` has cells such as `a1`, or columns as no board has its digits.
fn has_moves(text: &str) -> bool {
    let is_cell = |pair: &[u8]| pair[0].is_ascii_alphabetic() && matches!(pair[1], b'1'..=b'9');
    if !words(text).all(is_digits) {
        // A chat's names for emoji may have digits too.
        return !text.contains(':') && text.as_bytes().windows(2).any(is_cell);
    }
    let is_scored_list = text.contains(',') && !text.contains(", ") && text.trim().contains(' ');
    let is_alone = words(text).nth(1).is_none();
    let may_be_row =
        |run: &str| is_alone && (run.bytes().all(|it| it <= b'2') || "0123456789".contains(run));
    is_scored_list || words(text).any(|word| word.len() > 2 && !may_be_row(word))
}
