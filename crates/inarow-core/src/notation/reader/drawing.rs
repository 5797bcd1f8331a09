//! Finds where a drawn board ends.

use std::io;

use super::source::Source;
use crate::Rules;
use crate::notation::grid::Line;
use crate::notation::moves::is_fraction;

/// More lines than any board has.
const MOST_LINES: usize = 8 * Rules::MAX_SIDE;

/// The lines of a board so far.
struct Drawing {
    rules: Rules,
    is_stream: bool,
    rows: Vec<Line>,
    rule_lines: usize,
    has_column_names: bool,
    /// Whether blank lines stand between the rows.
    is_spaced: bool,
    is_complete: bool,
}

/// What may begin every line of a board: in a log's comment, or in a quotation.
pub(super) const QUOTES: [char; 2] = ['#', '>'];

pub(super) fn unquoted(line: &str) -> Option<&str> {
    let text = line.trim_start().strip_prefix(QUOTES)?;
    Some(text.strip_prefix(' ').unwrap_or(text))
}

/// Takes the rows of a board with its rules and column names. False if they are none.
pub(super) fn take(
    source: &mut Source,
    rules: Rules,
    is_stream: bool,
    is_quoted: bool,
) -> io::Result<bool> {
    let (rows, rule_lines, has_column_names, is_spaced, is_complete) = Default::default();
    let mut drawing =
        Drawing { rules, is_stream, rows, rule_lines, has_column_names, is_spaced, is_complete };
    let mut is_comment = false;
    for _ in 0..MOST_LINES {
        let is_complete = drawing.is_complete;
        let add = |line: &str| {
            is_comment |= is_quoted && line.trim_start().starts_with('#');
            if is_quoted { unquoted(line) } else { Some(line) }.is_some_and(|it| drawing.add(it))
        };
        if is_complete || source.take_line_if(add)?.is_none() {
            break;
        }
    }
    // Most comments are no board, and those with digits are moves that were taken out, or a legend.
    let rows = &drawing.rows;
    let is_whole = rows.len() == rules.height()
        && !rows.iter().any(Line::is_digits)
        && !rows.iter().all(Line::is_void);
    Ok(drawing.is_board() && (is_whole || !is_comment))
}

impl Drawing {
    /// False if `text` is no part of the board.
    fn add(&mut self, text: &str) -> bool {
        if text.trim().is_empty() {
            self.is_spaced |= self.rows.len() == 1;
            return self.goes_on_after_a_gap();
        }
        if self.rows.is_empty() && self.rules.gravity() && is_fraction(text.trim()) {
            return false;
        }
        let Some(line) = Line::of_board(text, self.rules) else { return self.add_bad_row(text) };
        if line.is_rule {
            self.rule_lines += 1;
        } else if line.names_columns() && (self.rules.width() > 3 || !line.is_row(self.rules)) {
            // A client may be waiting for the answer to the moves `1234567`.
            let is_moves = line.len() < self.rules.width() || text.trim().len() == line.len();
            if self.rows.is_empty() && (self.has_column_names || self.is_stream && is_moves) {
                return false;
            }
            (self.has_column_names, self.is_complete) = (true, !self.rows.is_empty());
        } else if self.is_next_row(&line) {
            self.rows.push(line);
        } else {
            return false;
        }
        true
    }

    fn is_next_row(&self, line: &Line) -> bool {
        match self.rows.first() {
            None => line.may_be_first(self.rules),
            Some(first) => {
                !line.is_digits() || line.len().abs_diff(first.len()) <= 1 || line.names_columns()
            }
        }
    }

    /// A row with a strange symbol must not cut a board in two that both pass as boards.
    fn add_bad_row(&mut self, text: &str) -> bool {
        let Some(first) = self.rows.first().filter(|it| !it.is_digits() || self.rows.len() > 1)
        else {
            return false;
        };
        let line = Line::new(text, self.rules.width());
        let is_row = self.rows.len() < self.rules.height()
            && line.len() == first.len()
            && line.shares_a_symbol(first);
        self.rows.extend(is_row.then_some(line));
        is_row
    }

    /// Only a board of dropped stones may have fewer rows: if it has no empty one at the top.
    fn goes_on_after_a_gap(&self) -> bool {
        let Some(top) = self.rows.first() else { return false };
        let needs_all = self.is_spaced || !self.rules.gravity() || top.is_empty_row();
        needs_all && self.rows.len() < self.rules.height()
    }

    /// One row of digits is moves, and a few rows such as `,,` are the empty rows of a table.
    fn is_board(&self) -> bool {
        let is_moves = matches!(&self.rows[..], [row] if row.is_digits()) && self.rule_lines == 0;
        let is_short = self.rows.len() + self.rule_lines < self.rules.height();
        !(is_moves || is_short && self.rows.iter().all(Line::is_void))
    }
}
