//! Why no game reaches a board.

use serde::Serialize;

use crate::Side;
use crate::words::{Say, Voice, sentence};

/// `x_assumed` says that only the default made x the side that began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Impossible {
    FloatingStone { column: usize, row: usize },
    StoneCounts { x: usize, o: usize },
    TurnByCounts { x: usize, o: usize, to_move: Side },
    TwoWinners,
    MovedAfterLoss { winner: Side, x_assumed: bool },
    MovedAfterWin { winner: Side },
    NoOrderOfTurns { x_assumed: bool },
}

impl Say for Impossible {
    fn say(&self, voice: Voice) -> String {
        match *self {
            Self::FloatingStone { column, row } => sentence!(
                voice,
                "the stone in column {column}, row {row} is floating: a cell below it is empty",
                "der Stein in Spalte {column}, Reihe {row} schwebt: Unter ihm ist ein Feld leer"
            ),
            Self::StoneCounts { x, o } => {
                let (composed, to_move) = (voice.switch("composed"), voice.option("to_move", None));
                sentence!(
                    voice,
                    "the stone counts are {x} for x and {o} for o: the sides cannot have taken \
                     turns (for a puzzle, use {composed} and {to_move})",
                    "x hat {x} und o hat {o} Steine: Die Seiten können sich nicht abgewechselt \
                     haben (wähle für eine Aufgabe {composed} und {to_move})"
                )
            }
            Self::TurnByCounts { x, o, to_move } => {
                let other = !to_move;
                sentence!(
                    voice,
                    "the stone counts are {x} for x and {o} for o: \
                     it is {to_move}'s turn and not {other}'s",
                    "x hat {x} und o hat {o} Steine: Am Zug ist {to_move} und nicht {other}"
                )
            }
            Self::TwoWinners => sentence!(
                voice,
                "there are two winners: both x and o have a line",
                "es gibt zwei Gewinner: x und o haben beide eine Reihe"
            ),
            Self::MovedAfterLoss { winner, x_assumed } => {
                let (loser, hint) = (!winner, other_beginner(voice, x_assumed));
                sentence!(
                    voice,
                    "{loser} moved after the end of the game, which {winner} had won{hint}",
                    "{loser} hat noch gezogen, als {winner} schon gewonnen hatte{hint}"
                )
            }
            Self::MovedAfterWin { winner } => sentence!(
                voice,
                "there was a move after the end of the game: \
                 {winner} had won before the last stone was played",
                "nach dem Ende des Spiels wurde noch gezogen: \
                 {winner} hatte schon vor dem letzten Stein gewonnen"
            ),
            Self::NoOrderOfTurns { x_assumed } => {
                let hint = other_beginner(voice, x_assumed);
                sentence!(
                    voice,
                    "no order of turns stacks the stones like this{hint}",
                    "keine Zugfolge stapelt die Steine so{hint}"
                )
            }
        }
    }
}

fn other_beginner(voice: Voice, x_assumed: bool) -> String {
    if !x_assumed {
        return String::new();
    }
    let option = voice.option("to_move", Some("o"));
    sentence!(voice, " (if o began, use {option})", " (wenn o begonnen hat, wähle {option})")
}
