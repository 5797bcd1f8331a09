//! Reads what is typed without a screen, a line at a time.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use inarow::words::{Voice, say};

use crate::shell::interrupt;

const LONGEST_LINE: usize = 64 << 10;
/// How soon Ctrl-C is noticed while nothing is typed.
const PATIENCE: Duration = Duration::from_millis(20);

/// Standard input, which is left alone until a line is wanted.
#[derive(Default)]
pub(super) struct Prompt(Option<Receiver<Result<String>>>);

impl Prompt {
    /// The next move or command; `None` at `quit` too.
    pub(super) fn ask(&mut self) -> Result<Option<String>> {
        let line = next_line(self.0.get_or_insert_with(read_lines))?;
        Ok(line.filter(|line| !matches!(&**line, "quit" | "q" | "exit")))
    }
}

/// The next line that says something, in lower case; `None` at the end of the input or on Ctrl-C.
fn next_line(lines: &Receiver<Result<String>>) -> Result<Option<String>> {
    while !interrupt().is_cancelled() {
        match lines.recv_timeout(PATIENCE) {
            Ok(line) => {
                let line = line?.trim_start_matches('\u{feff}').trim().to_lowercase();
                if !line.is_empty() && !line.starts_with('#') {
                    return Ok(Some(line));
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(None)
}

/// Reads on a thread of its own, so that Ctrl-C can still end the game with its moves.
fn read_lines() -> Receiver<Result<String>> {
    let (sender, lines) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        std::iter::from_fn(|| read_line(&mut input).transpose())
            .try_for_each(|line| sender.send(line))
    });
    lines
}

fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let (mut line, voice) = (Vec::new(), Voice::of_errors());
    let mut bounded = input.take(LONGEST_LINE as u64 + 1);
    bounded.read_until(b'\n', &mut line).with_context(|| say!(voice, "terminal-unreadable"))?;
    ensure!(!line.contains(&0), say!(voice, "terminal-binary"));
    ensure!(line.len() <= LONGEST_LINE, say!(voice, "terminal-long-line"));
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
