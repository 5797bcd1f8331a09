//! Matches, in which a Python function may take a player's place.

use inarow::Cancel;
use inarow::player::{PlayerSpec, Wdl};
use inarow::words::Say;
use inarow_api::lessons::SearchRequest;
use inarow_api::matches::{MatchReport, MatchRequest};
use inarow_api::{Asked, Refusal};
use pyo3::prelude::*;

use crate::agent::{Player, entrants, run};
use crate::arguments::{Fields, Reading, read};
use crate::engine::Engine;
use crate::errors::{refusal, refusal_for};
use crate::record::Record;

/// Each game, with the answer or else the cause that forfeited it.
type Games = Vec<(Record, Option<String>)>;

/// The JSON of the match that `request` asks for, its text and its games.
#[pyfunction]
pub(crate) fn play_match<'py>(
    engine: &Engine,
    fields: &Fields<'py>,
    request: &Fields,
    players: [Player; 2],
) -> PyResult<(Bound<'py, PyAny>, String, Games)> {
    let (py, Reading { rules, voice, .. }) = (fields.py(), Reading::of(fields)?);
    let (request, limits) = (read::<MatchRequest>(request)?, read(fields)?);
    let entrants = entrants(players.into(), request.time);
    let play = |cancel: &Cancel| {
        let asked = Asked::new(&engine.0, rules, voice, cancel).within(&limits);
        let (contest, mut games) =
            (request.contest(&asked, [0, 1].map(|it| Some(entrants[it].clone())))?, Vec::new());
        let standing = contest.run(|game, _| {
            let cause = game.forfeit.as_ref().map(|it| &it.cause);
            let cause = cause.map(|it| it.answer().map_or_else(|| it.say(voice), str::to_owned));
            games.push((Record(game.record.clone()), cause));
            Ok::<(), Refusal>(())
        })?;
        Ok::<_, Refusal>((MatchReport::new(&contest, &standing, voice), games))
    };
    let (report, games) = run(py, &entrants, play)?.map_err(refusal_for(voice))?;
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
    if PlayerSpec::command_of(player).is_some() {
        return Ok(vec!["depth", "nodes", "memory", "book"]);
    }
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
