//! A proof whose parts are solved elsewhere. Parts and findings travel as JSON.

use std::path::PathBuf;
use std::time::Duration;

use inarow::parts::{self, PartsError};
use inarow::{Position, Query};
use inarow_api::answers::Solved;
use pyo3::prelude::*;

use crate::errors::value_error;
use crate::record::Record;
use crate::solver::json;

#[pyclass(module = "inarow._core")]
pub(crate) struct Parts {
    position: Position,
    parts: parts::Parts,
}

#[pymethods]
impl Parts {
    #[new]
    fn new(record: &Record, weak: bool, journal: Option<PathBuf>) -> PyResult<Self> {
        let position = *record.0.position();
        let mut parts = parts::Parts::new(&position, weak).map_err(failure)?;
        journal
            .map_or(Ok(()), |path| parts.keep_in(&path, parts::Method { order: 0, book: true }))
            .map_err(failure)?;
        Ok(Self { position, parts })
    }

    fn wanted(&self, most: usize) -> PyResult<Vec<String>> {
        self.parts.wanted(most).iter().map(json).collect()
    }

    fn part_time(&self) -> Duration {
        self.parts.part_time()
    }

    fn record(&mut self, finding: &str) -> PyResult<()> {
        self.parts.record(&serde_json::from_str(finding).map_err(value_error)?).map_err(failure)
    }

    /// The parts that are done and open, and the share of the work that is done.
    fn progress(&self) -> (usize, usize, f64) {
        let progress = self.parts.progress();
        (progress.done, progress.open, progress.share)
    }

    fn solution(&self) -> PyResult<String> {
        json(&Solved::new(&self.position, &Query::exact(), &self.parts.solution()))
    }

    /// Lets go of the journal, and of all that is proven.
    fn close(&mut self) -> PyResult<()> {
        self.parts = parts::Parts::new(&self.position, false).map_err(failure)?;
        Ok(())
    }
}

fn failure(cause: PartsError) -> PyErr {
    match cause {
        PartsError::Io { cause } => cause.into(),
        _ => value_error(cause),
    }
}
