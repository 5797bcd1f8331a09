//! Whether a program prunes, by the nodes that it reports.

use serde::Serialize;

use super::trial::Trial;
use crate::Limits;
use crate::classic::{Algorithm, Searcher};

/// The positions that are compared, and the most nodes of plain minimax in each.
const POSITIONS: usize = 12;
const MOST_NODES: u64 = 600_000;

/// A program's nodes beside ours, in the same positions and to the same depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Pruning {
    /// Whether it visits clearly fewer than plain minimax; `None` where alpha-beta does not either.
    pub prunes: Option<bool>,
    /// The positions that were compared: those with the most empty cells.
    pub positions: usize,
    /// The sum of what it reported there.
    pub nodes: u64,
    /// The sum for plain minimax.
    pub minimax: u64,
    /// The sum for alpha-beta, with the moves in reading order.
    pub alphabeta: u64,
}

impl Pruning {
    /// The comparison, if nodes were reported. The `trials` are in the order of asking.
    pub(super) fn of(trials: &[Trial], limits: &Limits) -> Option<Self> {
        let reported = |it: &'_ Trial| it.reply.as_ref().ok()?.nodes;
        let mut counts: Vec<(&Trial, u64)> =
            trials.iter().filter_map(|it| Some((it, reported(it)?))).collect();
        // A counter that is never set back only grows.
        if counts.len() > POSITIONS && counts.is_sorted_by(|a, b| a.1 < b.1) {
            counts = counts.windows(2).map(|it| (it[1].0, it[1].1 - it[0].1)).collect();
        }
        counts.sort_by_key(|(trial, _)| std::cmp::Reverse(trial.empty_cells()));
        let (mut sums, mut counts_a_part) = (Self::default(), true);
        let mut too_large = usize::MAX;
        for (trial, nodes) in counts {
            if trial.empty_cells() >= too_large || sums.positions == POSITIONS {
                continue;
            }
            let limits = limits.clone().with_nodes(MOST_NODES);
            let run = |algorithm| Searcher::new(algorithm).run(trial.position(), &limits);
            let plain = run(Algorithm::Minimax);
            if plain.was_interrupted() {
                too_large = trial.empty_cells();
                continue;
            }
            // People also count only the leaves or only the others, with the root or without.
            let parts = [plain.leaves, plain.nodes - plain.leaves];
            counts_a_part &= parts.iter().any(|part| part.abs_diff(nodes) <= 1);
            sums.positions += 1;
            sums.nodes = sums.nodes.saturating_add(nodes);
            sums.minimax += plain.nodes;
            sums.alphabeta += run(Algorithm::AlphaBeta).nodes;
        }
        let is_fewer = |nodes: u64, share: f64| (nodes as f64) < share * sums.minimax as f64;
        let can_tell = is_fewer(sums.alphabeta, 0.7) && sums.nodes > 0;
        sums.prunes = can_tell.then(|| is_fewer(sums.nodes, 0.9) && !counts_a_part);
        (sums.positions > 0).then_some(sums)
    }
}
