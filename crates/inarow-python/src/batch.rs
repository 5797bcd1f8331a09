//! Many boards to one table of numbers.

use inarow::batch::map_in_order;
use inarow::notation::ReadOptions;
use inarow::words::Say;
use inarow::{Position, Query, Rules, Solution, Solver, Verdict};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::arguments::{ReadingArg, RulesArg, read_cells, write_cells};
use crate::errors::{VOICE, value_error};
use crate::interrupt::is_wanted;
use crate::record::Record;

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

/// Boards of one game, which stay in their compact form until their turn comes.
pub(crate) struct Batch {
    pub(crate) boards: Boards,
    pub(crate) rules: Rules,
    pub(crate) reading: ReadOptions,
}

impl Batch {
    /// For each board a row of 16-bit numbers: the best move's index, then the outcome, plies
    /// and score of the position, and with `moves` those three for every move of the game.
    ///
    /// A bad board is reported before any is solved.
    pub(crate) fn solve(
        &self,
        solver: &Solver,
        query: &Query,
        moves: bool,
    ) -> Result<Vec<u8>, String> {
        let indices = || (0..self.len()).take_while(|_| is_wanted(&query.limits));
        indices().try_for_each(|index| self.position(index).map(drop))?;

        let method = if moves { Solver::analyze } else { Solver::solve };
        let work = |index| {
            let position = self.position(index)?;
            Ok(row(&position, &method(solver, &position, query), query.weak, moves))
        };
        let mut table = Vec::new();
        map_in_order(
            indices(),
            solver.threads(),
            WINDOW,
            work,
            |row: Result<Vec<i16>, String>| {
                row.map(|row| table.extend(row.into_iter().flat_map(i16::to_ne_bytes)))
            },
        )?;
        Ok(table)
    }

    pub(crate) fn positions(&self) -> PyResult<Vec<Position>> {
        (0..self.len()).map(|index| self.position(index).map_err(value_error)).collect()
    }

    fn len(&self) -> usize {
        match &self.boards {
            Boards::Cells(cells) => cells.len() / self.rules.cells(),
            Boards::List(list) => list.len(),
        }
    }

    fn position(&self, index: usize) -> Result<Position, String> {
        let (rules, size) = (self.rules, self.rules.cells());
        let position = match &self.boards {
            Boards::Cells(cells) => {
                read_cells(rules, &cells[index * size..][..size], &self.reading)
            }
            Boards::List(list) => match &list[index] {
                Board::Text(text) => {
                    inarow::Record::read(rules, text, &self.reading).map(|game| *game.position())
                }
                Board::Record(record) => Ok(*record.get().0.position()),
            },
        };
        position.map_err(|cause| format!("board {index}: {}", cause.say(VOICE)))
    }
}

/// For each board the side to move and the cells: 1 for x, 2 for o.
#[pyfunction]
pub(crate) fn read_boards(
    rules: RulesArg,
    boards: Boards,
    reading: ReadingArg,
) -> PyResult<Vec<u8>> {
    let positions = Batch { boards, rules: rules.get()?, reading: reading.get()? }.positions()?;
    Ok(positions.iter().flat_map(board_row).collect())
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
