//! Puzzles.

use inarow::Limits;
use inarow::puzzle::{Puzzles, Wish};
use inarow_api::answers::Posed;
use pyo3::prelude::*;

use crate::arguments::{RulesArg, voice};
use crate::errors::{count, parse, refusal};
use crate::interrupt::interruptible;
use crate::solver::json;

/// The JSON of a list of puzzles.
#[pyfunction]
pub(crate) fn puzzles(
    py: Python<'_>,
    rules: RulesArg,
    number: i128,
    plies: Option<i128>,
    theme: Option<&str>,
    seed: i128,
    lang: &str,
) -> PyResult<String> {
    let mut wish = plies.map_or(Ok(Wish::default()), |it| count("plies", it).map(Wish::plies))?;
    wish.theme = theme.map(parse).transpose()?;
    let (voice, number) = (voice(lang)?, count::<usize>("count", number)?);
    let mut source = Puzzles::new(rules.get()?, wish, count("seed", seed)?).map_err(refusal)?;
    let found: Result<Vec<_>, _> = interruptible(py, Limits::none(), |limits| {
        (0..number).map(|_| source.find(&limits).map(|it| Posed::new(&it, voice))).collect()
    })?;
    json(&found.map_err(refusal)?)
}
