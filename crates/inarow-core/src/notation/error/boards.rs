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
    NotASymbol { text: Excerpt, is_number: bool },
    UnclearSymbols { symbols: Vec<Excerpt> },
    UnclearEmpty { first: Excerpt, second: Excerpt },
    UnclearTurn { x: Excerpt, o: Excerpt, count: usize },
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
            Self::NotASymbol { text, is_number: true } => sentence!(
                voice,
                "a board of numbers has only 0, 1 and 2 or -1, not {text}",
                "ein Brett aus Zahlen enthält nur 0, 1 und 2 oder -1, aber nicht {text}"
            ),
            Self::NotASymbol { text, .. } => sentence!(
                voice,
                "{text} is neither a stone nor an empty cell: write x, o and .",
                "{text} ist weder ein Stein noch ein leeres Feld: Schreibe x, o und ."
            ),
            Self::UnclearSymbols { symbols } => {
                let symbols = Excerpt::list(symbols);
                sentence!(
                    voice,
                    "it is unclear which of {symbols} are x, o and the empty cell",
                    "es ist unklar, was von {symbols} für x, o und das leere Feld steht"
                )
            }
            Self::UnclearEmpty { first, second } => sentence!(
                voice,
                "it is unclear whether {first} or {second} is the empty cell: write . for it",
                "es ist unklar, ob {first} oder {second} das leere Feld ist: Schreibe dafür ."
            ),
            Self::UnclearTurn { x, o, count } => {
                let [for_x, for_o] = ["x", "o"].map(|it| voice.option("to_move", Some(it)));
                sentence!(
                    voice,
                    "it is unclear who is to move, as {x} and {o} have {count} each: use {for_x} for {x}, or {for_o} for {o}",
                    "es ist unklar, wer am Zug ist, denn {x} und {o} haben je {count}: Wähle {for_x} für {x} oder {for_o} für {o}"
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
