//! What a kind of request is.

use serde::Serialize;
use serde::de::DeserializeOwned;
#[cfg(test)]
use ts_rs::TS as Typed;

use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::Refusal;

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

/// What has a type for the page. Only the test that writes these derives them.
#[cfg(not(test))]
pub trait Typed {}
#[cfg(not(test))]
impl<T> Typed for T {}

/// A kind of request. The type holds its own options, and [`Asked`] the shared ones.
pub trait Route: DeserializeOwned + Typed + Send + 'static {
    /// What it gives.
    type Answer: Serialize + Typed + 'static;
    /// The shared options that it heeds.
    const TAKES: Takes = &[takes::POSITION];
    /// Whether the answers before the last are sent too. Each then gains the field `done`.
    const STREAMS: bool = false;
    /// Whether strangers may ask it of a shared engine, which bounds its time and memory.
    const SERVED: bool = true;

    /// How long it takes with its usual time.
    fn effort(&self) -> Effort {
        Effort::Ordinary
    }

    /// What its asker should know before it starts.
    fn warning(&self, _asked: &Asked) -> Option<String> {
        None
    }

    /// Does the work, and may `report` answers on the way. Front ends call [`Asked::answer`].
    ///
    /// # Errors
    /// If the position or an option is impossible.
    fn answer(
        self,
        asked: &Asked,
        report: &mut dyn FnMut(Self::Answer),
    ) -> Result<Self::Answer, Refusal>;
}

impl Asked<'_> {
    /// The answer to `route`. Before that it may `report` others, of which each replaces the last.
    ///
    /// # Errors
    /// If the position or an option is impossible, or `route` does not take an option.
    pub fn answer<R: Route>(
        &self,
        route: R,
        report: &mut dyn FnMut(R::Answer),
    ) -> Result<R::Answer, Refusal> {
        if !R::SERVED && self.engine.is_shared() {
            return Err(Refusal::NotFound);
        }
        self.refuse_all_but(R::TAKES)?;
        self.setup.refuse_board_options(self.voice.front_end)?;
        route.answer(self, report)
    }
}
