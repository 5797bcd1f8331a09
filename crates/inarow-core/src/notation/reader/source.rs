//! The text of a file or a pipe, as far as it has been needed.
//!
//! It asks for more bytes only when it has none left to show, so a client that waits for its
//! answer is never waited for.

use std::io::{self, BufRead, ErrorKind, Read};

use crate::notation::MOST_LINE_BYTES;
use crate::notation::error::{Fault, ParseError};
use crate::notation::text::Decoder;

const MOST_RECORD_BYTES: usize = 16 << 20;
const CHUNK: usize = 8 << 10;

/// A place to come back to. It holds until [`Source::forget`].
#[derive(Clone, Copy)]
pub(super) struct Mark {
    at: usize,
    /// The number of its line, from 1.
    pub(super) line: u64,
}

pub(super) struct Source<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    /// Until the input ends.
    decoder: Option<Decoder>,
    /// With `\n` for every kind of line end.
    text: String,
    next: Mark,
    after_cr: bool,
}

/// The error that ends the reading of a file.
pub(super) fn fatal(cause: impl Into<ParseError>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}

fn too_large() -> io::Error {
    fatal(Fault::RecordTooLarge { megabytes: MOST_RECORD_BYTES >> 20 })
}

impl<'a> Source<'a> {
    pub(super) fn new(input: Box<dyn BufRead + Send + 'a>) -> Self {
        let (decoder, next) = (Some(Decoder::new()), Mark { at: 0, line: 1 });
        Self { input, decoder, text: String::new(), next, after_cr: false }
    }

    /// The bytes that have arrived but are not yet decoded; none at the end.
    pub(super) fn bytes(&mut self) -> io::Result<&[u8]> {
        loop {
            match self.input.fill_buf() {
                Ok([]) => return Ok(&[]),
                Ok(_) => return self.input.fill_buf(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// All bytes of a binary record.
    pub(super) fn take_bytes(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.input.by_ref().take(MOST_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MOST_RECORD_BYTES { Err(too_large()) } else { Ok(bytes) }
    }

    pub(super) fn mark(&self) -> Mark {
        self.next
    }

    pub(super) fn rewind(&mut self, mark: Mark) {
        self.next = mark;
    }

    pub(super) fn since(&self, mark: Mark) -> &str {
        &self.text[mark.at..self.next.at]
    }

    /// Lets go of what has been read.
    pub(super) fn forget(&mut self) {
        if self.next.at >= CHUNK.max(self.text.len() / 2) {
            self.text.drain(..std::mem::take(&mut self.next.at));
        }
    }

    pub(super) fn peek(&mut self) -> io::Result<Option<char>> {
        while self.next.at == self.text.len() && self.decode_more()? {}
        Ok(self.text[self.next.at..].chars().next())
    }

    pub(super) fn take(&mut self) -> io::Result<Option<char>> {
        let letter = self.peek()?;
        self.next.at += letter.map_or(0, char::len_utf8);
        self.next.line += u64::from(letter == Some('\n'));
        Ok(letter)
    }

    pub(super) fn skip_while(&mut self, is_skipped: fn(char) -> bool) -> io::Result<()> {
        while self.peek()?.is_some_and(is_skipped) {
            self.take()?;
        }
        Ok(())
    }

    /// The rest of this line, or at least the first `most` bytes of it.
    pub(super) fn ahead(&mut self, most: usize) -> io::Result<&str> {
        let mut length = 0;
        loop {
            let rest = &self.text.as_bytes()[self.next.at + length..];
            let rest = &rest[..rest.len().min(most - length)];
            let end = rest.iter().position(|&byte| byte == b'\n');
            length += end.unwrap_or(rest.len());
            if end.is_some() || length == most || !self.decode_more()? {
                break;
            }
        }
        let rest = &self.text[self.next.at..];
        Ok(&rest[..(length..).find(|&it| rest.is_char_boundary(it)).unwrap_or(length)])
    }

    /// The rest of this line, which is not taken; `None` at the end.
    pub(super) fn peek_line(&mut self) -> io::Result<Option<Result<String, Fault>>> {
        if self.peek()?.is_none() {
            return Ok(None);
        }
        let line = self.ahead(MOST_LINE_BYTES + 1)?;
        Ok(Some(if line.bytes().any(is_binary) {
            Err(Fault::BinaryLine)
        } else if line.len() > MOST_LINE_BYTES {
            Err(Fault::LineTooLong { kilobytes: MOST_LINE_BYTES >> 10 })
        } else {
            Ok(line.trim_start_matches('\u{feff}').to_owned())
        }))
    }

    /// Takes the next line, if it is text and `is_wanted`.
    pub(super) fn take_line_if(
        &mut self,
        is_wanted: impl FnOnce(&str) -> bool,
    ) -> io::Result<Option<String>> {
        let line = self.peek_line()?.and_then(Result::ok).filter(|line| is_wanted(line));
        if line.is_some() {
            self.next.at += self.ahead(MOST_LINE_BYTES + 1)?.len();
            self.take()?;
        }
        Ok(line)
    }

    /// Takes and forgets the rest of this line, however long it is.
    pub(super) fn drop_line(&mut self) -> io::Result<()> {
        while self.take()?.is_some_and(|letter| letter != '\n') {
            self.forget();
        }
        Ok(())
    }

    /// False at the end of the input.
    fn decode_more(&mut self) -> io::Result<bool> {
        if self.text.len() > MOST_RECORD_BYTES {
            return Err(too_large());
        }
        let Some(mut decoder) = self.decoder.take() else { return Ok(false) };
        let bytes = self.bytes()?;
        let (bytes, is_last) = (&bytes[..bytes.len().min(CHUNK)], bytes.is_empty());
        let (decoded, read) = (decoder.decode(bytes, is_last), bytes.len());
        self.input.consume(read);
        self.decoder = (!is_last).then_some(decoder);
        for letter in decoded.chars() {
            let follows_cr = std::mem::replace(&mut self.after_cr, letter == '\r');
            if !(follows_cr && letter == '\n') {
                self.text.push(if letter == '\r' { '\n' } else { letter });
            }
        }
        Ok(true)
    }
}

/// Whether `byte` is a control character other than white space.
pub(super) fn is_binary(byte: u8) -> bool {
    matches!(byte, 0..=8 | 14..=31)
}
