//! The route `svg`: a search at one step, for the screen or for paper.

use inarow::Position;
use inarow::classic::{Origin, Settings};
use inarow::search::trace::{Action, Labelled, Language, Palette, Spot, Step, Trace, View};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::search::{Course, Recorded};
use crate::lessons::{Evaluated, SearchOptions};
use crate::route::{Asked, Route};
use crate::{Effort, Refusal};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub(in crate::routes) struct SvgRequest {
    #[serde(flatten)]
    options: SearchOptions,
    #[serde(flatten)]
    course: Course,
    /// By default all of the finished tree, with a heading.
    view: Option<TreeView>,
}

/// What a picture shows of a search.
#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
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

#[derive(Serialize, TS)]
pub(in crate::routes) struct TreePicture {
    svg: String,
    /// The width and height of the bare tree.
    size: [f64; 2],
    spots: Vec<Spot>,
    legend: String,
    /// The number of steps, the one that is shown (null for the end), and its node.
    steps: usize,
    step: Option<usize>,
    node: usize,
    narration: String,
    /// The steps that leave something out: a cut, a table hit or a dropped line.
    savings: Vec<usize>,
    nodes: u64,
    leaves: u64,
    /// The visited positions that are not in the tree.
    omitted: u64,
    /// Where the picked node, or else that of the step, is a table hit: its first visit.
    first_visit: Option<usize>,
    picked: Option<PickedNode>,
}

#[derive(Serialize, TS)]
struct PickedNode {
    node: usize,
    /// Its diagram, or its name in a tree of numbers.
    board: String,
    /// Whether the player at the root is to move.
    maximises: bool,
    /// Where its value comes from.
    sentence: String,
    /// The terms of that value, if it is an estimate at the depth limit.
    evaluated: Option<Evaluated>,
}

impl Route for SvgRequest {
    type Answer = TreePicture;

    /// Whoever asks about a step or a node has had the search run before.
    fn effort(&self) -> Effort {
        let is_known = self.view.as_ref().is_some_and(|view| view.step.or(view.picked).is_some());
        if is_known { Effort::Quick } else { Effort::Ordinary }
    }

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(TreePicture)) -> Result<TreePicture, Refusal> {
        let (search, view) =
            (self.course.read(&self.options, asked)?, self.view.unwrap_or_default());
        Ok(match &*search.recall(asked)? {
            Recorded::Numbers(trace) => view.picture(trace, asked.voice.language),
            Recorded::Board(trace) => {
                let mut picture = view.picture(trace, asked.voice.language);
                picture.picked.iter_mut().for_each(|it| it.evaluate(trace, &search.settings));
                picture
            }
        })
    }
}

impl TreeView {
    fn picture<G: Labelled>(&self, trace: &Trace<G>, language: Language) -> TreePicture {
        let step = self.step.filter(|&step| step < trace.steps.len());
        let picked = self.picked.filter(|&id| id < trace.nodes.len());
        let current = step.map(|step| trace.steps[step]);
        let left = current.filter(|step| step.action == Action::Leave).map(|step| step.node);
        let first_visit = picked.or(left).and_then(|id| trace.nodes[id].first_visit);
        let picture = trace.picture(&self.view(language, self.marked.or(first_visit)));
        let saves = |step: &Step<G::Move>| match step.action {
            Action::Leave => matches!(trace.nodes[step.node].origin, Origin::Table(_)),
            action => matches!(action, Action::Cut | Action::Drop(_)),
        };
        TreePicture {
            svg: picture.svg,
            size: picture.size,
            spots: picture.spots,
            legend: picture.legend,
            steps: trace.steps.len(),
            step,
            node: current.map_or(0, |step| step.node),
            narration: trace.narrate(step, language),
            savings: (0..trace.steps.len()).filter(|&it| saves(&trace.steps[it])).collect(),
            nodes: trace.report.nodes,
            leaves: trace.report.leaves,
            omitted: trace.omitted,
            first_visit,
            picked: picked.map(|node| PickedNode {
                node,
                board: trace.nodes[node].position.label().replace('\n', "/"),
                maximises: trace.nodes[node].maximises(),
                sentence: trace.explain(node, language),
                evaluated: None,
            }),
        }
    }

    fn view(&self, language: Language, marked: Option<usize>) -> View {
        let mut view = View::default();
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

impl PickedNode {
    fn evaluate(&mut self, trace: &Trace<Position>, settings: &Settings) {
        let node = &trace.nodes[self.node];
        let is_estimate = node.origin == Origin::Evaluation;
        self.evaluated = is_estimate.then(|| Evaluated::new(settings, &node.position));
    }
}
