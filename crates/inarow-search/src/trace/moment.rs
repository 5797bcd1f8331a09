//! A recorded search as it stood at one step.

use super::{Action, Step, Trace, Visits};
use crate::{Game, Worth};

/// What the steps so far have told about a node.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub(super) is_seen: bool,
    pub(super) is_left: bool,
    pub(super) is_cut: bool,
    pub(super) is_dropped: bool,
    /// Its last place in the beam.
    pub(super) rank: Option<usize>,
    pub(super) window: Option<(Worth, Worth)>,
    /// The value of its best move so far.
    pub(super) so_far: Option<Worth>,
    pub(super) playouts: Visits,
    /// Whether it lies on the way to the step's node, or in the end on the chosen line.
    pub(super) is_on_path: bool,
}

pub(super) struct Moment<M> {
    /// `None` once the search has ended.
    pub(super) step: Option<Step<M>>,
    /// By node.
    pub(super) visits: Vec<Visit>,
}

impl<M: Copy> Moment<M> {
    /// The search just after the step with this index, or else at its end.
    pub(super) fn at<G: Game<Move = M>>(trace: &Trace<G>, index: Option<usize>) -> Self {
        let mut visits = vec![Visit::default(); trace.nodes.len()];
        for step in trace.steps.iter().take(index.map_or(usize::MAX, |it| it.saturating_add(1))) {
            let visit = &mut visits[step.node];
            (visit.is_seen, visit.window) = (true, step.window);
            match step.action {
                Action::Choose(_, value) => visit.so_far = Some(value),
                Action::Cut => visit.is_cut = true,
                Action::Leave => visit.is_left = true,
                Action::Keep(rank) => visit.rank = Some(rank),
                Action::Drop(_) => visit.is_dropped = true,
                Action::Backpropagate(result) => {
                    trace
                        .ancestry(step.node)
                        .for_each(|id| visits[id].playouts.add(result.payoff()));
                }
                _ => {}
            }
        }
        let step = index.and_then(|index| trace.steps.get(index)).copied();
        if let Some(step) = step {
            trace.ancestry(step.node).for_each(|id| visits[id].is_on_path = true);
        } else {
            // A beam never leaves its root.
            visits[0].is_left = true;
            for (visit, node) in visits.iter_mut().zip(&trace.nodes) {
                visit.is_on_path = node.chosen;
                // The steps may end before the playouts do.
                if let Some(playouts) = node.visits {
                    (visit.playouts, visit.is_seen, visit.is_left) = (playouts, true, true);
                }
            }
            visits[0].is_seen = true;
        }
        Self { step, visits }
    }
}
