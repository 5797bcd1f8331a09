//! The value of every move of a position, and the review of a game.

use std::time::Duration;

use inarow::review::json::{ReviewJson, ValuesJson};
use inarow::review::{Review, review, values};
use serde::Deserialize;
use ts_rs::TS;

use crate::route::{Asked, Route};
use crate::{Effort, Refusal};

const ANALYSIS_TIME: Duration = Duration::from_secs(4);
/// The most that a review spends on looking at one position.
const REVIEW_STEP: Duration = Duration::from_millis(500);

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(super) struct AnalyzeRequest {
    /// By default 4.
    seconds: Option<f64>,
    /// Asks for all the time that the engine allows.
    long: Option<bool>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct ReviewRequest {}

impl Route for AnalyzeRequest {
    type Answer = ValuesJson;
    const STREAMS: bool = true;

    fn effort(&self) -> Effort {
        if self.long == Some(true) { Effort::Long } else { Effort::of_seconds(self.seconds) }
    }

    fn answer(
        self,
        asked: &Asked,
        report: &mut dyn FnMut(ValuesJson),
    ) -> Result<ValuesJson, Refusal> {
        let position = *asked.setup.record()?.position();
        let usual = if self.long == Some(true) { Duration::MAX } else { ANALYSIS_TIME };
        let (limits, solver) =
            (asked.limits(self.seconds, usual)?, asked.solver(position.rules())?);
        Ok((&values(&solver, &position, &limits, |so_far| report(so_far.into()))).into())
    }
}

impl Route for ReviewRequest {
    type Answer = ReviewJson;
    const STREAMS: bool = true;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn answer(
        self,
        asked: &Asked,
        report: &mut dyn FnMut(ReviewJson),
    ) -> Result<ReviewJson, Refusal> {
        let game = asked.setup.record()?;
        // A mistake takes up to four times the usual, and half of the time is left for that.
        let shares = 2 * (game.moves().len() as u32 + 2);
        let limits = asked.limits(None, REVIEW_STEP.min(asked.engine.time() / shares))?;
        let solver = asked.solver(game.position().rules())?;
        let json = |review: &Review| ReviewJson::new(review, asked.voice);
        Ok(json(&review(&solver, &game, &limits, |so_far| report(json(so_far)))))
    }
}
