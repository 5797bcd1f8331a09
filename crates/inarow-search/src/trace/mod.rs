//! The tree of a real search with its steps in order, and its pictures.
//!
//! [`Search::trace`] records any search of any game. With [`Labelled`] the [`Trace`]
//! displays as text, and draws itself for Graphviz or as SVG.
//!
//! ```
//! use inarow_search::numbers::Numbers;
//! use inarow_search::{NoEvaluation, Search};
//!
//! let tree: Numbers = "[[3,12],[2,4]]".parse()?;
//! let trace = Search::new(NoEvaluation).trace(100, |search| search.alphabeta(&tree));
//! assert!(trace.to_string().contains("cut 4") && trace.svg().starts_with("<svg"));
//! # Ok::<(), inarow_search::numbers::NumbersError>(())
//! ```

mod dot;
mod exercise;
mod label;
mod moment;
mod narration;
mod node;
mod phases;
mod picture;
mod recording;
mod sampling;
mod text;
mod tracer;
mod words;

use crate::{Algorithm, Evaluate, Game, Report, Scoring, Search, Start, Tuning};
pub use exercise::{Checked, Exercise, Mark, Status, Unfit};
pub use inarow_words::Language;
pub use label::{Figure, Labelled};
pub use node::{Action, Cut, Fate, Node, Step, Visits, Work};
#[doc(hidden)]
pub use picture::canvas;
pub use picture::{Palette, Picture, Spot, SpotKind, Viewpoint};
pub use tracer::Tracer;

/// The positions that a search visited, and each step that it took.
///
/// As in the textbooks, every value, bound, alpha and beta is for MAX, who is at the root unless
/// the game [says otherwise](Game::is_min). Distances count from the root.
/// For `deepening` it is the tree of the last depth that was begun.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace<G: Game> {
    /// The search.
    pub algorithm: Algorithm,
    /// How it scored the end of a game.
    pub scoring: Scoring,
    /// Its own settings, such as the width of a beam.
    pub tuning: Tuning,
    /// The name of the evaluation, which a picture gives if it is set here.
    pub evaluation: Option<String>,
    /// What it found. The counts are those of the whole search, however few nodes are kept.
    pub report: Report<G::Move>,
    /// The positions in the order of their visits, the root first. A node's id is its index.
    pub nodes: Vec<Node<G>>,
    /// What happened at those nodes, in order.
    pub steps: Vec<Step<G::Move>>,
    /// The most nodes that were asked for.
    pub max_nodes: usize,
    /// The number of visited positions that are left out to keep within that.
    pub omitted: u64,
}

/// Lends a search's evaluation to its traced twin.
#[doc(hidden)]
#[derive(Debug)]
pub struct Lent<'a, E>(&'a E);

impl<G, E: Evaluate<G>> Evaluate<G> for Lent<'_, E> {
    fn evaluate(&self, game: &G) -> i32 {
        self.0.evaluate(game)
    }

    fn estimate(&self, game: &G) -> crate::Score {
        self.0.estimate(game)
    }

    fn is_whole(&self) -> bool {
        self.0.is_whole()
    }

    fn is_symmetric(&self) -> bool {
        self.0.is_symmetric()
    }

    fn has_failed(&self) -> bool {
        self.0.has_failed()
    }
}

impl<E> Search<E> {
    /// Records the search that `run` starts, as in `|search| search.alphabeta(&game)`.
    ///
    /// Of a tree with more than `max_nodes` nodes, those nearest the root are kept, or the first
    /// that a Monte Carlo tree search adds.
    /// Memory stays in proportion to `max_nodes`, however long the search runs.
    ///
    /// # Panics
    /// If `run` does not use the search that it is given.
    pub fn trace<G: Game>(
        &self,
        max_nodes: usize,
        run: impl FnOnce(&mut Search<Lent<'_, E>, Tracer<G>>) -> Report<G::Move>,
    ) -> Trace<G> {
        self.trace_with_opening(max_nodes, 0, run)
    }

    /// The same, and also keeps the first nodes of the search, up to `opening` or `max_nodes`.
    /// Whoever steps through a large tree then sees it begin as it really does.
    pub fn trace_with_opening<G: Game>(
        &self,
        max_nodes: usize,
        opening: usize,
        run: impl FnOnce(&mut Search<Lent<'_, E>, Tracer<G>>) -> Report<G::Move>,
    ) -> Trace<G> {
        let max_nodes = max_nodes.max(1);
        let mut traced = Search {
            evaluation: Lent(&self.evaluation),
            observer: Tracer::new(max_nodes, opening.min(max_nodes)),
            scoring: self.scoring,
            limits: self.limits.clone(),
            memory: self.memory,
            tuning: self.tuning,
        };
        let report = run(&mut traced);
        let Start { algorithm, tuning, .. } = traced.observer.start;
        let (nodes, steps) = traced.observer.finish(&report);
        let (scoring, evaluation) = (traced.scoring, None);
        let omitted = nodes.iter().map(|node| node.omitted).sum();
        Trace { algorithm, scoring, tuning, evaluation, report, nodes, steps, max_nodes, omitted }
    }
}

impl<G: Game> Trace<G> {
    /// Whether the step with this index leaves something out: a cut, a table hit or a dropped line.
    pub fn saves(&self, index: usize) -> bool {
        self.steps.get(index).is_some_and(|step| match step.action {
            Action::Leave => self.nodes[step.node].is_hit(),
            action => matches!(action, Action::Cut | Action::Drop(_)),
        })
    }

    /// What the search does just before the step with this index, in parts that the tree leaves out.
    pub fn undrawn(&self, index: usize) -> Work {
        let Some([before, step]) = index.checked_sub(1).and_then(|it| self.steps.get(it..=index))
        else {
            return Work::default();
        };
        let entered = u64::from(step.action == Action::Enter);
        Work {
            positions: step.work.positions - before.work.positions - entered,
            savings: step.work.savings - before.work.savings - u64::from(self.saves(index)),
        }
    }

    /// The nodes from `id` up to the root.
    fn ancestry(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent.map(|(above, _)| above))
    }

    /// Whether a table hit refers to each node as its first visit.
    fn recalled(&self) -> Vec<bool> {
        let mut recalled = vec![false; self.nodes.len()];
        self.nodes.iter().filter_map(|node| node.first_visit).for_each(|id| recalled[id] = true);
        recalled
    }
}
