//! When a search has to stop.

use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// When a search has to stop. The limits combine.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct LimitOptions {
    /// Stop after this time, such as 500ms or 2min
    #[cfg_attr(feature = "clap", arg(long, value_parser = humantime::parse_duration, help_heading = "Limits"))]
    #[serde(default, deserialize_with = "time")]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub time: Option<Duration>,
    /// The same as a number
    #[cfg_attr(feature = "clap", arg(skip))]
    pub seconds: Option<f64>,
    /// Look no further than N moves of both sides
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Limits"))]
    #[serde(default, deserialize_with = "depth")]
    #[cfg_attr(test, ts(type = r#"number | "end""#, optional))]
    pub depth: Option<u32>,
    /// Stop after N positions
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Limits"))]
    pub nodes: Option<u64>,
}

impl LimitOptions {
    /// The shorter of `time` and `seconds`.
    pub(crate) fn asked_seconds(&self) -> Option<f64> {
        self.time.map(|time| time.as_secs_f64()).into_iter().chain(self.seconds).reduce(f64::min)
    }
}

/// `"end"` is the greatest depth, which sets a usual one aside.
fn depth<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    let depth = serde_json::Value::deserialize(deserializer)?;
    let plies = (depth == "end").then_some(Ok(Some(u32::MAX)));
    plies
        .unwrap_or_else(|| Option::deserialize(depth))
        .map_err(|cause| D::Error::custom(format!("depth: {cause}")))
}

pub(crate) fn time<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Duration>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    let time = text.as_deref().map(humantime::parse_duration).transpose();
    time.map_err(|cause| D::Error::custom(format!("time: {cause}")))
}
