//! What a reader gives for each position.

use crate::notation::ParseError;
use crate::notation::records::Found;
use crate::{Cell, Record};

/// A line, a board or a game that needs an answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The number of the line where it begins, from 1.
    pub line: u64,
    /// The position as it was written, without a score or other cells. For a record or a
    /// drawn board, its moves or its diagram.
    pub text: String,
    /// The position, or why the line holds none.
    pub record: Result<Record, ParseError>,
    /// The players or the name that a record gives; otherwise empty.
    pub title: String,
    /// The other lines of a record, each from its start, if they were asked for.
    pub variations: Vec<Vec<Cell>>,
}

impl Entry {
    /// Without a `text`, the position is written anew.
    pub(super) fn new(line: u64, text: Option<String>, found: Result<Found, ParseError>) -> Self {
        let (record, title, variations) = match found {
            Ok(Found { record, title, variations }) => (Ok(record), title, variations),
            Err(cause) => (Err(cause), String::new(), Vec::new()),
        };
        let text = text.or_else(|| record.as_ref().ok().map(Record::to_string));
        Self { line, text: text.unwrap_or_default(), record, title, variations }
    }
}
