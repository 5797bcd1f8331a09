//! A row of a comparison as JSON.

use inarow_core::internal::Proven;
use inarow_search::trace::{Labelled, Trace, Value, ValueJson};
use serde::Serialize;

use super::tree::spelling;
use crate::Verdict;
use crate::classic::{Magnitude, Row};

/// What one algorithm found and what that cost.
#[derive(Clone, Debug, Serialize)]
pub struct RowJson {
    pub algorithm: &'static str,
    pub best: Option<String>,
    pub value: Option<ValueJson>,
    #[serde(flatten)]
    pub proven: Proven,
    pub depth: u32,
    pub nodes: u64,
    pub leaves: u64,
    pub seconds: f64,
    pub stopped: Option<String>,
    pub estimate: Option<EstimateJson>,
    pub log10_saving: Option<f64>,
    /// Whether only its depth limited it.
    #[serde(skip)]
    pub is_finished: bool,
    /// The proof or the estimate, in a few words.
    #[serde(skip)]
    pub label: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct EstimateJson {
    pub log10_nodes: f64,
    pub log10_seconds: f64,
}

impl RowJson {
    /// The row for a traced search, beside a `minimax` that has finished with so many nodes.
    pub fn of_trace<G: Labelled>(trace: &Trace<G>, minimax: Option<u64>) -> Self {
        let (report, root) = (&trace.report, &trace.nodes[0].position);
        let is_finished = !report.was_interrupted();
        let is_proven = report.outcome.is_some() && report.stop.is_none();
        let value = is_finished.then(|| spelling(root)(Value::of_search(report.score, is_proven)));
        let saving = minimax.filter(|_| is_finished).map(|all| all as f64 / report.nodes as f64);
        Self {
            algorithm: trace.algorithm.name(),
            best: report.best.filter(|_| is_finished).map(|mv| root.move_label(mv)),
            label: value.as_ref().map(|value| value.text.clone()),
            value,
            proven: Verdict::from(report).into(),
            depth: report.depth,
            nodes: report.nodes,
            leaves: report.leaves,
            seconds: report.time.as_secs_f64(),
            stopped: report.stop.map(|stop| stop.to_string()),
            estimate: None,
            log10_saving: saving.map(f64::log10),
            is_finished,
        }
    }
}

impl From<&Row> for RowJson {
    fn from(row: &Row) -> Self {
        let label = |it: Value| if it.estimated { it.to_string() } else { row.verdict.to_string() };
        Self {
            algorithm: row.algorithm,
            best: row.best.map(|cell| cell.move_name(row.rules)),
            value: row.value.map(ValueJson::from),
            proven: row.verdict.into(),
            depth: row.depth,
            nodes: row.nodes,
            leaves: row.leaves,
            seconds: row.time.as_secs_f64(),
            stopped: row.stop.map(|stop| stop.to_string()),
            estimate: row.estimate.map(|it| EstimateJson {
                log10_nodes: it.nodes.log10(),
                log10_seconds: it.seconds.log10(),
            }),
            log10_saving: row.saving.map(Magnitude::log10),
            is_finished: row.stop.is_none_or(|stop| stop == crate::Stop::Depth),
            label: row.value.map(label),
        }
    }
}

impl Serialize for Row {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RowJson::from(self).serialize(serializer)
    }
}
