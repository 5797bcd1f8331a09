//! Faults in the symbols of a board.

use serde::Serialize;

use super::excerpt::Excerpt;
use crate::words::{Say, Voice, sentence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum SymbolFault {
    NotASymbol { text: Excerpt, is_number: bool },
    UnclearSymbols { symbols: Vec<Excerpt> },
    UnclearEmpty { first: Excerpt, second: Excerpt },
    UnclearTurn { x: Excerpt, o: Excerpt, count: usize },
}

impl Say for SymbolFault {
    fn say(&self, voice: Voice) -> String {
        match self {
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
        }
    }
}
