//! Moves as programs number them: actions, and points counted from the top left.

use super::error::{Fault, ParseError};
use super::moves::{play_cell, play_one};
use crate::{Cell, Record, Rules};

/// Plays a column, or a cell in reading order, counted from 0. Messages count from `first`.
pub(super) fn play_action(
    record: &mut Record,
    action: i32,
    first: usize,
) -> Result<(), ParseError> {
    let rules = record.position().rules();
    if rules.gravity() {
        return play_one(record, &action.saturating_add(first as i32).to_string(), first);
    }
    let width = rules.width() as i32;
    play_cell(record, cell_at(rules, action % width, action / width))
}

/// The game whose moves are these columns and rows, counted from 0 at the top left.
pub(super) fn play_points(
    rules: Rules,
    mut points: impl Iterator<Item = (i32, i32)>,
) -> Result<Record, ParseError> {
    let mut record = Record::new(rules);
    points.try_for_each(|(column, row)| play_cell(&mut record, cell_at(rules, column, row)))?;
    Ok(record)
}

/// The cell in a column and a row, counted from 0 at the top left.
pub(super) fn cell_at(rules: Rules, column: i32, row: i32) -> Result<Cell, ParseError> {
    let (width, height) = (rules.width(), rules.height());
    if (0..width as i32).contains(&column) && (0..height as i32).contains(&row) {
        return Ok(Cell::new(column as usize, height - 1 - row as usize));
    }
    let [column, row] = [column, row].map(|it| it.saturating_add(1));
    Err(Fault::Outside { column, row, width, height }.into())
}
