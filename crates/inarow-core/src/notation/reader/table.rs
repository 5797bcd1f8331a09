//! A table as a spreadsheet saves it: a header, any separator, quoted cells.

use std::io;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::source::Source;
use crate::Rules;
use crate::excerpt::excerpt;
use crate::notation::error::Fault;
use crate::notation::{ParseError, ReadOptions, claim, is_padding};

const USUAL_NAMES: [&str; 3] = ["moves", "position", "board"];
/// A space comes last, because it also stands inside the cells of other tables.
const SEPARATORS: [u8; 5] = [b'\t', b';', b',', b'|', b' '];
/// The most lines over which a quoted cell may run.
const MOST_LINES: usize = 100;

pub(super) struct Table {
    header: String,
    separator: u8,
    columns: usize,
    /// The index of the column with the positions.
    wanted: usize,
    /// The names of the columns in lower case, if it has a header.
    names: Vec<String>,
}

/// The position of a row, and the rules and options that its other cells make for it.
pub(super) type Row = Result<(String, Rules, ReadOptions), ParseError>;

/// The separator of a line that has several cells, and those cells.
pub(super) fn split(line: &str) -> Option<(u8, Vec<String>)> {
    let line = line.trim_end_matches([',', ';', '\t', ' ']);
    // In `1 10,3,4` the commas are those of the moves.
    let is_spaced = line.split_once([' ', ',']).is_some_and(|(first, rest)| {
        line[first.len()..].starts_with(' ')
            && first.bytes().all(|it| it.is_ascii_digit())
            && !rest.starts_with(',')
    });
    let separators = SEPARATORS
        .into_iter()
        .filter(|&it| line.contains(char::from(it)) && !(is_spaced && it == b','));
    separators.filter_map(|it| Some((it, cells_of(it, line)?))).find(|(_, cells)| cells.len() > 1)
}

impl Table {
    /// The table that `line` is the header of, if it is one.
    pub(super) fn from_header(line: &str, name: Option<&str>) -> Option<Result<Self, ParseError>> {
        let names = match name {
            Some(name) => vec![name.trim().to_lowercase()],
            None => USUAL_NAMES.map(String::from).to_vec(),
        };
        let lowercase = line.to_lowercase();
        if line.starts_with('{') || !names.iter().any(|name| lowercase.contains(name)) {
            return None;
        }
        SEPARATORS.into_iter().find_map(|separator| {
            let cells = cells_of(separator, &lowercase)?;
            let found: Vec<_> = (0..cells.len()).filter(|&it| names.contains(&cells[it])).collect();
            match found[..] {
                [wanted] => Some(Ok(Self {
                    header: line.to_owned(),
                    separator,
                    columns: cells.len(),
                    wanted,
                    names: cells,
                })),
                // With nothing but spaces between them, two of the names are a sentence.
                [first, second, ..] if separator != b' ' => {
                    let (first, second) = (excerpt(&cells[first]), excerpt(&cells[second]));
                    Some(Err(Fault::TwoColumns { first, second }.into()))
                }
                _ => None,
            }
        })
    }

    /// The table of which `line` is a row, with the positions in the column of this `number`.
    pub(super) fn from_row(line: &str, number: usize, names: Vec<String>) -> Result<Self, Fault> {
        let (separator, cells) = split(line).map_or((b'\t', 1), |(it, cells)| (it, cells.len()));
        if !(1..=cells).contains(&number) {
            return Err(Fault::NoSuchColumn { number, cells });
        }
        // Without a header, nothing says how long a row may be.
        let columns = if separator == b' ' { cells } else { usize::MAX };
        Ok(Self { header: String::new(), separator, columns, wanted: number - 1, names })
    }

    pub(super) fn has_header(&self, line: &str) -> bool {
        self.header == line
    }

    /// Whether `line` is to be cut into cells, and not read like a line without a header.
    pub(super) fn has_cells_in(&self, line: &str) -> bool {
        self.columns > 1 && !(self.is_loose() && line.split_whitespace().count() != self.columns)
    }

    /// Whether it is `moves score`, where moves may have spaces and a score may be missing.
    pub(super) fn is_loose(&self) -> bool {
        self.separator == b' '
            && self.wanted == 0
            && self.columns > 1
            && !self.names.iter().any(|it| claim::FIELDS.contains(&it.as_str()))
    }

    /// The position of the row that begins with `line`. A quoted cell may take further lines.
    pub(super) fn row(
        &self,
        line: &str,
        source: &mut Source,
        rules: Rules,
        options: &ReadOptions,
    ) -> io::Result<Row> {
        let (mut row, start) = (line.to_owned(), source.mark());
        for _ in 0..MOST_LINES {
            if let Some(cells) = cells_of(self.separator, &row) {
                return Ok(self.pick(&cells, rules, options));
            }
            let Some(next) = source.take_line_if(|_| true)? else { break };
            row.extend(["\n", &next]);
        }
        source.rewind(start);
        Ok(Err(Fault::OpenQuote.into()))
    }

    fn pick(&self, cells: &[String], rules: Rules, options: &ReadOptions) -> Row {
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        // Spaces cannot show an empty cell, so there a short row may have lost any of them.
        let is_shifted = self.separator == b' ' && filled < self.columns;
        if self.header.is_empty() && cells.len() <= self.wanted {
            return Err(Fault::NoSuchColumn { number: self.wanted + 1, cells: filled }.into());
        }
        if filled > self.columns || cells.len() <= self.wanted || is_shifted {
            let is_long = filled > self.columns;
            return Err(Fault::RowLength { cells: filled, expected: self.columns, is_long }.into());
        }
        let position =
            Some(&cells[self.wanted]).filter(|it| !it.is_empty()).ok_or(Fault::EmptyCell)?;
        let (rules, options) = claim::heed(rules, options, &|name| {
            let index = self.names.iter().position(|it| it == name)?;
            cells.get(index).filter(|_| index != self.wanted).cloned()
        })?;
        Ok((position.clone(), rules, options))
    }
}

/// The cells of `row` without quotes and padding; `None` if it ends inside quotes.
fn cells_of(separator: u8, row: &str) -> Option<Vec<String>> {
    let mut cells = Vec::new();
    let mut keep = |cell: &str| {
        // A run of spaces is one separator.
        if !cell.is_empty() || separator != b' ' {
            cells.push(cell.trim_matches(is_padding).to_owned());
        }
    };
    // Building a parser takes longer than reading many rows.
    if !row.contains('"') {
        row.split(char::from(separator)).for_each(keep);
        return Some(cells);
    }
    let mut parser = ReaderBuilder::new().delimiter(separator).build();
    let row = format!("{row}\n");
    let (mut rest, mut buffer) = (row.as_bytes(), vec![0; row.len()]);
    while !rest.is_empty() {
        let (result, read, written) = parser.read_field(rest, &mut buffer);
        let ReadFieldResult::Field { .. } = result else { return None };
        keep(&String::from_utf8_lossy(&buffer[..written]));
        rest = &rest[read..];
    }
    Some(cells)
}
