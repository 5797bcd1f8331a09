//! A traced search as JSON.

use inarow_core::internal::Proven;
use inarow_search::Bound;
use inarow_search::trace::{
    Action, Fate, Figure, Labelled, Node, Origin, Step, Trace, Value, ValueJson,
};
use serde::Serialize;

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

/// How values are written for this game: in a tree of numbers, as plain numbers.
pub(super) fn spelling<G: Labelled>(game: &G) -> impl Fn(Value) -> ValueJson + use<G> {
    let is_numbers = matches!(game.figure(None), Figure::Number { .. });
    move |value| {
        let mut json = ValueJson::from(value);
        if is_numbers && value.score.margin().is_some() {
            json.text = format!("{}{}", if value.estimated { "≈" } else { "" }, json.number);
        }
        json
    }
}
