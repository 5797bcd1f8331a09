//! The nodes and steps of a traced search as JSON.

use inarow::Cell;
use inarow::search::Score;
use inarow::search::trace::{Action, Figure, Labelled, Step, Trace};
use serde::Serialize;

use super::searched::Scored;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TreeNode {
    id: usize,
    parent: Option<usize>,
    r#move: Option<String>,
    cell: Option<String>,
    board: String,
    to_move: String,
    ply: u32,
    children: Vec<usize>,
    alpha: Option<Scored>,
    beta: Option<Scored>,
    value: Option<Scored>,
    #[cfg_attr(test, ts(type = r#""at_most" | "exact" | "at_least" | null"#))]
    bound: Option<&'static str>,
    #[cfg_attr(test, ts(type = r#""moves" | "end" | "evaluation" | "table""#))]
    origin: &'static str,
    stored_by: Option<usize>,
    first_visit: Option<usize>,
    best: Option<String>,
    cut: Option<TreeCut>,
    #[cfg_attr(test, ts(type = r#""passed_over" | "kept" | "dropped" | null"#))]
    beam: Option<&'static str>,
    /// The playouts of `mcts` through it, whose mean is its value.
    visits: Option<u64>,
    /// Whether chance moves here, and below such a node how likely this one is.
    chance: bool,
    probability: Option<f64>,
    chosen: bool,
    omitted: u64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TreeCut {
    alpha: Scored,
    beta: Scored,
    skipped: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TreeStep {
    #[serde(flatten)]
    action: TreeAction,
    node: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    alpha: Option<Scored>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    beta: Option<Scored>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum TreeAction {
    Enter,
    Choose { r#move: String, value: Scored },
    Cut,
    Leave,
    Extend,
    Keep { rank: usize },
    Drop { last_kept: Scored },
    Select { mean: Option<f64>, bonus: Option<f64> },
    Expand,
    Simulate { plies: u32, result: Option<f64> },
    Backpropagate { result: Option<f64> },
}

/// A position's diagram, or its name in a tree of numbers.
pub(super) fn name_of(position: &impl Labelled) -> String {
    let rows = if matches!(position.figure(None), Figure::Number { .. }) { 1 } else { usize::MAX };
    position.label().lines().take(rows).collect::<Vec<_>>().join("/")
}

impl TreeNode {
    pub(super) fn of<G: Labelled>(trace: &Trace<G>, id: usize) -> Self {
        let node = &trace.nodes[id];
        let (position, board) = (&node.position, node.position.label());
        let (name, value) = (|mv| position.move_label(mv), Scored::of);
        let cell = match position.figure(node.parent.map(|(_, mv)| mv)) {
            Figure::Board { marked } => {
                marked.map(|(x, y)| Cell::new(x, board.lines().count() - 1 - y))
            }
            _ => None,
        };
        let [to_move, _] = position.players();
        Self {
            id,
            parent: node.parent.map(|(id, _)| id),
            r#move: node.parent.map(|(from, mv)| trace.nodes[from].position.move_label(mv)),
            cell: cell.map(|cell| cell.to_string()),
            board: name_of(position),
            to_move,
            ply: node.ply,
            children: node.children.clone(),
            alpha: node.window.map(|(alpha, _)| value(alpha)),
            beta: node.window.map(|(_, beta)| value(beta)),
            value: node.value.map(|(_, it)| value(it)),
            bound: node.value.map(|(bound, _)| bound.into()),
            origin: node.origin.into(),
            stored_by: node.stored_by,
            first_visit: node.first_visit,
            best: node.best.map(name),
            cut: node.cut.as_ref().map(|cut| TreeCut {
                alpha: value(cut.alpha),
                beta: value(cut.beta),
                skipped: cut.skipped.iter().copied().map(name).collect(),
            }),
            beam: node.fate.map(Into::into),
            visits: node.visits.map(|it| it.count),
            chance: position.is_chance(),
            probability: node.parent.and_then(|(from, mv)| {
                let from = &trace.nodes[from].position;
                from.is_chance().then(|| from.probability(mv))
            }),
            chosen: node.chosen,
            omitted: node.omitted,
        }
    }
}

impl TreeStep {
    pub(super) fn of<G: Labelled>(trace: &Trace<G>, step: &Step<G::Move>) -> Self {
        let position = &trace.nodes[step.node].position;
        let value = Scored::of;
        let action = match step.action {
            Action::Enter => TreeAction::Enter,
            Action::Choose(mv, it) => {
                TreeAction::Choose { r#move: position.move_label(mv), value: value(it) }
            }
            Action::Cut => TreeAction::Cut,
            Action::Leave => TreeAction::Leave,
            Action::Extend => TreeAction::Extend,
            Action::Keep(rank) => TreeAction::Keep { rank },
            Action::Drop(last_kept) => TreeAction::Drop { last_kept: value(last_kept) },
            Action::Select(reason) => {
                let [mean, bonus] = reason.map_or([None; 2], |terms| terms.map(Score::points));
                TreeAction::Select { mean, bonus }
            }
            Action::Expand => TreeAction::Expand,
            Action::Simulate(plies, it) => TreeAction::Simulate { plies, result: it.points() },
            Action::Backpropagate(it) => TreeAction::Backpropagate { result: it.points() },
        };
        let (alpha, beta) = step.window.map(|(alpha, beta)| (value(alpha), value(beta))).unzip();
        Self { action, node: step.node, alpha, beta }
    }
}
