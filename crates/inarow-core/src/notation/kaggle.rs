//! The `kaggle` notation: a JSON list of the cells in reading order, as ConnectX has it.

use serde_json::{Map, Value};

use super::diagram;
use super::error::{BoardFault, Extent, Form, ParseError};
use crate::{Position, Rules, Side};

/// The cells in reading order, from a list, a list of rows, or an object with `board`.
pub(super) fn read(rules: Rules, text: &str) -> Result<Vec<Option<Side>>, ParseError> {
    let json = read_json(text)?;
    let board = match &json {
        Value::Object(object) => board_of(rules, object)?,
        list => list,
    };
    let Value::Array(items) = board else {
        return Err(BoardFault::NotAList.into());
    };
    match items.iter().map(Value::as_array).collect::<Option<Vec<_>>>() {
        Some(rows) if !rows.is_empty() => {
            let rows = rows.iter().map(|row| stones(row)).collect::<Result<Vec<_>, _>>()?;
            diagram::from_rows(rules, &rows, Form::List)
        }
        _ => stones(items),
    }
}

pub(super) fn write(position: &Position) -> String {
    let number = |cell| position.at(cell).map_or(0, |side| side as u8 + 1);
    Value::from_iter(position.rules().reading_order().map(number)).to_string()
}

/// Reads JSON, and also what Python prints for a dictionary and NumPy for a flat array.
fn read_json(text: &str) -> Result<Value, ParseError> {
    let text = text.to_lowercase();
    serde_json::from_str(&text).or_else(|error| {
        let flat = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let mended = match flat {
            Some(items) => format!("[{}]", super::fields(items).collect::<Vec<_>>().join(",")),
            None => text.replace('\'', "\""),
        };
        serde_json::from_str(&mended)
            .map_err(|_| BoardFault::NotJson { cause: error.to_string() }.into())
    })
}

fn board_of(rules: Rules, object: &Map<String, Value>) -> Result<&Value, ParseError> {
    let differing = |name, expected| object.get(name)?.as_u64().filter(|&it| it != expected as u64);
    let rows = differing("rows", rules.height()).map(|rows| Extent::Rows { rows });
    let columns = differing("columns", rules.width()).map(|columns| Extent::Columns { columns });
    match rows.or(columns) {
        Some(found) => Err(found.against(rules).into()),
        None => Ok(object.get("board").ok_or(BoardFault::NoBoard)?),
    }
}

fn stones(items: &[Value]) -> Result<Vec<Option<Side>>, ParseError> {
    let stone = |item: &Value| match item.as_f64().or_else(|| item.as_str()?.parse().ok()) {
        Some(0.0) => Ok(None),
        Some(1.0) => Ok(Some(Side::X)),
        Some(2.0) => Ok(Some(Side::O)),
        _ => Err(BoardFault::NotInKaggle { text: item.to_string().as_str().into() }.into()),
    };
    items.iter().map(stone).collect()
}
