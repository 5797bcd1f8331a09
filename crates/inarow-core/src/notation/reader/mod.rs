//! Reads positions from a file or a pipe: a position a line, or a table with a header.

mod lines;
mod score;
mod table;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::Path;

use super::error::{FileFault, TableFault};
use super::{ParseError, ReadOptions, is_separator};
use crate::{Cell, Record, Rules};
use lines::{Line, Lines};
use table::Table;

/// The most lines that may stand above a header.
const MOST_TITLES: usize = 100;
const SPREADSHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

/// A line that needs an answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The number of the line, from 1.
    pub line: u64,
    /// The position as it was written, without a score or other cells.
    pub text: String,
    /// The position, or why the line holds none.
    pub record: Result<Record, ParseError>,
    /// The players or the name that a record gives; otherwise empty.
    pub title: String,
    /// The other lines of a record, each from its start, if they were asked for.
    pub variations: Vec<Vec<Cell>>,
}

/// The positions of a text, one at a time and in bounded memory.
///
/// The text is UTF-8, UTF-16 or Latin-1 with any line ends. Blank lines, `#` comments and
/// headers give no entry, and a score at the end of a line is ignored. A bad line is an
/// [`Entry`] like any other; an error means that the rest cannot be read, and is the last item.
///
/// ```
/// use inarow_core::Rules;
/// use inarow_core::notation::{ReadOptions, Reader};
///
/// let table = "id;moves\r\n1;4453\r\n2;48\r\n".as_bytes();
/// let reader = Reader::new(Rules::CONNECT4, table, ReadOptions::default());
/// let entries = reader.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((entries[0].line, entries[0].text.as_str()), (2, "4453"));
/// assert!(entries[1].record.is_err());
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<'a> {
    rules: Rules,
    options: ReadOptions,
    lines: Lines<'a>,
    table: Option<Table>,
    is_stream: bool,
    /// Whether a bad line may still turn out to be a title, and so has to be held back.
    in_titles: bool,
    seen_position: bool,
    seen_binary: bool,
    held: VecDeque<Entry>,
    ended: bool,
}

impl<'a> Reader<'a> {
    /// Reads a stream whose writer may be waiting for each answer. It never
    /// reads ahead, so a title above a header is a bad line.
    pub fn new(rules: Rules, input: impl BufRead + Send + 'a, options: ReadOptions) -> Self {
        Self {
            rules,
            options,
            lines: Lines::new(Box::new(input)),
            table: None,
            is_stream: true,
            in_titles: false,
            seen_position: false,
            seen_binary: false,
            held: VecDeque::new(),
            ended: false,
        }
    }

    /// Reads a file, in which titles may stand above the header.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(rules: Rules, path: impl AsRef<Path>, options: ReadOptions) -> io::Result<Self> {
        let file = File::open(path)?;
        let kind = file.metadata()?.file_type();
        if kind.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let stream = Self::new(rules, BufReader::new(file), options);
        Ok(Self { is_stream: !kind.is_file(), in_titles: kind.is_file(), ..stream })
    }

    /// Reads the `bytes` of a file.
    pub fn whole(rules: Rules, bytes: &'a [u8], options: ReadOptions) -> Self {
        Self { is_stream: false, in_titles: true, ..Self::new(rules, bytes, options) }
    }

    /// Reads one line, and holds its entry if it has one.
    fn advance(&mut self) -> io::Result<()> {
        let Some(line) = self.lines.next()? else {
            self.ended = true;
            return self.end_titles();
        };
        let Some(entry) = self.read(&line)? else { return Ok(()) };
        let is_position = entry.record.is_ok();
        if !is_position && self.take_header(&line)? {
            return Ok(());
        }
        self.seen_position |= is_position;
        self.held.push_back(entry);
        if is_position || self.held.len() > MOST_TITLES { self.end_titles() } else { Ok(()) }
    }

    /// Releases the lines that were held back, unless they show that the whole file is of no use.
    fn end_titles(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.in_titles) || self.seen_position || self.held.is_empty() {
            return Ok(());
        }
        let cause = if self.seen_binary {
            FileFault::BinaryFile.into()
        } else if let Some(missing) = self.missing_header() {
            missing
        } else {
            return Ok(());
        };
        Err(io::Error::new(ErrorKind::InvalidData, cause))
    }

    fn missing_header(&self) -> Option<ParseError> {
        let name = self.options.column.as_ref().filter(|_| self.table.is_none())?;
        Some(TableFault::NoHeader { name: name.clone() }.into())
    }

    fn read(&mut self, line: &Line) -> io::Result<Option<Entry>> {
        let text = match &line.text {
            Ok(text) if self.is_skipped(text) => return Ok(None),
            Ok(text) => self.position_text(text)?,
            Err(fault) => {
                self.seen_binary |= *fault == FileFault::BinaryLine;
                Err(fault.clone().into())
            }
        };
        let (text, record) = match text {
            Ok(text) => {
                let record = Record::read(self.rules, &text, &self.options);
                (text, record)
            }
            Err(cause) => (String::new(), Err(cause)),
        };
        Ok(Some(Entry {
            line: line.number,
            text,
            record,
            title: String::new(),
            variations: Vec::new(),
        }))
    }

    fn is_skipped(&self, text: &str) -> bool {
        let text = text.trim_start_matches(super::is_padding);
        if text.is_empty() {
            return !(self.options.pons && self.is_stream && self.table.is_none());
        }
        let is_separator_hint = text.len() <= 6 && text.starts_with("sep=");
        let is_empty_row = text.chars().all(|letter| is_separator(letter) || letter == '|');
        is_empty_row || is_separator_hint || self.is_comment(text)
    }

    /// A spreadsheet also begins lines with `#`: the name of a column, or an error in a cell.
    fn is_comment(&self, text: &str) -> bool {
        let Some(rest) = text.strip_prefix('#') else { return false };
        let is_header = rest.trim_start_matches('"').starts_with([',', ';', '\t', '|'])
            && Table::from_header(text, self.options.column.as_deref()).is_some();
        !is_header && !SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error))
    }

    fn position_text(&mut self, text: &str) -> io::Result<Result<String, ParseError>> {
        if let Some(missing) = self.missing_header() {
            return Ok(Err(missing));
        }
        if let Some(table) = &mut self.table
            && table.has_cells_in(text)
        {
            return table.position_cell(text, &mut self.lines);
        }
        Ok(score::strip(self.rules, text, &self.options).map(String::from))
    }

    /// Takes a line that is no position as the header, if it is one.
    fn take_header(&mut self, line: &Line) -> io::Result<bool> {
        let Ok(text) = &line.text else { return Ok(false) };
        if let Some(table) = &self.table
            && (self.seen_position || table.has_header(text))
        {
            // Files that were joined repeat their header. Any other bad row is just that.
            return Ok(table.has_header(text));
        }
        let Some(table) = Table::from_header(text, self.options.column.as_deref()) else {
            return Ok(false);
        };
        self.table =
            Some(table.map_err(|cause| {
                io::Error::new(ErrorKind::InvalidData, cause.at_line(line.number))
            })?);
        self.held.clear();
        Ok(true)
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        while !self.ended && (self.in_titles || self.held.is_empty()) {
            if let Err(error) = self.advance() {
                self.ended = true;
                self.held.clear();
                return Some(Err(error));
            }
        }
        self.held.pop_front().map(Ok)
    }
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("rules", &self.rules).finish_non_exhaustive()
    }
}
