//! How much a classic search may ask for: on one's own machine, and of a shared engine.

use std::time::Duration;

use inarow::Limits;

use crate::asked::Asked;
use crate::refusal::{Refusal, within};
use crate::usual::Usual;

/// The most nodes of a tree, unless more are asked for.
pub(super) const TREE_NODES: usize = 1000;

pub(super) struct Bounds {
    /// The depth on a board where none is asked for.
    pub(super) usual_depth: Option<u32>,
    /// The most nodes that one search visits.
    visits: Option<u64>,
    depth: Option<u64>,
    pub(super) table_bytes: Option<u64>,
    pub(super) width: u64,
    pub(super) playouts: u64,
    pub(super) tree_nodes: u64,
    pub(super) sweep_depth: u64,
    pub(super) sweep_positions: u64,
}

const OWN: Bounds = Bounds {
    usual_depth: None,
    visits: None,
    depth: None,
    table_bytes: None,
    width: 10_000,
    playouts: 1_000_000_000,
    tree_nodes: 50_000,
    sweep_depth: 64,
    sweep_positions: 100_000,
};

const SHARED: Bounds = Bounds {
    usual_depth: Some(2),
    // Enough for minimax on 3x3.
    visits: Some(1_000_000),
    depth: Some(64),
    table_bytes: Some(8 << 20),
    width: 64,
    playouts: 100_000,
    tree_nodes: TREE_NODES as u64,
    sweep_depth: 12,
    sweep_positions: 1000,
};

impl Bounds {
    pub(super) fn of(asked: &Asked) -> &'static Self {
        if asked.engine.is_shared() { &SHARED } else { &OWN }
    }
}

/// The limits of one search. Its usual time is `own`, or on a shared engine one in so many
/// `parts` of that engine's limit: a page that is being tried out must answer soon.
pub(super) fn limits(asked: &Asked, own: Duration, parts: u32) -> Result<Limits, Refusal> {
    let bounds = Bounds::of(asked);
    let mut limits = asked.limits_or(Usual { own, shared: asked.engine.time() / parts })?;
    if let Some((depth, most)) = limits.depth.filter(|&it| it != u32::MAX).zip(bounds.depth) {
        within("depth", depth.into(), 1..=most)?;
    }
    limits.nodes = limits.nodes.into_iter().chain(bounds.visits).min();
    Ok(limits)
}
