//! Reads a line that is a position, or a row or the header of a table.

use std::io;

use super::columns::Shape;
use super::entry::Entry;
use super::score;
use super::source::{Source, fatal};
use super::table::{Row, Table};
use crate::Rules;
use crate::notation::error::{ParseError, TableFault};
use crate::notation::{ReadOptions, is_padding, is_separator, records};

/// The lines of a file that decide whether it is a table.
const SAMPLE: usize = 100;
const SPREADSHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

pub(super) struct Lines {
    pub(super) rules: Rules,
    pub(super) options: ReadOptions,
    pub(super) is_stream: bool,
    pub(super) seen_position: bool,
    table: Option<Table>,
    /// The first line of a table whose columns are not known by name.
    header: Option<Shape>,
}

pub(super) enum Taken {
    Nothing,
    Header,
    Entry(Box<Entry>),
}

/// Whether `text` is words, as a title is, and not an attempt at a position.
pub(super) fn is_words(text: &str) -> bool {
    let letters: Vec<char> = text.chars().collect();
    letters.windows(2).any(|pair| pair.iter().all(|it| it.is_alphabetic() && !"xoXO".contains(*it)))
}

impl Lines {
    pub(super) fn new(rules: Rules, options: ReadOptions, is_stream: bool) -> Self {
        Self { rules, options, is_stream, seen_position: false, table: None, header: None }
    }

    pub(super) fn is_table(&self) -> bool {
        self.table.is_some()
    }

    /// The fault that no line so far has had the column that was asked for.
    pub(super) fn missing_column(&self) -> Option<ParseError> {
        let name = self
            .options
            .column
            .as_ref()
            .filter(|_| self.table.is_none() && self.column_number().is_none())?;
        Some(TableFault::NoHeader { name: name.clone() }.into())
    }

    pub(super) fn take(
        &mut self,
        number: u64,
        line: &str,
        source: &mut Source,
    ) -> io::Result<Taken> {
        if self.is_skipped(line) {
            return Ok(Taken::Nothing);
        }
        let mut entry = self.read(number, line, source)?;
        if entry.record.is_err() && self.take_header(&entry, line)? {
            return Ok(Taken::Header);
        }
        if self.table.is_none()
            && self.options.column.is_none()
            && let Some(cause) = self.unknown_columns(line, entry.record.is_ok(), source)?
        {
            entry.record = Err(cause.into());
        }
        self.seen_position |= entry.record.is_ok();
        Ok(Taken::Entry(Box::new(entry)))
    }

    fn read(&mut self, number: u64, line: &str, source: &mut Source) -> io::Result<Entry> {
        Ok(match self.position_text(line, source)? {
            Ok((text, turn)) => {
                let to_move = self.options.to_move.or(turn);
                let column = self.options.column.clone().filter(|_| self.table.is_none());
                let options = ReadOptions { to_move, column, ..self.options };
                let found = records::read(self.rules, &text, &options);
                Entry::new(number, Some(text), found)
            }
            Err(cause) => Entry::new(number, None, Err(cause)),
        })
    }

    fn position_text(&mut self, line: &str, source: &mut Source) -> io::Result<Row> {
        if let Some(number) = self.column_number().filter(|_| !self.seen_position) {
            match Table::from_row(line, number) {
                Ok(table) => self.table = Some(table),
                Err(cause) => return Ok(Err(cause.into())),
            }
        }
        if let Some(missing) = self.missing_column().filter(|_| !line.starts_with('{')) {
            return Ok(Err(missing));
        }
        match &self.table {
            Some(table) if table.has_cells_in(line) => table.row(line, source),
            _ => Ok(score::strip(self.rules, line, &self.options).map(|it| (it.to_owned(), None))),
        }
    }

    fn column_number(&self) -> Option<usize> {
        self.options.column.as_ref()?.trim().parse().ok()
    }

    fn is_skipped(&self, line: &str) -> bool {
        let text = line.trim_start_matches(is_padding);
        if text.is_empty() {
            return !(self.options.pons && self.is_stream && self.table.is_none());
        }
        let is_separator_hint = text.len() <= 6 && text.starts_with("sep=");
        let is_empty_row = text.chars().all(|letter| is_separator(letter) || letter == '|');
        // Code that is copied from a chat comes between fences.
        let is_fence = text.starts_with("```");
        let is_divider = text.len() >= 3 && text.trim_end().chars().all(|it| "-=".contains(it));
        is_empty_row || is_separator_hint || is_divider || is_fence || self.is_comment(text)
    }

    /// A spreadsheet also begins lines with `#`: the name of a column, or an error in a cell.
    fn is_comment(&self, text: &str) -> bool {
        let Some(rest) = text.strip_prefix('#') else { return false };
        let is_header = rest.trim_start_matches('"').starts_with([',', ';', '\t', '|'])
            && Table::from_header(text, self.options.column.as_deref()).is_some();
        !is_header && !SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error))
    }

    /// Takes a line that is no position as the header, if it is one.
    fn take_header(&mut self, entry: &Entry, line: &str) -> io::Result<bool> {
        if self.column_number().is_some() {
            // A first row that is merely bad has an id, or the cells of the header above it.
            let shape = Shape::of(self.rules, line);
            let is_row = shape.as_ref().is_some_and(|shape| {
                shape.id().is_some() || self.header.as_ref().is_some_and(|it| it.is_like(shape))
            });
            let is_header = !self.seen_position && !is_row && is_words(&entry.text);
            if is_header {
                self.header = shape;
            }
            return Ok(is_header);
        }
        if let Some(table) = &self.table
            && (self.seen_position || table.has_header(line))
        {
            // Files that were joined repeat their header. Any other bad row is just that.
            return Ok(table.has_header(line));
        }
        let Some(table) = Table::from_header(line, self.options.column.as_deref()) else {
            return Ok(Shape::of(self.rules, line).is_some_and(|it| it.names_cells(self.rules)));
        };
        self.table = Some(table.map_err(|cause| fatal(cause.at_line(entry.line)))?);
        Ok(true)
    }

    /// The fault of a line of a table whose columns are not known. A file that is all such lines
    /// is refused as a whole.
    fn unknown_columns(
        &mut self,
        line: &str,
        is_read: bool,
        source: &mut Source,
    ) -> io::Result<Option<TableFault>> {
        let Some(shape) = Shape::of(self.rules, line) else { return Ok(None) };
        if let Some(first) = self.header.as_ref().filter(|first| first.is_like(&shape)) {
            return Ok(Some(first.refusal()));
        }
        let has_game = shape.has_game_in_a_cell(self.rules, &self.options, is_read);
        let is_header = !is_read && shape.is_header();
        if !self.seen_position
            && !self.is_stream
            && self.is_one_table(&shape, has_game, is_header, source)?
        {
            return Err(fatal(shape.refusal()));
        }
        if !self.seen_position && self.is_stream && (is_header || has_game && !self.options.pons) {
            self.header = Some(shape.clone());
            return Ok(Some(shape.refusal()));
        }
        Ok(has_game.then(|| shape.refusal()))
    }

    /// Whether the lines to come have the shape of the `first`, and there is a sign of a table.
    fn is_one_table(
        &self,
        first: &Shape,
        has_game: bool,
        is_header: bool,
        source: &mut Source,
    ) -> io::Result<bool> {
        let (start, mut games, mut rows, mut others) = (source.mark(), usize::from(has_game), 1, 0);
        let mut counts_up = true;
        for _ in 0..SAMPLE {
            let Some(line) = source.take_line_if(|_| true)? else { break };
            if self.is_skipped(&line) {
                continue;
            }
            if Table::from_header(&line, None).is_some() {
                others = usize::MAX;
                break;
            }
            let Some(shape) = Shape::of(self.rules, &line).filter(|it| it.is_like(first)) else {
                others += 1;
                continue;
            };
            let text = score::strip(self.rules, &line, &self.options);
            let is_read = text.and_then(|it| records::read(self.rules, it, &self.options)).is_ok();
            games += usize::from(shape.has_game_in_a_cell(self.rules, &self.options, is_read));
            counts_up &= shape
                .id()
                .zip(first.id())
                .is_some_and(|(id, first)| id.wrapping_sub(first) == rows as u64);
            rows += 1;
        }
        source.rewind(start);
        // One odd line among many scores is only a bad line.
        Ok(others < rows
            && (is_header && rows > 1 || games > 0 && (counts_up || 4 * games >= rows)))
    }
}
