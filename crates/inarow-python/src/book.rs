//! A book whose positions are solved elsewhere.

use std::path::PathBuf;

use inarow::book::{Book, Builder};
use inarow::{Record, Rules, Verdict};
use pyo3::prelude::*;

use crate::arguments::{Fields, rules_of};
use crate::errors::{count, file_error, refusal};

#[pyclass(module = "inarow._core")]
pub(crate) struct BookBuilder {
    rules: Rules,
    builder: Builder,
}

#[pymethods]
impl BookBuilder {
    #[new]
    fn new(py: Python<'_>, game: &Fields, plies: i128, deeper: i128) -> PyResult<Self> {
        let (rules, plies) = (rules_of(game)?, count("plies", plies)?);
        let builder = py.detach(|| Builder::new(rules, plies)).map_err(refusal)?;
        Ok(Self { rules, builder: builder.with_deeper(count("deeper", deeper)?) })
    }

    /// The diagrams to solve next. Neighbours share an opening.
    fn pending(&self, py: Python<'_>) -> Vec<String> {
        py.detach(|| self.builder.pending().map(|position| position.diagram()).collect())
    }

    /// Takes the outcome, plies, best move and nodes of a position.
    fn add(&mut self, diagram: &str, result: (String, Option<usize>, String, u64)) -> PyResult<()> {
        let (outcome, plies, best, nodes) = result;
        let position = *Record::parse(self.rules, diagram).map_err(refusal)?.position();
        let verdict = match (outcome.as_str(), plies) {
            ("win", Some(plies)) => Verdict::win_in(plies),
            ("loss", Some(plies)) => Verdict::loss_in(plies),
            ("draw", None) => Verdict::DRAW,
            _ => Verdict::UNKNOWN,
        };
        let best = position.parse_move(&best).map_err(refusal)?;
        self.builder.add(&position, verdict, best, nodes).map_err(refusal)
    }

    /// Writes the book, and returns the number of its positions.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<usize> {
        let book = py.detach(|| self.builder.finish()).map_err(refusal)?;
        book.save(&path).map_err(|cause| file_error(&path, cause))?;
        Ok(book.positions())
    }
}

#[pyfunction]
pub(crate) fn is_book(path: PathBuf) -> bool {
    Book::load(path).is_ok()
}
