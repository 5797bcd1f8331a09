//! A board or a game in a program's data: a list of cells, rows or moves, or an object with one.

use serde_json::Value;

use super::{Found, replay};
use crate::notation::error::{BoardFault, Extent, Form, MoveFault, ParseError, PointFault};
use crate::notation::moves::is_cell_name;
use crate::notation::options::Claim;
use crate::notation::{Notation, ReadOptions, grid, literal, moves, plain, points};
use crate::{Record, Rules};

/// The fields that may hold the position, the surest first.
const FIELDS: [&str; 4] = ["board", "position", "moves", "observation"];

pub(super) fn read(
    rules: Rules,
    value: &Value,
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    match value {
        Value::Object(_) if value["steps"].is_array() => replay::read(rules, value, options),
        Value::Object(_) => read_object(rules, value, options),
        Value::Array(items) => read_list(rules, items, options).map(Found::from),
        Value::String(text) => plain::read(rules, text, options).map(Found::from),
        _ => Err(BoardFault::NotAList.into()),
    }
}

fn read_object(rules: Rules, object: &Value, options: &ReadOptions) -> Result<Found, ParseError> {
    let chosen = options.column.as_ref().map(|name| name.trim().to_lowercase());
    let name =
        chosen.as_deref().or_else(|| FIELDS.into_iter().find(|&it| object.get(it).is_some()));
    let (name, value) =
        name.and_then(|it| Some((it, object.get(it)?))).ok_or(BoardFault::NoBoard)?;
    let rules = Claim::of_fields(|name| object[name].as_str())?.settle(rules, options)?;
    let differing = |name, expected| {
        literal::number(&object[name]).filter(|&it| it != expected as i32).map(|it| it as u64)
    };
    let rows = differing("rows", rules.height()).map(|rows| Extent::Rows { rows });
    let columns = differing("columns", rules.width()).map(|columns| Extent::Columns { columns });
    if let Some(found) = rows.or(columns) {
        return Err(found.against(rules).into());
    }
    let to_move = options.to_move.or_else(|| object["to_move"].as_str()?.parse().ok());
    let mut options = ReadOptions { to_move, column: None, ..options.clone() };
    if name == "board" && value.is_array() {
        options.notation = Notation::Kaggle;
    }
    let mut found = read(rules, value, &options)?;
    // In a request, `moves` goes on from `position`. In an answer it holds objects.
    if name == "position" && chosen.is_none() {
        let further = object["moves"].as_array().into_iter().flatten().filter_map(Value::as_str);
        further.into_iter().try_for_each(|name| found.record.play_text(name))?;
    }
    Ok(found)
}

fn read_list(rules: Rules, items: &[Value], options: &ReadOptions) -> Result<Record, ParseError> {
    if let Some(cells) = scalars(items) {
        return read_flat(rules, &cells, options);
    }
    let rows: Option<Vec<_>> = items.iter().map(|row| scalars(row.as_array()?)).collect();
    grid::from_rows(rules, &rows.ok_or(BoardFault::NotAList)?, Form::List, options)
        .map(Record::from)
}

fn scalars(items: &[Value]) -> Option<Vec<String>> {
    items.iter().map(|item| item.as_str().map(String::from)).collect()
}

fn read_flat(rules: Rules, items: &[String], options: &ReadOptions) -> Result<Record, ParseError> {
    let are_moves = match options.notation {
        Notation::Moves | Notation::Moves0 => true,
        _ if are_rows(rules, items) => {
            return grid::read(rules, &items.join("\n"), options).map(Record::from);
        }
        Notation::Auto => are_moves(rules, items),
        _ => false,
    };
    if !are_moves {
        return grid::from_cells(rules, items, options).map(Record::from);
    }
    let first = usize::from(options.notation != Notation::Moves0);
    let mut record = Record::new(rules);
    for (index, item) in items.iter().enumerate() {
        match item.parse::<i32>() {
            Ok(0) if first == 1 && rules.gravity() => {
                return Err(ParseError::from(MoveFault::ColumnZero).at_move(index));
            }
            Ok(_) if first == 1 && !rules.gravity() => return Err(PointFault::Actions.into()),
            Ok(action) => {
                points::play_action(&mut record, action.saturating_sub(first as i32), first)?
            }
            Err(_) => moves::play_one(&mut record, item.trim(), first)?,
        }
    }
    moves::with_turn(record, options.to_move)
}

/// Whether each item is a whole row, as in `['.x.', '.o.', '...']`.
fn are_rows(rules: Rules, items: &[String]) -> bool {
    let is_row = |item: &String| {
        !is_cell_name(item) && grid::Line::new(item, rules.width()).len() == rules.width()
    };
    rules.width() > 2 && (1..=rules.height()).contains(&items.len()) && items.iter().all(is_row)
}

/// Moves are cells or numbers. Numbers that could all be stones are moves only without a 0.
fn are_moves(rules: Rules, items: &[String]) -> bool {
    let Some(numbers) = items.iter().map(|it| it.parse().ok()).collect::<Option<Vec<u16>>>() else {
        return items.iter().any(|item| is_cell_name(item));
    };
    let (zeros, is_beyond) =
        (numbers.iter().filter(|&&it| it == 0).count(), numbers.iter().any(|&it| it > 2));
    if items.len() == rules.cells() {
        rules.gravity() && is_beyond && zeros <= rules.height()
    } else {
        is_beyond || zeros == 0 && (rules.gravity() || items.is_empty())
    }
}
