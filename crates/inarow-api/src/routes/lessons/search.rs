//! The route `tree`, whose fields name a search for the other routes too.

use std::sync::{Arc, Mutex, PoisonError};

use inarow::classic::{Searcher, Settings};
use inarow::search::numbers::Numbers;
use inarow::search::trace::Trace;
use inarow::{Limits, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::lessons::{SearchOptions, Subject, TREE_NODES, Traced};
use crate::route::{Asked, Route, within};
use crate::{Effort, Refusal};

/// The most nodes that a search visits: enough for minimax on 3x3.
const MAX_NODES: u64 = 1_000_000;
/// The largest depth, and the widest beam.
const MAX_EXTENT: u64 = 64;
const USUAL_DEPTH: u64 = 2;
const TABLE_BYTES: usize = 8 << 20;
/// A page that is being tried out must answer soon, so a tree gets this fraction of the time limit.
pub(super) const TIME_DIVISOR: u32 = 10;
/// The searches that are kept, at about half a megabyte each.
const KEPT: usize = 16;

/// The last searches, the newest last, so that stepping through one does not run it again.
static RECENT: Mutex<Vec<(Search, Arc<Recorded>)>> = Mutex::new(Vec::new());

/// A classic search.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(in crate::routes) struct TreeRequest {
    #[serde(flatten)]
    options: SearchOptions,
    #[serde(flatten)]
    course: Course,
}

/// How far a search goes, and from which side.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub(super) struct Course {
    /// The plies to look ahead, or `end`. By default 2, and `end` for a tree of numbers.
    #[ts(type = r#"number | "end""#, optional)]
    depth: Option<Depth>,
    /// Whether a tree of numbers is searched from the right.
    from_right: Option<bool>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase", expecting = r#"the depth is a whole number or "end""#)]
enum Depth {
    End,
    #[serde(untagged)]
    Plies(u64),
}

#[derive(Serialize, TS)]
pub(in crate::routes) struct FinishedTree {
    /// Whether only its depth limited the search.
    finished: bool,
    #[serde(flatten)]
    tree: Traced,
}

/// All that decides the course of a search.
#[derive(Clone, PartialEq)]
pub(super) struct Search {
    pub(super) subject: Subject,
    pub(super) settings: Settings,
    depth: Option<u32>,
}

pub(super) enum Recorded {
    Board(Trace<Position>),
    Numbers(Trace<Numbers>),
}

impl Asked<'_> {
    pub(super) fn is_numbers(&self) -> bool {
        self.setup.game.is_numbers()
    }

    pub(super) fn numbers(&self, from_right: Option<bool>) -> Result<Numbers, Refusal> {
        let tree = self.setup.position.as_deref().unwrap_or_default().parse::<Numbers>();
        let tree = tree.map_err(|cause| Refusal::Numbers { cause })?;
        Ok(tree.searched_from_right(from_right == Some(true)))
    }

    pub(super) fn subject(&self, from_right: Option<bool>) -> Result<Subject, Refusal> {
        if self.is_numbers() {
            return self.numbers(from_right).map(Subject::Numbers);
        }
        Ok(Subject::Board(*self.setup.record()?.position()))
    }
}

/// The settings for `options`, within what a request may use.
pub(super) fn settings(options: &SearchOptions) -> Result<Settings, Refusal> {
    options.width.map(|width| within("width", width, 1..=MAX_EXTENT)).transpose()?;
    Ok(options.settings()?.with_memory(TABLE_BYTES))
}

impl TreeRequest {
    pub(super) fn read(&self, asked: &Asked) -> Result<Search, Refusal> {
        self.course.read(&self.options, asked)
    }
}

impl Course {
    pub(super) fn read(&self, options: &SearchOptions, asked: &Asked) -> Result<Search, Refusal> {
        let usual = if asked.is_numbers() { Depth::End } else { Depth::Plies(USUAL_DEPTH) };
        let settings = settings(options)?;
        let depth = match self.depth.unwrap_or(usual) {
            Depth::End => None,
            Depth::Plies(plies) => Some(within("depth", plies, 1..=MAX_EXTENT)? as u32),
        };
        Ok(Search { subject: asked.subject(self.from_right)?, settings, depth })
    }
}

impl Search {
    /// Its limits, with one in `divisor` parts of the time that a search may take.
    pub(super) fn limits(&self, asked: &Asked, divisor: u32) -> Result<Limits, Refusal> {
        let mut limits = asked.limits(None, asked.engine.time() / divisor)?.with_nodes(MAX_NODES);
        // Without a limit a beam would stop at its own default.
        limits.depth = self.depth.or(match &self.subject {
            Subject::Board(position) => Some(position.empty_cells() as u32),
            Subject::Numbers(tree) => Some(tree.size() as u32),
        });
        Ok(limits)
    }

    fn record(&self, asked: &Asked) -> Result<Recorded, Refusal> {
        let (settings, limits) = (self.settings, self.limits(asked, TIME_DIVISOR)?);
        Ok(match &self.subject {
            Subject::Board(it) => {
                Recorded::Board(Searcher::from(settings).trace(it, &limits, TREE_NODES))
            }
            Subject::Numbers(it) => {
                Recorded::Numbers(settings.trace_numbers(it, &limits, TREE_NODES))
            }
        })
    }

    /// The record of this search, from an earlier request if there was one.
    pub(super) fn recall(&self, asked: &Asked) -> Result<Arc<Recorded>, Refusal> {
        let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = recent().extract_if(.., |(search, _)| search == self).last();
        let recorded = known.map_or_else(|| self.record(asked).map(Arc::new), |it| Ok(it.1))?;
        if !asked.cancel.is_cancelled() {
            let mut recent = recent();
            recent.push((self.clone(), Arc::clone(&recorded)));
            let surplus = recent.len().saturating_sub(KEPT);
            recent.drain(..surplus);
        }
        Ok(recorded)
    }
}

impl Route for TreeRequest {
    type Answer = FinishedTree;

    fn effort(&self) -> Effort {
        Effort::Ordinary
    }

    fn answer(
        self,
        asked: &Asked,
        _: &mut dyn FnMut(FinishedTree),
    ) -> Result<FinishedTree, Refusal> {
        let (was_interrupted, tree) = match self.read(asked)?.record(asked)? {
            Recorded::Board(trace) => (trace.report.was_interrupted(), Traced::of(&trace)),
            Recorded::Numbers(trace) => (trace.report.was_interrupted(), Traced::of(&trace)),
        };
        Ok(FinishedTree { finished: !was_interrupted, tree })
    }
}
