//! Faults in the record of a game.

use serde::Serialize;

use super::excerpt::Excerpt;
use crate::Side;
use crate::words::{FrontEnd, Say, Voice, sentence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum RecordFault {
    OtherGame { found: &'static str, asked: &'static str },
    Clash { option: &'static str, found: String, asked: String },
    UnknownGame { name: Excerpt },
    UnknownRule { name: Excerpt },
    Damaged { format: &'static str, damage: Damage },
    TwoMovesInARow { side: Side },
    LinkWithoutMoves,
    NoGame,
    SeveralGames,
}

/// What is wrong with a text of a known format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Damage {
    CutOff,
    Unexpected { text: Excerpt },
    Count { stated: usize, found: usize },
    Numbering { number: usize },
    OtherBoard,
    NoMover,
}

impl Damage {
    /// The fault that `text`, or the end, comes next.
    pub(crate) fn unexpected(text: &str) -> Self {
        if text.is_empty() { Self::CutOff } else { Self::Unexpected { text: text.into() } }
    }
}

impl Say for Damage {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::CutOff => sentence!(voice, "it is cut off", "Das Ende fehlt"),
            Self::Unexpected { text } => {
                sentence!(voice, "{text} does not belong there", "{text} gehört dort nicht hin")
            }
            Self::Count { stated, found } => sentence!(
                voice,
                "it announces {stated} moves, but has {found}",
                "Sie kündigt {stated} Züge an, hat aber {found}"
            ),
            Self::Numbering { number } => sentence!(
                voice,
                "a move is missing at number {number}",
                "Bei Nummer {number} fehlt ein Zug"
            ),
            Self::OtherBoard => sentence!(
                voice,
                "its moves do not lead to its last board",
                "Die Züge führen nicht zum letzten Brett"
            ),
            Self::NoMover => sentence!(
                voice,
                "a step has no active agent",
                "In einem Schritt ist kein Agent am Zug"
            ),
        }
    }
}

impl Say for RecordFault {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::OtherGame { found, asked } => sentence!(
                voice,
                "the record is a game of {found}, not of {asked}",
                "die Partie ist {found} und nicht {asked}"
            ),
            Self::UnknownGame { name } => sentence!(
                voice,
                "the record is of {name}, which is no game of k in a row",
                "die Partie ist {name} und damit kein Spiel mit k in einer Reihe"
            ),
            Self::UnknownRule { name } => {
                let rule = voice.option("rule", None);
                sentence!(
                    voice,
                    "the record's rule {name} is not known: use {rule} to read it under another",
                    "die Regel {name} der Partie ist unbekannt: Wähle mit {rule} eine andere"
                )
            }
            Self::Damaged { format, damage } => {
                let damage = damage.say(voice);
                sentence!(
                    voice,
                    "damaged {format}: {damage}",
                    "die Eingabe ist beschädigt: {damage}"
                )
            }
            Self::TwoMovesInARow { side } => sentence!(
                voice,
                "{side} moves twice in a row, but nobody may pass",
                "{side} zieht zweimal hintereinander, aber niemand darf passen"
            ),
            Self::LinkWithoutMoves => sentence!(
                voice,
                "the link carries no moves, and nothing is fetched: save the game as a file",
                "der Link enthält keine Züge, und es wird nichts geladen: \
                 Speichere die Partie als Datei"
            ),
            Self::NoGame => sentence!(voice, "it holds no game", "darin steht keine Partie"),
            Self::SeveralGames => {
                let hint =
                    if voice.front_end == FrontEnd::CommandLine { ": use --input" } else { "" };
                sentence!(
                    voice,
                    "this is more than one game or board{hint}",
                    "das ist mehr als eine Partie oder ein Brett"
                )
            }
            Self::Clash { option, found, asked } => {
                let [found, asked] = [found, asked].map(|it| voice.option(option, Some(it)));
                sentence!(
                    voice,
                    "the record needs {found}, but is read with {asked}",
                    "die Partie braucht {found}, wird aber mit {asked} gelesen"
                )
            }
        }
    }
}
