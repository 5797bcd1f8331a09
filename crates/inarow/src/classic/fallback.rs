//! A search that falls back on shallower ones where its limits do not suffice.

use inarow_search::{Budget, Limits, Report, Stop};

use super::{Magnitude, Searcher};
use crate::{Cell, Position};

/// No classic search visits more nodes in a second.
const TOP_SPEED: f64 = 1e8;
/// The part of a limit on time or nodes that is held back for shallower searches.
const RESERVE: u32 = 10;

impl Searcher<'_> {
    /// Searches `position` to the depth limit or the end of the game.
    ///
    /// A depth-first search that is stopped halfway has seen only its first moves.
    /// So where time or nodes do not suffice, the same algorithm is run to depth
    /// 1, 2, 3 and so on, and the deepest finished search is reported, with the counts
    /// of all. A tenth of the limit is held back for that.
    pub fn search(&self, position: &Position, limits: &Limits) -> Report<Cell> {
        let by_time = limits.time.map(|time| time.as_secs_f64() * TOP_SPEED);
        let affordable =
            by_time.into_iter().chain(limits.nodes.map(|nodes| nodes as f64)).reduce(f64::min);
        let Some(affordable) = affordable.filter(|_| !self.algorithm.is_anytime()) else {
            return self.run(position, limits);
        };
        let budget = Budget::start(limits);
        let mut direct = limits.clone();
        direct.time = limits.time.map(|time| time - time / RESERVE);
        direct.nodes = limits.nodes.map(|nodes| nodes - nodes / u64::from(RESERVE));
        // The cost is only a rough guess, so a search is tried unless it is out of reach by far.
        if self.rough_nodes(position, limits.depth).0 > Magnitude::of(affordable).0 + 2.0 {
            direct.nodes = Some(1);
        }
        let report = self.run(position, &direct);
        if report.was_interrupted() && report.outcome.is_none() {
            return self.deepen(position, &budget, report);
        }
        report
    }

    /// Spends what an interrupted search has left of `budget` on ever deeper searches.
    fn deepen(
        &self,
        position: &Position,
        budget: &Budget,
        mut report: Report<Cell>,
    ) -> Report<Cell> {
        let limits = budget.limits();
        let (mut nodes, mut leaves) = (report.nodes, report.leaves);
        let mut stop = report.stop;
        for depth in 1..=limits.depth.unwrap_or(u32::MAX) {
            let mut rest = limits.clone().with_depth(depth);
            rest.time = limits.time.map(|time| time.saturating_sub(budget.elapsed()));
            rest.nodes = limits.nodes.map(|most| most.saturating_sub(nodes));
            if rest.nodes == Some(0) {
                stop = Some(Stop::Nodes);
                break;
            }
            let deeper = self.run(position, &rest);
            (nodes, leaves, stop) = (nodes + deeper.nodes, leaves + deeper.leaves, deeper.stop);
            if !deeper.was_interrupted() {
                report = deeper;
            }
            if stop != Some(Stop::Depth) {
                break;
            }
        }
        (report.nodes, report.leaves, report.time, report.stop) =
            (nodes, leaves, budget.elapsed(), stop);
        report
    }
}
