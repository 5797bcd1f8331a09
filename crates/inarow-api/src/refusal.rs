//! Why a request gets no answer.

use std::fmt::{self, Display};

use inarow::classic::WeightsError;
use inarow::notation::ParseError;
use inarow::player::Swap2Error;
use inarow::puzzle::PuzzleError;
use inarow::search::numbers::NumbersError;
use inarow::search::trace::Unfit;
use inarow::words::{Say, Voice};
use inarow::{RulesError, SolverError};
use serde::Serialize;
use serde_json::json;

/// The cause of a refusal: a kind with its data.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the sentences below say what each kind and field means")]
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
    Swap2 {
        cause: Swap2Error,
    },
    Resources {
        detail: String,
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
    Numbers {
        #[serde(skip)]
        cause: NumbersError,
    },
    Unfit {
        #[serde(skip)]
        cause: Unfit,
    },
    NoEndings,
    #[serde(untagged)]
    Weights(WeightsError),
    #[serde(untagged)]
    Position(ParseError),
    #[serde(untagged)]
    Puzzle(PuzzleError),
}

/// A refusal, and whom it is for.
#[derive(Debug)]
pub struct Refused {
    refusal: Box<Refusal>,
    voice: Voice,
}

impl Refusal {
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
            Self::Failed | Self::Resources { .. } => (500, "failed"),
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
    pub fn json(&self) -> String {
        let code = self.refusal.class().1;
        json!({ "error": self.to_string(), "code": code, "cause": self.refusal }).to_string()
    }
}

impl Say for Refusal {
    fn say(&self, voice: Voice) -> String {
        let (english, german): (String, String) = match self {
            Self::Position(cause) => return cause.say(voice),
            Self::Puzzle(cause) => return cause.say(voice),
            Self::Weights(cause) => return cause.say(voice),
            Self::Numbers { cause } => return cause.sentence(voice.language),
            Self::Unfit { cause } => return cause.sentence(voice.language),
            Self::NoEndings => (
                "random play reaches no suitable ending here: take a smaller board, or an earlier position".into(),
                "Zufallspartien erreichen hier kein passendes Endspiel: nötig ist ein kleineres Brett oder eine frühere Stellung".into(),
            ),
            Self::Swap2 { cause } => return cause.say(voice),
            Self::Unreadable { detail } => (
                format!("the request is unreadable: {detail}"),
                format!("die Anfrage ist nicht lesbar: {detail}"),
            ),
            Self::Range { option, number, least, most } => {
                let given = voice.option(option, Some(&number.to_string()));
                (
                    format!("the {option} {number} is out of range: it is {least} to {most}"),
                    format!("{given} ist nicht möglich: erlaubt sind {least} bis {most}"),
                )
            }
            Self::Choice { option, name, choices } => {
                let (option, choices) = (voice.option(option, None), choices.join(", "));
                (
                    format!("{name:?} is unknown: {option} is one of {choices}"),
                    format!("{name:?} ist unbekannt: für {option} gibt es {choices}"),
                )
            }
            Self::Time { seconds, most } => (
                format!("{seconds} seconds are out of range: a search takes up to {most}"),
                format!("{seconds} Sekunden sind nicht möglich: eine Suche dauert bis zu {most}"),
            ),
            Self::Resources { detail } => (
                format!("the search cannot start: {detail}"),
                format!("die Suche kann nicht beginnen: {detail}"),
            ),
            _ => return self.say_of_transport(voice),
        };
        voice.pick(english, german)
    }
}

impl Refusal {
    fn say_of_transport(&self, voice: Voice) -> String {
        match self {
            Self::ForeignHost { host } => voice.pick(
                format!("the host {host:?} is not this server's; --allow-host adds a name"),
                format!("{host:?} ist kein Name dieses Servers; --allow-host fügt einen hinzu"),
            ),
            Self::ForeignOrigin { origin } => voice.pick(
                format!("pages from {origin:?} may not use this server"),
                format!("Seiten von {origin:?} dürfen diesen Server nicht nutzen"),
            ),
            Self::Slow { seconds } => voice.pick(
                format!("the request took over {seconds}s to arrive"),
                format!("die Anfrage war über {seconds} s unterwegs"),
            ),
            Self::TooLarge { kilobytes } => voice.pick(
                format!("the request is over {kilobytes} KB"),
                format!("die Anfrage ist größer als {kilobytes} KB"),
            ),
            Self::Busy { searches } => voice.pick(
                format!("{searches} searches are running, which is the limit, and more wait"),
                format!("es laufen schon {searches} Suchen, und weitere warten"),
            ),
            Self::NotFound => {
                voice.pick("there is no such route", "diese Route gibt es nicht").into()
            }
            Self::Method => voice
                .pick("this route takes another method", "diese Route braucht eine andere Methode")
                .into(),
            _ => voice.pick("the search failed", "die Suche ist fehlgeschlagen").into(),
        }
    }
}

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
        Self::Position(cause.into())
    }
}

impl From<PuzzleError> for Refusal {
    fn from(cause: PuzzleError) -> Self {
        match cause {
            PuzzleError::Move(cause) => Self::Position(cause.into()),
            PuzzleError::Solver(cause) => cause.into(),
            _ => Self::Puzzle(cause),
        }
    }
}

impl From<SolverError> for Refusal {
    fn from(cause: SolverError) -> Self {
        Self::Resources { detail: cause.to_string() }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(cause: serde_json::Error) -> Self {
        Self::Unreadable { detail: cause.to_string() }
    }
}
