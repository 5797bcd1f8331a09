//! What can go wrong: with a solver's options, a book, or the journal of a proof.

use std::fmt::Display;
use std::io;

use bytesize::ByteSize;
use inarow_search::Stop;
use inarow_words::{Say, Voice};
use serde::{Serialize, Serializer};

use crate::Rules;

/// Why a solver cannot be set up.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the sentences say what each kind and field means")]
pub enum SolverError {
    Threads {
        threads: usize,
        most: usize,
    },
    TooLittleMemory {
        #[serde(serialize_with = "bytes")]
        asked: u64,
        #[serde(serialize_with = "bytes")]
        least: u64,
    },
    TooMuchMemory {
        #[serde(serialize_with = "bytes")]
        asked: u64,
        #[serde(serialize_with = "bytes")]
        present: u64,
    },
    Allocation {
        #[serde(serialize_with = "text")]
        cause: io::Error,
    },
    #[serde(untagged)]
    Book(BookError),
}

/// Why a book cannot be read or built.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the sentences say what each kind and field means")]
pub enum BookError {
    Io {
        #[serde(serialize_with = "text")]
        cause: io::Error,
    },
    NotABook,
    Unfinished,
    BookVersion {
        found: u16,
        known: u16,
    },
    Damaged {
        flaw: Flaw,
    },
    OtherGame {
        #[serde(serialize_with = "text")]
        found: Rules,
        #[serde(serialize_with = "text")]
        wanted: Rules,
    },
    InUse,
    TooDeep {
        plies: usize,
    },
    OutOfMemory {
        positions: usize,
    },
    BadResult,
    Missing {
        positions: usize,
    },
    Stopped {
        #[serde(skip)]
        stop: Stop,
    },
}

/// How a book is damaged.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the sentences say what each kind and field means")]
pub enum Flaw {
    CutHeader,
    NoGame,
    Checksum,
    RecordLength,
    NoPosition,
}

/// Why a proof in parts cannot go on.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the sentences say what each kind and field means")]
pub enum PartsError {
    Io {
        #[serde(serialize_with = "text")]
        cause: io::Error,
    },
    NotAJournal,
    JournalVersion {
        found: u32,
        known: u32,
    },
    OtherPosition {
        position: String,
    },
    OtherOrder {
        order: u64,
    },
    OtherCommand,
    MadeWithBook,
    MadeWithoutBook,
    InUse,
    Misfit {
        moves: String,
    },
    #[serde(untagged)]
    Solver(SolverError),
}

fn text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

fn bytes<S: Serializer>(count: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    text(&ByteSize(*count), serializer)
}

impl Say for SolverError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Book(cause) => cause.say(voice),
            _ => voice.fact("solver", self),
        }
    }
}

impl Say for BookError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::OtherGame { found, wanted } => {
                inarow_words::say!(voice, "solver-other-game", found, wanted)
            }
            _ => voice.fact("solver", self),
        }
    }
}

impl Say for PartsError {
    fn say(&self, voice: Voice) -> String {
        voice.fact("solver", self)
    }
}

inarow_words::error!(SolverError);
inarow_words::error!(BookError);
inarow_words::error!(PartsError);

impl BookError {
    pub(crate) fn unless_same(found: Rules, wanted: Rules) -> Result<(), Self> {
        if found == wanted { Ok(()) } else { Err(Self::OtherGame { found, wanted }) }
    }
}

impl From<Flaw> for BookError {
    fn from(flaw: Flaw) -> Self {
        Self::Damaged { flaw }
    }
}

impl From<io::Error> for BookError {
    fn from(cause: io::Error) -> Self {
        Self::Io { cause }
    }
}

impl From<io::Error> for PartsError {
    fn from(cause: io::Error) -> Self {
        Self::Io { cause }
    }
}
