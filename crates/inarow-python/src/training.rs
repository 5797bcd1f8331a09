//! Positions to test a program on, and examples to train one with.

use std::convert::Infallible;

use inarow::batch::map_in_order;
use inarow::training::{self, Sampler};
use inarow::{Position, Solution, judge};
use pyo3::prelude::*;

use crate::arguments::{Fields, rules_of};
use crate::batch::{board_row, row};
use crate::engine::Engine;
use crate::errors::count;
use crate::interrupt::interruptible;
use crate::record::Record;

#[pyfunction]
pub(crate) fn all_positions(
    py: Python<'_>,
    game: &Fields,
    mirrors: bool,
    most: usize,
) -> PyResult<Option<Vec<Record>>> {
    let rules = rules_of(game)?;
    let records = py.detach(|| training::all_positions(rules, mirrors, most));
    Ok(records.map(|records| records.into_iter().map(Record).collect()))
}

#[pyfunction]
pub(crate) fn endgames(
    py: Python<'_>,
    game: &Fields,
    seed: i128,
    games: usize,
) -> PyResult<Vec<Record>> {
    let records = training::endgames(rules_of(game)?, count("seed", seed)?).take(games);
    records.map(|record| py.check_signals().map(|()| Record(record))).collect()
}

/// Different unfinished positions, a third from each phase.
#[pyfunction]
pub(crate) fn sample(
    py: Python<'_>,
    game: &Fields,
    count: i128,
    seed: i128,
) -> PyResult<Vec<Record>> {
    let records =
        judge::sample(rules_of(game)?, self::count("count", count)?, self::count("seed", seed)?);
    records.map(|record| py.check_signals().map(|()| Record(record))).collect()
}

/// A key that mirror images share; and the side to move, the cells and the numbers of a batch.
type Labelled = (String, Vec<i16>);

/// The examples of each of the games with these numbers.
#[pyfunction]
pub(crate) fn examples(
    engine: &Engine,
    fields: &Fields,
    games: Vec<u64>,
    seed: i128,
    only_critical: bool,
) -> PyResult<Vec<Vec<Labelled>>> {
    let (solver, mut query) = (engine.solver(fields)?, engine.query(fields)?);
    let (seed, weak) = (count("seed", seed)?, query.weak);
    let label = |(position, analysis): (Position, Solution)| {
        let numbers = board_row(&position).map(i16::from);
        let numbers = numbers.chain(row(&position, &analysis, weak, true));
        (position.canonical().0.diagram(), numbers.collect())
    };
    interruptible(fields.py(), |cancel| {
        query.limits.cancel = Some(cancel.clone());
        let sampler = Sampler { solver, seed, query, only_critical };
        let games = games.into_iter().take_while(|_| !cancel.is_cancelled());
        let work = |game| sampler.examples(game).into_iter().map(label).collect();
        let mut found = Vec::new();
        let Ok(()) = map_in_order(games, sampler.solver.threads(), usize::MAX, work, |examples| {
            found.push(examples);
            Ok::<(), Infallible>(())
        });
        found
    })
}
