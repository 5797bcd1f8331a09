//! The shared part of a request, and the means to answer it.

use std::sync::Arc;
use std::time::Duration;

use inarow::search::Evaluate;
use inarow::words::Voice;
use inarow::{Cancel, Limits, Position, Rules, Solver};

use crate::engine::Engine;
use crate::options::takes::{Takes, is_taken};
use crate::options::{LimitOptions, ReadingOptions, Resources};
use crate::refusal::Refusal;
use crate::setup::Setup;
use crate::usual::Usual;

/// An evaluation that the front end brings along, such as a Python function.
pub(crate) type OwnEvaluation = Arc<dyn Evaluate<Position> + Send + Sync>;

/// What a request is about, its limits and its reader. Every front end builds one of these.
#[derive(Clone)]
#[non_exhaustive]
pub struct Asked<'a> {
    /// The game and the position.
    pub setup: Setup,
    /// When to stop.
    pub limits: LimitOptions,
    /// What it wants of the engine's resources; by default all.
    pub resources: Resources,
    /// Whom the sentences are for.
    pub voice: Voice,
    /// What a classic search uses in place of a built-in evaluation.
    pub(crate) evaluation: Option<OwnEvaluation>,
    pub(crate) engine: &'a Engine,
    pub(crate) cancel: &'a Cancel,
    /// How many searches have to share the usual time of one.
    pub(crate) crowd: u32,
}

impl<'a> Asked<'a> {
    /// A request about `setup`, with the usual limits, which `cancel` stops.
    pub fn new(
        engine: &'a Engine,
        setup: impl Into<Setup>,
        voice: Voice,
        cancel: &'a Cancel,
    ) -> Self {
        let (limits, resources) = Default::default();
        let setup = setup.into();
        Self { setup, limits, resources, voice, evaluation: None, engine, cancel, crowd: 1 }
    }

    /// The same with other `limits`.
    #[must_use]
    pub fn within(self, limits: &LimitOptions) -> Self {
        Self { limits: limits.clone(), ..self }
    }

    pub(crate) fn refuse_all_but(&self, takes: Takes) -> Result<(), Refusal> {
        let ReadingOptions { notation, to_move, composed } = &self.setup.reading;
        let given = [
            ("position", self.setup.position.is_some()),
            ("moves", self.setup.moves.is_some()),
            ("notation", notation.is_some()),
            ("to_move", to_move.is_some()),
            ("composed", *composed),
            ("time", self.limits.asked_seconds().is_some()),
            ("depth", self.limits.depth.is_some()),
            ("nodes", self.limits.nodes.is_some()),
            ("threads", self.resources.threads.is_some()),
            ("memory", self.resources.memory.is_some()),
            ("book", self.resources.book.is_some()),
        ];
        let unused =
            given.into_iter().find(|&(field, is_given)| is_given && !is_taken(takes, field));
        unused.map_or(Ok(()), |(option, _)| Err(Refusal::Unused { option }))
    }

    pub(crate) fn solver(&self, rules: Rules) -> Result<Arc<Solver>, Refusal> {
        Ok(self.engine.solver(rules, self.resources)?)
    }

    /// The limits that were asked for. Without a time or nodes, its share of the `usual` time.
    pub(crate) fn limits_or(&self, usual: Usual) -> Result<Limits, Refusal> {
        let most = self.engine.time();
        let usual = if self.engine.is_shared() { usual.shared } else { usual.own };
        let time = match self.limits.asked_seconds() {
            None if self.limits.nodes.is_some() || usual == Duration::MAX => most,
            None => usual.min(most) / self.crowd,
            Some(seconds) => {
                let is_possible =
                    |time: &Duration| *time <= most && !(time.is_zero() && self.engine.is_shared());
                let time = Duration::try_from_secs_f64(seconds).ok().filter(is_possible);
                time.ok_or(Refusal::Time { seconds, most: most.as_secs_f64() })?
            }
        };
        let mut limits = Limits::none().with_cancel(self.cancel);
        limits.time = (time != Duration::MAX).then_some(time);
        (limits.depth, limits.nodes) = (self.limits.depth, self.limits.nodes);
        Ok(limits)
    }
}
