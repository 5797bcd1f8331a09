//! Trees and comparisons as JSON. The manual describes the fields.

use inarow_core::internal::Proven;
use inarow_search::Bound;
use inarow_search::trace::{
    Action, Fate, Figure, Labelled, Node, Origin, Step, Trace, Value, ValueJson,
};
use serde::Serialize;

use super::{Magnitude, Row};
use crate::{Cell, Verdict};

/// A search with its tree and its steps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Tree"))]
pub struct TreeJson {
    pub algorithm: &'static str,
    pub eval: String,
    pub scoring: String,
    pub to_move: String,
    #[serde(flatten)]
    pub proven: Proven,
    pub best: Option<String>,
    pub score: i32,
    pub line: Vec<String>,
    pub depth: u32,
    pub nodes: u64,
    pub leaves: u64,
    pub seconds: f64,
    pub stopped: Option<String>,
    max_nodes: usize,
    omitted: u64,
    tree: Vec<NodeJson>,
    steps: Vec<StepJson>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "TreeNode"))]
struct NodeJson {
    id: usize,
    parent: Option<usize>,
    r#move: Option<String>,
    cell: Option<String>,
    board: String,
    to_move: String,
    ply: u32,
    children: Vec<usize>,
    alpha: Option<ValueJson>,
    beta: Option<ValueJson>,
    value: Option<ValueJson>,
    #[cfg_attr(feature = "types", ts(type = r#""at_most" | "exact" | "at_least" | null"#))]
    bound: Option<&'static str>,
    #[cfg_attr(feature = "types", ts(type = r#""moves" | "end" | "evaluation" | "table""#))]
    origin: &'static str,
    stored_by: Option<usize>,
    first_visit: Option<usize>,
    best: Option<String>,
    cut: Option<CutJson>,
    #[cfg_attr(feature = "types", ts(type = r#""passed_over" | "kept" | "dropped" | null"#))]
    beam: Option<&'static str>,
    chosen: bool,
    omitted: u64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "TreeCut"))]
struct CutJson {
    alpha: ValueJson,
    beta: ValueJson,
    skipped: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "TreeStep", optional_fields))]
struct StepJson {
    #[serde(flatten)]
    action: ActionJson,
    node: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    alpha: Option<ValueJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    beta: Option<ValueJson>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ActionJson {
    Enter,
    Choose { r#move: String, value: ValueJson },
    Cut,
    Leave,
    Extend,
    Keep { rank: usize },
    Drop { last_kept: ValueJson },
}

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

impl TreeJson {
    pub fn of<G: Labelled>(trace: &Trace<G>) -> Self {
        let (report, root) = (&trace.report, &trace.nodes[0].position);
        let [to_move, _] = root.players();
        let named =
            |at: &mut G, &mv: &G::Move| Some(std::mem::replace(at, at.after(mv)).move_label(mv));
        Self {
            algorithm: trace.algorithm.name(),
            eval: trace.evaluation.clone().unwrap_or("none".to_owned()),
            scoring: trace.scoring.to_string(),
            to_move,
            proven: Verdict::from(report).into(),
            best: report.best.map(|mv| root.move_label(mv)),
            score: report.score.number(),
            line: report.line.iter().scan(root.clone(), named).collect(),
            depth: report.depth,
            nodes: report.nodes,
            leaves: report.leaves,
            seconds: report.time.as_secs_f64(),
            stopped: report.stop.map(|stop| stop.to_string()),
            max_nodes: trace.max_nodes,
            omitted: trace.omitted,
            tree: (0..trace.nodes.len()).map(|id| NodeJson::of(trace, id)).collect(),
            steps: trace.steps.iter().map(|it| StepJson::of(it, &trace.nodes[it.node])).collect(),
        }
    }
}

impl NodeJson {
    fn of<G: Labelled>(trace: &Trace<G>, id: usize) -> Self {
        let (node, players) = (&trace.nodes[id], trace.nodes[0].position.players());
        let (name, value) = (|mv| node.position.move_label(mv), spelling(&node.position));
        let board = node.position.label();
        let cell = match node.position.figure(node.parent.map(|(_, mv)| mv)) {
            Figure::Board { marked } => {
                marked.map(|(x, y)| Cell::new(x, board.lines().count() - 1 - y))
            }
            _ => None,
        };
        let (origin, stored_by) = match node.origin {
            Origin::End => ("end", None),
            Origin::Evaluation => ("evaluation", None),
            Origin::Table(stored_by) => ("table", stored_by),
            _ => ("moves", None),
        };
        Self {
            id,
            parent: node.parent.map(|(id, _)| id),
            r#move: node.parent.map(|(from, mv)| trace.nodes[from].position.move_label(mv)),
            cell: cell.map(|cell| cell.to_string()),
            board: board.replace('\n', "/"),
            to_move: players[usize::from(!node.maximises())].clone(),
            ply: node.ply,
            children: node.children.clone(),
            alpha: node.window.map(|(alpha, _)| value(alpha)),
            beta: node.window.map(|(_, beta)| value(beta)),
            value: node.value.map(|(_, it)| value(it)),
            bound: node.value.map(|(bound, _)| match bound {
                Bound::AtMost => "at_most",
                Bound::Exact => "exact",
                Bound::AtLeast => "at_least",
            }),
            origin,
            stored_by,
            first_visit: node.first_visit,
            best: node.best.map(name),
            cut: node.cut.as_ref().map(|cut| CutJson {
                alpha: value(cut.alpha),
                beta: value(cut.beta),
                skipped: cut.skipped.iter().copied().map(name).collect(),
            }),
            beam: node.fate.map(|fate| match fate {
                Fate::Kept(_) => "kept",
                Fate::Dropped => "dropped",
                _ => "passed_over",
            }),
            chosen: node.chosen,
            omitted: node.omitted,
        }
    }
}

impl StepJson {
    fn of<G: Labelled>(step: &Step<G::Move>, node: &Node<G>) -> Self {
        let value = spelling(&node.position);
        let action = match step.action {
            Action::Enter => ActionJson::Enter,
            Action::Choose(mv, it) => {
                ActionJson::Choose { r#move: node.position.move_label(mv), value: value(it) }
            }
            Action::Cut => ActionJson::Cut,
            Action::Extend => ActionJson::Extend,
            Action::Keep(rank) => ActionJson::Keep { rank },
            Action::Drop(last_kept) => ActionJson::Drop { last_kept: value(last_kept) },
            _ => ActionJson::Leave,
        };
        let (alpha, beta) = step.window.map(|(alpha, beta)| (value(alpha), value(beta))).unzip();
        Self { action, node: step.node, alpha, beta }
    }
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

/// How values are written for this game: in a tree of numbers, as plain numbers.
fn spelling<G: Labelled>(game: &G) -> impl Fn(Value) -> ValueJson + use<G> {
    let is_numbers = matches!(game.figure(None), Figure::Number { .. });
    move |value| {
        let mut json = ValueJson::from(value);
        if is_numbers && value.score.margin().is_some() {
            json.text = format!("{}{}", if value.estimated { "≈" } else { "" }, json.number);
        }
        json
    }
}
