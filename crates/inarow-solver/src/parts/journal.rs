//! The file in which a proof keeps each finding as soon as it is made.
//!
//! It is text. The first line is a [`Header`] as JSON. Each other has a [`Finding`] as JSON,
//! a tab, and the CRC-32 of that JSON.

use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::finding::Finding;
use crate::Position;
use crate::error::PartsError;

const VERSION: u32 = 2;
/// More than any header takes, so that a large file of another kind is refused at once.
const HEADER_BYTES: u64 = 4096;

#[derive(Serialize, Deserialize)]
struct Header {
    inarow_journal: u32,
    #[serde(default)]
    position: String,
    /// Version 1 has none, and so goes on with any.
    method: Option<Method>,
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

pub(super) struct Journal(File);

impl Journal {
    /// Opens or creates the journal of `position`, and gives its findings.
    ///
    /// A line that is damaged, or that a kill has cut short, is passed over and found again.
    pub(super) fn open(
        path: &Path,
        position: &Position,
        method: Method,
    ) -> Result<(Self, Vec<Finding>), PartsError> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(PartsError::InUse);
        }
        let header =
            Header { inarow_journal: VERSION, position: describe(position), method: Some(method) };
        let (mut reader, mut first, mut rest) = (BufReader::new(&file), Vec::new(), Vec::new());
        reader.by_ref().take(HEADER_BYTES).read_until(b'\n', &mut first)?;
        match (json(&header) + "\n").as_bytes().strip_prefix(first.as_slice()) {
            Some(missing) => (&file).write_all(missing)?,
            None => header.check(&first)?,
        }
        reader.read_to_end(&mut rest)?;
        if rest.last().is_some_and(|&last| last != b'\n') {
            writeln!(file)?;
        }
        Ok((Self(file), String::from_utf8_lossy(&rest).lines().filter_map(unseal).collect()))
    }

    pub(super) fn append(&mut self, finding: &Finding) -> Result<(), PartsError> {
        let json = json(finding);
        Ok(self.0.write_all(format!("{json}\t{}\n", checksum(&json)).as_bytes())?)
    }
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

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings are valid JSON")
}

fn checksum(json: &str) -> String {
    format!("{:08x}", crc32fast::hash(json.as_bytes()))
}

fn unseal(line: &str) -> Option<Finding> {
    let (json, _) = line.split_once('\t').filter(|(json, sum)| checksum(json) == *sum)?;
    serde_json::from_str(json).ok()
}
