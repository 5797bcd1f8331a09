//! The route `svg`: a search at one step, for the screen or for paper.

use std::sync::{Arc, Mutex, PoisonError};

use inarow::classic::Searcher;
use inarow::search::Source;
use inarow::search::numbers::Numbers;
use inarow::search::trace::{Action, Labelled, Language, Palette, Spot, Trace, Viewpoint};
use inarow::{Limits, Position};
use serde::{Deserialize, Serialize};

use super::bounds::TREE_NODES;
use super::eval::Evaluated;
use super::method::{EvalOptions, SearchOptions};
use super::nodes::name_of;
use super::refusals::only_for;
use super::subject::{NumbersOptions, Subject};
use super::tree::{self, TreeRequest};
use crate::asked::Asked;
use crate::options::Takes;
use crate::refusal::Refusal;
use crate::route::{Effort, Route};

/// The searches that are kept, at about half a megabyte each.
const KEPT: usize = 16;
/// So many first nodes of a search are kept however deep they lie, so that its steps begin without a gap.
const OPENING: usize = 200;

/// The last searches, the newest last, so that stepping through one does not run it again.
static RECENT: Mutex<Vec<(Key, Arc<Recorded>)>> = Mutex::new(Vec::new());

/// What was searched, and the options of the search.
type Key = (Subject, String);

enum Recorded {
    Board(Trace<Position>),
    Numbers(Trace<Numbers>),
}

/// A search as for `tree`, and what to show of it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct SvgRequest {
    algorithm: Option<String>,
    #[serde(flatten)]
    eval: EvalOptions,
    #[serde(flatten)]
    search: SearchOptions,
    #[serde(flatten)]
    numbers: NumbersOptions,
    /// Chooses a random tree, and the playouts of `mcts`.
    seed: Option<u64>,
    /// By default all of the finished tree, with a heading.
    view: Option<TreeView>,
}

/// What a picture shows of a search.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct TreeView {
    /// The step, from 0; by default the end.
    step: Option<usize>,
    /// The width and height in pixels that decide what is folded away.
    frame: Option<[u16; 2]>,
    /// The width and height in millimetres that the picture has to fit.
    paper: Option<[u16; 2]>,
    /// Whether nothing is folded away.
    unfolded: Option<bool>,
    /// The nodes that are unfolded where they would be folded, or the reverse.
    flipped: Option<Vec<usize>>,
    /// The nodes that show all their children.
    spread: Option<Vec<usize>>,
    /// A node to explain.
    picked: Option<usize>,
    /// A node to mark; by default the first visit of a table hit.
    marked: Option<usize>,
    /// The left, top, width and height of the part to show.
    part: Option<[i32; 4]>,
    /// The tree alone, with CSS variables for colours.
    bare: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TreePicture {
    svg: String,
    /// The width and height of the bare tree.
    extent: [f64; 2],
    spots: Vec<TreeSpot>,
    legend: String,
    /// The number of steps, the one that is shown (null for the end), and its node.
    steps: usize,
    step: Option<usize>,
    node: usize,
    narration: String,
    /// The steps that leave something out: a cut, a table hit or a dropped line. Where that
    /// happens in a part that is not drawn, it is the next step, whose sentence says so.
    savings: Vec<usize>,
    /// Which of the three this algorithm has, if any.
    #[cfg_attr(test, ts(type = r#""cut" | "hit" | "drop" | null"#))]
    saving: Option<&'static str>,
    nodes: u64,
    leaves: u64,
    /// The visited positions that are not in the tree.
    omitted: u64,
    /// Where the picked node, or else that of the step, is a table hit: its first visit.
    first_visit: Option<usize>,
    picked: Option<PickedNode>,
}

/// A card of the picture, for a page that lets people point at it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Spot"))]
struct TreeSpot {
    /// The id of its element.
    id: String,
    #[cfg_attr(test, ts(type = r#""node" | "cut" | "more" | "skipped""#))]
    kind: &'static str,
    /// Its node, or the node whose moves it stands in for.
    node: Option<usize>,
    /// The index of the spot above it.
    parent: Option<usize>,
    /// The move that leads to it.
    mv: Option<String>,
    /// The place of that move in the order of the search, from 0.
    place: Option<usize>,
    /// Whether it is unfolded, if it has anything to fold.
    is_open: Option<bool>,
    /// Its left, top, width and height in the bare tree.
    area: [f64; 4],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PickedNode {
    node: usize,
    /// Its diagram, or its name in a tree of numbers.
    board: String,
    /// Whether MAX is to move.
    maximises: bool,
    /// Where its value comes from.
    sentence: String,
    /// The terms of that value, if it is an estimate at the depth limit.
    evaluated: Option<Evaluated>,
}

impl Route for SvgRequest {
    type Answer = TreePicture;
    const TAKES: Takes = tree::TAKES;

    /// Whoever asks about a step or a node has had the search run before.
    fn effort(&self) -> Effort {
        let is_known = self.view.as_ref().is_some_and(|view| view.step.or(view.picked).is_some());
        if is_known { Effort::Quick } else { Effort::Ordinary }
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(TreePicture)) -> Result<TreePicture, Refusal> {
        let Self { algorithm, eval, search, numbers, seed, view } = self;
        let request =
            TreeRequest { algorithm, eval, search, numbers, seed, ..TreeRequest::default() };
        let view = view.unwrap_or_default();
        if view.bare == Some(true) {
            only_for("sheet", &[("paper", view.paper.is_some()), ("part", view.part.is_some())])?;
        }
        let (subject, searcher, limits) = request.read(asked)?;
        let key = format!("{request:?} {:?}", asked.limits);
        Ok(match &*recall((subject, key), &Searcher { opening: OPENING, ..searcher }, &limits)? {
            Recorded::Numbers(trace) => view.picture(trace, asked.voice.language),
            Recorded::Board(trace) => {
                let mut picture = view.picture(trace, asked.voice.language);
                if let Some(picked) = &mut picture.picked {
                    let node = Some(&trace.nodes[picked.node])
                        .filter(|it| it.origin == Source::Evaluation);
                    picked.evaluated = node.map(|it| Evaluated::new(&searcher, &it.position, None));
                }
                picture
            }
        })
    }
}

/// The record of a search, from an earlier request if there was one.
fn recall(key: Key, searcher: &Searcher, limits: &Limits) -> Result<Arc<Recorded>, Refusal> {
    let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = recent().extract_if(.., |(other, _)| *other == key).last();
    let recorded = match (known, &key.0) {
        (Some((_, recorded)), _) => recorded,
        (_, Subject::Board(it)) => Recorded::Board(searcher.trace(it, limits, TREE_NODES)).into(),
        (_, Subject::Numbers(it)) => {
            Recorded::Numbers(searcher.trace_numbers(it, limits, TREE_NODES)?).into()
        }
    };
    if !limits.cancel.as_ref().is_some_and(inarow::Cancel::is_cancelled) {
        let mut recent = recent();
        recent.push((key, Arc::clone(&recorded)));
        let surplus = recent.len().saturating_sub(KEPT);
        recent.drain(..surplus);
    }
    Ok(recorded)
}

impl TreeView {
    fn picture<G: Labelled>(&self, trace: &Trace<G>, language: Language) -> TreePicture {
        let step = self.step.filter(|&step| step < trace.steps.len());
        let picked = self.picked.filter(|&id| id < trace.nodes.len());
        let current = step.map(|step| trace.steps[step]);
        let left = current.filter(|step| step.action == Action::Leave).map(|step| step.node);
        let first_visit = picked.or(left).and_then(|id| trace.nodes[id].first_visit);
        let picture = trace.picture(&self.view(language, self.marked.or(first_visit)));
        let saves = |&step: &usize| trace.saves(step) || trace.undrawn(step).savings > 0;
        TreePicture {
            svg: picture.svg,
            extent: picture.size,
            spots: picture.spots.into_iter().map(TreeSpot::from).collect(),
            legend: picture.legend,
            steps: trace.steps.len(),
            step,
            node: current.map_or(0, |step| step.node),
            narration: trace.narrate(step, language),
            savings: (0..trace.steps.len()).filter(saves).collect(),
            saving: trace.algorithm.saving().map(Into::into),
            nodes: trace.report.nodes,
            leaves: trace.report.leaves,
            omitted: trace.omitted,
            first_visit,
            picked: picked.map(|node| PickedNode {
                node,
                board: name_of(&trace.nodes[node].position),
                maximises: trace.nodes[node].maximises,
                sentence: trace.explain(node, language),
                evaluated: None,
            }),
        }
    }

    fn view(&self, language: Language, marked: Option<usize>) -> Viewpoint {
        let mut view = Viewpoint::default();
        (view.step, view.language, view.marked) = (self.step, language, marked);
        view.frame = self.frame.map(|size| size.map(|it| it.max(100).into()));
        view.paper = self.paper.map(|size| size.map(|it| it.max(50).into()));
        view.part = self
            .part
            .map(|[x, y, width, height]| [x, y, width.max(1), height.max(1)].map(f64::from));
        view.flipped = self.flipped.clone().unwrap_or_default();
        view.spread = self.spread.clone().unwrap_or_default();
        (view.is_unfolded, view.is_bare) = (self.unfolded == Some(true), self.bare == Some(true));
        view.palette = if view.is_bare { Palette::Variables } else { Palette::Colour };
        view
    }
}

impl From<Spot> for TreeSpot {
    fn from(Spot { id, kind, node, parent, mv, place, is_open, area, .. }: Spot) -> Self {
        Self { id, kind: kind.into(), node, parent, mv, place, is_open, area }
    }
}
