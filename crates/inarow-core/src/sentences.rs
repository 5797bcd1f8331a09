//! What the rules refuse, as sentences and as JSON.

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::words::{Say, Voice, sentence};
use crate::{Foul, IllegalMove, RulesError};

impl Say for RulesError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Size(width, height) => sentence!(
                voice,
                "the size {width}x{height} is out of range: each side has 1 to 26 cells",
                "die Größe {width}x{height} ist nicht möglich: Jede Seite hat 1 bis 26 Felder"
            ),
            Self::Win(win) => sentence!(
                voice,
                "the winning length {win} is out of range: it is 2 to 26",
                "die Gewinnlänge {win} ist nicht möglich: Sie reicht von 2 bis 26"
            ),
            Self::Name(name) => sentence!(
                voice,
                "unknown game {name:?}: the games are tictactoe, connect4 and gomoku",
                "unbekanntes Spiel {name:?}: Die Spiele sind tictactoe, connect4 und gomoku"
            ),
            Self::SizeText(text) => sentence!(
                voice,
                "{text:?} is not a size: write the width and the height, as in 7x6",
                "{text:?} ist keine Größe: Schreibe Breite und Höhe wie in 7x6"
            ),
            Self::RuleName(name) => sentence!(
                voice,
                "unknown rule {name:?}: the rules are freestyle, standard and renju",
                "unbekannte Regel {name:?}: Die Regeln sind freestyle, standard und renju"
            ),
            Self::Dropped(rule) => sentence!(
                voice,
                "the rule {rule} is for placed stones, not for stones that drop",
                "die Regel {rule} gilt für gesetzte Steine, nicht für fallende"
            ),
            Self::RenjuWin(win) => sentence!(
                voice,
                "the rule renju is for five in a row, not for {win}",
                "die Regel renju gilt für fünf in einer Reihe, nicht für {win}"
            ),
        }
    }
}

/// An object with a `kind` and its data.
impl Serialize for RulesError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let object = match self {
            Self::Size(width, height) => {
                json!({ "kind": "size_out_of_range", "width": width, "height": height })
            }
            Self::Win(win) => json!({ "kind": "win_out_of_range", "win": win }),
            Self::Name(name) => json!({ "kind": "unknown_game", "name": name }),
            Self::SizeText(text) => json!({ "kind": "not_a_size", "text": text }),
            Self::RuleName(name) => json!({ "kind": "unknown_rule", "name": name }),
            Self::Dropped(rule) => json!({ "kind": "rule_needs_placed_stones", "rule": rule }),
            Self::RenjuWin(win) => json!({ "kind": "renju_needs_five", "win": win }),
        };
        object.serialize(serializer)
    }
}

impl Say for IllegalMove {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::GameOver => {
                sentence!(voice, "the game is already over", "das Spiel ist schon zu Ende")
            }
            Self::OffBoard(cell) => {
                sentence!(voice, "{cell} is not on the board", "{cell} liegt nicht auf dem Brett")
            }
            Self::Taken(cell) => {
                sentence!(voice, "{cell} is already taken", "{cell} ist schon besetzt")
            }
            Self::Floating(cell) => sentence!(
                voice,
                "{cell} has an empty cell below it",
                "unter {cell} ist ein leeres Feld"
            ),
            Self::NoColumn(index) => {
                let column = index.saturating_add(1);
                sentence!(voice, "there is no column {column}", "es gibt keine Spalte {column}")
            }
            Self::ColumnFull(index) => {
                let column = index.saturating_add(1);
                sentence!(voice, "column {column} is full", "Spalte {column} ist voll")
            }
            Self::Forbidden(cell, foul) => {
                let made = foul.say(voice);
                sentence!(
                    voice,
                    "{cell} is forbidden to x: it would make {made}",
                    "{cell} ist für x verboten: Dort entstünde {made}"
                )
            }
        }
    }
}

/// What the stone would make, as "a double three".
impl Say for Foul {
    fn say(&self, voice: Voice) -> String {
        let name = match self {
            Self::Overline => voice.pick("an overline", "eine Überlinie"),
            Self::DoubleFour => voice.pick("a double four", "eine Doppel-Vier"),
            Self::DoubleThree => voice.pick("a double three", "eine Doppel-Drei"),
        };
        name.to_owned()
    }
}

/// An object with a `kind` and its data, in which columns count from 1.
impl Serialize for IllegalMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let object = match self {
            Self::GameOver => json!({ "kind": "game_over" }),
            Self::OffBoard(cell) => json!({ "kind": "off_board", "cell": cell }),
            Self::Taken(cell) => json!({ "kind": "taken", "cell": cell }),
            Self::Floating(cell) => json!({ "kind": "floating", "cell": cell }),
            Self::NoColumn(index) => {
                json!({ "kind": "no_column", "column": index.saturating_add(1) })
            }
            Self::ColumnFull(index) => {
                json!({ "kind": "column_full", "column": index.saturating_add(1) })
            }
            Self::Forbidden(cell, foul) => {
                json!({ "kind": "forbidden", "cell": cell, "foul": foul })
            }
        };
        object.serialize(serializer)
    }
}
