//! A proof whose parts are solved elsewhere. Parts and findings travel as JSON.

use std::path::PathBuf;
use std::time::Duration;

use inarow::book::Book;
use inarow::parts::{self, Method, PartsError};
use inarow::{Cancel, Limits, Position, Query, Stop};
use inarow_api::Solved;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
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

    fn part_time(&self, solvers: u32) -> Duration {
        self.parts.part_time_among(solvers)
    }

    /// Starts the clock for the limits among `fields`.
    fn limit(&mut self, engine: &Engine, fields: &Fields) -> PyResult<()> {
        self.parts.limit(&engine.query(fields)?.limits);
        Ok(())
    }

    /// The seconds and the nodes that are left.
    fn left(&self) -> (Option<f64>, Option<u64>) {
        let left = self.parts.left();
        (left.time.map(|time| time.as_secs_f64()), left.nodes)
    }

    fn spend(&mut self, nodes: u64) {
        self.parts.spend(nodes);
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

/// The finding on a part of the proof of `root` after at most `time`, or none if the `nodes` run
/// out before. The solver reads the `lemmas` of others first, and gives its own.
#[pyfunction]
pub(crate) fn solve_part(
    engine: &Engine,
    fields: &Fields,
    root: &Record,
    part: &str,
    time: Duration,
    nodes: Option<u64>,
    lemmas: Vec<PyBackedBytes>,
) -> PyResult<(Option<String>, Vec<u8>)> {
    let (solver, part) = (engine.solver(fields)?, serde_json::from_str(part).map_err(value_error)?);
    let work = |cancel: &Cancel| {
        let mut limits = Limits::none().with_cancel(cancel);
        limits.nodes = nodes;
        solver.add_lemmas(&lemmas);
        (solver.solve_part(root.0.position(), &part, time, &limits), solver.take_lemmas())
    };
    match interruptible(fields.py(), work)? {
        (Ok(finding), lemmas) => Ok((Some(json(&finding)?), lemmas)),
        (Err(Stop::Nodes), lemmas) => Ok((None, lemmas)),
        (Err(stop), _) => Err(refusal(stop)),
    }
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
