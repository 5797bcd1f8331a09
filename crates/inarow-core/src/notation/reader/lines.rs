//! Cuts bytes into lines of text, whatever their encoding and line ends.
//!
//! The usual decoders wait for three bytes to look for a byte-order mark, and so would
//! hang a client whose first line is shorter. This one never reads past a line's end.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};

use crate::notation::error::FileFault;

const MOST_BYTES: usize = 64 << 10;
const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

pub(super) struct Line {
    pub(super) number: u64,
    pub(super) text: Result<String, FileFault>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Bytes,
    Utf16Le,
    Utf16Be,
}

pub(super) struct Lines<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    encoding: Option<Encoding>,
    count: u64,
    /// The bytes, or halves of UTF-16, of the line that is being read.
    units: Vec<u16>,
    after_cr: bool,
    /// Whether the rest of a line that was too long is still to come.
    in_long_line: bool,
    put_back: VecDeque<Line>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: Box<dyn BufRead + Send + 'a>) -> Self {
        let (units, put_back) = Default::default();
        Self {
            input,
            encoding: None,
            count: 0,
            units,
            after_cr: false,
            in_long_line: false,
            put_back,
        }
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.put_back.pop_front() {
            return Ok(Some(line));
        }
        let encoding = match self.encoding {
            Some(known) => known,
            None => *self.encoding.insert(sniff(self.input.fill_buf()?)),
        };
        if self.in_long_line {
            while self.next_unit(encoding)?.is_some_and(|unit| unit != LF) {}
        }
        self.units.clear();
        while self.units.len() <= MOST_BYTES {
            match self.next_unit(encoding)? {
                None if self.units.is_empty() => return Ok(None),
                None | Some(LF) => break,
                Some(unit) => self.units.push(unit),
            }
        }
        self.in_long_line = self.units.len() > MOST_BYTES;
        self.count += 1;
        Ok(Some(Line { number: self.count, text: decode(&self.units, encoding) }))
    }

    /// Makes `lines` the next to be read.
    pub(super) fn put_back(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.put_back.push_front(line));
    }

    /// The next unit, with every kind of line end as [`LF`].
    fn next_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        loop {
            let Some(first) = self.next_byte()? else { return Ok(None) };
            // Half a unit at the end becomes a letter that no position has.
            let unit = match encoding {
                Encoding::Bytes => first.into(),
                Encoding::Utf16Le => u16::from_le_bytes([first, self.next_byte()?.unwrap_or(0xff)]),
                Encoding::Utf16Be => u16::from_be_bytes([first, self.next_byte()?.unwrap_or(0xff)]),
            };
            let follows_cr = std::mem::replace(&mut self.after_cr, unit == CR);
            if !(follows_cr && unit == LF) {
                return Ok(Some(if unit == CR { LF } else { unit }));
            }
        }
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.input.fill_buf() {
                Ok([]) => return Ok(None),
                Ok(&[byte, ..]) => {
                    self.input.consume(1);
                    return Ok(Some(byte));
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}

/// The encoding of a text that begins with `start`: by its byte-order mark, or by the zeros in ASCII.
fn sniff(start: &[u8]) -> Encoding {
    let is_ascii_at = |index: usize| {
        let is_letter = |pair: &[u8]| pair[1 - index] == 0 && !is_binary(pair[index].into());
        start.len() >= 2 && start.chunks_exact(2).take(4).all(is_letter)
    };
    match start {
        [0xff, 0xfe, ..] | [0xff] => Encoding::Utf16Le,
        [0xfe, 0xff, ..] | [0xfe] => Encoding::Utf16Be,
        _ if is_ascii_at(0) => Encoding::Utf16Le,
        _ if is_ascii_at(1) => Encoding::Utf16Be,
        _ => Encoding::Bytes,
    }
}

fn decode(units: &[u16], encoding: Encoding) -> Result<String, FileFault> {
    if units.iter().copied().any(is_binary) {
        return Err(FileFault::BinaryLine);
    }
    if units.len() > MOST_BYTES {
        return Err(FileFault::LineTooLong { kilobytes: MOST_BYTES >> 10 });
    }
    // What is not UTF-8 is taken for Latin-1, whose bytes have the values of their UTF-16 units.
    let bytes = || units.iter().map(|&unit| unit as u8).collect();
    let utf8 = if encoding == Encoding::Bytes { String::from_utf8(bytes()).ok() } else { None };
    let mut text = utf8.unwrap_or_else(|| String::from_utf16_lossy(units));
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Ok(text)
}

/// Whether `unit` is a control character other than white space.
fn is_binary(unit: u16) -> bool {
    matches!(unit, 0..=8 | 14..=31)
}
