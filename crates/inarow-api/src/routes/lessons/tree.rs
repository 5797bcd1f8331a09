//! The route `tree`: a search with its nodes and steps, and its pictures.

use std::time::Duration;

use inarow::Limits;
use inarow::classic::Searcher;
use inarow::search::trace::{Labelled, Language, Palette, Trace, Viewpoint};
use serde::{Deserialize, Serialize};

use super::bounds::{Bounds, TREE_NODES, limits};
use super::method::{EvalOptions, SearchOptions, warning};
use super::nodes::{TreeNode, TreeStep};
use super::refusals::{LessonError, only_for};
use super::searched::Searched;
use super::subject::{AboutNumbers, NumbersOptions, Subject, refuse_seed};
use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::{Refusal, within};
use crate::route::Route;

pub(super) const TAKES: Takes = &[takes::POSITION, takes::TIME, takes::DEPTH, takes::NODES];

/// Runs a classic search once, and records it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TreeRequest {
    /// The search; by default alphabeta
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Search", help = format!("The search: {}; by default alphabeta", inarow::classic::Algorithm::names(|_| true))))]
    pub algorithm: Option<String>,
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub(super) eval: EvalOptions,
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub(super) search: SearchOptions,
    /// Show at most N nodes, those nearest the root; by default 1000, and in a picture without --fit 60, or 150 for beam
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Tree"))]
    pub max_nodes: Option<u64>,
    /// Fit the picture to a4, a4-landscape, millimetres such as 160x100mm or pixels such as 1280x720, and fold what would not be legible
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIZE", help_heading = "Tree"))]
    pub fit: Option<String>,
    /// Picture the search just after its Nth step
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Tree"))]
    pub step: Option<u64>,
    /// Draw the picture in black and grey
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Tree"))]
    pub grey: bool,
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub(super) numbers: NumbersOptions,
    /// Chooses a random tree, and the playouts of mcts; by default 0
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help_heading = "Trees of numbers"))]
    pub seed: Option<u64>,
    /// Whether to add the command's `text`.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub text: bool,
    /// Whether to add the picture as `svg`.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub svg: bool,
    /// Whether to add it as `dot`, for Graphviz.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub dot: bool,
}

/// A search with its tree and its steps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Traced {
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    about: Option<AboutNumbers>,
    #[serde(flatten)]
    searched: Searched,
    eval: String,
    scoring: String,
    max_nodes: usize,
    /// The visited positions that are left out to keep within `max_nodes`.
    pub omitted: u64,
    tree: Vec<TreeNode>,
    steps: Vec<TreeStep>,
    /// A line for each node.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub text: Option<String>,
    /// The picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub svg: Option<String>,
    /// The same for Graphviz.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub dot: Option<String>,
}

impl Route for TreeRequest {
    type Answer = Traced;
    const TAKES: Takes = TAKES;

    fn answer(self, asked: &Asked, _: &mut dyn FnMut(Traced)) -> Result<Traced, Refusal> {
        if !self.svg {
            let (fit, step) = (self.fit.is_some(), self.step.is_some());
            only_for("svg", &[("fit", fit), ("step", step), ("grey", self.grey)])?;
        }
        let ((subject, searcher, limits), view) =
            (self.read(asked)?, self.view(asked.voice.language)?);
        let usual = match searcher.algorithm {
            _ if self.text || !(self.svg || self.dot) || self.fit.is_some() => TREE_NODES as u64,
            // Nothing is folded away. A beam's tree is deep and narrow, so more of it fits.
            it if it.plays_rounds() => 150,
            _ => 60,
        };
        let most = self.max_nodes.unwrap_or(usual);
        let most = within("max_nodes", most, 1..=Bounds::of(asked).tree_nodes)? as usize;
        let traced = match &subject {
            Subject::Board(it) => self.show(&searcher.trace(it, &limits, most), view),
            Subject::Numbers(it) => self.show(&searcher.trace_numbers(it, &limits, most)?, view),
        };
        Ok(Traced { about: subject.about(), ..traced? })
    }

    fn warning(&self, asked: &Asked) -> Option<String> {
        let (subject, searcher, limits) = self.read(asked).ok()?;
        warning(asked, &searcher, &subject, &limits)
    }
}

impl TreeRequest {
    pub(super) fn read<'a>(
        &self,
        asked: &'a Asked,
    ) -> Result<(Subject, Searcher<'a>, Limits), Refusal> {
        let (algorithm, limits) = (self.algorithm.as_deref(), limits(asked, Duration::MAX, 10)?);
        let (mut searcher, limits) = self.search.single(asked, &self.eval, algorithm, &limits)?;
        let subject = self.numbers.subject(asked, self.seed)?;
        refuse_seed(asked, self.seed.filter(|_| !searcher.algorithm.samples()))?;
        searcher.tuning.seed = self.seed.unwrap_or_default();
        let limits = subject.deep(asked, searcher.algorithm, limits);
        Ok((subject, searcher, limits))
    }

    fn view(&self, language: Language) -> Result<Viewpoint, Refusal> {
        let mut view = Viewpoint::default();
        (view.language, view.palette) =
            (language, if self.grey { Palette::Grey } else { Palette::Colour });
        if let Some(size) = &self.fit {
            let (is_paper, lengths) = fit(size).ok_or(LessonError::Fit { size: size.clone() })?;
            *(if is_paper { &mut view.paper } else { &mut view.frame }) = Some(lengths);
        }
        Ok(view)
    }

    fn show<G: Labelled>(&self, trace: &Trace<G>, mut view: Viewpoint) -> Result<Traced, Refusal> {
        let step = self.step.map(|step| within("step", step, 1..=trace.steps.len() as u64));
        view.step = step.transpose()?.map(|step| step as usize - 1);
        Ok(Traced {
            about: None,
            searched: Searched::of_report(trace.algorithm, &trace.nodes[0].position, &trace.report),
            eval: trace.evaluation.clone().unwrap_or("none".to_owned()),
            scoring: trace.scoring.to_string(),
            max_nodes: trace.max_nodes,
            omitted: trace.omitted,
            tree: (0..trace.nodes.len()).map(|id| TreeNode::of(trace, id)).collect(),
            steps: trace.steps.iter().map(|step| TreeStep::of(trace, step)).collect(),
            text: self.text.then(|| trace.text(view.language)),
            svg: self.svg.then(|| trace.picture(&view).svg),
            dot: self.dot.then(|| trace.dot_in(view.language)),
        })
    }
}

/// Whether a size is in millimetres, and its width and height.
fn fit(size: &str) -> Option<(bool, [f64; 2])> {
    let size = size.to_lowercase().replace(' ', "").replace('×', "x");
    let size = match size.as_str() {
        "a4" => "210x297mm",
        "a4-landscape" => "297x210mm",
        other => other.trim_end_matches("px"),
    };
    let (is_paper, (width, height)) =
        (size.ends_with("mm"), size.trim_end_matches("mm").split_once('x')?);
    let least = if is_paper { 80 } else { 100 };
    let length = |text: &str| text.parse::<u16>().ok().filter(|&it| it >= least).map(f64::from);
    Some((is_paper, [length(width)?, length(height)?]))
}
