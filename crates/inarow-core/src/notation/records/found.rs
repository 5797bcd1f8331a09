//! A game as a reader has found it.

use crate::notation::error::{Fault, ParseError};
use crate::notation::options::ReadOptions;
use crate::{Cell, Position, Record};

/// The most variations that are taken from one record.
pub(in crate::notation) const MOST_VARIATIONS: usize = 1000;

/// A game, with what its record tells beyond the main line.
pub(in crate::notation) struct Found {
    pub(in crate::notation) record: Record,
    pub(in crate::notation) title: String,
    pub(in crate::notation) variations: Vec<Vec<Cell>>,
    pub(in crate::notation) seats: Option<String>,
}

impl From<Record> for Found {
    fn from(record: Record) -> Self {
        Self { record, title: String::new(), variations: Vec::new(), seats: None }
    }
}

impl Found {
    /// The same game, named after its players if it has any.
    pub(super) fn between(self, first: &str, second: &str) -> Self {
        let names = [first.trim(), second.trim()].into_iter().filter(|name| !name.is_empty());
        Self { title: names.collect::<Vec<_>>().join(" – "), ..self }
    }

    /// The game, unless the `options` say that it is the other side's turn.
    pub(in crate::notation) fn on_turn(self, options: &ReadOptions) -> Result<Self, ParseError> {
        let (start, to_move) = (self.record.start(), self.record.position().to_move());
        let fault = match options.to_move.filter(|&side| side != to_move) {
            None => return Ok(self),
            Some(_) if *start == Position::new(start.rules()) => Fault::TurnAfterMoves { to_move },
            Some(side) => Fault::Clash {
                option: "to_move",
                found: to_move.to_string(),
                asked: side.to_string(),
            },
        };
        Err(fault.into())
    }
}
