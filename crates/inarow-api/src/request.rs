//! A request from its JSON to that of its answer.

use inarow::words::Voice;
use inarow::{Cancel, Rules};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::route::{Asked, Route};
use crate::routes::{self, Visitor};
use crate::setup::{Reader, Setup};
use crate::{Effort, Engine, Refusal, Refused};

/// A request that has been read, and waits to be answered.
pub struct Request {
    setup: Setup,
    voice: Voice,
    crowd: u32,
    work: Work,
}

/// The fields of some route, whichever it is.
struct Work {
    effort: Effort,
    streams: bool,
    answer: Box<Answering>,
}

type Answering = dyn FnOnce(&Asked, &mut dyn FnMut(String)) -> Result<String, Refusal> + Send;

impl Request {
    /// Reads the JSON `body` of a request for `route`.
    ///
    /// # Errors
    /// If there is no such route, or the body has other fields than it takes.
    pub fn parse(route: &str, body: &[u8]) -> Result<Self, Refused> {
        let unknown = Reader::default().voice();
        let body: Value =
            serde_json::from_slice(body).map_err(|cause| Refusal::from(cause).to(unknown))?;
        let reader = body.is_object().then(|| Reader::deserialize(&body)).transpose();
        let reader = reader.map_err(|cause| Refusal::from(cause).to(unknown))?;
        let voice = reader.unwrap_or_default().voice();
        Self::of_value(route, body, voice).map_err(|refusal| refusal.to(voice))
    }

    fn of_value(route: &str, body: Value, voice: Voice) -> Result<Self, Refusal> {
        let mut setup: Setup = serde_json::from_value(body)?;
        setup.rest.retain(|field, _| !Reader::FIELDS.contains(&field.as_str()));
        let fields = std::mem::take(&mut setup.rest).into();
        let mut finder = Finder { route, fields, found: Err(Refusal::NotFound) };
        routes::visit(&mut finder);
        Ok(Self { setup, voice, crowd: 1, work: finder.found? })
    }

    /// How long the answer will take.
    pub fn effort(&self) -> Effort {
        self.work.effort
    }

    /// Whether there may be answers before the last.
    pub fn streams(&self) -> bool {
        self.work.streams
    }

    /// The game that it is about, if there is such a game.
    pub fn rules(&self) -> Option<Rules> {
        self.setup.rules().ok()
    }

    /// Whom its sentences are for.
    pub fn voice(&self) -> Voice {
        self.voice
    }

    /// Takes only its share of the usual time, as one of `crowd`. A time that it names is kept.
    #[must_use]
    pub fn among(self, crowd: u32) -> Self {
        Self { crowd: crowd.max(1), ..self }
    }

    /// Gives the answer as JSON. Before that it may `report` others, of which each replaces the last.
    ///
    /// # Errors
    /// If the position or an option is impossible.
    pub fn answer(
        self,
        engine: &Engine,
        cancel: &Cancel,
        report: &mut dyn FnMut(String),
    ) -> Result<String, Refused> {
        let Self { setup, voice, crowd, work } = self;
        let asked = Asked { setup, voice, engine, cancel, crowd };
        (work.answer)(&asked, report).map_err(|refusal| refusal.to(asked.voice))
    }
}

/// Reads `fields` as those of the route of one name.
struct Finder<'a> {
    route: &'a str,
    fields: Value,
    found: Result<Work, Refusal>,
}

impl Visitor for Finder<'_> {
    fn visit<R: Route>(&mut self, name: &'static str) {
        if name == self.route {
            self.found = R::deserialize(self.fields.take()).map(Work::new).map_err(Refusal::from);
        }
    }
}

impl Work {
    fn new<R: Route>(route: R) -> Self {
        let effort = route.effort();
        let answer: Box<Answering> = Box::new(|asked, report| {
            let last = route.answer(asked, &mut |so_far| report(json::<R>(so_far, false)))?;
            Ok(json::<R>(last, true))
        });
        Self { effort, streams: R::STREAMS, answer }
    }
}

fn json<R: Route>(answer: R::Answer, done: bool) -> String {
    #[derive(Serialize)]
    struct Line<T> {
        #[serde(flatten)]
        answer: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        done: Option<bool>,
    }
    let line = Line { answer, done: R::STREAMS.then_some(done) };
    serde_json::to_string(&line).expect("an answer is an object with text for keys")
}
