//! The games behind Gymnasium's environments.

use inarow::training::{self, Opponent};
use inarow::{Game, Limits, Rules};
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
    arena: training::Arena,
    rules: Rules,
    limits: Limits,
    is_brief: bool,
    /// False before the first reset, and after a step that was interrupted.
    is_running: bool,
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
        let (rules, is_brief) = (opponent.solver.rules(), is_brief(&opponent, games));
        let arena = training::Arena::new(opponent, side, games);
        Ok(Self { arena, rules, limits, is_brief, is_running: false })
    }

    fn reset(&mut self, py: Python<'_>, seed: u64, chosen: Vec<bool>) -> PyResult<()> {
        if chosen.contains(&false) {
            self.check_running()?;
        }
        self.advance(py, |arena, limits| arena.reset(&chosen, seed, limits))
    }

    fn step(&mut self, py: Python<'_>, actions: Vec<i64>) -> PyResult<()> {
        let games = self.arena.episodes().len();
        if actions.len() != games {
            return Err(value_error(format!("{} actions for {games} games", actions.len())));
        }
        let actions: Vec<usize> =
            actions.into_iter().map(|action| action.try_into().unwrap_or(usize::MAX)).collect();
        self.check_running()?;
        self.advance(py, |arena, limits| arena.step(&actions, limits))
    }

    /// For all games: their planes, their masks, and each one's reward, end and forfeit.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<[Bound<'py, PyByteArray>; 3]> {
        self.check_running()?;
        let (episodes, rules) = (self.arena.episodes(), self.rules);
        let actions = if rules.gravity() { rules.width() } else { rules.cells() };
        let mut planes = Vec::with_capacity(episodes.len() * rules.cells() * 2);
        let (mut masks, mut ends) = (vec![0; episodes.len() * actions], Vec::new());
        for (game, mask) in episodes.iter().zip(masks.chunks_mut(actions)) {
            for stone in rules.reading_order().map(|cell| game.position.at(cell)) {
                planes.extend([game.side, !game.side].map(|side| u8::from(stone == Some(side))));
            }
            mask.fill(game.outcome.is_some().into());
            game.position.moves().for_each(|cell| mask[cell.move_index(rules)] = 1);
            let reward = game.outcome.map_or(0, |outcome| outcome as i8).cast_unsigned();
            ends.extend([reward, game.outcome.is_some().into(), game.is_forfeit.into()]);
        }
        Ok([planes, masks, ends].map(|bytes| PyByteArray::new(py, &bytes)))
    }

    fn records(&self) -> PyResult<Vec<Record>> {
        self.check_running()?;
        Ok(self.arena.episodes().iter().map(|game| Record(game.position.into())).collect())
    }
}

impl Arena {
    fn advance(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(&mut training::Arena, &Limits) + Send,
    ) -> PyResult<()> {
        let (arena, limits) = (&mut self.arena, self.limits.clone());
        self.is_running = false;
        interruptible_unless(self.is_brief, py, |it| work(arena, &limits.with_cancel(it)))?;
        self.is_running = true;
        Ok(())
    }

    fn check_running(&self) -> PyResult<()> {
        let needs_reset = || PyRuntimeError::new_err("no game is running: call reset()");
        self.is_running.then_some(()).ok_or_else(needs_reset)
    }
}
