//! What the journals of proofs and of strategies share.
//!
//! They are text. The first line is a [`Header`] as JSON. Each other ends in a tab and the CRC-32
//! of what stands before it.

use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::Position;
use crate::error::PartsError;

/// More than any header takes, so that a large file of another kind is refused at once.
const HEADER_BYTES: u64 = 4096;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    #[default]
    Proof,
    Strategy,
}

/// What decides how a proof is found. Findings of two methods never share a journal, since a
/// result that is repeated by another method must owe nothing to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Method {
    /// The order of moves.
    pub order: u64,
    /// Whether an opening book answers.
    pub book: bool,
}

#[derive(Serialize, Deserialize)]
struct Header {
    inarow_journal: u32,
    #[serde(default)]
    position: String,
    /// Version 1 has none, and so goes on with any.
    method: Option<Method>,
    #[serde(default)]
    kind: Kind,
}

const VERSION: u32 = 2;

/// Opens or creates a journal. Gives the file to add to, a reader of what follows its header, and
/// the length of that header.
pub(crate) fn open(
    path: &Path,
    kind: Kind,
    position: &Position,
    method: Method,
) -> Result<(File, impl BufRead + use<>, u64), PartsError> {
    let file = File::options().read(true).append(true).create(true).open(path)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(PartsError::InUse);
    }
    let (position, method) = (describe(position), Some(method));
    let header = Header { inarow_journal: VERSION, position, method, kind };
    let whole = serde_json::to_string(&header).expect("numbers and strings are valid JSON") + "\n";
    let (mut reader, mut first) = (BufReader::new(file.try_clone()?), Vec::new());
    reader.by_ref().take(HEADER_BYTES).read_until(b'\n', &mut first)?;
    // A kill may have cut the header short.
    let missing = whole.as_bytes().strip_prefix(first.as_slice());
    match missing {
        Some(missing) => (&file).write_all(missing)?,
        None => header.check(&first)?,
    }
    Ok((file, reader, (first.len() + missing.map_or(0, <[u8]>::len)) as u64))
}

impl Header {
    fn check(&self, line: &[u8]) -> Result<(), PartsError> {
        let found: Self = serde_json::from_slice(line).map_err(|_| PartsError::NotAJournal)?;
        if !(1..=VERSION).contains(&found.inarow_journal) {
            return Err(PartsError::JournalVersion { found: found.inarow_journal, known: VERSION });
        }
        if found.position != self.position {
            return Err(PartsError::OtherPosition { position: found.position });
        }
        match found.method.zip(self.method) {
            _ if found.kind != self.kind => Err(PartsError::OtherCommand),
            Some((made, now)) if made.order != now.order => {
                Err(PartsError::OtherOrder { order: made.order })
            }
            Some((made, now)) if made.book && !now.book => Err(PartsError::MadeWithBook),
            Some((made, now)) if !made.book && now.book => Err(PartsError::MadeWithoutBook),
            _ => Ok(()),
        }
    }
}

/// Part of the format, so it does not rest on how the rules are displayed.
fn describe(position: &Position) -> String {
    let (rules, mover, diagram) = (position.rules(), position.to_move(), position.diagram());
    let stones = if rules.gravity() { "dropped" } else { "placed" };
    format!("{} in a row, {stones}, {}, {mover} to move, {diagram}", rules.win(), rules.rule())
}

/// `text` as a line, with its checksum.
pub(crate) fn seal(text: &str) -> String {
    format!("{text}\t{}\n", checksum(text))
}

/// The text of a line, unless that is damaged.
pub(crate) fn unseal(line: &str) -> Option<&str> {
    line.split_once('\t').filter(|(text, sum)| checksum(text) == *sum).map(|(text, _)| text)
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
