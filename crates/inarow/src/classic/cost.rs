//! What a search would cost that cannot be run to its end.

use inarow_search::{Limits, Report, Stop};

use super::probes::{Magnitude, Unit, tree_size};
use super::{Algorithm, Searcher};
use crate::{Cell, Position};

/// The moves that the random probes for one estimate look at.
const PROBE_EFFORT: usize = 100_000;
/// More nodes than anyone waits for: about half an hour's worth.
const ENDLESS: f64 = 1e10;

impl Searcher<'_> {
    /// Whether a search would probably outlast anyone's patience.
    pub fn is_endless(&self, position: &Position, limits: &Limits) -> bool {
        let bounded = limits.time.is_some() || limits.nodes.is_some() || !self.algorithm.is_exact();
        !bounded && self.rough_nodes(position, limits.depth) > Magnitude::of(ENDLESS)
    }

    /// The nodes of a search, within a few powers of ten, found in about a millisecond.
    pub(super) fn rough_nodes(&self, position: &Position, depth: Option<u32>) -> Magnitude {
        /// A tree that still branches this deep is out of reach anyway.
        const DEEP_ENOUGH: u32 = 40;
        let depth = depth.unwrap_or(u32::MAX).min(DEEP_ENOUGH);
        // Pruning takes a root of minimax's count: at best the square root, and more with a table.
        let power = match self.algorithm {
            Algorithm::Minimax => 1.0,
            Algorithm::AlphaBeta => 0.6,
            _ => 0.4,
        };
        Magnitude(tree_size(position, Some(depth), Unit::Lines, 2000).0 * power)
    }

    /// Estimates the nodes of the whole search, if time or nodes ran out in the one that gave
    /// `report`. That takes up to a quarter as long again. A search that guesses has no estimate.
    pub fn whole_nodes(
        &self,
        position: &Position,
        limits: &Limits,
        report: &Report<Cell>,
    ) -> Option<Magnitude> {
        let ran_out = matches!(report.stop, Some(Stop::Time | Stop::Nodes));
        if !ran_out || !self.algorithm.is_exact() {
            return None;
        }
        // Dropped stones can seldom change their order, so there the lines are the better guide.
        let has_table = self.algorithm.has_table();
        let unit =
            if has_table && !position.rules().gravity() { Unit::Positions } else { Unit::Lines };
        let tree = |depth: Option<u32>| tree_size(position, depth, unit, PROBE_EFFORT).0;
        let mut nodes = tree(limits.depth);
        if self.algorithm != Algorithm::Minimax {
            // Probes cannot see cuts. But a search that prunes visits about a fixed power
            // of the whole tree, and shallow searches that do finish show which.
            let costs = self.shallow_costs(position, limits, report.nodes / 4);
            let deep = costs.len() - 1;
            // Odd and even depths prune differently, so the two that are compared are alike.
            let shallow = deep.saturating_sub(2 * (deep / 4).max(1));
            let (low, high) = (tree(Some(shallow as u32)), tree(Some(deep as u32)));
            let power =
                if high > low { (costs[deep] - costs[shallow]) / (high - low) } else { 1.0 };
            nodes = costs[deep] + power.clamp(0.0, 1.0) * (nodes - high);
        }
        Some(Magnitude(nodes.max(Magnitude::of(report.nodes as f64).0)))
    }

    /// The logarithm of the nodes at depth 0, 1, 2 and so on, as far as `nodes` in all suffice.
    fn shallow_costs(&self, position: &Position, limits: &Limits, mut nodes: u64) -> Vec<f64> {
        let mut costs = vec![0.0];
        loop {
            let limits = limits.clone().with_depth(costs.len() as u32).with_nodes(nodes);
            let report = self.run(position, &limits);
            if report.stop != Some(Stop::Depth) {
                return costs;
            }
            costs.push(Magnitude::of(report.nodes as f64).0);
            nodes = nodes.saturating_sub(report.nodes);
        }
    }
}
