//! The route `weights`: the terms of an evaluation, for sliders.

use inarow::classic::Weights;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::lessons::SearchOptions;
use crate::route::{Asked, Route};
use crate::{Effort, Refusal};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(in crate::routes) struct WeightsRequest {
    #[serde(flatten)]
    options: SearchOptions,
}

#[derive(Serialize, TS)]
pub(in crate::routes) struct WeightList {
    /// Those that the evaluation uses.
    weights: Vec<Weight>,
}

#[derive(Serialize, TS)]
struct Weight {
    name: &'static str,
    value: i32,
    default: i32,
}

impl Route for WeightsRequest {
    type Answer = WeightList;

    fn effort(&self) -> Effort {
        Effort::Quick
    }

    fn answer(self, _: &Asked, _: &mut dyn FnMut(WeightList)) -> Result<WeightList, Refusal> {
        let settings = self.options.settings()?;
        let pairs =
            settings.weights.of(settings.evaluation).zip(Weights::DEFAULT.of(settings.evaluation));
        let weights = pairs.map(|((name, value), (_, default))| Weight { name, value, default });
        Ok(WeightList { weights: weights.collect() })
    }
}
