//! The tree of a real search, with its steps in order.

#[cfg(test)]
mod tests;

use std::fmt::{self, Display};

use inarow_search::Limits;
use inarow_search::trace::{self, Trace};
use serde::Serialize;

use super::json::TreeJson;
use super::{Report, Searcher, Settings};
use crate::{Cell, Position};

/// A visit to a position.
pub type Node = trace::Node<Position>;
/// Moves that were skipped because alpha had reached beta.
pub type Cut = trace::Cut<Cell>;
/// One step of a search.
pub type Step = trace::Step<Cell>;
/// What a search does in a [`Step`].
pub type Action = trace::Action<Cell>;

/// The positions that a search visited, and each step that it took.
///
/// As in the textbooks, every value, bound, alpha and beta is for the player at
/// the root, who maximises while the other minimises. Distances count from the root.
/// For `deepening` it is the tree of the last depth that was begun.
///
/// It serializes to the JSON of `inarow tree`, and displays as indented text.
///
/// ```
/// use inarow::classic::{Algorithm, Settings};
/// use inarow::{Limits, Record, Rules};
///
/// let game = Record::parse(Rules::TICTACTOE, "xo./.x./.xo")?;
/// let tree = Settings::new(Algorithm::AlphaBeta).trace(game.position(), &Limits::none(), 100);
/// assert_eq!(tree.nodes.len() as u64, tree.report.nodes);
/// assert!(tree.nodes.iter().any(|node| node.cut.is_some()));
/// # Ok::<(), inarow::notation::ParseError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tree {
    /// The search.
    pub settings: Settings,
    /// What it found. The counts are those of the whole search, however few nodes are kept.
    pub report: Report,
    /// The positions in the order of their visits, the root first. A node's id is its index.
    pub nodes: Vec<Node>,
    /// What happened at those nodes, in order.
    pub steps: Vec<Step>,
    /// The most nodes that were asked for.
    pub max_nodes: usize,
    /// The number of visited positions that are left out to keep within that.
    pub omitted: u64,
}

impl Settings {
    /// Runs the search once and records it.
    ///
    /// Of a tree with more than `max_nodes` nodes, those nearest the root are kept.
    /// Memory stays in proportion to `max_nodes`, however long the search runs.
    pub fn trace(&self, position: &Position, limits: &Limits, max_nodes: usize) -> Tree {
        let Trace { report, nodes, steps, max_nodes, omitted, .. } =
            Searcher::from(*self).trace(position, limits, max_nodes);
        Tree { settings: *self, report, nodes, steps, max_nodes, omitted }
    }
}

impl Tree {
    /// The tree for Graphviz's `dot`.
    pub fn dot(&self) -> String {
        self.to_trace().dot()
    }

    /// The tree as a picture in SVG.
    pub fn svg(&self) -> String {
        self.to_trace().svg()
    }

    fn to_trace(&self) -> Trace<Position> {
        let Self { settings, report, nodes, steps, max_nodes, .. } = self.clone();
        let search = (settings.algorithm, settings.scoring, settings.width);
        let mut trace = Trace::from_parts(search, report, nodes, steps, max_nodes);
        trace.evaluation = Some(settings.evaluation.to_string());
        trace
    }
}

impl Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_trace().fmt(f)
    }
}

impl Serialize for Tree {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        TreeJson::of(&self.to_trace()).serialize(serializer)
    }
}
