//! The entries that a build has made so far, and the journal that lets it survive a kill.
//!
//! The journal is text. After its header, each line is an entry or `note` with some numbers. A note
//! says what the build would be sorry to lose, such as the position that an entry proves.

use std::fs::File;
use std::io::{self, BufRead, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use inarow_search::Outcome;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::entry::{Entry, Link, Start};
use super::file::Certificate;
use crate::Position;
use crate::error::PartsError;
use crate::journal::{self, Kind, Method};
use crate::runtime::lock;

/// The entries of a certificate that is being made. Threads may share it.
#[derive(Default)]
pub struct Draft {
    store: Mutex<Store>,
    earlier_notes: Vec<Vec<u64>>,
    path: Option<PathBuf>,
}

#[derive(Default)]
struct Store {
    entries: IndexSet<Entry, FxBuildHasher>,
    journal: Option<BufWriter<File>>,
    /// How many of the entries the journal has.
    written: usize,
    failure: Option<io::Error>,
}

impl Draft {
    /// A draft for `position` that goes on from the journal at `path`, if that exists, and adds to it.
    ///
    /// # Errors
    /// If the file cannot be written, is in use, or is not a journal of this position and `method`.
    pub fn kept_in(path: &Path, position: &Position, method: Method) -> Result<Self, PartsError> {
        let (file, mut reader, mut length) = journal::open(path, Kind::Strategy, position, method)?;
        let (mut store, mut earlier_notes, mut line) = (Store::default(), Vec::new(), Vec::new());
        // Entries are known by their places, so all that follows a damaged line is made again.
        while reader.read_until(b'\n', &mut line)? > 0
            && store.take_in(&line, &mut earlier_notes).is_some()
        {
            length += std::mem::take(&mut line).len() as u64;
        }
        File::options().write(true).open(path)?.set_len(length)?;
        (store.written, store.journal) = (store.entries.len(), Some(BufWriter::new(file)));
        Ok(Self { store: Mutex::new(store), earlier_notes, path: Some(path.to_owned()) })
    }

    /// Where the search for the outcome keeps its own journal until it ends, if the draft has one.
    pub fn journal_of_outcome(&self) -> Option<PathBuf> {
        let mut name = self.path.clone()?.into_os_string();
        name.push(".outcome");
        Some(name.into())
    }

    /// The link to `entry`. Equal entries are stored once.
    pub fn add(&self, entry: Entry) -> Link {
        Link { entry: self.store().entries.insert_full(entry).0 as u32, symmetry: 0 }
    }

    /// The entry with this `number`.
    pub fn entry(&self, number: u32) -> Entry {
        self.store().entries[number as usize].clone()
    }

    /// The number of its entries, needed in the end or not.
    pub fn size(&self) -> usize {
        self.store().entries.len()
    }

    /// Keeps `numbers` for a later run, and with them all entries so far.
    pub fn note(&self, numbers: &[u64]) {
        let mut store = self.store();
        if let Err(cause) = store.write(numbers) {
            (store.failure, store.journal) = (Some(cause), None);
        }
    }

    /// The notes of earlier runs that begin with `kind`, without that.
    pub fn notes(&self, kind: u64) -> impl Iterator<Item = &[u64]> {
        self.earlier_notes.iter().filter_map(move |note| note.strip_prefix(&[kind]))
    }

    /// Why the journal could not be kept, if so.
    pub fn failure(&self) -> Option<io::Error> {
        self.store().failure.take()
    }

    /// The certificate with these `strategies`, and only the entries that they need.
    pub fn certificate(
        &self,
        position: &Position,
        outcome: Outcome,
        strategies: &[Start],
    ) -> Certificate {
        let store = self.store();
        Certificate::of(position, outcome, strategies, |number| store.entries[number].clone())
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        lock(&self.store)
    }
}

impl Store {
    fn take_in(&mut self, line: &[u8], notes: &mut Vec<Vec<u64>>) -> Option<()> {
        let text = journal::unseal(str::from_utf8(line).ok()?.strip_suffix('\n')?)?;
        match text.strip_prefix("note ") {
            Some(numbers) => notes.push(serde_json::from_str(numbers).ok()?),
            None => self.entries.insert(Entry::parse(text)?).then_some(())?,
        }
        Some(())
    }

    fn write(&mut self, note: &[u64]) -> io::Result<()> {
        let Some(file) = &mut self.journal else { return Ok(()) };
        let entries = self.entries[self.written..].iter().map(Entry::to_string);
        for line in entries.chain([format!("note {note:?}")]) {
            file.write_all(journal::seal(&line).as_bytes())?;
        }
        self.written = self.entries.len();
        file.flush()
    }
}
