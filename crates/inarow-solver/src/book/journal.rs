//! The file in which a build keeps each position as soon as it is solved.

use std::fs::{File, TryLockError};
use std::io::{Read, Write};
use std::path::Path;

use super::format::{self, CHECKSUM_BYTES, Entry, HEADER_BYTES, Header, JOURNAL_MAGIC};
use crate::Rules;
use crate::error::BookError;

/// An entry, the nodes that it took, and a checksum.
const RECORD_BYTES: usize = 16 + 8 + CHECKSUM_BYTES;

pub(crate) struct Journal {
    file: File,
    rules: Rules,
}

impl Journal {
    /// Opens or creates a journal, and gives its entries, each with the nodes that it took.
    ///
    /// A kill can leave half a record at the end, which is cut off. A damaged
    /// record is passed over, so its position is solved again.
    pub(crate) fn open(
        path: &Path,
        rules: Rules,
        plies: usize,
    ) -> Result<(Self, Vec<(Entry, u64)>), BookError> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(BookError::InUse);
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let header = Header { rules, plies, record_bytes: RECORD_BYTES }.write(JOURNAL_MAGIC);
        if let Some(missing) = header.strip_prefix(bytes.as_slice()) {
            file.write_all(missing)?;
            return Ok((Self { file, rules }, Vec::new()));
        }
        BookError::unless_same(Header::read(&bytes, JOURNAL_MAGIC)?.rules, rules)?;

        let (records, torn) = bytes[HEADER_BYTES..].as_chunks::<RECORD_BYTES>();
        if !torn.is_empty() {
            File::options().write(true).open(path)?.set_len((bytes.len() - torn.len()) as u64)?;
        }
        let entries = records.iter().filter_map(|record| format::unseal(record)).map(|record| {
            let (entry, nodes) = record.split_at(16);
            (Entry::unpack(rules, format::number(entry)), format::number(nodes) as u64)
        });
        Ok((Self { file, rules }, entries.collect()))
    }

    pub(crate) fn append(&mut self, entry: Entry, nodes: u64) -> Result<(), BookError> {
        let record =
            [entry.pack(self.rules).to_le_bytes().as_slice(), &nodes.to_le_bytes()].concat();
        Ok(self.file.write_all(&format::seal(record))?)
    }
}
