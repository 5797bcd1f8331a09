//! A whole small tree, and the real alpha-beta search of it that a pupil is to repeat.

use inarow_words::{Say, Voice, say};

use crate::trace::{Figure, Labelled, Node, Trace};
use crate::{Cutoff, Limits, NoEvaluation, Scoring, Search, Tuning, Worth};

/// The most nodes that are legible on a sheet of A4.
const MOST_NODES: usize = 70;

/// Alpha-beta by hand: fill in α and β on arrival and each node's value, and mark the cuts.
///
/// ```
/// use inarow_search::numbers::Numbers;
/// use inarow_search::trace::{Exercise, Language};
///
/// let exercise = Exercise::new(&Numbers::random(3, 7, Default::default()))?;
/// assert!(exercise.cuts() > 0);
/// assert!(exercise.worksheet("7", Language::ENGLISH).contains("297.0mm"));
/// # Ok::<(), inarow_search::trace::Unfit>(())
/// ```
#[derive(Clone, Debug)]
pub struct Exercise<G: Labelled> {
    /// Every node, as minimax visits them. A node's id here names its blanks.
    pub(super) whole: Trace<G>,
    pub(super) search: Trace<G>,
    /// The id in `search` of each node that alpha-beta visits.
    pub(super) visits: Vec<Option<usize>>,
}

/// Why a position makes no exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unfit {
    /// The game is over.
    NoMoves,
    /// Its tree does not fit on a page.
    TooLarge,
    /// The search needs a leaf whose value is not given.
    Unknown,
}

/// What is asked about a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Blank {
    /// Whether the edge to it is cut.
    Cut,
    Alpha,
    Beta,
    Value,
}

impl Blank {
    /// The id of this blank at a node.
    pub(super) fn id(self, node: usize) -> String {
        format!("{self}-{node}")
    }
}

impl<G: Labelled> Exercise<G> {
    /// The exercise to search `game` to its end. Outside a tree of numbers, a win counts 1.
    ///
    /// # Errors
    /// If the game is over, or its tree is too large for a page.
    pub fn new(game: &G) -> Result<Self, Unfit> {
        Self::with_cutoff(game, Some(Cutoff::Equal))
    }

    /// The same with another rule for the cuts. Without any it is minimax, and asks only for values.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_cutoff(game: &G, cut: Option<Cutoff>) -> Result<Self, Unfit> {
        let is_numbers = matches!(game.figure(None), Figure::Number { .. });
        let search = Search::new(NoEvaluation)
            .with_scoring(if is_numbers { Scoring::Distance } else { Scoring::Simple })
            .with_tuning(Tuning { cut, ..Tuning::DEFAULT })
            .with_limits(Limits::none().with_nodes(MOST_NODES as u64));
        let whole = search.trace(MOST_NODES, |search| search.minimax(game));
        if whole.report.was_interrupted() {
            return Err(Unfit::TooLarge);
        } else if whole.nodes.len() == 1 {
            return Err(Unfit::NoMoves);
        }
        let pruned = cut.map(|_| search.trace(MOST_NODES, |search| search.alphabeta(game)));
        let search = pruned.unwrap_or_else(|| whole.clone());
        if search.report.score.is_estimate() {
            return Err(Unfit::Unknown);
        }
        let mut visits: Vec<Option<usize>> = vec![Some(0)];
        for (above, mv) in whole.nodes.iter().filter_map(|node| node.parent) {
            let mut children = visits[above].iter().flat_map(|&id| &search.nodes[id].children);
            let visit = children.find(|&&child| search.nodes[child].last_move() == Some(mv));
            visits.push(visit.copied());
        }
        Ok(Self { whole, search, visits })
    }

    /// The search that solves it.
    pub fn trace(&self) -> &Trace<G> {
        &self.search
    }

    /// The number of nodes in the whole tree.
    pub fn size(&self) -> usize {
        self.whole.nodes.len()
    }

    /// The number of edges to strike through.
    pub fn cuts(&self) -> usize {
        (0..self.size()).filter(|&node| self.is_cut_off(node)).count()
    }

    /// Alpha-beta's visit to a node.
    pub(super) fn visit(&self, node: usize) -> Option<&Node<G>> {
        self.visits[node].map(|id| &self.search.nodes[id])
    }

    pub(super) fn parent(&self, node: usize) -> Option<usize> {
        self.whole.nodes[node].parent.map(|(above, _)| above)
    }

    /// Whether the search visits a node's parent, and skips the node.
    pub(super) fn is_cut_off(&self, node: usize) -> bool {
        self.visits[node].is_none() && self.parent(node).is_some_and(|it| self.visits[it].is_some())
    }

    /// What belongs in a box; `None` where the search never comes.
    pub(super) fn answer(&self, node: usize, blank: Blank) -> Option<Worth> {
        let visit = self.visit(node)?;
        match blank {
            Blank::Alpha => visit.window.map(|(alpha, _)| alpha),
            Blank::Beta => visit.window.map(|(_, beta)| beta),
            Blank::Value => visit.value.map(|(_, value)| value),
            Blank::Cut => None,
        }
    }

    /// The blanks of the whole tree below `node`, in the order in which a search would come to them.
    pub(super) fn blanks(&self, node: usize) -> Vec<(usize, Blank)> {
        let children = &self.whole.nodes[node].children;
        let mut blanks = Vec::from_iter((node > 0).then_some((node, Blank::Cut)));
        if !children.is_empty() {
            blanks.extend([(node, Blank::Alpha), (node, Blank::Beta)]);
            blanks.extend(children.iter().flat_map(|&child| self.blanks(child)));
            blanks.push((node, Blank::Value));
        }
        blanks.retain(|&(_, blank)| self.asks(blank));
        blanks
    }

    /// Whether it has blanks of this kind.
    pub(super) fn asks(&self, blank: Blank) -> bool {
        blank == Blank::Value || self.search.algorithm.prunes()
    }
}

impl Say for Unfit {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::NoMoves => say!(voice, "exercise-no-moves"),
            Self::Unknown => say!(voice, "exercise-unknown"),
            Self::TooLarge => say!(voice, "exercise-too-large", most = MOST_NODES),
        }
    }
}

inarow_words::error!(Unfit);
