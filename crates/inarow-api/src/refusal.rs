//! Why a request gets no answer.

use std::any::Any;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use inarow::notation::ParseError;
use inarow::puzzle::PuzzleError;
use inarow::words::{Say, Voice};
use inarow::{RulesError, SolverError};
use serde::Serialize;
use serde_json::{Value, json};

/// The cause of a refusal: a kind with its data.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the sentences say what each kind and field means")]
pub enum Refusal {
    Unreadable {
        detail: String,
    },
    Range {
        option: &'static str,
        number: u64,
        least: u64,
        most: u64,
    },
    Choice {
        option: &'static str,
        name: String,
        choices: Vec<String>,
    },
    Time {
        seconds: f64,
        most: f64,
    },
    ForeignHost {
        host: String,
    },
    ForeignOrigin {
        origin: String,
    },
    NotFound,
    Method,
    Slow {
        seconds: u64,
    },
    TooLarge {
        kilobytes: usize,
    },
    Busy {
        searches: usize,
    },
    Failed,
    Unused {
        option: &'static str,
    },
    #[serde(untagged)]
    Other(Other),
    #[serde(untagged)]
    Position(ParseError),
}

/// A fact of another module as the cause. Its own JSON is that of the refusal.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct Other {
    json: Value,
    #[serde(skip)]
    fact: Box<dyn Any + Send + Sync>,
    #[serde(skip)]
    say: fn(&dyn Any, Voice) -> String,
}

/// A refusal, and whom it is for.
#[derive(Debug)]
pub struct Refused {
    refusal: Box<Refusal>,
    voice: Voice,
}

impl Refusal {
    /// The refusal for any kind with its data that has a sentence.
    pub fn of<T: Say + Serialize + Send + Sync + 'static>(fact: T) -> Self {
        let say = |fact: &dyn Any, voice| {
            fact.downcast_ref::<T>().map(|it| it.say(voice)).unwrap_or_default()
        };
        Self::Other(Other { json: json!(fact), fact: Box::new(fact), say })
    }

    pub(crate) fn unreadable(cause: impl Display) -> Self {
        Self::Unreadable { detail: cause.to_string() }
    }

    /// The fact that it was made [`of`](Self::of), if that is a `T`.
    pub fn cause<T: 'static>(&self) -> Option<&T> {
        if let Self::Other(other) = self { other.fact.downcast_ref() } else { None }
    }

    /// This refusal for one reader.
    pub fn to(self, voice: Voice) -> Refused {
        Refused { refusal: Box::new(self), voice }
    }

    /// The status of HTTP, and the name of its class.
    fn class(&self) -> (u16, &'static str) {
        match self {
            Self::ForeignHost { .. } | Self::ForeignOrigin { .. } => (403, "foreign"),
            Self::NotFound => (404, "not_found"),
            Self::Method => (405, "method"),
            Self::Slow { .. } => (408, "slow"),
            Self::TooLarge { .. } => (413, "too_large"),
            Self::Failed => (500, "failed"),
            _ if matches!(self.cause(), Some(SolverError::Allocation { .. })) => (500, "failed"),
            Self::Busy { .. } => (503, "busy"),
            _ => (400, "bad_request"),
        }
    }
}

impl Refused {
    /// The status of HTTP.
    pub fn status(&self) -> u16 {
        self.refusal.class().0
    }

    /// An object with the sentence as `error`, its class as `code`, and the kind and data as `cause`.
    pub fn json(&self) -> Value {
        let code = self.refusal.class().1;
        json!({ "error": self.to_string(), "code": code, "cause": self.refusal })
    }
}

impl Say for Refusal {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Position(cause) => cause.say(voice),
            Self::Other(cause) => (cause.say)(&*cause.fact, voice),
            _ => voice.fact("refusal", self),
        }
    }
}

inarow_words::error!(Refusal);

impl Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.refusal.say(self.voice))
    }
}

impl std::error::Error for Refused {}

impl From<ParseError> for Refusal {
    fn from(cause: ParseError) -> Self {
        Self::Position(cause)
    }
}

impl From<RulesError> for Refusal {
    fn from(cause: RulesError) -> Self {
        Self::of(cause)
    }
}

impl From<PuzzleError> for Refusal {
    fn from(cause: PuzzleError) -> Self {
        match cause {
            PuzzleError::Move(cause) => Self::Position(cause.into()),
            PuzzleError::Solver(cause) => cause.into(),
            _ => Self::of(cause),
        }
    }
}

impl From<SolverError> for Refusal {
    fn from(cause: SolverError) -> Self {
        Self::of(cause)
    }
}

/// `number`, which is the value of `option`, if it lies in `range`.
pub(crate) fn within(
    option: &'static str,
    number: u64,
    range: RangeInclusive<u64>,
) -> Result<u64, Refusal> {
    let (least, most) = (*range.start(), *range.end());
    range.contains(&number).then_some(number).ok_or(Refusal::Range { option, number, least, most })
}

/// The one of `choices` that is called `name`, which is the value of `option`.
pub(crate) fn one_of<T: Copy + Display>(
    option: &'static str,
    name: &str,
    choices: &[T],
) -> Result<T, Refusal> {
    let found = choices.iter().find(|it| it.to_string().eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| Refusal::Choice {
        option,
        name: name.to_owned(),
        choices: choices.iter().map(T::to_string).collect(),
    })
}
