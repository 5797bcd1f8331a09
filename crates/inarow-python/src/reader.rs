//! Files of positions.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use inarow::notation::{self, ParseError};
use inarow::words::{Say, Voice};
use pyo3::prelude::*;

use crate::arguments::{Fields, Reading};
use crate::errors::value_error;
use crate::record::Record;

/// Gives each line's number, and its position or the reason why it has none.
#[pyclass(frozen, module = "inarow._core")]
pub(crate) struct Reader(Mutex<notation::Reader<'static>>, Voice);

#[derive(IntoPyObject)]
enum Entry {
    Position(Py<Record>),
    Cause(String),
}

#[pymethods]
impl Reader {
    #[new]
    fn new(fields: &Fields, path: PathBuf, column: Option<String>) -> PyResult<Self> {
        let Reading { rules, mut options, voice } = Reading::of(fields)?;
        options.column = column;
        let reader = notation::Reader::open(rules, &path, options)
            .map_err(|cause| io::Error::new(cause.kind(), format!("{path:?}: {cause}")))?;
        Ok(Self(Mutex::new(reader), voice))
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<(u64, Entry)>> {
        let next = py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).next());
        let Some(entry) = next.transpose().map_err(|cause| file_error(cause, self.1))? else {
            return Ok(None);
        };
        Ok(Some(match entry.record {
            Ok(record) => (entry.line, Entry::Position(Py::new(py, Record(record))?)),
            Err(cause) => (entry.line, Entry::Cause(cause.say(self.1))),
        }))
    }
}

/// Why the rest of a file cannot be read.
fn file_error(cause: io::Error, voice: Voice) -> PyErr {
    match cause.get_ref().and_then(|inner| inner.downcast_ref::<ParseError>()) {
        Some(inner) => value_error(inner.say(voice)),
        None if cause.kind() == ErrorKind::InvalidData => value_error(cause),
        None => cause.into(),
    }
}
