//! What there is to choose from in a position.

use super::super::cession::{self, Cession};
use super::super::children::Children;
use super::super::lanes::{Lanes, each};
use super::super::node;
use super::super::shape::Shape;
use super::trial::COLUMNS;

pub(super) type Node = node::Node<u64, 1>;

/// The positions after the safe moves; none if one of them wins in three plies.
pub(super) fn children(shape: &impl Shape<1>, node: &Node) -> Vec<Node> {
    let mut children = Children::<1, COLUMNS>::NONE;
    let decisive = shape.vector().lanes().run(
        #[inline(always)]
        || children.find(shape, node),
    );
    each(if decisive == 0 { children.all() } else { 0 })
        .map(|lane| children.load(node, lane))
        .collect()
}

/// The cessions that a search can try.
pub(super) fn cessions(shape: &impl Shape<1>, node: &Node) -> Vec<Cession<1>> {
    let (board, mut all) = (shape.single(), Vec::new());
    let mut cells = cession::columns(board, node);
    while cells.any() {
        all.push(Cession::new(board, node, cells.lowest()));
        cells = cells.without_lowest();
    }
    all.retain(|it| cession::is_open(board, &it.node) != 0);
    all
}
