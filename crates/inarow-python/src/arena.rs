//! The games behind Gymnasium's environments.

use std::sync::Arc;

use inarow::player::Contestant;
use inarow::training::{self, Episode, Opponent, Replier};
use inarow::words::Say;
use inarow::{Cancel, Game, Limits, Outcome, Position, Rules, Side, Solver};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::agent::{Player, entrants};
use crate::arguments::{Fields, read};
use crate::batch::is_brief;
use crate::engine::Engine;
use crate::errors::{VOICE, parse, refusal, value_error};
use crate::interrupt::{interruptible_unless, on_this_thread};
use crate::record::Record;

/// A game's diagram, and whether x is to move and the learner is x; its reward, and its forfeit.
type Saved = (String, bool, bool, Option<i8>, bool);

#[pyclass(module = "inarow._core")]
pub(crate) struct Arena {
    arena: training::Arena,
    opponent: Contestant,
    solver: Arc<Solver>,
    rules: Rules,
    limits: Limits,
    /// False before the first reset, and after a step that was interrupted.
    is_running: bool,
}

#[pymethods]
impl Arena {
    #[new]
    fn new(
        engine: &Engine,
        fields: &Fields,
        opponent: Player,
        side: Option<&str>,
        games: usize,
    ) -> PyResult<Self> {
        let (solver, limits) = (engine.solver(fields)?, engine.query(fields)?.limits);
        let (rules, entrant) = (solver.rules(), entrants(vec![opponent], read(fields)?).remove(0));
        let opponent = entrant.started(rules, limits.time).map_err(refusal)?;
        let arena = training::Arena::new(rules, side.map(parse).transpose()?, games);
        Ok(Self { arena, opponent, solver, rules, limits, is_running: false })
    }

    /// Begins the `chosen` games anew.
    fn reset(&mut self, py: Python<'_>, seed: u64, chosen: Vec<bool>) -> PyResult<()> {
        if chosen.contains(&false) {
            self.check_running()?;
        }
        self.advance(py, |arena, opponent| arena.reset(&chosen, seed, opponent)).map(drop)
    }

    /// Plays the `actions` and their replies, and says why the opponent forfeited, if it did.
    fn step(&mut self, py: Python<'_>, actions: Vec<i64>) -> PyResult<Option<String>> {
        let games = self.arena.episodes.len();
        if actions.len() != games {
            return Err(value_error(format!("{} actions for {games} games", actions.len())));
        }
        let actions: Vec<usize> =
            actions.into_iter().map(|action| action.try_into().unwrap_or(usize::MAX)).collect();
        self.check_running()?;
        self.advance(py, |arena, opponent| arena.step(&actions, opponent))
    }

    /// All that `restore` needs, unless no game is running.
    fn save(&self) -> Option<(u64, Vec<Saved>)> {
        let saved = |it: &Episode| {
            let [x_moves, is_x] = [it.position.to_move(), it.side].map(|side| side == Side::X);
            (it.position.diagram(), x_moves, is_x, it.outcome.map(|it| it as i8), it.is_forfeit)
        };
        self.is_running.then(|| (self.arena.seed, self.arena.episodes.iter().map(saved).collect()))
    }

    fn restore(&mut self, seed: u64, games: Vec<Saved>) -> PyResult<()> {
        let side = |is_x| if is_x { Side::X } else { Side::O };
        let episode = |(diagram, x_moves, is_x, reward, is_forfeit): Saved| {
            let cells = diagram
                .chars()
                .filter(|&it| it != '/')
                .map(|it| (it != '.').then(|| side(it == 'x')));
            let position =
                Position::composed(self.rules, cells, Some(side(x_moves))).map_err(refusal)?;
            let outcome = [Outcome::Loss, Outcome::Draw, Outcome::Win]
                .into_iter()
                .find(|&it| Some(it as i8) == reward);
            Ok(Episode { position, side: side(is_x), outcome, is_forfeit })
        };
        self.arena.episodes = games.into_iter().map(episode).collect::<PyResult<_>>()?;
        (self.arena.seed, self.is_running) = (seed, true);
        Ok(())
    }

    /// For all games: their planes, their masks, and each one's reward, end and forfeit.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<[Bound<'py, PyByteArray>; 3]> {
        self.check_running()?;
        let (episodes, rules) = (&self.arena.episodes, self.rules);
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
        Ok(self.arena.episodes.iter().map(|game| Record(game.position.into())).collect())
    }
}

impl Arena {
    /// Does `work` with the opponent, and gives its first forfeit in words.
    fn advance(
        &mut self,
        py: Python<'_>,
        work: impl FnOnce(&mut training::Arena, &mut Replier) + Send,
    ) -> PyResult<Option<String>> {
        let (arena, mut forfeits) = (&mut self.arena, Vec::new());
        self.is_running = false;
        match &self.opponent {
            Contestant::Engine(spec) => {
                let opponent = Opponent { spec: spec.clone(), solver: Arc::clone(&self.solver) };
                interruptible_unless(is_brief(&opponent, arena.episodes.len()), py, |cancel| {
                    let limits = self.limits.clone().with_cancel(cancel);
                    work(arena, &mut |positions, seed| opponent.choose(positions, seed, &limits));
                })
            }
            Contestant::Agent(agent) => on_this_thread(py, |cancel: &Cancel| {
                work(arena, &mut |positions, _| {
                    let games: Vec<inarow::Record> =
                        positions.iter().map(|&it| it.into()).collect();
                    let moves = agent.moves(
                        &games.iter().collect::<Vec<_>>(),
                        &Limits::none().with_cancel(cancel),
                    );
                    moves
                        .into_iter()
                        .flatten()
                        .map(|it| it.map_err(|it| forfeits.push(it)).ok())
                        .collect()
                });
            }),
        }?;
        // A game that ends before the learner has moved is no episode.
        if let Some(forfeit) = forfeits.iter().find(|it| !it.position.contains('x')) {
            return Err(refusal(forfeit.clone()));
        }
        self.is_running = true;
        Ok(forfeits.first().map(|it| it.say(VOICE)))
    }

    fn check_running(&self) -> PyResult<()> {
        let needs_reset = || PyRuntimeError::new_err("no game is running: call reset()");
        self.is_running.then_some(()).ok_or_else(needs_reset)
    }
}
