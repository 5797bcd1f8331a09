//! A solver, and everything that searches with it. Its positions have to be of its own game.
//!
//! An answer is the JSON of its type in `inarow-api`.

use std::sync::Arc;
use std::time::Duration;

use inarow::player::{Player, PlayerSpec};
use inarow::training::Opponent;
use inarow::{Cell, Limits, Query};
use inarow_api::Refusal;
use inarow_api::answers::{Solved, SolvedMove};
use inarow_api::lessons::Searched;
use pyo3::prelude::*;
use serde::Serialize;

use crate::arguments::{LimitsArg, ReadingArg, ResourcesArg, RulesArg, voice};
use crate::batch::{Batch, Boards, NONE};
use crate::errors::{count, parse, refusal, value_error};
use crate::interrupt::{interruptible, interruptible_unless};
use crate::record::Record;

/// The boards that a player without a search moves on in a moment.
const BRIEF: usize = 4096;

#[pyclass(frozen, module = "inarow._core")]
pub(crate) struct Solver(pub(crate) Arc<inarow::Solver>);

#[pymethods]
impl Solver {
    #[new]
    fn new(rules: RulesArg, resources: ResourcesArg) -> PyResult<Self> {
        let solver = inarow::Solver::new(rules.get()?, &resources.get()?);
        Ok(Self(Arc::new(solver.map_err(|cause| refusal(Refusal::from(cause)))?)))
    }

    /// The solution, and with `moves` the value of each legal move.
    fn solve(
        &self,
        py: Python<'_>,
        record: &Record,
        limits: LimitsArg,
        weak: bool,
        line: bool,
        moves: bool,
    ) -> PyResult<String> {
        let position = record.0.position();
        let method = if moves { inarow::Solver::analyze } else { inarow::Solver::solve };
        json(&interruptible(py, limits.get()?, |limits| {
            let query = query(limits, weak, line);
            let found = method(&self.0, position, &query);
            (Solved::new(position, &query, &found), SolvedMove::all(record.rules(), &found))
        })?)
    }

    /// The finding on a part of the proof of `root`, after at most `time`.
    fn solve_part(
        &self,
        py: Python<'_>,
        root: &Record,
        part: &str,
        time: Duration,
    ) -> PyResult<String> {
        let part = serde_json::from_str(part).map_err(value_error)?;
        let work = |limits| self.0.solve_part(root.0.position(), &part, time, &limits);
        json(&interruptible(py, Limits::none(), work)?.map_err(value_error)?)
    }

    fn batch(
        &self,
        py: Python<'_>,
        boards: Boards,
        reading: ReadingArg,
        limits: LimitsArg,
        weak: bool,
        moves: bool,
    ) -> PyResult<Vec<u8>> {
        let batch = Batch { boards, rules: self.0.rules(), reading: reading.get()? };
        let work = |limits| batch.solve(&self.0, &query(limits, weak, false), moves);
        interruptible(py, limits.get()?, work)?.map_err(value_error)
    }

    /// The choice of a player such as `best` or `beam:depth=8,width=3`.
    fn search(
        &self,
        py: Python<'_>,
        record: &Record,
        limits: LimitsArg,
        player: &str,
        seed: i128,
    ) -> PyResult<String> {
        let spec: PlayerSpec = parse(player)?;
        let mut player = Player::with_solver(&spec, Arc::clone(&self.0), count("seed", seed)?);
        let choose = |limits| player.choose(record.0.position(), &limits);
        json(&Searched::of_choice(
            spec.to_string(),
            record.0.position(),
            &interruptible(py, limits.get()?, choose)?,
        ))
    }

    /// A player's action on each board, as 16-bit numbers.
    fn best_moves(
        &self,
        py: Python<'_>,
        boards: Boards,
        reading: ReadingArg,
        limits: LimitsArg,
        player: &str,
        seed: i128,
    ) -> PyResult<Vec<u8>> {
        let (rules, seed, opponent) =
            (self.0.rules(), count("seed", seed)?, self.opponent(player)?);
        let positions = Batch { boards, rules, reading: reading.get()? }.positions()?;
        let choose = |limits| opponent.choose(&positions, seed, &limits);
        let is_brief = is_brief(&opponent, positions.len());
        let moves = interruptible_unless(is_brief, py, limits.get()?, choose)?;
        let action = |cell: Option<Cell>| cell.map_or(NONE, |it| it.move_index(rules) as i16);
        Ok(moves.into_iter().map(action).flat_map(i16::to_ne_bytes).collect())
    }
}

impl Solver {
    pub(crate) fn opponent(&self, player: &str) -> PyResult<Opponent> {
        Ok(Opponent { spec: parse(player)?, solver: Arc::clone(&self.0) })
    }
}

/// Whether `opponent` moves on so many boards before anyone could press Ctrl-C.
pub(crate) fn is_brief(opponent: &Opponent, boards: usize) -> bool {
    opponent.is_quick() && boards <= BRIEF
}

pub(crate) fn query(limits: Limits, weak: bool, line: bool) -> Query {
    let mut query = Query::exact().with_limits(limits);
    (query.weak, query.line) = (weak, line);
    query
}

pub(crate) fn json(answer: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(answer).map_err(value_error)
}
