//! The `diagram` notation: the rows from the top, as in `.x./.o./oxx`.

use super::error::{BoardFault, Extent, Form, ParseError};
use super::{is_padding, read_stone, write_stone};
use crate::{Cell, Position, Rules, Side};

const EMPTY: char = '.';

pub(super) fn fits(text: &str) -> bool {
    text.chars().all(|it| it == '/' || is_padding(it) || read_stone(it, EMPTY).is_some())
}

/// The cells in reading order. A line break also ends a row, so that a board can be pasted.
pub(super) fn read(rules: Rules, text: &str) -> Result<Vec<Option<Side>>, ParseError> {
    let rows = text.split(['/', '\n']).filter(|row| !row.chars().all(is_padding));
    let rows = rows.map(read_row).collect::<Result<Vec<_>, _>>()?;
    from_rows(rules, &rows, Form::Diagram)
}

/// Joins the rows of a board, provided that it has the size of `rules`.
pub(super) fn from_rows(
    rules: Rules,
    rows: &[Vec<Option<Side>>],
    form: Form,
) -> Result<Vec<Option<Side>>, ParseError> {
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let cells = rows[index].len();
        return Err(BoardFault::RaggedRow { form, row: index + 1, cells, expected: width }.into());
    }
    if (width, height) != (rules.width(), rules.height()) {
        return Err(Extent::Sides { form, width, height }.against(rules).into());
    }
    Ok(rows.concat())
}

fn read_row(row: &str) -> Result<Vec<Option<Side>>, ParseError> {
    let stone = |letter| {
        read_stone(letter, EMPTY).ok_or_else(|| BoardFault::NotInDiagram { letter }.into())
    };
    row.chars().filter(|&letter| !is_padding(letter)).map(stone).collect()
}

impl Position {
    /// The board in `diagram` notation.
    ///
    /// ```
    /// assert_eq!(inarow_core::Position::new(inarow_core::Rules::TICTACTOE).diagram(), ".../.../...");
    /// ```
    pub fn diagram(&self) -> String {
        let row = |row| {
            let cells = (0..self.rules().width()).map(|column| Cell::new(column, row));
            cells.map(|cell| write_stone(self.at(cell), EMPTY)).collect::<String>()
        };
        (0..self.rules().height()).rev().map(row).collect::<Vec<_>>().join("/")
    }
}
