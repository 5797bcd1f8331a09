//! The `uci` notation: a row of the UCI Connect Four or tic-tac-toe data set.

use super::error::{Extent, Fault, Form, ParseError};
use super::{fields, write_stone};
use crate::excerpt::excerpt;
use crate::{Cell, Position, Rules, Side};

const EMPTY: char = 'b';

/// Whether `text` is meant as such a row, be it of the right size or not.
pub(super) fn fits(text: &str, rules: Rules) -> bool {
    let mut cells = without_class(text).peekable();
    // Stones with nothing but blanks between them are a diagram.
    let listed = text.contains([',', ';', '\t', EMPTY, 'B']);
    // Empty cells between commas, or rows on lines of their own, are a spreadsheet's grid.
    let is_grid = text.contains(['/', '\n']) && text.lines().count() == rules.height()
        || text.split(',').count() == rules.cells() && fields(text).count() < rules.cells();
    cells.peek().is_some() && cells.all(|field| stone(field).is_some()) && listed && !is_grid
}

/// The cells in reading order.
pub(super) fn read(rules: Rules, text: &str) -> Result<Vec<Option<Side>>, ParseError> {
    let read_cell = |field| stone(field).ok_or_else(|| Fault::NotInUci { text: excerpt(field) });
    let stones = without_class(text).map(read_cell).collect::<Result<Vec<_>, _>>()?;
    if stones.len() != rules.cells() {
        return Err(Extent::Cells { form: Form::Row, cells: stones.len() }.against(rules));
    }
    Ok(rules.reading_order().map(|cell| stones[index(rules, cell)]).collect())
}

pub(super) fn write(position: &Position) -> String {
    let rules = position.rules();
    let mut cells: Vec<Cell> = rules.reading_order().collect();
    tiny_sort::stable::sort_by_key(&mut cells, |&cell| index(rules, cell));
    let letters = cells.iter().map(|&cell| write_stone(position.at(cell), EMPTY).to_string());
    letters.collect::<Vec<_>>().join(",")
}

/// Dropped stones are listed column by column from the bottom, placed ones in reading order.
fn index(rules: Rules, cell: Cell) -> usize {
    if rules.gravity() {
        cell.column() * rules.height() + cell.row()
    } else {
        cell.move_index(rules)
    }
}

fn without_class(text: &str) -> impl Iterator<Item = &str> {
    let mut cells = fields(text);
    let last = cells.next_back().filter(|field| stone(field).is_some());
    cells.chain(last)
}

fn stone(field: &str) -> Option<Option<Side>> {
    match field.parse::<char>().ok()?.to_ascii_lowercase() {
        'x' => Some(Some(Side::X)),
        'o' => Some(Some(Side::O)),
        other => (other == EMPTY).then_some(None),
    }
}
