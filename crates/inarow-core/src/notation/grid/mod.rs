//! The one reader of boards, be they drawn, printed by a program or typed as a diagram.
//!
//! [`cells`] cuts the lines into cells, this module takes off the frame, and [`stones`] decides
//! what the symbols mean.

mod cells;
mod line;
mod stones;
mod symbols;
#[cfg(test)]
mod tests;

use super::ReadOptions;
use super::error::{Extent, Fault, Form, ParseError};
use crate::{Position, Rules};
pub(super) use line::Line;
use symbols::{BLANK, is_number, normal};

type Row = Vec<String>;

/// Reads a board whose rows, from the top, end in line breaks or `/`.
pub(super) fn read(
    rules: Rules,
    text: &str,
    options: &ReadOptions,
) -> Result<Position, ParseError> {
    let lines = text.split(['/', '\n', '\r']).filter(|line| !line.chars().all(super::is_padding));
    let lines: Vec<_> = lines.map(|line| Line::new(line, rules.width())).collect();
    if let [line] = &lines[..]
        && line.is_whole_board(rules)
    {
        return from_cells(rules, &line.cells, options);
    }
    let lines = without_rules(without_column_names(lines, rules), rules);
    let lines = without_padding(lines, rules.height());
    let is_framed = lines.iter().all(|line| line.begins_with_bar);
    let mut rows: Vec<Row> = lines.into_iter().map(|line| line.cells).collect();
    trim_sides(&mut rows, rules.width(), is_framed);
    from_rows(rules, &rows, Form::Diagram, options)
}

/// Reads a board from its rows. With dropped stones, empty rows at the top may be left out.
pub(super) fn from_rows(
    rules: Rules,
    rows: &[Row],
    form: Form,
    options: &ReadOptions,
) -> Result<Position, ParseError> {
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let cells = rows[index].len();
        return Err(Fault::RaggedRow { form, row: index + 1, cells, expected: width }.into());
    }
    // A few empty rows are more likely what is left of a board than an empty one.
    let has_stones = || rows.iter().flatten().any(|cell| *cell != rows[0][0]);
    let fits =
        height == rules.height() || rules.gravity() && height < rules.height() && has_stones();
    if width != rules.width() || !fits {
        return Err(Extent::Sides { form, width, height }.against(rules));
    }
    decide(rules, rows.iter().flatten(), options)
}

/// Reads a board from all of its cells in reading order.
pub(super) fn from_cells(
    rules: Rules,
    cells: &[String],
    options: &ReadOptions,
) -> Result<Position, ParseError> {
    if cells.len() != rules.cells() {
        return Err(Extent::Cells { form: Form::List, cells: cells.len() }.against(rules));
    }
    decide(rules, cells.iter(), options)
}

fn decide<'a>(
    rules: Rules,
    cells: impl Iterator<Item = &'a String> + Clone,
    options: &ReadOptions,
) -> Result<Position, ParseError> {
    // The letters e, R and Y are those of LLM-Game-Benchmark, where R begins.
    let usual_begins = cells.clone().any(|cell| cell == "e");
    let mut cells: Vec<String> = cells.map(|cell| normal(cell)).collect();
    if shows_own_numbers(&cells) && !rules.gravity() {
        cells.iter_mut().filter(|cell| is_number(cell)).for_each(|cell| *cell = BLANK.into());
    }
    stones::Board { rules, cells: &cells, usual_begins, options }.read()
}

/// Whether the free cells show their own numbers, from 0 or from 1.
fn shows_own_numbers(cells: &[String]) -> bool {
    let numbers = || cells.iter().enumerate().filter(|(_, cell)| is_number(cell));
    let is_beside_letters = cells.iter().all(|it| is_number(it) || it == "x" || it == "o");
    let counts_from = |first| numbers().all(|(index, cell)| cell.parse() == Ok(index + first));
    is_beside_letters && cells.len() > 3 && (counts_from(0) || counts_from(1))
}

fn without_column_names(mut lines: Vec<Line>, rules: Rules) -> Vec<Line> {
    let is_names = |lines: &[Line], index: Option<usize>| {
        let line = lines.get(index?).filter(|line| line.names_columns())?;
        // On a small board, `0 1 2` and `1 2 3` may also be rows.
        let may_be_row = line.is_row(rules) && !(rules.gravity() && line.len() > 3);
        let is_spare = lines.iter().filter(|it| !it.is_rule).count() > rules.height();
        index.filter(|_| is_spare || !may_be_row)
    };
    if let Some(first) = is_names(&lines, lines.iter().position(|it| !it.is_rule)) {
        lines.remove(first);
    }
    if let Some(last) = is_names(&lines, lines.iter().rposition(|it| !it.is_rule)) {
        lines.remove(last);
    }
    lines
}

/// A line of dashes is a row only where the other rows have such dashes for their empty cells.
fn without_rules(mut lines: Vec<Line>, rules: Rules) -> Vec<Line> {
    let rows: Vec<_> = lines.iter().filter(|line| !line.is_rule).collect();
    let (length, are_all) = (rows.first().map(|row| row.len()), rows.len() >= rules.height());
    let cells = rows.iter().flat_map(|row| &row.cells);
    let mut blanks: Vec<_> = cells.filter(|it| normal(it) == BLANK).map(|it| look(it)).collect();
    tiny_sort::stable::sort(&mut blanks);
    blanks.dedup();
    let is_row = |line: &Line| {
        let is_blank = |cell: &String| blanks.is_empty() || blanks.contains(&look(cell));
        !are_all && length.is_none_or(|it| it == line.len()) && line.cells.iter().all(is_blank)
    };
    lines.retain(|line| !line.is_rule || is_row(line));
    lines
}

/// Tall cells have a line of nothing but bars above and below each row.
fn without_padding(lines: Vec<Line>, height: usize) -> Vec<Line> {
    let (count, filled) = (lines.len(), lines.iter().filter(|line| !line.is_void()).count());
    let is_middle = |index: usize| count == 3 * height && index % 3 == 1;
    let is_kept = |(index, line): &(usize, Line)| {
        count <= height
            || !line.is_void()
            || filled < height && (is_middle(*index) || count != 3 * height)
    };
    lines.into_iter().enumerate().filter(is_kept).map(|(_, line)| line).collect()
}

/// The corners and crossings of a drawn grid count as one sign.
fn look(cell: &str) -> Option<char> {
    cell.trim().chars().next().map(|it| if symbols::is_box_drawing(it) { '+' } else { it })
}

/// Takes off what stands outside the bars of a frame, and the names of the rows.
fn trim_sides(rows: &mut [Row], width: usize, is_framed: bool) {
    // The bars of a frame say where the board ends, even if it is too narrow then.
    for (at_left, is_due) in [(true, is_framed), (false, is_framed), (true, false), (false, false)]
    {
        let place = |row: &Row| if at_left { 0 } else { row.len().saturating_sub(1) };
        let edge: Option<Vec<_>> = rows.iter().map(|row| row.get(place(row))).collect();
        let Some(edge) = edge else { return };
        let excess = rows.first().map_or(0, Vec::len).saturating_sub(width);
        // One spare empty cell is a separator at the end of the row.
        let is_spare = is_due || excess > usize::from(at_left);
        let is_outside = is_spare && edge.iter().all(|cell| cell.is_empty());
        if is_outside || excess > 0 && are_row_names(&edge) {
            for row in rows.iter_mut() {
                row.remove(place(row));
            }
        }
    }
}

fn are_row_names(cells: &[&String]) -> bool {
    let rank = |cell: &&String| match cell.trim_end_matches([':', '.']).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i32::from(letter.to_ascii_lowercase())),
        _ => normal(cell).parse().ok(),
    };
    let ranks: Option<Vec<i32>> = cells.iter().map(rank).collect();
    let steps_by =
        |ranks: &[i32], step| ranks.windows(2).all(|it| it[0].checked_add(step) == Some(it[1]));
    ranks.is_some_and(|ranks| ranks.len() >= 3 && (steps_by(&ranks, 1) || steps_by(&ranks, -1)))
}
