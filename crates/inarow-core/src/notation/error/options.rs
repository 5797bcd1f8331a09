//! Faults in the value of an option.

use serde::Serialize;

use super::excerpt::Excerpt;
use crate::words::{Say, Voice, sentence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum OptionFault {
    UnknownNotation { name: Excerpt, known: Vec<&'static str> },
    UnknownSide { name: Excerpt },
    NotMemory { text: Excerpt },
}

impl Say for OptionFault {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::UnknownNotation { name, known } => {
                let known = known.join(", ");
                sentence!(
                    voice,
                    "unknown notation {name}: use one of {known}",
                    "unbekannte Notation {name}: Es gibt {known}"
                )
            }
            Self::UnknownSide { name } => sentence!(
                voice,
                "unknown side {name}: the sides are x and o",
                "unbekannte Seite {name}: Die Seiten sind x und o"
            ),
            Self::NotMemory { text } => sentence!(
                voice,
                "{text} is not an amount of memory, as in 64M or 2G",
                "{text} ist keine Speichergröße wie 64M oder 2G"
            ),
        }
    }
}
