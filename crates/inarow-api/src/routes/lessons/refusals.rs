//! The causes for which only the lessons refuse a request.

use inarow::classic::CountError;
use inarow::search::numbers::NumbersError;
use inarow::search::trace::Unfit;
use inarow::words::{Say, Voice};
use serde::Serialize;

use crate::refusal::Refusal;

/// The position is no tree of numbers.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename = "numbers")]
pub struct BadTree {
    #[serde(skip)]
    cause: NumbersError,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum LessonError {
    Unfit {
        #[serde(skip)]
        cause: Unfit,
    },
    Count {
        #[serde(skip)]
        cause: CountError,
    },
    NoEndings,
    NoBlank {
        id: String,
    },
    Fit {
        size: String,
    },
    /// An option that only something else takes: `beam`, `numbers` and so on.
    OnlyFor {
        option: &'static str,
        purpose: &'static str,
    },
}

/// Refuses the first of `options` that is given, since it is only for `purpose`.
pub(super) fn only_for(
    purpose: &'static str,
    options: &[(&'static str, bool)],
) -> Result<(), Refusal> {
    let given = options.iter().find(|(_, is_given)| *is_given);
    given.map_or(Ok(()), |&(option, _)| Err(Refusal::of(LessonError::OnlyFor { option, purpose })))
}

impl Say for BadTree {
    fn say(&self, voice: Voice) -> String {
        self.cause.say(voice)
    }
}

impl Say for LessonError {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Unfit { cause } => cause.say(voice),
            Self::Count { cause } => cause.say(voice),
            _ => voice.fact("lesson", self),
        }
    }
}

impl From<NumbersError> for Refusal {
    fn from(cause: NumbersError) -> Self {
        Self::of(BadTree { cause })
    }
}

impl From<LessonError> for Refusal {
    fn from(cause: LessonError) -> Self {
        Self::of(cause)
    }
}
