//! Faults in a table, or in a line with more than a position.

use serde::Serialize;

use super::excerpt::Excerpt;
use crate::words::{Say, Voice, sentence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum TableFault {
    NoHeader { name: String },
    TwoColumns { first: String, second: String },
    WhichColumn { columns: Vec<Excerpt> },
    NoSuchColumn { number: usize, cells: usize },
    OpenQuote,
    RowLength { cells: usize, expected: usize },
    EmptyCell,
    MoveOrScore,
    TwoMovesOrScore { first: String, last: String },
}

impl Say for TableFault {
    fn say(&self, voice: Voice) -> String {
        let column = voice.option("column", None);
        match self {
            Self::NoHeader { name } => sentence!(
                voice,
                "there is no header with a column named {name:?}",
                "es gibt keine Kopfzeile mit einer Spalte {name:?}"
            ),
            Self::TwoColumns { first, second } => sentence!(
                voice,
                "the header has both {first:?} and {second:?}: choose a column with {column}",
                "die Kopfzeile enthält {first:?} und {second:?}: Wähle eine Spalte mit {column}"
            ),
            Self::WhichColumn { columns } => which_column(voice, columns),
            Self::NoSuchColumn { number, cells } => sentence!(
                voice,
                "there is no column {number}: this row has {cells}, counted from 1",
                "es gibt keine Spalte {number}: Diese Zeile hat {cells}, ab 1 gezählt"
            ),
            Self::OpenQuote => sentence!(
                voice,
                "a quote is never closed",
                "ein Anführungszeichen wird nie geschlossen"
            ),
            Self::RowLength { cells, expected } => {
                let hint = voice.pick(
                    ": quote a cell with separators in it",
                    ": Setze eine Zelle mit Trennzeichen in Anführungszeichen",
                );
                let hint = if cells > expected { hint } else { "" };
                sentence!(
                    voice,
                    "the header has {expected} cells, but this row has {cells}{hint}",
                    "die Kopfzeile hat {expected} Zellen, aber diese Zeile hat {cells}{hint}"
                )
            }
            Self::EmptyCell => sentence!(
                voice,
                "the position's cell is empty: write start for the empty board",
                "die Zelle der Stellung ist leer: Schreibe start für das leere Brett"
            ),
            Self::MoveOrScore => sentence!(
                voice,
                "it is ambiguous whether the last number is a move or a score: \
                 beyond 9 columns, put commas between the moves",
                "die letzte Zahl kann ein Zug oder eine Bewertung sein: \
                 Setze bei mehr als 9 Spalten Kommas zwischen die Züge"
            ),
            Self::TwoMovesOrScore { first, last } => sentence!(
                voice,
                "\"{first} {last}\" is ambiguous: write {first}{last} for two moves, \
                 or {first} without its score",
                "\"{first} {last}\" ist mehrdeutig: Schreibe {first}{last} für zwei Züge \
                 oder {first} ohne die Bewertung"
            ),
        }
    }
}

fn which_column(voice: Voice, columns: &[Excerpt]) -> String {
    let column = voice.option("column", None);
    let columns = Excerpt::list(columns);
    sentence!(
        voice,
        "this is a table with the columns {columns}: choose the one with the positions \
                     with {column}, by its name or its number",
        "das ist eine Tabelle mit den Spalten {columns}: Nenne die Spalte mit den \
                     Stellungen moves, oder wähle sie mit {column}"
    )
}
