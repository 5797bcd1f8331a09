//! The causes for which only the lessons refuse a request.

use inarow::search::numbers::NumbersError;
use inarow::words::{Say, Voice};
use serde::Serialize;

use crate::refusal::Refusal;

/// An error of the library, of which the JSON gives only the `kind`.
#[derive(Debug, Serialize)]
pub struct Named<T> {
    kind: &'static str,
    #[serde(skip)]
    cause: T,
}

/// The position is no tree of numbers.
pub type BadTree = Named<NumbersError>;

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum LessonError {
    NoEndings,
    NoCuts {
        cuts: usize,
    },
    /// An option that only these algorithms take.
    ForAlgorithms {
        option: &'static str,
        algorithms: String,
    },
    NoBlank {
        id: String,
    },
    Fit {
        size: String,
    },
    /// An option that only something else takes: `table`, `numbers` and so on.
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

impl<T: Say> Say for Named<T> {
    fn say(&self, voice: Voice) -> String {
        self.cause.say(voice)
    }
}

impl Say for LessonError {
    fn say(&self, voice: Voice) -> String {
        voice.fact("lesson", self)
    }
}

/// The refusal of this `kind`, with the sentence of its `cause`.
pub(super) fn named<T: Say + Send + Sync + 'static>(kind: &'static str, cause: T) -> Refusal {
    Refusal::of(Named { kind, cause })
}

impl From<NumbersError> for Refusal {
    fn from(cause: NumbersError) -> Self {
        named("numbers", cause)
    }
}

impl From<LessonError> for Refusal {
    fn from(cause: LessonError) -> Self {
        Self::of(cause)
    }
}
