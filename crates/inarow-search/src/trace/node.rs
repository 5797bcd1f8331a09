//! What a trace records: nodes, and the steps between them.

use strum::IntoStaticStr;

use crate::{Bound, Game, Score, Source, Worth};

/// A visit to a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Node<G: Game> {
    /// The position.
    pub position: G,
    /// The node that it was reached from, and the move; `None` at the root.
    pub parent: Option<(usize, G::Move)>,
    /// The moves from the root.
    pub ply: u32,
    /// The nodes that were reached from it, in order.
    pub children: Vec<usize>,
    /// Alpha and beta on arrival; `None` in a search that does not prune.
    pub window: Option<(Worth, Worth)>,
    /// Its value; `None` if a limit stopped the search first.
    pub value: Option<(Bound, Worth)>,
    /// Where that value comes from.
    pub origin: Source,
    /// For a table hit, the node that stored the entry if that is in the tree.
    pub stored_by: Option<usize>,
    /// For a table hit, the first node with this position or an image of it.
    pub first_visit: Option<usize>,
    /// The move that gave the value.
    pub best: Option<G::Move>,
    /// The moves that were skipped here, if any.
    pub cut: Option<Cut<G::Move>>,
    /// What a beam search did with the line that ends here.
    pub fate: Option<Fate>,
    /// The playouts through it, in a Monte Carlo tree search. Its value is their mean.
    pub visits: Option<Visits>,
    /// Whether it lies on the line that the search chose.
    pub chosen: bool,
    /// The positions below it that are left out, other than those below its children.
    pub omitted: u64,
    /// Whether the side to move is MAX.
    pub maximises: bool,
}

impl<G: Game> Node<G> {
    /// Whether its value comes from the table.
    pub fn is_hit(&self) -> bool {
        matches!(self.origin, Source::Table { .. })
    }

    /// Whether the search stopped here, at the end of the game or the depth limit.
    pub fn is_leaf(&self) -> bool {
        matches!(self.origin, Source::End | Source::Evaluation)
    }

    pub(super) fn last_move(&self) -> Option<G::Move> {
        self.parent.map(|(_, mv)| mv)
    }
}

/// The playouts through a node.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Visits {
    /// Their number.
    pub count: u64,
    /// The sum of their results for MAX.
    pub sum: f64,
}

impl Visits {
    /// Their mean result for MAX.
    pub fn mean(self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    pub(super) fn add(&mut self, result: f64) {
        (self.count, self.sum) = (self.count + 1, self.sum + result);
    }
}

/// So many positions, and so many cuts, table hits or dropped lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// The positions.
    pub positions: u64,
    /// The steps that left something out.
    pub savings: u64,
}

/// Moves that were skipped because alpha had reached beta.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut<M> {
    /// What MAX was sure of.
    pub alpha: Worth,
    /// What MIN could hold MAX to.
    pub beta: Worth,
    /// The moves that were not tried.
    pub skipped: Vec<M>,
}

/// What a beam search did with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Fate {
    /// Another reply was better for the opponent.
    PassedOver,
    /// The line was in the beam after a round, in this place from 1.
    Kept(usize),
    /// The beam was full of lines that were no worse.
    Dropped,
}

/// One step of a search. Replaying the steps up to any one gives the search as it stood then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<M> {
    /// The node where it happened.
    pub node: usize,
    /// What happened.
    pub action: Action<M>,
    /// Alpha and beta at that node afterwards; `None` in a search that does not prune.
    pub window: Option<(Worth, Worth)>,
    /// What the search has done by then, whether that is in the tree or not.
    pub(super) work: Work,
}

/// What a search does in a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<M> {
    /// It arrives at the node.
    Enter,
    /// A move, with its value, is the best so far for the side to move.
    Choose(M, Worth),
    /// It skips the remaining moves, for the reason in [`Node::cut`].
    Cut,
    /// It leaves with [`Node::value`], for the reason in [`Node::origin`].
    Leave,
    /// A beam search turns to the line that ends at the node.
    Extend,
    /// That line is in the beam at the end of a round, in this place from 1.
    Keep(usize),
    /// That line falls out of the beam, whose last line has this value.
    Drop(Worth),
    /// A Monte Carlo tree search goes down to the node. Unless chance chose it or it is the root,
    /// its mean for the player who chose it and its bonus had the highest sum.
    Select(Option<[Score; 2]>),
    /// It adds the node.
    Expand,
    /// It plays so many random moves from there, with this result.
    Simulate(u32, Score),
    /// It counts that result at the node and all above it.
    Backpropagate(Score),
}
