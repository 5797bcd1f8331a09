//! Many boards to one table of numbers.

use inarow::batch::map_in_order;
use inarow::training::Opponent;
use inarow::words::Say;
use inarow::{Cancel, Cell, Position, Solution, Solver, Verdict};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::arguments::{Fields, Reading};
use crate::engine::Engine;
use crate::errors::{count, parse, value_error};
use crate::interrupt::{interruptible, interruptible_unless};
use crate::record::{Record, read_cells, write_cells};

/// In place of the outcome and score of a move that cannot be played, as in the Pons protocol.
pub(crate) const ILLEGAL: i16 = -1000;
/// In place of an outcome or score that is not proven.
pub(crate) const UNKNOWN: i16 = -999;
/// In place of plies or a best move that there are none of.
pub(crate) const NONE: i16 = -1;
/// How many boards the workers may be ahead of a slow one.
const WINDOW: usize = 8192;

#[derive(FromPyObject)]
pub(crate) enum Boards {
    /// The cells of one board after another.
    Cells(PyBackedBytes),
    List(Vec<Board>),
}

#[derive(FromPyObject)]
pub(crate) enum Board {
    Text(PyBackedStr),
    Record(Py<Record>),
}

/// The boards that a player without a search moves on in a moment.
const BRIEF: usize = 4096;

/// Boards stay in their compact form until their turn comes.
impl Boards {
    fn len(&self, reading: &Reading) -> usize {
        match self {
            Self::Cells(cells) => cells.len() / reading.rules.cells(),
            Self::List(list) => list.len(),
        }
    }

    fn position(&self, index: usize, reading: &Reading) -> PyResult<Position> {
        let (rules, size) = (reading.rules, reading.rules.cells());
        let position = match self {
            Self::Cells(cells) => read_cells(&cells[index * size..][..size], reading),
            Self::List(list) => match &list[index] {
                Board::Text(text) => {
                    inarow::Record::read(rules, text, &reading.options).map(|it| *it.position())
                }
                Board::Record(record) => Ok(*record.get().0.position()),
            },
        };
        position
            .map_err(|cause| value_error(format!("board {index}: {}", cause.say(reading.voice))))
    }

    pub(crate) fn positions(&self, reading: &Reading) -> PyResult<Vec<Position>> {
        (0..self.len(reading)).map(|index| self.position(index, reading)).collect()
    }
}

/// For each board a row of 16-bit numbers: the best move's index, then the outcome, plies
/// and score of the position, and with `moves` those three for every move of the game.
///
/// A bad board is reported before any is solved.
#[pyfunction]
pub(crate) fn solve_boards(
    engine: &Engine,
    fields: &Fields,
    boards: Boards,
    moves: bool,
) -> PyResult<Vec<u8>> {
    let (solver, mut query) = (engine.solver(fields)?, engine.query(fields)?);
    let (reading, method) =
        (Reading::of(fields)?, if moves { Solver::analyze } else { Solver::solve });
    interruptible(fields.py(), |cancel| {
        query.limits.cancel = Some(cancel.clone());
        let indices = || (0..boards.len(&reading)).take_while(|_| !cancel.is_cancelled());
        indices().try_for_each(|index| boards.position(index, &reading).map(drop))?;
        let work = |index| {
            let position = boards.position(index, &reading)?;
            Ok(row(&position, &method(&solver, &position, &query), query.weak, moves))
        };
        let mut table = Vec::new();
        map_in_order(indices(), solver.threads(), WINDOW, work, |row: PyResult<Vec<i16>>| {
            row.map(|row| table.extend(row.into_iter().flat_map(i16::to_ne_bytes)))
        })?;
        Ok(table)
    })?
}

/// A player's action on each board, as 16-bit numbers.
#[pyfunction]
pub(crate) fn best_moves(
    engine: &Engine,
    fields: &Fields,
    boards: Boards,
    player: &str,
    seed: i128,
) -> PyResult<Vec<u8>> {
    let opponent = Opponent { spec: parse(player)?, solver: engine.solver(fields)? };
    let (limits, seed) = (engine.query(fields)?.limits, count("seed", seed)?);
    let positions = boards.positions(&Reading::of(fields)?)?;
    let choose = |cancel: &Cancel| opponent.choose(&positions, seed, &limits.with_cancel(cancel));
    let moves = interruptible_unless(is_brief(&opponent, positions.len()), fields.py(), choose)?;
    let rules = opponent.solver.rules();
    let action = |cell: Option<Cell>| cell.map_or(NONE, |it| it.move_index(rules) as i16);
    Ok(moves.into_iter().map(action).flat_map(i16::to_ne_bytes).collect())
}

/// Whether `opponent` moves on so many boards before anyone could press Ctrl-C.
pub(crate) fn is_brief(opponent: &Opponent, boards: usize) -> bool {
    !opponent.spec.searches() && boards <= BRIEF
}

/// For each board the side to move and the cells: 1 for x, 2 for o.
#[pyfunction]
pub(crate) fn read_boards(fields: &Fields, boards: Boards) -> PyResult<Vec<u8>> {
    Ok(boards.positions(&Reading::of(fields)?)?.iter().flat_map(board_row).collect())
}

pub(crate) fn board_row(position: &Position) -> impl Iterator<Item = u8> {
    [position.to_move() as u8 + 1].into_iter().chain(write_cells(position))
}

/// The numbers of one position, and perhaps of its `moves`.
pub(crate) fn row(position: &Position, solution: &Solution, weak: bool, moves: bool) -> Vec<i16> {
    let slots = if moves { position.rules().move_names().count() } else { 0 };
    let numbers = |verdict: Verdict| {
        let outcome = verdict.outcome().map(|outcome| outcome as i16);
        let score = if weak { outcome } else { verdict.pons_score(position).map(|it| it as i16) };
        let plies = verdict.plies().map_or(NONE, |plies| plies as i16);
        [outcome.unwrap_or(UNKNOWN), plies, score.unwrap_or(UNKNOWN)]
    };
    let mut moves = vec![[ILLEGAL, NONE, ILLEGAL]; slots];
    for &(cell, verdict) in &solution.moves {
        moves[cell.move_index(position.rules())] = numbers(verdict);
    }
    let best = solution.best.map_or(NONE, |cell| cell.move_index(position.rules()) as i16);
    [&[best][..], &numbers(solution.verdict), moves.as_flattened()].concat()
}
