//! Faults in a file as a whole, or in its bytes.

use serde::Serialize;

use crate::words::{Say, Voice, sentence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum FileFault {
    BinaryFile,
    BinaryLine,
    LineTooLong { kilobytes: usize },
    RecordTooLarge { megabytes: usize },
    TooDeep { levels: usize },
}

impl Say for FileFault {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::BinaryFile => sentence!(
                voice,
                "it is a binary file, not text: save a spreadsheet as CSV",
                "die Datei ist binär und kein Text: Speichere eine Tabelle als CSV"
            ),
            Self::BinaryLine => sentence!(
                voice,
                "the line is binary data, not text",
                "die Zeile enthält Binärdaten und keinen Text"
            ),
            Self::RecordTooLarge { megabytes } => sentence!(
                voice,
                "a record is too large, or never ends: the limit is {megabytes} MB",
                "eine Partie ist zu groß oder endet nie: Die Grenze liegt bei {megabytes} MB"
            ),
            Self::TooDeep { levels } => sentence!(
                voice,
                "the brackets are nested too deeply: the limit is {levels} levels",
                "die Klammern sind zu tief verschachtelt: Die Grenze liegt bei {levels} Ebenen"
            ),
            Self::LineTooLong { kilobytes } => sentence!(
                voice,
                "the line is too long: the limit is {kilobytes} KB",
                "die Zeile ist zu lang: Die Grenze liegt bei {kilobytes} KB"
            ),
        }
    }
}
