//! `check`, `grade` and `tournament`.

use inarow::{Cancel, Cell};
use inarow_api::Asked;
use inarow_api::judging::{self, CheckRequest, GradeRequest, TournamentRequest};
use pyo3::prelude::*;
use pythonize::pythonize;

use crate::agent::{Player, entrants, run};
use crate::arguments::{Fields, Reading, read, voice_of};
use crate::engine::Engine;
use crate::errors::refusal_for;
use crate::interrupt::interruptible;
use crate::record::Record;

/// The JSON of what is found, its sentences, and the counterexample.
#[pyfunction]
pub(crate) fn check<'py>(
    engine: &Engine,
    fields: &Fields<'py>,
    request: &Fields,
    player: Player,
) -> PyResult<(Bound<'py, PyAny>, Vec<String>, Option<Record>)> {
    let (py, Reading { rules, voice, .. }) = (fields.py(), Reading::of(fields)?);
    let request: CheckRequest = read(request)?;
    let entrants = entrants(vec![player], request.time);
    let work = |cancel: &Cancel| {
        request.answer(&Asked::new(&engine.0, rules, voice, cancel), entrants[0].clone(), &|_| {})
    };
    let checked = run(py, &entrants, work)?.map_err(refusal_for(voice))?;
    let sentences = checked.sentences().into_iter().map(String::from).collect();
    Ok((pythonize(py, &checked)?, sentences, checked.game.map(Record)))
}

/// The JSON of the grade, its text, its page, and the position of each mistake.
#[pyfunction]
pub(crate) fn grade<'py>(
    engine: &Engine,
    fields: &Fields<'py>,
    request: &Fields,
    player: Player,
    positions: Option<Vec<Py<Record>>>,
    avoid: Vec<Py<Record>>,
) -> PyResult<(Bound<'py, PyAny>, String, String, Vec<Record>)> {
    let (py, Reading { rules, voice, .. }) = (fields.py(), Reading::of(fields)?);
    let (mut request, limits): (GradeRequest, _) = (read(request)?, read(fields)?);
    let games = |records: Vec<Py<Record>>| records.iter().map(|it| it.get().0.clone()).collect();
    let entrants = entrants(vec![player], request.lineup.time);
    (request.positions, request.avoid) = (positions.map(games), games(avoid));
    request.lineup.entrants.clone_from(&entrants);
    let solve = |cancel: &Cancel| {
        request.solve(&Asked::new(&engine.0, rules, voice, cancel).within(&limits))
    };
    interruptible(py, solve)?.map_err(refusal_for(voice))?;
    let work = |cancel: &Cancel| {
        request.answer(&Asked::new(&engine.0, rules, voice, cancel).within(&limits), &|_, _| {})
    };
    let graded = run(py, &entrants, work)?.map_err(refusal_for(voice))?.remove(0);
    let positions = graded.mistakes.iter().map(|it| Record(it.game.clone())).collect();
    Ok((pythonize(py, &graded)?, graded.text(voice), graded.page(voice), positions))
}

/// The JSON of the table, its text, and a page for each row. `progress` gets the parts that are
/// done, and all.
#[pyfunction]
pub(crate) fn tournament<'py>(
    engine: &Engine,
    fields: &Fields<'py>,
    request: &Fields,
    players: Vec<Player>,
    progress: Py<PyAny>,
) -> PyResult<(Bound<'py, PyAny>, String, Vec<String>)> {
    let (py, Reading { rules, voice, .. }) = (fields.py(), Reading::of(fields)?);
    let (mut request, limits): (TournamentRequest, _) = (read(request)?, read(fields)?);
    let entrants = entrants(players, request.lineup.time);
    request.lineup.entrants.clone_from(&entrants);
    let (has_pages, failed) = (request.review, std::sync::OnceLock::new());
    let work = |cancel: &Cancel| {
        // Ctrl-C may strike while the progress is shown.
        let show = |done, all| {
            if let Some(Err(cause)) = Python::try_attach(|py| progress.call1(py, (done, all))) {
                failed.get_or_init(|| cause);
                cancel.cancel();
            }
        };
        request.answer(&Asked::new(&engine.0, rules, voice, cancel).within(&limits), &show)
    };
    let standings = run(py, &entrants, work)?.map_err(refusal_for(voice))?;
    failed.into_inner().map_or(Ok(()), Err)?;
    let pages = standings.players.iter().filter(|_| has_pages).map(|it| standings.page(it, voice));
    Ok((pythonize(py, &standings)?, standings.text(voice), pages.collect()))
}

/// The picture of a board, with a ring on each of the `marked` cells.
#[pyfunction]
pub(crate) fn board_svg(record: &Record, marked: Vec<String>, fields: &Fields) -> PyResult<String> {
    let cells = record.rules().reading_order().filter(|it| marked.contains(&it.to_string()));
    Ok(judging::board_svg(
        record.0.position(),
        &cells.collect::<Vec<Cell>>(),
        None,
        voice_of(fields)?,
    ))
}
