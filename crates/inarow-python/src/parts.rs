//! A proof whose parts are solved elsewhere. Parts and findings travel as JSON.

use std::path::PathBuf;
use std::time::Duration;

use inarow::book::Book;
use inarow::parts::{self, Method, PartsError};
use inarow::{Cancel, Limits, Position, Query};
use inarow_api::Solved;
use pyo3::prelude::*;
use serde::Serialize;

use crate::arguments::Fields;
use crate::engine::Engine;
use crate::errors::{refusal, value_error};
use crate::interrupt::interruptible;
use crate::record::Record;

#[pyclass(module = "inarow._core")]
pub(crate) struct Parts {
    position: Position,
    parts: parts::Parts,
}

#[pymethods]
impl Parts {
    /// `book` says whether the workers have one, unless that is left to the game.
    #[new]
    fn new(
        record: &Record,
        weak: bool,
        journal: Option<PathBuf>,
        book: Option<bool>,
    ) -> PyResult<Self> {
        let position = *record.0.position();
        let book = book.unwrap_or_else(|| {
            Book::built_in(position.rules()).is_some() || position.rules() == inarow::Rules::GOMOKU
        });
        let mut parts = parts::Parts::new(&position, weak).map_err(failure)?;
        if let Some(path) = journal {
            parts.keep_in(&path, Method { order: 0, book }).map_err(failure)?;
        }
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

    fn solution<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let solved = Solved::new(&self.position, &Query::exact(), &self.parts.solution());
        // As JSON first, so that it has the very types of any other answer.
        Ok(pythonize::pythonize(py, &serde_json::json!(solved))?)
    }

    /// Lets go of the journal, and of all that is proven.
    fn close(&mut self) -> PyResult<()> {
        self.parts = parts::Parts::new(&self.position, false).map_err(failure)?;
        Ok(())
    }
}

/// The finding on a part of the proof of `root`, after at most `time`.
#[pyfunction]
pub(crate) fn solve_part(
    engine: &Engine,
    fields: &Fields,
    root: &Record,
    part: &str,
    time: Duration,
) -> PyResult<String> {
    let (solver, part) = (engine.solver(fields)?, serde_json::from_str(part).map_err(value_error)?);
    let work = |cancel: &Cancel| {
        solver.solve_part(root.0.position(), &part, time, &Limits::none().with_cancel(cancel))
    };
    json(&interruptible(fields.py(), work)?.map_err(refusal)?)
}

fn json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(value_error)
}

fn failure(cause: PartsError) -> PyErr {
    match cause {
        PartsError::Io { cause } => cause.into(),
        _ => refusal(cause),
    }
}
