//! Matches, in which a Python function may take a player's place.

use std::sync::Arc;

use inarow::Cancel;
use inarow::player::{Agent, PlayerSpec, Wdl};
use inarow::words::Say;
use inarow_api::lessons::SearchRequest;
use inarow_api::matches::{MatchReport, MatchRequest};
use inarow_api::{Asked, Refusal};
use pyo3::prelude::*;

use crate::arguments::{Fields, Reading, read};
use crate::engine::Engine;
use crate::errors::{refusal, refusal_for};
use crate::interrupt::{call_back, interruptible, on_this_thread};
use crate::record::Record;

/// A name, a function from records to the text of a move for each, and whether it is batched.
#[derive(FromPyObject)]
pub(crate) struct Function(String, Py<PyAny>, bool);

/// Each game, with the answer that forfeited it.
type Games = Vec<(Record, Option<String>)>;

impl Agent for Function {
    fn name(&self) -> String {
        self.0.clone()
    }

    fn is_batched(&self) -> bool {
        self.2
    }

    fn moves(&self, games: &[&inarow::Record]) -> Option<Vec<Result<inarow::Cell, String>>> {
        let records: Vec<_> = games.iter().map(|&game| Record(game.clone())).collect();
        let answers: Vec<(bool, String)> =
            call_back(|py| self.1.call1(py, (records,))?.extract(py))?;
        let read = |(game, (is_legal, text)): (&&inarow::Record, (bool, String))| {
            game.position().parse_move(&text).ok().filter(|_| is_legal).ok_or(text)
        };
        Some(games.iter().zip(answers).map(read).collect())
    }
}

/// The JSON of the match that `request` asks for, its text and its games.
#[pyfunction]
pub(crate) fn play_match<'py>(
    engine: &Engine,
    fields: &Fields<'py>,
    request: &Fields,
    agents: [Option<Function>; 2],
) -> PyResult<(Bound<'py, PyAny>, String, Games)> {
    let (py, Reading { rules, voice, .. }) = (fields.py(), Reading::of(fields)?);
    let (request, limits) = (read::<MatchRequest>(request)?, read(fields)?);
    let calls_back = agents.iter().any(Option::is_some);
    let agents = agents.map(|agent| agent.map(|it| Arc::new(it) as Arc<dyn Agent>));
    let play = |cancel: &Cancel| {
        let asked = Asked::new(&engine.0, rules, voice, cancel).within(&limits);
        let (contest, mut games) = (request.contest(&asked, agents)?, Vec::new());
        let standing = contest.run(|game, _| {
            games.push((Record(game.record.clone()), game.forfeit.clone()));
            Ok::<(), Refusal>(())
        })?;
        Ok::<_, Refusal>((MatchReport::new(&contest, &standing), games))
    };
    let played = if calls_back { on_this_thread(py, play) } else { interruptible(py, play) };
    let (report, games) = played?.map_err(refusal_for(voice))?;
    Ok((pythonize::pythonize(py, &report)?, report.say(voice), games))
}

/// The lead in Elo points, and its error.
#[pyfunction]
pub(crate) fn elo(wins: u64, draws: u64, losses: u64) -> (Option<f64>, Option<f64>) {
    let results = Wdl { wins, draws, losses };
    (results.elo(), results.elo_error())
}

/// The limits and resources that have no effect on `player`.
#[pyfunction]
pub(crate) fn unheeded(player: &str) -> PyResult<Vec<&'static str>> {
    let spec: PlayerSpec = player.parse().map_err(refusal)?;
    let of_search = ["time", "depth", "nodes", "memory"].into_iter().filter(|_| !spec.searches());
    Ok(of_search.chain((!spec.uses_solver()).then_some("book")).collect())
}

#[pyfunction]
pub(crate) fn is_classic(player: String) -> bool {
    let mut request = SearchRequest::default();
    request.algorithm = Some(player);
    request.is_classic()
}
