//! Why a text is refused: kinds with data, each beside its sentences.

mod boards;
mod excerpt;
mod files;
mod impossible;
mod moves;
mod options;
mod points;
mod records;
mod symbols;
mod tables;

use std::fmt::{self, Display};

use serde::Serialize;

use crate::words::{Say, Voice, sentence};
use crate::{IllegalMove, RulesError};
pub(super) use {
    boards::*, files::*, impossible::*, moves::*, options::*, points::*, records::*, symbols::*,
    tables::*,
};

/// Why something is not a position or a move.
///
/// It is a kind with data. [`Say`] puts it into words for whoever wrote the text, and as JSON
/// it is an object with `kind`, the data, and the number of the `move` or `line` at fault.
///
/// ```
/// use inarow_core::words::{FrontEnd, Language, Say, Voice};
/// use inarow_core::{Record, Rules};
///
/// let error = Record::parse(Rules::CONNECT4, "4444444").unwrap_err();
/// let german = Voice::new(Language::German, FrontEnd::Page);
/// assert_eq!(error.say(german), "Zug 7: Spalte 4 ist voll");
/// let json = serde_json::json!({ "kind": "column_full", "column": 4, "move": 7 });
/// assert_eq!(serde_json::to_value(&error).unwrap(), json);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ParseError {
    #[serde(flatten)]
    fault: Box<Fault>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    move_number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
}

/// Joins the families of kinds into one type, to which each converts.
macro_rules! families {
    ($($name:ident($family:ty)),*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(untagged)]
        enum Fault {
            $($name($family)),*
        }

        impl Say for Fault {
            fn say(&self, voice: Voice) -> String {
                match self {
                    $(Self::$name(fault) => fault.say(voice)),*
                }
            }
        }

        $(impl From<$family> for ParseError {
            fn from(fault: $family) -> Self {
                Self { fault: Box::new(Fault::$name(fault)), move_number: None, line: None }
            }
        })*
    };
}

families!(
    Rules(RulesError),
    Illegal(IllegalMove),
    Option(OptionFault),
    Move(MoveFault),
    Board(BoardFault),
    Impossible(Impossible),
    Symbol(SymbolFault),
    Point(PointFault),
    File(FileFault),
    Record(RecordFault),
    Table(TableFault)
);

impl ParseError {
    /// The same fault in the move with this `index`, from 0.
    #[doc(hidden)]
    pub fn at_move(self, index: usize) -> Self {
        Self { move_number: Some(index + 1), ..self }
    }

    pub(super) fn at_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl Damage {
    /// This damage in a text of `format`.
    pub(super) fn of(self, format: &'static str) -> ParseError {
        RecordFault::Damaged { format, damage: self }.into()
    }
}

impl Say for ParseError {
    fn say(&self, voice: Voice) -> String {
        let line = self.line.map(|line| sentence!(voice, "line {line}: ", "Zeile {line}: "));
        let number = self.move_number.map(|it| sentence!(voice, "move {it}: ", "Zug {it}: "));
        line.into_iter().chain(number).chain([self.fault.say(voice)]).collect()
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Voice::default()))
    }
}

impl std::error::Error for ParseError {}
