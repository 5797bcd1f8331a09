//! Reads a line that is a position, or a row or the header of a table.

use std::io;

use super::columns::Shape;
use super::entry::Entry;
use super::score;
use super::source::{Source, fatal};
use super::table::{Row, Table};
use super::unnamed::{Place, Unnamed};
use crate::Rules;
use crate::excerpt::excerpt;
use crate::notation::claim::Claim;
use crate::notation::error::{Fault, ParseError};
use crate::notation::moves::is_digits;
use crate::notation::{ReadOptions, is_padding, is_separator, records};

/// The lines of a file that decide whether it is a table.
const SAMPLE: usize = 100;
const SPREADSHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

pub(super) struct Lines {
    asked: Rules,
    /// Those that were asked for, until a heading names others.
    pub(super) rules: Rules,
    pub(super) options: ReadOptions,
    pub(super) is_stream: bool,
    pub(super) seen_position: bool,
    table: Option<Table>,
    /// The line that names the columns, where one is chosen by its number.
    header: Option<Shape>,
    unnamed: Unnamed,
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
        let (seen_position, table, header, unnamed) = Default::default();
        Self { asked: rules, rules, options, is_stream, seen_position, table, header, unnamed }
    }

    pub(super) fn is_table(&self) -> bool {
        self.table.is_some()
    }

    /// The fault that no line so far has had the column that was asked for.
    pub(super) fn missing_column(&self) -> Option<ParseError> {
        let is_missing = self.table.is_none() && self.column_number().is_none();
        let name = self.options.column.as_ref().filter(|_| is_missing)?;
        Some(Fault::NoHeader { name: excerpt(name) }.into())
    }

    pub(super) fn take(
        &mut self,
        number: u64,
        line: &str,
        source: &mut Source,
    ) -> io::Result<Taken> {
        let is_heading = !self.is_table() && line.contains(" in ");
        let heading = line.trim_start().strip_prefix('#').or(is_heading.then_some(line));
        if let Some(claim) = heading.and_then(Claim::of_name) {
            let rules = claim.and_then(|claim| claim.settle(self.asked, &self.options));
            self.rules = rules.map_err(|cause| fatal(cause.at_line(number)))?;
            return Ok(Taken::Nothing);
        }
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
        let (text, rules, options) = match self.position_text(line, source)? {
            Ok(row) => row,
            Err(cause) => return Ok(Entry::new(number, None, Err(cause))),
        };
        let found = records::read(rules, &text, &options)
            .or_else(|cause| score::won_by_x(rules, line, &text, options).ok_or(cause));
        Ok(Entry::new(number, Some(text), found))
    }

    fn position_text(&mut self, line: &str, source: &mut Source) -> io::Result<Row> {
        if let Some(number) = self.column_number().filter(|_| !self.seen_position) {
            let names = self.header.as_ref().map(Shape::names).unwrap_or_default();
            match Table::from_row(line, number, names) {
                Ok(table) => self.table = Some(table),
                Err(cause) => return Ok(Err(cause.into())),
            }
        }
        if let Some(missing) = self.missing_column().filter(|_| !line.starts_with('{')) {
            return Ok(Err(missing));
        }
        match &self.table {
            Some(table) if table.has_cells_in(line) => {
                table.row(line, source, self.rules, &self.options)
            }
            _ => Ok(self.without_score(line)),
        }
    }

    fn without_score(&self, line: &str) -> Row {
        let text = score::strip(self.rules, line, &self.options)?;
        // Under `moves score`, the last number of `4 4 5 3` may be either.
        let words = score::without_comment(line).trim();
        let is_unclear = text == words && words.rsplit_once(' ').is_some_and(|it| is_digits(it.1));
        if is_unclear && self.table.as_ref().is_some_and(Table::is_loose) {
            return Err(Fault::MoveOrScore.into());
        }
        let column = self.options.column.clone().filter(|_| self.table.is_none());
        Ok((text.to_owned(), self.rules, ReadOptions { column, ..self.options }))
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
        let (shape, column) = (Shape::of(self.rules, line), self.options.column.as_deref());
        let may_guess = column.is_none() && !self.seen_position;
        let first = shape.as_ref().and_then(Shape::before_score).filter(|_| may_guess);
        let table = Table::from_header(line, column);
        let Some(table) = table.or_else(|| Table::from_header(line, Some(first?))) else {
            return Ok(shape.is_some_and(|it| it.names_cells(self.rules)));
        };
        self.table = Some(table.map_err(|cause| fatal(cause.at_line(entry.line)))?);
        Ok(true)
    }

    /// The fault of a line of a table whose columns are not known.
    fn unknown_columns(
        &mut self,
        line: &str,
        is_read: bool,
        source: &mut Source,
    ) -> io::Result<Option<Fault>> {
        let Some(shape) = Shape::of(self.rules, line) else { return Ok(None) };
        let place = match (self.seen_position, self.is_stream) {
            (true, _) => Place::Later,
            (false, true) => Place::TopOfStream,
            (false, false) => Place::TopOfFile(&self.sample(source)?),
        };
        self.unnamed.check(self.rules, &self.options, shape, is_read, place).map_err(fatal)
    }

    /// The lines to come, which are not taken.
    fn sample(&self, source: &mut Source) -> io::Result<Vec<String>> {
        let start = source.mark();
        let lines = std::iter::from_fn(|| source.take_line_if(|_| true).transpose());
        let mut lines = lines.take(SAMPLE).collect::<io::Result<Vec<_>>>()?;
        source.rewind(start);
        lines.retain(|line| !self.is_skipped(line));
        Ok(lines)
    }
}
