//! Notices a table whose column with the positions is not known, such as `1,4455` under `id,game`.
//!
//! Such a line looks like a position with a score, so it would get the answer for its id.

use super::table::split;
use crate::Rules;
use crate::notation::error::{Fault, quoted};
use crate::notation::moves::{has_digit_moves, is_cell_name, is_digits};
use crate::notation::{Notation, ReadOptions, literal, records};

/// What a header calls the number after a position.
const SCORES: [&str; 6] = ["score", "value", "result", "eval", "label", "outcome"];

/// The separator of a line, and its cells.
#[derive(Clone)]
pub(super) struct Shape {
    separator: u8,
    cells: Vec<String>,
}

impl Shape {
    /// `None` for a line with one cell, or with a game to its end.
    pub(super) fn of(rules: Rules, line: &str) -> Option<Self> {
        if !line.trim().contains([' ', '\t', ',', ';', '|'])
            || literal::fits(line)
            || records::is_whole(rules, line)
        {
            return None;
        }
        let (separator, cells) = split(line.split(" #").next().unwrap_or(line))?;
        Some(Self { separator, cells })
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.separator, self.cells.len()) == (other.separator, other.cells.len())
    }

    /// The number in its first cell.
    pub(super) fn id(&self) -> Option<u64> {
        self.cells[0].parse().ok()
    }

    pub(super) fn refusal(&self) -> Fault {
        Fault::WhichColumn { columns: quoted(&self.cells) }
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.cells.iter().map(|cell| cell.to_lowercase()).collect()
    }

    /// The name of the first column, if this is a header such as `game,score`.
    pub(super) fn before_score(&self) -> Option<&str> {
        let [first, second] = &self.cells[..] else { return None };
        let is_score = SCORES.iter().any(|it| second.to_lowercase().contains(it));
        (self.separator != b' ' && is_score && is_name(first) && !self.begins_with_id())
            .then_some(first)
    }

    /// Whether the second of two cells is a score, and could not be moves.
    pub(super) fn has_sure_score(&self, options: &ReadOptions) -> bool {
        let [_, score] = &self.cells[..] else { return false };
        score.strip_prefix('-').is_some_and(is_digits)
            || score == "0" && options.notation != Notation::Moves0
    }

    fn begins_with_id(&self) -> bool {
        ["", "id", "nr", "no", "index"].contains(&self.cells[0].to_lowercase().as_str())
    }

    /// Whether these name the cells of a board and perhaps its class, as above the UCI data sets.
    pub(super) fn names_cells(&self, rules: Rules) -> bool {
        let cells = &self.cells;
        let is_new = |index: usize| !cells[..index].contains(&cells[index]);
        let is_game = cells.iter().all(|it| is_cell_name(it)) && !cells.is_sorted();
        self.separator != b' '
            && !self.begins_with_id()
            && (rules.cells()..=rules.cells() + 1).contains(&cells.len())
            && (0..cells.len()).all(is_new)
            && (!is_game || cells.len() > rules.cells())
    }

    /// Whether these are the names of columns.
    pub(super) fn is_header(&self) -> bool {
        let first = &self.cells[0];
        self.cells[1..].iter().all(|cell| is_name(cell))
            && (is_name(first) || first.len() <= 1 && !is_digits(first))
            && (self.begins_with_id() || self.separator != b' ')
    }

    /// Whether a cell holds a game of its own beside others. `is_read` says that the whole line
    /// can be read as a position, and `has_scores` that lines like it are known to end in a score.
    pub(super) fn has_game_in_a_cell(
        &self,
        rules: Rules,
        options: &ReadOptions,
        is_read: bool,
        has_scores: bool,
    ) -> bool {
        if !is_read {
            self.has_readable_cell(rules, options)
        } else if !rules.gravity() || !is_digits(&self.cells[0]) {
            false
        } else if has_digit_moves(rules) {
            self.has_too_many_digits(rules, options)
                || !has_scores && self.may_be_id_and_moves(rules, options)
        } else {
            // Beyond 9 columns, the moves are the cell with the commas.
            self.cells[1..].iter().any(|cell| cell.contains(','))
        }
    }

    fn has_readable_cell(&self, rules: Rules, options: &ReadOptions) -> bool {
        let is_game = |cell: &String| {
            let found = records::read(rules, cell, options);
            (cell.len() > 2 || self.separator != b' ' && self.cells.len() == 2)
                && found.is_ok_and(|it| it.record.position().stones() > 1)
        };
        let others = &self.cells[1..];
        let has_notes = self.separator != b' ' && others.iter().any(|it| !is_digits(it));
        others.iter().any(is_game) || has_notes && is_game(&self.cells[0])
    }

    /// Whether this may as well be an id and moves as moves and a score. Only Pons's own format is
    /// known to be the latter: with a space, and several moves.
    fn may_be_id_and_moves(&self, rules: Rules, options: &ReadOptions) -> bool {
        let [first, last] = &self.cells[..] else { return false };
        let is_pons = match self.separator {
            b' ' => options.pons || first.len() > 1,
            b'\t' => options.pons,
            _ => false,
        };
        !is_pons && is_digits(last) && records::read(rules, last, options).is_ok()
    }

    /// Whether a later cell is too long for a move, and too large for a score.
    fn has_too_many_digits(&self, rules: Rules, options: &ReadOptions) -> bool {
        let [first, inner @ .., last] = &self.cells[..] else { return false };
        let is_moves =
            is_digits(last) && (options.notation == Notation::Moves0 || !last.contains('0'));
        let is_score = last.parse().is_ok_and(|score: usize| score <= rules.cells() / 2 + 1);
        if inner.is_empty() {
            return is_moves && !is_score || last.contains([',', ' ']);
        }
        // Moves may be written in groups of one length, with spaces between them.
        let are_even = inner.iter().all(|it| it.len() == first.len() || !is_digits(it));
        let are_groups = self.separator == b' ' && are_even && last.len() <= first.len();
        !are_groups && (!are_even || self.cells.iter().any(|it| it.len() > 2 && is_digits(it)))
    }
}

fn is_name(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && cell.len() > 1
        && !cell.contains(|it: char| it.is_ascii_digit())
}
