//! The games behind Gymnasium's environments.

use inarow::training::{self, Opponent, Turn};
use inarow::{Game, Limits, Side};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arguments::Fields;
use crate::batch::is_brief;
use crate::engine::Engine;
use crate::errors::{parse, value_error};
use crate::interrupt::interruptible_unless;
use crate::record::Record;

#[pyclass(module = "inarow._core")]
pub(crate) struct Arena {
    opponent: Opponent,
    side: Option<Side>,
    games: usize,
    limits: Limits,
    /// `None` before the first reset, and after a step that was interrupted.
    running: Option<training::Arena>,
}

#[pymethods]
impl Arena {
    #[new]
    fn new(
        engine: &Engine,
        fields: &Fields,
        opponent: &str,
        side: Option<&str>,
        games: usize,
    ) -> PyResult<Self> {
        let opponent = Opponent { spec: parse(opponent)?, solver: engine.solver(fields)? };
        let (side, limits) = (side.map(parse).transpose()?, engine.query(fields)?.limits);
        Ok(Self { opponent, side, games, limits, running: None })
    }

    fn reset(&mut self, py: Python<'_>, seed: u64, chosen: Vec<bool>) -> PyResult<()> {
        if chosen.contains(&false) {
            let mut arena = self.running.take().ok_or_else(needs_reset)?;
            return self.advance(py, |limits| {
                arena.reset(&chosen, seed, &limits);
                arena
            });
        }
        let (opponent, side, games) = (self.opponent.clone(), self.side, self.games);
        self.advance(py, |limits| training::Arena::new(opponent, side, games, seed, &limits))
    }

    fn step(&mut self, py: Python<'_>, actions: Vec<i64>) -> PyResult<()> {
        if actions.len() != self.games {
            return Err(value_error(format!("{} actions for {} games", actions.len(), self.games)));
        }
        let actions: Vec<usize> =
            actions.into_iter().map(|action| action.try_into().unwrap_or(usize::MAX)).collect();
        let mut arena = self.running.take().ok_or_else(needs_reset)?;
        self.advance(py, |limits| {
            arena.step(&actions, &limits);
            arena
        })
    }

    /// For all games: their planes, their masks, and each one's reward, end and forfeit.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<[Bound<'py, PyByteArray>; 3]> {
        let turns = self.turns()?;
        let rules = self.opponent.solver.rules();
        let actions = if rules.gravity() { rules.width() } else { rules.cells() };
        let mut planes = Vec::with_capacity(turns.len() * rules.cells() * 2);
        let (mut masks, mut ends) = (vec![0; turns.len() * actions], Vec::new());
        for (turn, mask) in turns.iter().zip(masks.chunks_mut(actions)) {
            for stone in rules.reading_order().map(|cell| turn.position.at(cell)) {
                planes.extend([turn.side, !turn.side].map(|side| u8::from(stone == Some(side))));
            }
            mask.fill(turn.outcome.is_some().into());
            turn.position.moves().for_each(|cell| mask[cell.move_index(rules)] = 1);
            let reward = turn.outcome.map_or(0, |outcome| outcome as i8).cast_unsigned();
            ends.extend([reward, turn.outcome.is_some().into(), turn.is_forfeit.into()]);
        }
        Ok([planes, masks, ends].map(|bytes| PyByteArray::new(py, &bytes)))
    }

    fn records(&self) -> PyResult<Vec<Record>> {
        Ok(self.turns()?.iter().map(|turn| Record(turn.position.into())).collect())
    }
}

impl Arena {
    fn advance(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(Limits) -> training::Arena + Send,
    ) -> PyResult<()> {
        let is_brief = is_brief(&self.opponent, self.games);
        let limits = self.limits.clone();
        self.running = Some(interruptible_unless(is_brief, py, |it| work(limits.with_cancel(it)))?);
        Ok(())
    }

    fn turns(&self) -> PyResult<&[Turn]> {
        Ok(self.running.as_ref().ok_or_else(needs_reset)?.turns())
    }
}

fn needs_reset() -> PyErr {
    PyRuntimeError::new_err("no game is running: call reset()")
}
