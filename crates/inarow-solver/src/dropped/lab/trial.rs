//! One search with a limit, whose cost is wanted.

use std::sync::atomic::AtomicU64;

use inarow_search::{Budget, Limits};

use super::super::node::Node;
use super::super::ordering::Expected;
use super::super::search::Search;
use super::super::shape::Shape;
use super::super::table::Table;
use crate::runtime::job::{Cores, Job};

/// The most columns of a board to learn from.
pub(super) const COLUMNS: usize = 16;

/// The score that a search of `node` for `target` gives, and its nodes, unless they pass `cap`.
pub(super) fn trial(
    shape: &impl Shape<1>,
    table: &Table,
    node: &Node<u64, 1>,
    target: i32,
    cedes: bool,
    cap: u64,
) -> Option<(i32, f32)> {
    let budget = Budget::start(&Limits::none().with_nodes(cap));
    let (cores, total) = (Cores::new(1), AtomicU64::new(0));
    let meter = Job::new(&budget, &cores, &total).meter(cap);
    let search = Search::<_, 1, COLUMNS>::new(shape, [table; 2], meter, None);
    let score = Search { cedes, ..search }.search(node, target, Expected::Failure);
    Some((score.ok()?, budget.nodes() as f32))
}
