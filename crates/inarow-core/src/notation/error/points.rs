//! Faults in moves that are written as points or as a program's actions.

use serde::Serialize;

use crate::Cell;
use crate::words::{Say, Voice, sentence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum PointFault {
    Outside { column: i32, row: i32, width: usize, height: usize },
    WrongRow { cell: Cell, lands: Cell },
    Actions,
    NotOffsets,
}

impl Say for PointFault {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Outside { column, row, width, height } => sentence!(
                voice,
                "column {column}, row {row} from the top is not on the board of {width}x{height}",
                "Spalte {column}, Reihe {row} von oben liegt nicht auf dem Brett von {width}x{height}"
            ),
            Self::WrongRow { cell, lands } => sentence!(
                voice,
                "a stone cannot come to {cell}: in that column it drops to {lands}",
                "ein Stein kann nicht nach {cell}: In dieser Spalte fällt er auf {lands}"
            ),
            Self::Actions => {
                let option = voice.option("notation", Some("moves0"));
                sentence!(
                    voice,
                    "the numbers are no board: for cells counted from 0 at the top left, use {option}",
                    "die Zahlen sind kein Brett: Wähle {option}, wenn sie Felder ab 0 von oben links zählen"
                )
            }
            Self::NotOffsets => sentence!(
                voice,
                "the numbers are not pairs of offsets from the centre, as in 0,0, -1,1: write cells such as h8",
                "die Zahlen sind keine Abstände von der Mitte wie 0,0, -1,1: Schreibe Felder wie h8"
            ),
        }
    }
}
