//! Faults in a table, or in a line with more than a position.

use serde::Serialize;

use crate::words::{Say, Voice, sentence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum TableFault {
    NoHeader { name: String },
    TwoColumns { first: String, second: String },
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
