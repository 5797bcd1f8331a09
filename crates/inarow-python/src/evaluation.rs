//! A classic search, with a built-in evaluation or a Python function.

use inarow::classic::{Searcher, Settings};
use inarow::player::PlayerSpec;
use inarow::search::Evaluate;
use inarow::{Limits, Position};
use pyo3::prelude::*;

use crate::arguments::LimitsArg;
use crate::errors::{parse, value_error};
use crate::interrupt::{call_back, has_raised, interruptible, on_this_thread};
use crate::record::Record;

/// A player's description, the limits, and perhaps an evaluation of the caller's own.
#[derive(FromPyObject)]
pub(crate) struct SearchArg(String, LimitsArg, Option<Own>);

/// A function from a record to a whole number, and whether it scores mirror images alike.
#[derive(FromPyObject)]
struct Own(Py<PyAny>, bool);

impl SearchArg {
    pub(crate) fn get(&self) -> PyResult<(Settings, Limits)> {
        let spec: PlayerSpec = parse(&self.0)?;
        spec.classic(&self.1.get()?).ok_or_else(|| {
            let example = r#"algorithm="alphabeta:depth=4""#;
            value_error(format!("this needs a classic search such as {example}, not {spec}"))
        })
    }

    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(Searcher, Limits) -> T + Send,
    ) -> PyResult<T> {
        let (settings, limits) = self.get()?;
        match &self.2 {
            Some(own) => on_this_thread(py, limits, |it| work(settings.evaluating(own), it)),
            None => interruptible(py, limits, |limits| work(settings.into(), limits)),
        }
    }
}

impl Evaluate<Position> for Own {
    fn evaluate(&self, position: &Position) -> i32 {
        call_back(|py| self.0.call1(py, (Record((*position).into()),))?.extract(py)).unwrap_or(0)
    }

    fn is_symmetric(&self) -> bool {
        self.1
    }

    fn has_failed(&self) -> bool {
        has_raised()
    }
}
