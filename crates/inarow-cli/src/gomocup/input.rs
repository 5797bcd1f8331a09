//! Reads the manager's lines on a thread of their own, so that they can stop a search.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use inarow::Cancel;

/// No command is longer than this; the rest of such a line is skipped.
const LONGEST_LINE: u64 = 1 << 16;
/// The lines that may wait: more than the largest board has stones.
const WAITING: usize = 1 << 10;
/// A script sends `END` with its other commands, which get this long. Managers allow a second.
const LAST_WORDS: Duration = Duration::from_millis(300);

/// A line, and the switches by which later lines interrupt the work on it.
#[derive(Default)]
pub(crate) struct Heard {
    pub(crate) line: String,
    /// The manager wants the move now.
    pub(crate) hurry: Cancel,
    /// The manager wants no move any more.
    pub(crate) ended: Cancel,
}

/// The lines of standard input, up to `END`.
pub(crate) fn listen() -> Receiver<io::Result<Heard>> {
    let (sender, receiver) = mpsc::sync_channel(WAITING);
    thread::spawn(move || {
        let (mut input, mut hurry, ended) = (io::stdin().lock(), Cancel::new(), Cancel::new());
        while let Some(line) = read_line(&mut input).transpose() {
            let words = line.as_deref().unwrap_or("END").to_ascii_uppercase();
            let heard = line.map(|line| Heard { line, hurry: hurry.clone(), ended: ended.clone() });
            // If nobody listens any more, the program is about to end.
            let _ = sender.send(heard);
            match words.split_whitespace().collect::<Vec<_>>()[..] {
                ["YXSTOP" | "STOP"] | ["INFO", "TIMEOUT_TURN", "0"] => {
                    std::mem::take(&mut hurry).cancel()
                }
                ["END", ..] => {
                    thread::sleep(LAST_WORDS);
                    ended.cancel();
                    return hurry.cancel();
                }
                _ => {}
            }
        }
    });
    receiver
}

/// The next line, or `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
