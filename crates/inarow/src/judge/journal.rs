//! Finished work in a file, so that a run that was killed goes on where it was.
//!
//! The first line is [`HEADER`]. Each other is a JSON list of a question and its result. A question
//! names all that the result depends on, so one file serves any number of runs.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::words::{self, Say, Voice};

const HEADER: &str = "{\"inarow_results\":1}\n";

/// The results of earlier runs, and the file that takes new ones.
pub struct Journal {
    name: String,
    file: Mutex<File>,
    results: FxHashMap<String, Value>,
}

/// Why a journal cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "the catalogue says what each kind and field means")]
pub enum JournalError {
    Io { file: String, error: String },
    Foreign { file: String },
    InUse { file: String },
    Function { player: String },
}

impl Say for JournalError {
    fn say(&self, voice: Voice) -> String {
        voice.fact("results", self)
    }
}

words::error!(JournalError);

impl Journal {
    /// Opens or creates the journal at `path`.
    ///
    /// # Errors
    /// If the file is of another kind, in use or cannot be written.
    pub fn open(path: &Path) -> Result<Self, JournalError> {
        let name = path.display().to_string();
        let failed = |error| failed(&name, &error);
        let mut file =
            File::options().read(true).append(true).create(true).open(path).map_err(failed)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(JournalError::InUse { file: name });
        }
        let (mut first, mut rest) = (Vec::new(), Vec::new());
        (&file).take(HEADER.len() as u64).read_to_end(&mut first).map_err(failed)?;
        // A kill may have cut the header short, or the last line.
        let Some(missing) = HEADER.as_bytes().strip_prefix(first.as_slice()) else {
            return Err(JournalError::Foreign { file: name });
        };
        file.read_to_end(&mut rest).map_err(failed)?;
        let is_cut = rest.last().is_some_and(|&byte| byte != b'\n');
        file.write_all(if is_cut { b"\n" } else { missing }).map_err(failed)?;
        let lines = rest.split(|&byte| byte == b'\n');
        let results = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        Ok(Self { name, file: Mutex::new(file), results })
    }

    pub(super) fn result<T: DeserializeOwned>(&self, question: &str) -> Option<T> {
        T::deserialize(self.results.get(question)?).ok()
    }

    pub(super) fn add(&self, question: &str, result: &impl Serialize) -> Result<(), JournalError> {
        let line = serde_json::json!([question, result]).to_string() + "\n";
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.write_all(line.as_bytes()).map_err(|error| failed(&self.name, &error))
    }
}

fn failed(file: &str, error: &io::Error) -> JournalError {
    JournalError::Io { file: file.to_owned(), error: error.to_string() }
}
