//! A Python function as the evaluation of a classic search.

use inarow::Position;
use inarow::search::{Evaluate, Score};
use pyo3::prelude::*;

use crate::interrupt::{call_back, has_raised};
use crate::record::Record;

/// A function from a record to a number, and whether it scores mirror images alike.
#[derive(FromPyObject)]
pub(crate) struct Own(Py<PyAny>, bool);

impl Evaluate<Position> for Own {
    fn evaluate(&self, position: &Position) -> i32 {
        self.estimate(position).number()
    }

    fn estimate(&self, position: &Position) -> Score {
        let points = call_back(|py| self.0.call1(py, (Record((*position).into()),))?.extract(py));
        Score::real(points.unwrap_or_default())
    }

    fn is_whole(&self) -> bool {
        false
    }

    fn is_symmetric(&self) -> bool {
        self.1
    }

    fn has_failed(&self) -> bool {
        has_raised()
    }
}
