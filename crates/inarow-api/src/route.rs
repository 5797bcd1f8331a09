//! What a route is, and what it may use.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use inarow::words::Voice;
use inarow::{Cancel, Limits, Rules, Solver};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::setup::Setup;
use crate::{Engine, Refusal};

/// How long an answer takes, so that a quick one need not wait behind a slow one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// A moment, and none of the engine's solvers.
    Quick,
    /// Up to a few seconds.
    Ordinary,
    /// Up to the engine's time limit.
    Long,
}

/// A kind of question. The type holds the route's own fields of a request.
pub(crate) trait Route: DeserializeOwned + TS + Send + 'static {
    type Answer: Serialize + TS + 'static;
    /// Whether it reports answers before the last. Each answer then gains the field `done`.
    const STREAMS: bool = false;

    fn effort(&self) -> Effort;

    fn answer(
        self,
        asked: &Asked,
        report: &mut dyn FnMut(Self::Answer),
    ) -> Result<Self::Answer, Refusal>;
}

/// The rest of a request, and the means to answer it.
pub(crate) struct Asked<'a> {
    pub(crate) setup: Setup,
    pub(crate) voice: Voice,
    pub(crate) engine: &'a Engine,
    pub(crate) cancel: &'a Cancel,
    /// How many searches have to share the usual time of one.
    pub(crate) crowd: u32,
}

/// The seconds from which a search counts as long.
const LONG_SECONDS: f64 = 5.0;

impl Effort {
    /// The effort of a search that was asked to take `seconds`, and else takes a few.
    pub(crate) fn of_seconds(seconds: Option<f64>) -> Self {
        if seconds.is_some_and(|it| it > LONG_SECONDS) { Self::Long } else { Self::Ordinary }
    }
}

impl Asked<'_> {
    pub(crate) fn solver(&self, rules: Rules) -> Result<Arc<Solver>, Refusal> {
        self.engine.solver(rules.into())
    }

    /// The limits of a search: the `seconds` that were asked for, else its share of the `usual` time.
    pub(crate) fn limits(&self, seconds: Option<f64>, usual: Duration) -> Result<Limits, Refusal> {
        let most = self.engine.time();
        let time = seconds.map_or(Ok(usual.min(most) / self.crowd), |seconds| {
            let time = Duration::try_from_secs_f64(seconds).ok();
            let time = time.filter(|time| !time.is_zero() && *time <= most);
            time.ok_or(Refusal::Time { seconds, most: most.as_secs_f64() })
        })?;
        Ok(Limits::none().with_time(time).with_cancel(self.cancel))
    }
}

/// A seed that differs from call to call.
pub(crate) fn any_seed() -> u64 {
    // WebAssembly has no random state, and a browser's clock is coarse.
    RandomState::new().hash_one(web_time::SystemTime::now())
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
