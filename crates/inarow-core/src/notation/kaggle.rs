//! The `kaggle` notation: a JSON list of the cells in reading order, as ConnectX has it.

use serde_json::{Map, Value};

use super::{ParseError, diagram, excerpt};
use crate::{Position, Rules, Side};

/// The cells in reading order, from a list, a list of rows, or an object with `board`.
pub(super) fn read(rules: Rules, text: &str) -> Result<Vec<Option<Side>>, ParseError> {
    let json = read_json(text)?;
    let board = match &json {
        Value::Object(object) => board_of(rules, object)?,
        list => list,
    };
    let Value::Array(items) = board else {
        return Err(ParseError::new("a kaggle board is a list such as [0,0,1,…]"));
    };
    match items.iter().map(Value::as_array).collect::<Option<Vec<_>>>() {
        Some(rows) if !rows.is_empty() => {
            let rows = rows.iter().map(|row| stones(row)).collect::<Result<Vec<_>, _>>()?;
            diagram::from_rows(rules, &rows, "list")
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
            .map_err(|_| ParseError::new(format_args!("the kaggle board is not JSON: {error}")))
    })
}

fn board_of(rules: Rules, object: &Map<String, Value>) -> Result<&Value, ParseError> {
    for (name, expected) in [("rows", rules.height()), ("columns", rules.width())] {
        let given = object.get(name).and_then(Value::as_u64);
        if let Some(count) = given.filter(|&count| count != expected as u64) {
            let found = format_args!("the object has {count} {name}");
            return Err(ParseError::wrong_size(rules, found));
        }
    }
    object.get("board").ok_or_else(|| ParseError::new("the object has no \"board\""))
}

fn stones(items: &[Value]) -> Result<Vec<Option<Side>>, ParseError> {
    let stone = |item: &Value| match item.as_f64().or_else(|| item.as_str()?.parse().ok()) {
        Some(0.0) => Ok(None),
        Some(1.0) => Ok(Some(Side::X)),
        Some(2.0) => Ok(Some(Side::O)),
        _ => Err(ParseError::new(format_args!(
            "a kaggle board has only 0, 1 and 2, not {}",
            excerpt(&item.to_string())
        ))),
    };
    items.iter().map(stone).collect()
}
