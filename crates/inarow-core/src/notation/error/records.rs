//! Faults in the record of a game.

use serde::Serialize;

use crate::words::{Say, Voice, sentence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum RecordFault {
    OtherGame { found: &'static str, asked: &'static str },
    Clash { option: &'static str, found: String, asked: String },
}

impl Say for RecordFault {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::OtherGame { found, asked } => sentence!(
                voice,
                "the record is a game of {found}, not of {asked}",
                "die Partie ist {found} und nicht {asked}"
            ),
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
