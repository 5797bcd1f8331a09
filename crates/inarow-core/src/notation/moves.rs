//! The `moves` and `moves0` notations: a game from the empty board.

use super::error::{Fault, ParseError};
use super::{fields, is_padding};
use crate::excerpt::excerpt;
use crate::{Cell, IllegalMove, Position, Record, Rules};

/// The digits that a spreadsheet keeps of a number.
const SPREADSHEET_DIGITS: usize = 15;

/// Writes moves in `moves` notation, with commas where the columns run past 9.
///
/// ```
/// use inarow_core::{Cell, Rules, notation::write_moves};
///
/// let moves = [Cell::new(3, 0), Cell::new(2, 0)];
/// assert_eq!(write_moves(Rules::CONNECT4, &moves), "43");
/// assert_eq!(write_moves(Rules::CONNECT4.with_size(12, 9)?, &moves), "4,3");
/// assert_eq!(write_moves(Rules::GOMOKU, &moves), "d1c1");
/// # Ok::<(), inarow_core::RulesError>(())
/// ```
pub fn write_moves(rules: Rules, moves: &[Cell]) -> String {
    write(rules, moves, 1)
}

/// Writes moves with the leftmost column numbered `first`.
pub(super) fn write(rules: Rules, moves: &[Cell], first: usize) -> String {
    if !rules.gravity() {
        return moves.iter().map(Cell::to_string).collect();
    }
    let numbers = moves.iter().map(|cell| cell.column() + first);
    if has_digit_moves(rules) {
        numbers.map(|number| char::from(b'0' + number as u8)).collect()
    } else {
        numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",")
    }
}

/// Whether every move is a single digit, so that moves need no separators.
pub(super) fn has_digit_moves(rules: Rules) -> bool {
    rules.gravity() && rules.width() <= 9
}

/// Plays the moves of `text`, whose leftmost column is numbered `first`.
pub(super) fn read(rules: Rules, text: &str, first: usize) -> Result<Record, ParseError> {
    let mut record = Record::new(rules);
    play(&mut record, text, first).map_err(|error| better_cause(rules, text, first, error))?;
    Ok(record)
}

pub(super) fn play(record: &mut Record, text: &str, first: usize) -> Result<(), ParseError> {
    let rules = record.position().rules();
    let is_columns = rules.gravity() && !text.trim_start().starts_with(char::is_alphabetic);
    names(rules, text).try_for_each(|name| match is_columns {
        true => play_cell(record, read_column(record.position(), name, first)),
        false => play_one(record, name, first),
    })
}

/// In a record, a dropped stone may also be named by its cell.
pub(super) fn play_one(record: &mut Record, name: &str, first: usize) -> Result<(), ParseError> {
    let position = record.position();
    let cell = match (position.rules().gravity(), is_cell_name(name)) {
        (false, _) => read_cell(position.rules(), name),
        (true, false) => read_column(position, name, first),
        (true, true) => read_dropped_cell(position, name),
    };
    play_cell(record, cell)
}

pub(super) fn play_cell(
    record: &mut Record,
    cell: Result<Cell, ParseError>,
) -> Result<(), ParseError> {
    let index = record.moves().len();
    cell.and_then(|cell| Ok(record.play_recorded(cell)?)).map_err(|cause| cause.at_move(index))
}

pub(super) fn is_cell_name(name: &str) -> bool {
    name.starts_with(|it: char| it.is_ascii_alphabetic()) && is_digits(&name[1..])
}

/// Whether `text` is one or more cells, and nothing else.
pub(super) fn are_cells(text: &str) -> bool {
    !text.is_empty() && names(Rules::GOMOKU, text).all(is_cell_name)
}

fn read_dropped_cell(position: &Position, name: &str) -> Result<Cell, ParseError> {
    let cell = read_cell(position.rules(), name)?;
    let lands = position.drop_in(cell.column())?;
    if lands == cell { Ok(cell) } else { Err(Fault::WrongRow { cell, lands }.into()) }
}

/// The first illegal move is often a mere symptom: of a spreadsheet, or of columns counted from 0.
fn better_cause(rules: Rules, text: &str, first: usize, error: ParseError) -> ParseError {
    if !rules.gravity() {
        return error;
    }
    if is_spreadsheet_number(text, first) {
        return Fault::SpreadsheetNumber { text: excerpt(text) }.into();
    }
    let is_numbers = fields(text).all(is_digits);
    match names(rules, text).position(|name| name == "0").filter(|_| first == 1 && is_numbers) {
        Some(index) => ParseError::from(Fault::ColumnZero).at_move(index),
        None => error,
    }
}

/// Whether `text` is like `4.45E+15` or `4453.0`, or has zeros in place of its last digits.
pub(super) fn is_spreadsheet_number(text: &str, first: usize) -> bool {
    if is_digits(text) {
        let significant = text.trim_end_matches('0');
        return first == 1
            && text.len() > SPREADSHEET_DIGITS
            && significant.len() <= SPREADSHEET_DIGITS
            && !significant.contains('0');
    }
    is_fraction(text)
}

/// Whether `text` is like `4.45E+15` or `4453.0`.
pub(super) fn is_fraction(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
        && text.contains(['.', 'e', 'E'])
        && text.replacen(',', ".", 1).parse::<f64>().is_ok()
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Cuts `text` into the names of its moves.
fn names(rules: Rules, text: &str) -> impl Iterator<Item = &str> {
    // `4e15` is a number, so cells are not mixed with columns.
    let are_cells = !rules.gravity() || text.trim_start().starts_with(char::is_alphabetic);
    let joined = fields(text).flat_map(move |field| field.split(move |it| are_cells && it == '_'));
    joined.flat_map(move |mut rest| {
        std::iter::from_fn(move || {
            let name;
            (name, rest) = rest.split_at(first_name_length(rules, rest, are_cells));
            (!name.is_empty()).then_some(name)
        })
    })
}

/// The bytes of the move that `field` begins with; all of them if it begins with none.
fn first_name_length(rules: Rules, field: &str, are_cells: bool) -> usize {
    match field.as_bytes() {
        [b'0'..=b'9', ..] if has_digit_moves(rules) => 1,
        [b'a'..=b'z' | b'A'..=b'Z', row @ ..] if are_cells => {
            match row.iter().take_while(|byte| byte.is_ascii_digit()).count() {
                0 => field.len(),
                digits => 1 + digits,
            }
        }
        _ => field.len(),
    }
}

fn read_column(position: &Position, name: &str, first: usize) -> Result<Cell, ParseError> {
    let last = position.rules().width() - 1 + first;
    let Some(number) = name.parse::<usize>().ok().filter(|_| is_digits(name) && name.len() <= 2)
    else {
        let needs_commas = is_digits(name) && !has_digit_moves(position.rules());
        return Err(Fault::NotAColumn { text: excerpt(name), first, last, needs_commas }.into());
    };
    // The messages number a column as the text does.
    position.drop_in(number.wrapping_sub(first)).map_err(|illegal| match illegal {
        IllegalMove::NoColumn { .. } => Fault::NoColumn { column: number, first, last }.into(),
        IllegalMove::ColumnFull { .. } => IllegalMove::ColumnFull { column: number }.into(),
        other => other.into(),
    })
}

fn read_cell(rules: Rules, name: &str) -> Result<Cell, ParseError> {
    let last = Cell::new(rules.width() - 1, rules.height() - 1);
    let parts = name.split_at_checked(1).filter(|(letter, row)| {
        letter.as_bytes()[0].is_ascii_alphabetic() && is_digits(row) && row.len() <= 3
    });
    let Some((letter, row)) = parts else {
        return Err(Fault::NotACell { text: excerpt(name), last }.into());
    };
    let column = usize::from(letter.as_bytes()[0].to_ascii_lowercase() - b'a');
    let row = row.parse().unwrap_or(0_usize).wrapping_sub(1);
    Some(Cell::new(column, row))
        .filter(|&cell| rules.contains(cell))
        .ok_or_else(|| Fault::OffBoard { cell: name.to_owned(), last }.into())
}

impl Rules {
    /// The name of every move that the game has: the columns from the left, or the cells in reading order.
    ///
    /// ```
    /// assert_eq!(inarow_core::Rules::CONNECT4.move_names().collect::<String>(), "1234567");
    /// assert_eq!(inarow_core::Rules::TICTACTOE.move_names().next().unwrap(), "a3");
    /// ```
    pub fn move_names(self) -> impl Iterator<Item = String> {
        let count = if self.gravity() { self.width() } else { self.cells() };
        self.reading_order().take(count).map(move |cell| cell.move_name(self))
    }
}

impl Cell {
    /// The move to this cell in `moves` notation: `4` for a dropped stone, `d1` for a placed one.
    pub fn move_name(self, rules: Rules) -> String {
        if rules.gravity() { (self.column() + 1).to_string() } else { self.to_string() }
    }

    /// The place of the move to this cell among [`Rules::move_names`]. The cell has to be on the board.
    ///
    /// ```
    /// assert_eq!(inarow_core::Cell::new(0, 0).move_index(inarow_core::Rules::TICTACTOE), 6);
    /// ```
    pub fn move_index(self, rules: Rules) -> usize {
        let rows_above = if rules.gravity() { 0 } else { rules.height() - 1 - self.row() };
        rows_above * rules.width() + self.column()
    }
}

impl Record {
    /// Plays the next move of a game that took place, as [`Record::play_recorded`] does.
    #[doc(hidden)]
    pub fn play_text(&mut self, text: &str) -> Result<(), ParseError> {
        play_one(self, text.trim_matches(is_padding), 1)
    }
}

impl Position {
    /// Reads one legal move in `moves` notation, as a person types it.
    ///
    /// ```
    /// use inarow_core::{Cell, Position, Rules};
    ///
    /// assert_eq!(Position::new(Rules::CONNECT4).parse_move("4"), Ok(Cell::new(3, 0)));
    /// assert_eq!(Position::new(Rules::GOMOKU).parse_move(" H8 "), Ok(Cell::new(7, 7)));
    /// ```
    ///
    /// # Errors
    /// If the text is not one move, or the move is illegal here.
    pub fn parse_move(&self, text: &str) -> Result<Cell, ParseError> {
        let (rules, name) = (self.rules(), text.trim_matches(is_padding));
        let cell =
            if rules.gravity() { read_column(self, name, 1) } else { read_cell(rules, name) }?;
        self.check(cell)?;
        Ok(cell)
    }
}
