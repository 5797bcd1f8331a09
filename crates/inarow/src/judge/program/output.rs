//! What a program prints: its lines, how much it is, and its end.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{io, thread};

use super::line::{self, Line};

/// No answer is longer, so the rest of a line is dropped.
const LONGEST_LINE: usize = 200;
/// How much of the end is kept.
const TAIL_BYTES: usize = 1500;
const TAIL_LINES: usize = 12;
/// The reads that may wait, after which the program has to.
const BACKLOG: usize = 16;

/// Some bytes, and whether they are from standard output.
type Chunk = (bool, Vec<u8>);

pub(super) struct Output {
    chunks: Receiver<Chunk>,
    /// The line of standard output that has not ended yet.
    open: Vec<u8>,
    tail: Vec<u8>,
    /// The bytes since it was last cleared.
    pub(super) bytes: usize,
    /// The lines since then that are no mere debugging. Of doubtful ones in a row, the last.
    pub(super) lines: Vec<(Line, String)>,
}

impl Output {
    pub(super) fn of(
        output: impl Read + Send + 'static,
        errors: impl Read + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(BACKLOG);
        forward(output, true, sender.clone())?;
        forward(errors, false, sender)?;
        Ok(Self { chunks, open: Vec::new(), tail: Vec::new(), bytes: 0, lines: Vec::new() })
    }

    /// Takes in what is printed next, and says whether there was anything within `patience`.
    pub(super) fn listen(&mut self, patience: Duration) -> Result<(), mpsc::RecvTimeoutError> {
        let (is_output, bytes) = self.chunks.recv_timeout(patience)?;
        self.bytes += bytes.len();
        self.tail.extend(&bytes);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
        for piece in bytes.split_inclusive(|&byte| byte == b'\n').filter(|_| is_output) {
            self.open.extend(&piece[..piece.len().min(LONGEST_LINE - self.open.len())]);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
        Ok(())
    }

    /// Reads the open line as a whole one.
    pub(super) fn end_line(&mut self) {
        let is_whole = self.open.len() < LONGEST_LINE;
        let first = self.open.trim_ascii_start().first();
        // A flood of lines has to pass quickly.
        if is_whole && first.is_some_and(|it| b"mMvVn-\xef".contains(it) || it.is_ascii_digit()) {
            let text = String::from_utf8_lossy(&self.open).trim().to_owned();
            let line = line::read(&text);
            if line != Line::Debugging {
                self.lines.pop_if(|(last, _)| *last == Line::Doubtful);
                self.lines.push((line, text));
            }
        }
        self.open.clear();
    }

    pub(super) fn clear(&mut self) {
        self.bytes = 0;
        self.lines.clear();
        self.tail.clear();
    }

    /// The last lines of both streams.
    pub(super) fn tail(&self) -> String {
        let text = String::from_utf8_lossy(&self.tail);
        let lines: Vec<&str> = text.trim_end().lines().collect();
        lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n")
    }
}

fn forward(
    mut stream: impl Read + Send + 'static,
    is_output: bool,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let work = move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match stream.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(count @ 1..) if sender.send((is_output, buffer[..count].into())).is_ok() => {}
                _ => return,
            }
        }
    };
    thread::Builder::new().spawn(work).map(drop)
}
