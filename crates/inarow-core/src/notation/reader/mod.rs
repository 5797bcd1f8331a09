//! Reads positions from a file or a pipe.
//!
//! What comes next in the [`source`] is one of the [`blocks`], or else one of the [`lines`].

mod blocks;
mod columns;
mod drawing;
mod entry;
mod extent;
mod lines;
mod rif;
mod score;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod unnamed;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::Path;

use super::error::{Fault, ParseError};
use super::records::{Found, renlib, yixin};
use super::{ReadOptions, plain};
use crate::Rules;
use blocks::{Blocks, Inside};
pub use entry::Entry;
use lines::{Lines, Taken};
use source::{Source, fatal, is_binary};

/// The most lines that may stand above a header or a record.
const MOST_TITLES: usize = 100;

/// The positions of a text, one at a time and in bounded memory.
///
/// It has a position a line, a table, boards over several lines, or records of games. It is UTF-8,
/// or UTF-16 with a byte-order mark, and has any line ends. Blank lines, `#` comments and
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
    source: Source<'a>,
    inside: Inside,
    lines: Lines,
    /// Whether the bytes may still turn out to be a binary record, and whether its name says so.
    binary_by_name: Option<bool>,
    /// Whether a bad line may still turn out to be a title, and so has to be held back.
    in_titles: bool,
    /// Whether the rest of a line that is no text is still to come.
    in_bad_line: bool,
    seen_binary: bool,
    held: VecDeque<Entry>,
    ended: bool,
}

impl<'a> Reader<'a> {
    /// Reads a stream whose writer may be waiting for each answer. It never reads past a position
    /// on a line of its own, so a title above a header is a bad line.
    pub fn new(rules: Rules, input: impl BufRead + Send + 'a, options: ReadOptions) -> Self {
        Self::of(rules, input, options, true)
    }

    /// Reads a file, in which titles may stand above the header.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(rules: Rules, path: impl AsRef<Path>, options: ReadOptions) -> io::Result<Self> {
        let file = File::open(&path)?;
        let kind = file.metadata()?.file_type();
        if kind.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let is_pos = path.as_ref().extension().is_some_and(|it| it.eq_ignore_ascii_case("pos"));
        let reader = Self::of(rules, BufReader::new(file), options, !kind.is_file());
        Ok(Self { binary_by_name: Some(is_pos), ..reader })
    }

    /// Reads the `bytes` of a file.
    pub fn whole(rules: Rules, bytes: &'a [u8], options: ReadOptions) -> Self {
        Self::of(rules, bytes, options, false)
    }

    fn of(
        rules: Rules,
        input: impl BufRead + Send + 'a,
        options: ReadOptions,
        is_stream: bool,
    ) -> Self {
        Self {
            source: Source::new(Box::new(input)),
            inside: Inside::Nothing,
            lines: Lines::new(rules, options, is_stream),
            binary_by_name: Some(false),
            in_titles: !is_stream,
            in_bad_line: false,
            seen_binary: false,
            held: VecDeque::new(),
            ended: false,
        }
    }

    /// Reads one block or line, and holds its entry if it has one.
    fn advance(&mut self) -> io::Result<()> {
        if let Some(found) = self.binary_record()? {
            self.hold(1, found);
            self.ended = true;
            return Ok(());
        }
        if std::mem::take(&mut self.in_bad_line) {
            self.source.drop_line()?;
        }
        if let Some((line, found)) = self.next_block()? {
            if std::mem::take(&mut self.in_titles) {
                self.held.retain(|entry| !lines::is_words(&entry.text));
            }
            self.hold(line, found);
            return Ok(());
        }
        self.source.forget();
        let number = self.source.mark().line;
        let entry = match self.source.take_line_if(|_| true)? {
            Some(line) => match self.lines.take(number, &line, &mut self.source)? {
                Taken::Nothing => return Ok(()),
                Taken::Header => {
                    self.held.retain(|_| !self.in_titles);
                    return Ok(());
                }
                Taken::Entry(entry) => *entry,
            },
            None => {
                let Some(Err(fault)) = self.source.peek_line()? else {
                    self.ended = true;
                    return self.end_titles();
                };
                self.in_bad_line = true;
                self.seen_binary |= fault == Fault::BinaryLine;
                Entry::new(number, None, Err(fault.into()))
            }
        };
        let is_position = entry.record.is_ok();
        self.held.push_back(entry);
        if is_position || self.held.len() > MOST_TITLES { self.end_titles() } else { Ok(()) }
    }

    fn hold(&mut self, line: u64, found: Result<Found, ParseError>) {
        let found = found.and_then(|found| found.on_turn(&self.lines.options));
        self.held.push_back(Entry::new(line, None, found));
    }

    fn next_block(&mut self) -> io::Result<Option<blocks::Block>> {
        let Lines { rules, ref options, is_stream, .. } = self.lines;
        if self.lines.is_table() || options.pons && is_stream || self.seen_binary && self.in_titles
        {
            return Ok(None);
        }
        Blocks { source: &mut self.source, inside: &mut self.inside, rules, options, is_stream }
            .next()
    }

    /// The game of a `.lib` or a `.pos`, if the input is one. A short `.pos` may be text by chance.
    fn binary_record(&mut self) -> io::Result<Option<Result<Found, ParseError>>> {
        let Some(by_name) = self.binary_by_name.take() else { return Ok(None) };
        let Lines { rules, ref options, is_stream, .. } = self.lines;
        let bytes = self.source.bytes()?;
        if renlib::fits(bytes) {
            return Ok(Some(renlib::read(rules, &self.source.take_bytes()?, options)));
        }
        if !by_name && !yixin::is_pos(bytes) {
            return Ok(None);
        }
        let text = str::from_utf8(bytes).ok().filter(|text| !text.bytes().any(is_binary));
        let is_meant =
            |text| !by_name && (rules.gravity() || plain::read(rules, text, options).is_ok());
        let is_text = text.is_some_and(|text| is_stream || !yixin::is_pos(bytes) || is_meant(text));
        Ok((!is_text).then(|| yixin::read_pos(rules, bytes, options)))
    }

    /// Releases the lines that were held back, unless they show that the whole file is of no use.
    fn end_titles(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.in_titles) || self.lines.seen_position || self.held.is_empty()
        {
            return Ok(());
        }
        if self.seen_binary {
            return Err(fatal(Fault::BinaryFile));
        }
        self.lines.missing_column().map_or(Ok(()), |cause| Err(fatal(cause)))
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
        f.debug_struct("Reader").field("rules", &self.lines.rules).finish_non_exhaustive()
    }
}
