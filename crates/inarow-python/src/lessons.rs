//! The classic searches. An answer is its JSON, followed by its text and its pictures.

use std::sync::Arc;

use inarow::classic::{self, CountError};
use inarow::player::with_an_end;
use inarow::search::numbers::Numbers;
use inarow::search::trace::{Labelled, Palette, Trace, View};
use inarow::words::Language;
use inarow_api::Refusal;
use inarow_api::answers::Searched;
use inarow_api::lessons::{COUNT_MEMORY, Compared, Counted, Evaluated, Sweep, TREE_NODES, Traced};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::arguments::{LimitsArg, parse_memory, voice};
use crate::errors::{count, refusal, value_error};
use crate::evaluation::SearchArg;
use crate::interrupt::interruptible;
use crate::record::Record;
use crate::solver::{Solver, json};

#[derive(FromPyObject)]
pub(crate) enum Subject {
    Board(Py<Record>),
    Numbers(String),
}

/// The language of a picture, the pixels that it has to fit, and its step from 1.
#[derive(FromPyObject)]
pub(crate) struct ViewArg(String, Option<[f64; 2]>, Option<i128>);

#[pyfunction]
pub(crate) fn search(py: Python<'_>, record: &Record, search: SearchArg) -> PyResult<String> {
    let report = search.run(py, |searcher, limits| {
        searcher.search(record.0.position(), &with_an_end(searcher.settings().algorithm, limits))
    })?;
    json(&Searched::of_report(record.rules(), &report))
}

/// The pictures are SVG and DOT.
#[pyfunction]
pub(crate) fn tree(
    py: Python<'_>,
    subject: Subject,
    search: SearchArg,
    max_nodes: Option<usize>,
    view: ViewArg,
) -> PyResult<[String; 4]> {
    let (most, language) = (max_nodes.unwrap_or(TREE_NODES), voice(&view.0)?.language);
    match subject {
        Subject::Board(record) => {
            let (position, (settings, limits)) = (record.get().0.position(), search.get()?);
            if settings.is_endless(position, &limits) {
                let advice = c"this search will probably never end: give it a depth=";
                PyErr::warn(py, &py.get_type::<PyUserWarning>(), advice, 4)?;
            }
            view.show(&search.run(py, |it, limits| it.trace(position, &limits, most))?, language)
        }
        Subject::Numbers(text) => {
            let tree = numbers(&text)?;
            let trace =
                search.run(py, |it, limits| it.settings().trace_numbers(&tree, &limits, most));
            view.show(&trace?, language)
        }
    }
}

/// On a board the `solver` adds the row of the best player.
#[pyfunction]
pub(crate) fn compare(
    py: Python<'_>,
    subject: Subject,
    search: SearchArg,
    solver: Option<&Solver>,
) -> PyResult<[String; 2]> {
    let compared = match subject {
        Subject::Board(record) => {
            let (position, solver) =
                (record.get().0.position(), solver.map(|it| Arc::clone(&it.0)));
            search.run(py, |it, limits| Compared::of_board(&it, position, &limits, solver))?
        }
        Subject::Numbers(text) => {
            let tree = numbers(&text)?;
            search.run(py, |it, limits| Compared::of_numbers(it.settings(), &tree, &limits))?
        }
    };
    Ok([json(&compared)?, compared.to_string()])
}

/// The picture is a chart.
#[pyfunction]
pub(crate) fn sweep(
    py: Python<'_>,
    record: &Record,
    search: SearchArg,
    solver: &Solver,
    positions: Option<i128>,
    seed: i128,
) -> PyResult<[String; 3]> {
    let mut sweep = Sweep::default();
    sweep.positions = positions.map_or(Ok(sweep.positions), |it| count("positions", it))?;
    sweep.seed = count("seed", seed)?;
    let swept = search.run(py, |searcher, limits| {
        sweep.depth = limits.depth.unwrap_or(sweep.depth);
        sweep.run(&searcher, record.0.position(), &solver.0, &limits, &mut |_| {})
    })?;
    let swept = swept.map_err(refusal)?;
    Ok([json(&swept)?, swept.to_string(), swept.chart(Language::English, Palette::Colour, false)])
}

#[pyfunction]
pub(crate) fn evaluate(record: &Record, search: SearchArg) -> PyResult<[String; 2]> {
    let evaluated = Evaluated::new(&search.get()?.0, record.0.position());
    Ok([json(&evaluated)?, evaluated.to_string()])
}

#[pyfunction]
#[pyo3(name = "count")]
pub(crate) fn count_games(
    py: Python<'_>,
    record: &Record,
    limits: LimitsArg,
    memory: Option<&str>,
) -> PyResult<[String; 2]> {
    let memory = memory.map_or(Ok(COUNT_MEMORY), parse_memory)?;
    let work = |limits| classic::count(record.0.position(), &limits, memory);
    let counts = interruptible(py, limits.get()?, work)?.map_err(|cause| match cause {
        CountError::Memory { ply, .. } => {
            value_error(format!("{cause}: allow more with memory=, or use depth={}", ply - 1))
        }
        _ => value_error(cause),
    })?;
    let counted = Counted::new(counts);
    Ok([json(&counted)?, counted.to_string()])
}

fn numbers(text: &str) -> PyResult<Numbers> {
    text.parse().map_err(|cause| refusal(Refusal::Numbers { cause }))
}

impl ViewArg {
    fn show<G: Labelled>(&self, trace: &Trace<G>, language: Language) -> PyResult<[String; 4]> {
        let (mut view, steps) = (View::default(), trace.steps.len());
        if let Some(step) = self.2.filter(|&step| step < 1 || step > steps as i128) {
            return Err(value_error(format!("step={step} is out of range: they are 1 to {steps}")));
        }
        (view.language, view.frame) = (language, self.1);
        view.step = self.2.map(|step| step as usize - 1);
        let (text, dot) = (trace.text(language), trace.dot_in(language));
        Ok([json(&Traced::of(trace))?, text, trace.picture(&view).svg, dot])
    }
}
