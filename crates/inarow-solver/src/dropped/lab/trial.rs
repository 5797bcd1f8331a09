//! One search with a limit, whose cost is wanted.

use std::sync::atomic::AtomicU64;

use inarow_search::{Budget, Limits};

use super::super::bits::Bits;
use super::super::node::Node;
use super::super::ordering::{Expected, Order};
use super::super::search::Search;
use super::super::shape::Shape;
use super::super::survey;
use super::super::table::Table;
use crate::runtime::job::{Cores, Job};

/// The most columns of a board to learn from.
pub(super) const COLUMNS: usize = 16;

/// How a search is made. None asks the advisor, which is what is being trained.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub(super) shrinks: bool,
    pub(super) expected: Expected,
}

impl Terms {
    /// Those of the position after a first move.
    pub(super) const USUAL: Self = Self { shrinks: true, expected: Expected::Failure };
    pub(super) const KEEPING: Self = Self { shrinks: false, ..Self::USUAL };
}

/// The safe moves of `node`, the most promising for `target` first.
pub(super) fn ranked_moves(
    shape: &impl Shape<1>,
    node: &Node<u64, 1>,
    target: i32,
) -> Vec<Bits<u64, 1>> {
    survey::ranked_moves::<_, 1, COLUMNS>(shape, &mut Order::new(0).judges(), node, target)
}

/// The score that a search of `node` for `target` gives, and its nodes, unless they pass `cap`.
pub(super) fn trial(
    shape: &impl Shape<1>,
    table: &Table,
    node: &Node<u64, 1>,
    target: i32,
    Terms { shrinks, expected }: Terms,
    cap: u64,
) -> Option<(i32, f32)> {
    let budget = Budget::start(&Limits::none().with_nodes(cap));
    let (cores, total) = (Cores::new(1), AtomicU64::new(0));
    let meter = Job::new(&budget, &cores, &total).meter(cap);
    let order = Order::new(0);
    let search = Search::<_, 1, COLUMNS>::new(shape, [table; 2], order.judges(), meter, None);
    let score = Search { shrinks, ..search }.search(node, target, expected);
    Some((score.ok()?, budget.nodes() as f32))
}
