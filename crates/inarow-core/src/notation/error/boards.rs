//! Faults in how a board is written.

use serde::Serialize;

use super::excerpt::Excerpt;
use crate::Rules;
use crate::words::{Say, Voice, sentence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum BoardFault {
    WrongSize { found: Extent, width: usize, height: usize },
    RaggedRow { form: Form, row: usize, cells: usize, expected: usize },
    NotInUci { text: Excerpt },
    NotAList,
    NoBoard,
}

/// What a text says of its board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Extent {
    Sides { form: Form, width: usize, height: usize },
    Cells { form: Form, cells: usize },
    Rows { rows: u64 },
    Columns { columns: u64 },
}

/// What a sentence calls the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    Diagram,
    List,
    Row,
}

impl Extent {
    /// The fault that this is not the size of `rules`.
    pub(crate) fn against(self, rules: Rules) -> BoardFault {
        BoardFault::WrongSize { found: self, width: rules.width(), height: rules.height() }
    }
}

impl Say for Form {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Diagram => sentence!(voice, "the diagram", "das Diagramm"),
            Self::List => sentence!(voice, "the list", "die Liste"),
            Self::Row => sentence!(voice, "the row", "die Zeile"),
        }
    }
}

impl Say for Extent {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Sides { form, width, height } => {
                let form = form.say(voice);
                sentence!(voice, "{form} is {width}x{height}", "{form} ist {width}x{height} groß")
            }
            Self::Cells { form, cells } => {
                let form = form.say(voice);
                sentence!(voice, "{form} has {cells} cells", "{form} hat {cells} Felder")
            }
            Self::Rows { rows } => {
                sentence!(voice, "the object has {rows} rows", "das Objekt hat {rows} Reihen")
            }
            Self::Columns { columns } => sentence!(
                voice,
                "the object has {columns} columns",
                "das Objekt hat {columns} Spalten"
            ),
        }
    }
}

impl Say for BoardFault {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::WrongSize { found, width, height } => {
                let (found, size) = (found.say(voice), voice.option("size", None));
                sentence!(
                    voice,
                    "{found}, but the board is {width}x{height}: use {size} for another board",
                    "{found}, aber das Brett ist {width}x{height} groß: \
                     Wähle mit {size} ein anderes Brett"
                )
            }
            Self::RaggedRow { form, row, cells, expected } => {
                let form = form.say(voice);
                sentence!(
                    voice,
                    "row {row} of {form} has {cells} cells, but row 1 has {expected}",
                    "{form} hat in Reihe {row} {cells} Felder, aber in Reihe 1 {expected}"
                )
            }
            Self::NotInUci { text } => sentence!(
                voice,
                "a uci row has only b, x and o, not {text}",
                "eine UCI-Zeile enthält nur b, x und o, aber nicht {text}"
            ),
            Self::NotAList => sentence!(
                voice,
                "a board is a list of cells such as [0,0,1,…], or a list of rows",
                "ein Brett ist eine Liste von Feldern wie [0,0,1,…] oder eine Liste von Reihen"
            ),
            Self::NoBoard => sentence!(
                voice,
                "the object has no \"board\", \"position\" or \"moves\"",
                "dem Objekt fehlt \"board\", \"position\" oder \"moves\""
            ),
        }
    }
}
