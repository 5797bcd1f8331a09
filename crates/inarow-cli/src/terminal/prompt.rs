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
    /// The next line that says something, in lower case; `None` at the end of the input, at `quit`
    /// and on Ctrl-C.
    pub(super) fn ask(&mut self) -> Result<Option<String>> {
        let lines = self.0.get_or_insert_with(read_lines);
        while !interrupt().is_cancelled() {
            let line = match lines.recv_timeout(PATIENCE) {
                Ok(line) => line?.trim_start_matches('\u{feff}').trim().to_lowercase(),
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            if !line.is_empty() && !line.starts_with('#') {
                return Ok(Some(line).filter(|line| !matches!(&**line, "quit" | "q" | "exit")));
            }
        }
        Ok(None)
    }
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
