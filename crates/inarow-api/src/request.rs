//! A request from its JSON to that of its answer.

use inarow::words::{FrontEnd, Language, Voice};
use inarow::{Cancel, Rules};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::about::{About, object};
use crate::asked::{Asked, OwnEvaluation};
use crate::engine::Engine;
use crate::options::takes::{self, Takes, is_taken};
use crate::options::{LimitOptions, Resources};
use crate::refusal::{Refusal, Refused};
use crate::route::{Effort, Route};
use crate::routes::{self, Visitor};
use crate::setup::Setup;

/// The seconds beyond which a search counts as long.
const LONG_SECONDS: f64 = 5.0;

type Fields = Map<String, Value>;

/// A request that has been read, and waits to be answered.
pub struct Request {
    setup: Setup,
    limits: LimitOptions,
    resources: Resources,
    voice: Voice,
    evaluation: Option<OwnEvaluation>,
    crowd: u32,
    work: Work,
}

/// Whom the sentences of an answer or a refusal are for.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Reader {
    /// The language of sentences, such as `de`; by default English.
    #[cfg_attr(test, ts(type = "string", optional))]
    lang: Option<Language>,
    /// `page` names options by the labels of the web page, in place of their fields.
    #[cfg_attr(test, ts(type = r#""page""#, optional))]
    front_end: Option<FrontEnd>,
}

/// The own options of some route, whichever it is.
struct Work {
    effort: Effort,
    takes: Takes,
    streams: bool,
    answer: Box<Answering>,
}

type Answering = dyn FnOnce(&Asked, &mut dyn FnMut(Fields)) -> Result<Fields, Refusal> + Send;

impl Request {
    /// Reads the JSON `body` of a request for `route`.
    ///
    /// # Errors
    /// If there is no such route, or the body has other fields than it takes.
    pub fn parse(route: &str, body: &[u8]) -> Result<Self, Refused> {
        Self::of_fields(route, fields_of(body)?, FrontEnd::Json)
    }

    /// The same for only the routes that a game needs, so that a program can be without the others.
    ///
    /// # Errors
    /// As for [`parse`](Self::parse).
    pub fn parse_for_play(route: &str, body: &[u8]) -> Result<Self, Refused> {
        Self::find(route, fields_of(body)?, FrontEnd::Json, routes::visit_for_play)
    }

    /// Reads the `fields` of a request for `route` that comes from `front_end`. Null is as good
    /// as no field.
    ///
    /// # Errors
    /// As for [`parse`](Self::parse).
    pub fn of_fields(route: &str, fields: Fields, front_end: FrontEnd) -> Result<Self, Refused> {
        Self::find(route, fields, front_end, routes::visit)
    }

    /// Looks for `route` among those that `visit` goes through.
    fn find<'a>(
        route: &'a str,
        mut fields: Fields,
        front_end: FrontEnd,
        visit: fn(&mut Finder<'a>),
    ) -> Result<Self, Refused> {
        fields.retain(|_, value| !value.is_null());
        let reader: Reader = take(&mut fields, |name| ["lang", "front_end"].contains(&name))
            .map_err(|refusal| refusal.to(Voice::new(Language::ENGLISH, front_end)))?;
        let voice =
            Voice::new(reader.lang.unwrap_or_default(), reader.front_end.unwrap_or(front_end));
        let mut finder = Finder { route, fields, voice, found: Err(Refusal::NotFound) };
        visit(&mut finder);
        finder.found.map_err(|refusal| refusal.to(voice))
    }

    /// A request for `R`, whose own options are the `fields` that are not shared.
    fn of<R: Route>(mut fields: Fields, voice: Voice) -> Result<Self, Refusal> {
        let is_shared =
            |group: Takes, name: &str| is_taken(group, name) && is_taken(R::TAKES, name);
        let setup =
            take(&mut fields, |it| About::GAME.contains(&it) || is_shared(&[takes::POSITION], it))?;
        let limits =
            take(&mut fields, |it| is_shared(&[takes::TIME, takes::DEPTH, takes::NODES], it))?;
        let resources = take(&mut fields, |it| is_shared(&[takes::RESOURCES], it))?;
        let work = Work::new(R::deserialize(Value::Object(fields)).map_err(Refusal::unreadable)?);
        Ok(Self { setup, limits, resources, voice, evaluation: None, crowd: 1, work })
    }

    /// How long the answer will take.
    pub fn effort(&self) -> Effort {
        match (self.work.effort, self.limits.asked_seconds()) {
            (Effort::Quick, _) => Effort::Quick,
            // The time of a review is for each of its positions.
            (Effort::Long, _) if self.work.streams => Effort::Long,
            (_, Some(..=LONG_SECONDS)) => Effort::Ordinary,
            // Nodes take the place of the usual time.
            (usual, None) if self.limits.nodes.is_none() => usual,
            _ => Effort::Long,
        }
    }

    /// Whether there may be answers before the last.
    pub fn streams(&self) -> bool {
        self.work.streams
    }

    /// The game that it is about, if there is such a game.
    pub fn rules(&self) -> Option<Rules> {
        self.setup.record().map(|game| game.position().rules()).or_else(|_| self.setup.rules()).ok()
    }

    /// Whom its sentences are for.
    pub fn voice(&self) -> Voice {
        self.voice
    }

    /// The same about `setup`, for a front end that has read the position already.
    #[must_use]
    pub fn about(self, setup: impl Into<Setup>) -> Self {
        Self { setup: setup.into(), ..self }
    }

    /// The same with an `evaluation` of the caller's own for the classic searches.
    #[must_use]
    pub fn evaluating(self, evaluation: OwnEvaluation) -> Self {
        Self { evaluation: Some(evaluation), ..self }
    }

    /// Takes only its share of the usual time, as one of `crowd`. A time that it names is kept.
    #[must_use]
    pub fn among(self, crowd: u32) -> Self {
        Self { crowd: crowd.max(1), ..self }
    }

    /// Gives the answer. Before that it may `report` others, of which each replaces the last.
    ///
    /// # Errors
    /// If the position or an option is impossible.
    pub fn answer(
        self,
        engine: &Engine,
        cancel: &Cancel,
        report: &mut dyn FnMut(Value),
    ) -> Result<Value, Refused> {
        let Self { setup, limits, resources, voice, evaluation, crowd, work } = self;
        let asked = Asked { setup, limits, resources, voice, evaluation, engine, cancel, crowd };
        // A tree of numbers has neither a record nor rules.
        let record = is_taken(work.takes, "moves").then(|| asked.setup.record().ok()).flatten();
        let rules = || asked.setup.rules().ok().map(About::from);
        let about = record.as_ref().map(About::from).or_else(rules);
        let about = about.as_ref().map(object).unwrap_or_default();
        let whole = |answer: Fields, done: bool| {
            let done = work.streams.then(|| ("done".to_owned(), done.into()));
            Value::Object(about.clone().into_iter().chain(answer).chain(done).collect())
        };
        let last = (work.answer)(&asked, &mut |so_far| report(whole(so_far, false)));
        last.map(|last| whole(last, true)).map_err(|refusal| refusal.to(voice))
    }
}

fn fields_of(body: &[u8]) -> Result<Fields, Refused> {
    let voice = Voice::new(Language::ENGLISH, FrontEnd::Json);
    serde_json::from_slice(body).map_err(|cause| Refusal::unreadable(cause).to(voice))
}

/// Takes the fields that are `wanted` out of `fields`, and reads them as a `T`.
fn take<T: DeserializeOwned>(
    fields: &mut Fields,
    wanted: impl Fn(&str) -> bool,
) -> Result<T, Refusal> {
    let (taken, rest): (Fields, Fields) =
        std::mem::take(fields).into_iter().partition(|(name, _)| wanted(name));
    *fields = rest;
    serde_json::from_value(taken.into()).map_err(Refusal::unreadable)
}

/// Reads `fields` as those of the route of one name.
struct Finder<'a> {
    route: &'a str,
    fields: Fields,
    voice: Voice,
    found: Result<Request, Refusal>,
}

impl Visitor for Finder<'_> {
    fn visit<R: Route>(&mut self, name: &'static str) {
        // A page need not load the code of a request that it would refuse.
        if name == self.route && (R::SERVED || !cfg!(target_family = "wasm")) {
            self.found = Request::of::<R>(std::mem::take(&mut self.fields), self.voice);
        }
    }
}

impl Work {
    fn new<R: Route>(route: R) -> Self {
        let effort = route.effort();
        let answer: Box<Answering> = Box::new(|asked, report| {
            let report = &mut |so_far| {
                if R::STREAMS {
                    report(object(&so_far));
                }
            };
            asked.answer(route, report).map(|last| object(&last))
        });
        Self { effort, takes: R::TAKES, streams: R::STREAMS, answer }
    }
}
