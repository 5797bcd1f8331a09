//! Answers requests, with a solver that stays warm.

use std::path::PathBuf;
use std::sync::Arc;

use inarow::book::Book;
use inarow::words::FrontEnd;
use inarow::{Cancel, Query, Solver, SolverOptions};
use inarow_api::lessons::TreeRequest;
use inarow_api::options::Resources;
use inarow_api::{About, Asked, Request, Route, SolveRequest, certificates};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::arguments::{Fields, read, rules_of, voice_of};
use crate::errors::{VOICE, file_error, refusal, refusal_for, value_error};
use crate::evaluation::Own;
use crate::interrupt::{interruptible, on_this_thread};
use crate::record::Record;

#[pyclass(frozen, module = "inarow._core")]
pub(crate) struct Engine(pub(crate) inarow_api::Engine);

/// An opening book, by its content or its file.
#[derive(FromPyObject)]
enum BookArg {
    Content(PyBackedBytes),
    File(PathBuf),
}

#[pymethods]
impl Engine {
    #[new]
    fn new(resources: &Fields, book: Option<BookArg>) -> PyResult<Self> {
        let mut options = read::<Resources>(resources)?.options();
        let load = |book| match book {
            BookArg::Content(bytes) => Book::from_bytes(bytes).map_err(refusal),
            BookArg::File(path) => Book::load(&path).map_err(|cause| file_error(&path, cause)),
        };
        options.book = book.map(load).transpose()?;
        Ok(Self(inarow_api::Engine::own(options)))
    }

    /// Sets the solver up now, so that options that do not fit are refused at once.
    fn prepare(&self, fields: &Fields) -> PyResult<()> {
        self.solver(fields).map(drop)
    }

    /// The answer to the request with these `fields`, which is about `record` if there is one.
    fn ask<'py>(
        &self,
        route: &str,
        fields: &Fields<'py>,
        record: Option<&Record>,
        evaluation: Option<Own>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = fields.py();
        let mut request =
            Request::of_fields(route, read(fields)?, FrontEnd::Python).map_err(value_error)?;
        if let Some(record) = record {
            request = request.about(record.0.clone());
        }
        let work = |request: Request, cancel: &Cancel| request.answer(&self.0, cancel, &mut |_| {});
        let answer = match evaluation {
            Some(own) => on_this_thread(py, |it| work(request.evaluating(Arc::new(own)), it)),
            None => interruptible(py, |it| work(request, it)),
        };
        Ok(pythonize::pythonize(py, &answer?.map_err(value_error)?)?)
    }
}

impl Engine {
    /// The solver that a request with these `fields` would get.
    pub(crate) fn solver(&self, fields: &Fields) -> PyResult<Arc<Solver>> {
        self.0.solver(rules_of(fields)?, read(fields)?).map_err(refusal)
    }

    /// What `solve` with these `fields` would prove, and within which limits.
    pub(crate) fn query(&self, fields: &Fields) -> PyResult<Query> {
        let cancel = Cancel::new();
        let asked = Asked::new(&self.0, rules_of(fields)?, VOICE, &cancel).within(&read(fields)?);
        let weak = fields.get_item("weak")?.map_or(Ok(false), |it| it.extract())?;
        SolveRequest { weak, ..SolveRequest::default() }.unlimited(&asked).map_err(refusal)
    }
}

/// What the asker of a tree with these limits should know before its search starts.
#[pyfunction]
pub(crate) fn tree_warning(
    record: &Record,
    algorithm: Option<String>,
    fields: &Fields,
) -> PyResult<Option<String>> {
    let (engine, cancel) = (inarow_api::Engine::own(SolverOptions::default()), Cancel::new());
    let asked = Asked::new(&engine, record.0.clone(), voice_of(fields)?, &cancel);
    let mut request = TreeRequest::default();
    request.algorithm = algorithm;
    Ok(request.warning(&asked.within(&read(fields)?)))
}

/// What the certificate at `path` proves.
#[pyfunction]
pub(crate) fn verify<'py>(path: PathBuf, fields: &Fields<'py>) -> PyResult<Bound<'py, PyAny>> {
    let (py, voice) = (fields.py(), voice_of(fields)?);
    let (record, certified) = interruptible(py, |cancel| certificates::verify(&path, cancel))?
        .map_err(refusal_for(voice))?;
    Ok(pythonize::pythonize(py, &About::from(&record).with(&certified))?)
}
