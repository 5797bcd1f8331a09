//! What a reader gives for each position.

use crate::notation::ParseError;
use crate::notation::records::{Found, MOST_VARIATIONS};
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
    /// The page's note on who played what, if it saved the game.
    pub seats: Option<String>,
}

/// The most letters of a title or a note.
const MOST_LETTERS: usize = 200;

impl Entry {
    /// The most [`variations`](Entry::variations) that are taken from one record.
    pub const MOST_VARIATIONS: usize = MOST_VARIATIONS;

    /// Without a `text`, the position is written anew.
    pub(super) fn new(line: u64, text: Option<String>, found: Result<Found, ParseError>) -> Self {
        let (record, title, variations, seats) = match found {
            Ok(Found { record, title, variations, seats }) => {
                (Ok(record), title, variations, seats)
            }
            Err(cause) => (Err(cause), String::new(), Vec::new(), None),
        };
        let text = text.or_else(|| record.as_ref().ok().map(Record::to_string));
        let text = printable(&text.unwrap_or_default()).collect();
        let short = |text: String| printable(&text).take(MOST_LETTERS).collect();
        Self { line, text, record, title: short(title), variations, seats: seats.map(short) }
    }
}

/// A control character would be a command to the terminal that shows the text.
fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|letter| if letter.is_control() && letter != '\t' { ' ' } else { letter })
}
