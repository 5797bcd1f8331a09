//! The file in which a proof keeps each [`Finding`], as a line of JSON, as soon as it is made.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use super::finding::Finding;
use crate::Position;
use crate::error::PartsError;
use crate::journal::{self, Kind, Method};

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
        let (mut file, mut reader, _) = journal::open(path, Kind::Proof, position, method)?;
        let mut lines = Vec::new();
        reader.read_to_end(&mut lines)?;
        if lines.last().is_some_and(|&last| last != b'\n') {
            writeln!(file)?;
        }
        let finding = |line| serde_json::from_str(journal::unseal(line)?).ok();
        let lines = String::from_utf8_lossy(&lines);
        Ok((Self(file), lines.lines().filter_map(finding).collect()))
    }

    pub(super) fn append(&mut self, finding: &Finding) -> Result<(), PartsError> {
        let json = serde_json::to_string(finding).expect("numbers and strings are valid JSON");
        Ok(self.0.write_all(journal::seal(&json).as_bytes())?)
    }
}
