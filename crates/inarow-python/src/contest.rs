//! Matches.

use inarow::batch::map_in_order;
use inarow::player::{self, PlayerSpec, Tally};
use inarow::{Limits, SolverError};
use inarow_api::Refusal;
use pyo3::prelude::*;

use crate::arguments::{LimitsArg, ResourcesArg, RulesArg};
use crate::errors::{count, parse, refusal};
use crate::interrupt::{interruptible, is_wanted};
use crate::record::Record;

/// The games of a match, whose players are still open.
#[pyclass(frozen, module = "inarow._core")]
pub(crate) struct Match(player::Match);

#[pymethods]
impl Match {
    #[new]
    fn new(rules: RulesArg, seed: i128, opening_plies: Option<i128>) -> PyResult<Self> {
        let mut contest = player::Match::new(rules.get()?, PlayerSpec::RANDOM, PlayerSpec::RANDOM);
        contest.seed = count("seed", seed)?;
        if let Some(plies) = opening_plies {
            contest.opening_plies = count("opening_plies", plies)?;
        }
        Ok(Self(contest))
    }

    fn opening(&self, number: u64) -> Record {
        Record(self.0.opening_of(number))
    }

    /// The games between two of the engine's players, each on a thread with tables of its own.
    fn play(
        &self,
        py: Python<'_>,
        players: (String, String),
        games: u64,
        resources: ResourcesArg,
        limits: LimitsArg,
    ) -> PyResult<Vec<Record>> {
        let (mut contest, options) = (self.0.clone(), resources.get()?);
        contest.players = [parse(&players.0)?, parse(&players.1)?];
        let play = |limits: Limits| {
            let workers = options.thread_count()?;
            // Each game has two players, and each player two tables.
            let each = options.memory.map(|bytes| bytes / (4 * workers as u64));
            let memory = each.or(contest.solver.memory);
            (contest.solver, contest.limits) = (options.with_threads(1), limits);
            contest.solver.memory = memory;
            let numbers = (0..games).take_while(|_| is_wanted(&contest.limits));
            let (work, mut records) = (|number| contest.play(number), Vec::new());
            map_in_order(numbers, workers, usize::MAX, work, |game| {
                game.map(|game| records.push(Record(game.record)))
            })?;
            Ok::<_, SolverError>(records)
        };
        interruptible(py, limits.get()?, play)?.map_err(|cause| refusal(Refusal::from(cause)))
    }
}

/// The lead in Elo points, and its error.
#[pyfunction]
pub(crate) fn elo(wins: u64, draws: u64, losses: u64) -> (Option<f64>, Option<f64>) {
    let mut tally = Tally::default();
    (tally.wins, tally.draws, tally.losses) = (wins, draws, losses);
    (tally.elo(), tally.elo_error())
}
