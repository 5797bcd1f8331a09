//! Why an agent has given no move.

use serde::{Deserialize, Serialize};

use crate::words::{Say, Voice, say};
use crate::{Position, Side};

/// A question that an agent has failed to answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forfeit {
    /// What went wrong.
    pub cause: Cause,
    /// The diagram that it was asked about.
    pub position: String,
    /// Whose turn it is there.
    pub to_move: Side,
    /// The end of what it printed, or of its traceback.
    pub printed: String,
}

/// What went wrong with a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the catalogue says what each kind and field means")]
pub enum Cause {
    Start { error: String },
    Crash { status: String },
    Exception { error: String },
    Timeout { seconds: f64, is_first: bool },
    Flood { megabytes: usize },
    Nonsense { answer: String },
    Unreadable { answer: String, has_waited: bool },
    Twice { answer: String },
    Outside { answer: String, last: i64 },
    Illegal { answer: String },
    GivenUp { tries: u32 },
}

impl Forfeit {
    /// A forfeit in `position`, of an agent that has printed nothing.
    pub fn new(cause: Cause, position: &Position) -> Self {
        let (position, to_move) = (position.diagram(), position.to_move());
        Self { cause, position, to_move, printed: String::new() }
    }
}

impl Cause {
    /// What the agent said, where it has answered with something that is no legal move.
    pub fn answer(&self) -> Option<&str> {
        match self {
            Self::Nonsense { answer }
            | Self::Unreadable { answer, .. }
            | Self::Outside { answer, .. }
            | Self::Illegal { answer } => Some(answer),
            _ => None,
        }
    }

    /// Whether asking again is likely to take long.
    #[cfg(feature = "judge")]
    pub(crate) fn is_slow(&self) -> bool {
        matches!(
            self,
            Self::Timeout { .. }
                | Self::Flood { .. }
                | Self::GivenUp { .. }
                | Self::Unreadable { has_waited: true, .. }
        )
    }
}

impl Say for Cause {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Timeout { seconds, is_first } => {
                let seconds = seconds.to_string().replace('.', &say!(voice, "number-point"));
                say!(voice, "forfeit-timeout", seconds, is_first)
            }
            _ => voice.fact("forfeit", self),
        }
    }
}

/// The position and the cause, and on further lines what it printed.
impl Say for Forfeit {
    fn say(&self, voice: Voice) -> String {
        let Self { position, to_move, printed, .. } = self;
        let mut text =
            say!(voice, "judge-forfeit", position, to_move, cause = self.cause.say(voice));
        if !printed.is_empty() {
            text = format!("{text} {}", say!(voice, "judge-printed"));
            text.extend(printed.lines().map(|line| format!("\n  | {line}")));
        }
        text
    }
}
