//! Matches.

use inarow::player::{self, MatchError, Openings, PlayerSpec, Wdl};
use inarow_api::Refusal;
use pyo3::prelude::*;

use crate::arguments::{LimitsArg, ResourcesArg, RulesArg};
use crate::errors::{count, parse, refusal};
use crate::interrupt::interruptible;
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
            contest.openings = Openings::Random(Some(count("opening_plies", plies)?));
        }
        Ok(Self(contest))
    }

    fn opening(&self, number: usize) -> Option<Record> {
        self.0.starts().nth(number / 2).map(Record)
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
        let [a, b]: [PlayerSpec; 2] = [parse(&players.0)?, parse(&players.1)?];
        (contest.players, contest.games) = ([a.into(), b.into()], Some(games));
        let play = |limits| {
            (contest.solver, contest.limits) = (options, limits);
            let mut records = Vec::new();
            contest.run(|game, _| {
                records.push(Record(game.record.clone()));
                Ok::<_, MatchError>(())
            })?;
            Ok::<_, MatchError>(records)
        };
        interruptible(py, limits.get()?, play)?.map_err(|cause| refusal(Refusal::from(cause)))
    }
}

/// The lead in Elo points, and its error.
#[pyfunction]
pub(crate) fn elo(wins: u64, draws: u64, losses: u64) -> (Option<f64>, Option<f64>) {
    let tally = Wdl { wins, draws, losses };
    (tally.elo(), tally.elo_error())
}
