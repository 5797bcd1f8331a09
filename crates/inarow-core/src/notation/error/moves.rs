//! Faults in a list of moves.

use serde::Serialize;

use super::excerpt::Excerpt;
use crate::words::{Say, Voice, sentence};
use crate::{Cell, Side};

/// Columns are numbered as in the text, from `first` to `last`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum MoveFault {
    NotAColumn { text: Excerpt, first: usize, last: usize, needs_commas: bool },
    NoColumn { column: usize, first: usize, last: usize },
    ColumnFull { column: usize },
    ColumnZero,
    NotACell { text: Excerpt, last: Cell },
    OffBoard { cell: String, last: Cell },
    SpreadsheetNumber { text: Excerpt },
    TurnAfterMoves { to_move: Side },
}

impl Say for MoveFault {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::NotAColumn { text, first, last, needs_commas } => {
                let commas =
                    if *needs_commas { voice.pick(", with commas", ", mit Kommas") } else { "" };
                sentence!(
                    voice,
                    "{text} is not a column: write numbers from {first} to {last}{commas}",
                    "{text} ist keine Spalte: Schreibe Zahlen von {first} bis {last}{commas}"
                )
            }
            Self::NoColumn { column, first, last } => sentence!(
                voice,
                "there is no column {column}: the columns are {first} to {last}",
                "es gibt keine Spalte {column}: Die Spalten sind {first} bis {last}"
            ),
            Self::ColumnFull { column } => {
                sentence!(voice, "column {column} is full", "Spalte {column} ist voll")
            }
            Self::ColumnZero => {
                let option = voice.option("notation", Some("moves0"));
                sentence!(
                    voice,
                    "there is no column 0: for columns counted from 0, use {option}",
                    "es gibt keine Spalte 0: Wähle {option}, wenn die Spalten ab 0 zählen"
                )
            }
            Self::NotACell { text, last } => sentence!(
                voice,
                "{text} is not a cell: write a letter and a number, from a1 to {last}",
                "{text} ist kein Feld: Schreibe einen Buchstaben und eine Zahl, von a1 bis {last}"
            ),
            Self::OffBoard { cell, last } => sentence!(
                voice,
                "{cell} is not on the board, which runs from a1 to {last}",
                "{cell} liegt nicht auf dem Brett, das von a1 bis {last} reicht"
            ),
            Self::SpreadsheetNumber { text } => sentence!(
                voice,
                "{text} is a number that a spreadsheet has made of the moves, which may have \
                 lost some: format the column as text and enter them again",
                "{text} ist eine Zahl, die eine Tabellenkalkulation aus den Zügen gemacht hat, \
                 vielleicht ohne die letzten: Formatiere die Spalte als Text und gib sie neu ein"
            ),
            Self::TurnAfterMoves { to_move } => {
                let other = !*to_move;
                sentence!(
                    voice,
                    "x begins, so after these moves it is {to_move}'s turn and not {other}'s",
                    "x beginnt, also ist nach diesen Zügen {to_move} am Zug und nicht {other}"
                )
            }
        }
    }
}
