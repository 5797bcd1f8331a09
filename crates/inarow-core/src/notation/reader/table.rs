//! A table as a spreadsheet saves it: a header, any separator, quoted cells.

use std::io;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::lines::Lines;
use crate::notation::error::TableFault;
use crate::notation::{ParseError, is_padding};

const USUAL_NAMES: [&str; 3] = ["moves", "position", "board"];
/// A space comes last, because it also stands inside the cells of other tables.
const SEPARATORS: [u8; 5] = [b'\t', b';', b',', b'|', b' '];
/// The most lines over which a quoted cell may run.
const MOST_LINES: usize = 100;

pub(super) struct Table {
    header: String,
    splitter: Splitter,
    columns: usize,
    /// The index of the column with the positions.
    wanted: usize,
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
            let mut splitter = Splitter::new(separator);
            let cells = splitter.cells(&lowercase)?;
            let found: Vec<_> = (0..cells.len()).filter(|&it| names.contains(&cells[it])).collect();
            match found[..] {
                [wanted] => Some(Ok(Self {
                    header: line.to_owned(),
                    splitter,
                    columns: cells.len(),
                    wanted,
                })),
                // With nothing but spaces between them, two of the names are a sentence.
                [first, second, ..] if separator != b' ' => {
                    let (first, second) = (cells[first].clone(), cells[second].clone());
                    Some(Err(TableFault::TwoColumns { first, second }.into()))
                }
                _ => None,
            }
        })
    }

    pub(super) fn has_header(&self, line: &str) -> bool {
        self.header == line
    }

    /// Whether `line` is to be cut into cells, and not read like a line without a header.
    pub(super) fn has_cells_in(&self, line: &str) -> bool {
        let is_loose = self.splitter.separator == b' ' && self.wanted == 0;
        self.columns > 1 && !(is_loose && line.split_whitespace().count() != self.columns)
    }

    /// The position of the row that begins with `line`. A quoted cell may take further `lines`.
    pub(super) fn position_cell(
        &mut self,
        line: &str,
        lines: &mut Lines,
    ) -> io::Result<Result<String, ParseError>> {
        let (mut row, mut further) = (line.to_owned(), Vec::new());
        loop {
            if let Some(cells) = self.splitter.cells(&row) {
                return Ok(self.pick(cells));
            }
            let Some(next) = lines.next()? else { break };
            let goes_on = next.text.as_ref().map(|text| row.extend(["\n", text])).is_ok();
            further.push(next);
            if !goes_on || further.len() == MOST_LINES {
                break;
            }
        }
        lines.put_back(further);
        Ok(Err(TableFault::OpenQuote.into()))
    }

    fn pick(&self, mut cells: Vec<String>) -> Result<String, ParseError> {
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        // Spaces cannot show an empty cell, so there a short row may have lost any of them.
        let is_shifted = self.splitter.separator == b' ' && filled < self.columns;
        if filled > self.columns || cells.len() <= self.wanted || is_shifted {
            return Err(TableFault::RowLength { cells: filled, expected: self.columns }.into());
        }
        Some(cells.swap_remove(self.wanted))
            .filter(|cell| !cell.is_empty())
            .ok_or_else(|| TableFault::EmptyCell.into())
    }
}

struct Splitter {
    separator: u8,
    parser: Box<csv_core::Reader>,
}

impl Splitter {
    fn new(separator: u8) -> Self {
        Self { separator, parser: Box::new(ReaderBuilder::new().delimiter(separator).build()) }
    }

    /// The cells of `row` without quotes and padding; `None` if it ends inside quotes.
    fn cells(&mut self, row: &str) -> Option<Vec<String>> {
        self.parser.reset();
        let row = format!("{row}\n");
        let (mut rest, mut buffer) = (row.as_bytes(), vec![0; row.len()]);
        let mut cells = Vec::new();
        while !rest.is_empty() {
            let (result, read, written) = self.parser.read_field(rest, &mut buffer);
            let ReadFieldResult::Field { .. } = result else { return None };
            let cell = String::from_utf8_lossy(&buffer[..written]);
            // A run of spaces is one separator.
            if written > 0 || self.separator != b' ' {
                cells.push(cell.trim_matches(is_padding).to_owned());
            }
            rest = &rest[read..];
        }
        Some(cells)
    }
}
