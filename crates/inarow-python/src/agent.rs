//! Python's functions as players, and programs as Python's functions.

use std::sync::Arc;
use std::time::Duration;

use inarow::player::{Agent, Cause, Contestant, Forfeit, PlayerSpec, Reply, Spot, View};
use inarow::{Cancel, Limits};
use inarow_api::matches::{Entrant, MoveTime};
use inarow_api::options::LimitOptions;
use pyo3::prelude::*;

use crate::arguments::{Fields, Reading, read, rules_of};
use crate::batch::{Boards, NONE};
use crate::errors::refusal;
use crate::interrupt::{call_back, interruptible, on_this_thread};
use crate::record::Record;

/// A player as Python hands it over.
#[derive(FromPyObject)]
pub(crate) enum Player {
    Named(String),
    /// A name and the words of a command.
    Command(String, Vec<String>),
    Function(Function),
}

/// A name, the object that asks the function, and whether that is batched.
#[derive(FromPyObject)]
pub(crate) struct Function(String, Py<PyAny>, bool);

/// A function with its time for a move.
struct Timed(Function, Option<Duration>);

/// The class `Said` of `_asker.py`.
#[derive(FromPyObject)]
struct Said {
    text: String,
    spot: Option<Vec<i64>>,
    value: Option<f64>,
    changed_board: bool,
    traceback: Option<String>,
    overdue: Option<f64>,
}

impl Said {
    fn reply(self, game: &inarow::Record) -> Result<Reply, Forfeit> {
        let Self { text, spot, value, changed_board, traceback, overdue } = self;
        let spot = spot.as_deref().and_then(spot_of);
        let cause = match (overdue, &traceback) {
            (Some(seconds), _) => Cause::Timeout { seconds, is_first: false },
            (None, Some(_)) => Cause::Exception { error: text },
            _ if spot.is_none() && value.is_none() => Cause::Nonsense { answer: text },
            _ => return Ok(Reply { spot, value, nodes: None, text, changed_board }),
        };
        let mut forfeit = Forfeit::new(cause, game.position());
        forfeit.printed = traceback.unwrap_or_default();
        Err(forfeit)
    }
}

fn spot_of(numbers: &[i64]) -> Option<Spot> {
    match *numbers {
        [action] => Some(Spot::Action(action)),
        [row, column] => Some(Spot::Place(row, column)),
        _ => None,
    }
}

impl Agent for Timed {
    fn name(&self) -> String {
        self.0.0.clone()
    }

    fn is_batched(&self) -> bool {
        self.0.2
    }

    fn replies(
        &self,
        games: &[&inarow::Record],
        limits: &Limits,
    ) -> Option<Vec<Result<Reply, Forfeit>>> {
        let records: Vec<_> = games.iter().map(|&game| Record(game.clone())).collect();
        let [own, most] = [self.1, limits.time].map(|time| time.map(|it| it.as_secs_f64()));
        let said: Vec<Said> =
            call_back(|py| self.0.1.call_method1(py, "ask", (records, own, most))?.extract(py))?;
        Some(said.into_iter().zip(games).map(|(said, game)| said.reply(game)).collect())
    }

    fn shown(&self, view: View) -> Option<Arc<dyn Agent>> {
        let view = (view.upside_down, view.transposed, view.plays.map(|it| it.to_string()));
        let other: Option<Function> =
            call_back(|py| self.0.1.call_method1(py, "shown", view)?.extract(py))?;
        Some(Arc::new(Self(other?, self.1)))
    }
}

pub(crate) fn entrants(players: Vec<Player>, time: MoveTime) -> Vec<Entrant> {
    let entrant = |player| match player {
        Player::Named(name) => Entrant::Named(name),
        Player::Command(name, words) => Entrant::Command(name, words),
        Player::Function(function) => Entrant::Own(Arc::new(Timed(function, time.move_time))),
    };
    players.into_iter().map(entrant).collect()
}

/// Runs `work` with these `entrants`: on this thread if one is a function.
pub(crate) fn run<T: Send>(
    py: Python<'_>,
    entrants: &[Entrant],
    work: impl FnOnce(&Cancel) -> T + Send,
) -> PyResult<T> {
    let calls_back = entrants.iter().any(|it| matches!(it, Entrant::Own(_)));
    if calls_back { on_this_thread(py, work) } else { interruptible(py, work) }
}

/// A running program, which ends with this object.
#[pyclass(frozen, module = "inarow._core")]
pub(crate) struct Program(Contestant);

#[pymethods]
impl Program {
    #[new]
    fn new(player: Player, fields: &Fields) -> PyResult<Self> {
        let LimitOptions { time, seconds, .. } = read(fields)?;
        let time = time.or(seconds.and_then(|it| Duration::try_from_secs_f64(it).ok()));
        let entrant = entrants(vec![player], MoveTime::default()).remove(0);
        entrant.started(rules_of(fields)?, time).map(Self).map_err(refusal)
    }

    /// Its action on each board, or -1 where the game is over.
    fn actions(&self, fields: &Fields, boards: Boards) -> PyResult<Vec<i16>> {
        let positions = boards.positions(&Reading::of(fields)?)?;
        let ask = |cancel: &Cancel| {
            let limits = Limits::none().with_cancel(cancel);
            let action = |position: &inarow::Position| {
                let agent = self.0.agent().filter(|_| !position.is_over());
                let cell = agent.and_then(|it| it.moves(&[&(*position).into()], &limits)?.pop());
                Ok(cell.transpose()?.map_or(NONE, |it| it.move_index(position.rules()) as i16))
            };
            positions.iter().map(action).collect::<Result<_, Forfeit>>()
        };
        on_this_thread(fields.py(), ask)?.map_err(refusal)
    }
}

/// Whether a player's name has the form `run:COMMAND`.
#[pyfunction]
pub(crate) fn is_command(player: &str) -> bool {
    PlayerSpec::command_of(player).is_some()
}

/// How many of these actions, or rows and columns, are legal in the numbering that suits them best.
#[pyfunction]
pub(crate) fn legal_at_best(moves: Vec<(Py<Record>, Vec<i64>)>) -> usize {
    let placed = |(game, numbers): &(Py<Record>, Vec<i64>)| {
        Some((*game.get().0.position(), spot_of(numbers)?))
    };
    inarow::judge::legal_at_best(&moves.iter().filter_map(placed).collect::<Vec<_>>())
}
