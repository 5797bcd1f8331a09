//! A board or a game in a program's data: a list of cells, rows or moves, or an object with one.

use serde_json::Value;

use super::found::Found;
use super::replay;
use crate::excerpt::excerpt;
use crate::notation::error::{Fault, Form, ParseError};
use crate::notation::moves::is_cell_name;
use crate::notation::{Notation, ReadOptions, claim, grid, literal, moves, plain, points};
use crate::{Record, Rules};

/// The fields that may hold the position, the surest first.
const FIELDS: [&str; 4] = ["board", "position", "moves", "observation"];
/// The fields in which an object may group what it says of its game.
const SETTINGS: [&str; 3] = ["rules", "configuration", "config"];

pub(super) fn read(
    rules: Rules,
    value: &Value,
    options: &ReadOptions,
) -> Result<Found, ParseError> {
    match (value, &options.column) {
        (Value::Object(_), None) if value["steps"].is_array() => {
            replay::read(rules, value, options)
        }
        (Value::Object(_), _) => read_object(rules, value, options),
        (_, Some(name)) => Err(Fault::NoHeader { name: excerpt(name) }.into()),
        (Value::Array(items), _) => read_list(rules, items, options).map(Found::from),
        (Value::String(text), _) => plain::read(rules, text, options).map(Found::from),
        (Value::Bool(_), _) => Err(literal::too_large()),
        _ => Err(Fault::NotAList.into()),
    }
}

fn read_object(rules: Rules, object: &Value, options: &ReadOptions) -> Result<Found, ParseError> {
    let name = position_field(object, options)?;
    // In a request, `moves` go on from `position`. An answer's are objects, or lead to it.
    let goes_on = name == "position" && options.column.is_none() && object.get("best").is_none();
    let further = object["moves"].as_array().filter(|_| goes_on).into_iter().flatten();
    let further: Vec<_> = further.filter_map(Value::as_str).collect();
    let to_move = options.to_move.filter(|_| further.is_empty());
    let field = |field: &str| setting(object, field).filter(|_| field != name);
    let (rules, mut options) =
        claim::heed(rules, &ReadOptions { to_move, ..options.clone() }, &field)?;
    if name == "board" && object[&name].is_array() {
        options.notation = Notation::Kaggle;
    }
    // The routes `position` and `read` give a game as its `start`, who is `first`, and its `moves`.
    if let (Some(start), Some(first)) = (object["start"].as_str(), object["first"].as_str()) {
        let at_start =
            ReadOptions { to_move: Some(first.parse()?), composed: true, ..ReadOptions::default() };
        let start = if literal::is_null(&object["start"]) { "" } else { start };
        let mut game = plain::read(rules, start, &at_start)?;
        let mut names = object["moves"].as_array().into_iter().flatten().filter_map(Value::as_str);
        names.try_for_each(|name| game.play_text(name))?;
        return Found::from(game).on_turn(&options);
    }
    let mut found = read(rules, &object[&name], &options)?.on_turn(&options)?;
    further.into_iter().try_for_each(|name| found.record.play_text(name))?;
    Ok(found)
}

fn position_field(object: &Value, options: &ReadOptions) -> Result<String, ParseError> {
    if let Some(column) = &options.column {
        let name = column.trim().to_lowercase();
        let value = object.get(&name).ok_or_else(|| Fault::NoHeader { name: excerpt(column) })?;
        return if literal::is_null(value) { Err(Fault::EmptyCell.into()) } else { Ok(name) };
    }
    if object["steps"].is_boolean() {
        return Err(literal::too_large());
    }
    let has = |name: &&str| object.get(name).is_some_and(|it| !literal::is_null(it));
    Ok(FIELDS.into_iter().find(has).ok_or(Fault::NoBoard)?.to_owned())
}

/// A field about the game as text, be it in the object or in one of its [`SETTINGS`].
fn setting(object: &Value, name: &str) -> Option<String> {
    let mut places = [object].into_iter().chain(SETTINGS.map(|group| &object[group]));
    let is_ours = name != "game" && claim::FIELDS.contains(&name);
    match places.find_map(|place| place.get(name)) {
        Some(Value::String(text)) => Some(text.clone()),
        Some(other) if is_ours => Some(other.to_string().replace(['[', ']', '"'], "")),
        _ => object["rules"].as_str().filter(|_| name == "rule").map(String::from),
    }
}

fn read_list(rules: Rules, items: &[Value], options: &ReadOptions) -> Result<Record, ParseError> {
    if let Some(cells) = scalars(items) {
        return read_flat(rules, &cells, options);
    }
    let may_be_moves = options.notation == Notation::Auto && !rules.gravity() && rules.width() != 2;
    if let Some(points) =
        items.iter().map(point).collect::<Option<Vec<_>>>().filter(|_| may_be_moves)
    {
        return points::play_points(rules, points.into_iter());
    }
    let rows: Option<Vec<_>> = items.iter().map(|row| scalars(row.as_array()?)).collect();
    grid::from_rows(rules, &rows.ok_or(Fault::NotAList)?, Form::List, options).map(Record::from)
}

/// The column and the row of a move that is written as `[row, column]`.
fn point(item: &Value) -> Option<(i32, i32)> {
    let [row, column] = &item.as_array()?[..] else { return None };
    literal::number(column).zip(literal::number(row))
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
                return Err(ParseError::from(Fault::ColumnZero).at_move(index));
            }
            Ok(_) if first == 1 && !rules.gravity() => return Err(Fault::Actions.into()),
            Ok(action) => {
                points::play_action(&mut record, action.saturating_sub(first as i32), first)?
            }
            Err(_) => moves::play_one(&mut record, item.trim(), first)?,
        }
    }
    Ok(record)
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
