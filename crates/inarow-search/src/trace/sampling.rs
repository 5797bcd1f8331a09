//! Records the playouts of a Monte Carlo tree search.

use super::node::{Action, Visits};
use super::recording::Recording;
use crate::{Bound, Event, Game, Score, Source, Worth};

/// The playouts whose steps are kept, unless the tree may have more nodes than that.
const STEPPED: u64 = 1000;

/// Where the current playout is. The tree keeps its first nodes, and the steps end when it is full.
#[derive(Debug, Default)]
pub(super) struct Sampling {
    /// Its last node that is drawn.
    node: usize,
    is_shown: bool,
    is_stepped: bool,
}

impl Sampling {
    pub(super) fn see<G: Game>(&mut self, tree: &mut Recording<G>, event: Event<'_, G>) {
        let sign = if tree.nodes[0].maximises { 1.0 } else { -1.0 };
        let action = match event {
            Event::Select { line, reason } => {
                (self.node, self.is_shown) = tree.follow(line);
                let done = tree.nodes[0].visits.get_or_insert_default().count;
                let most = STEPPED.max(tree.max_nodes as u64);
                self.is_stepped = tree.nodes.len() < tree.max_nodes && done < most;
                Action::Select(reason.map(|terms| terms.map(Score::real)))
            }
            Event::Expand { mv, game } => {
                if self.is_shown && tree.nodes.len() < tree.max_nodes {
                    self.node = tree.add(game, Some((self.node, mv)));
                    let node = &mut tree.nodes[self.node];
                    node.visits = Some(Visits::default());
                    node.origin =
                        if game.outcome().is_some() { Source::End } else { Source::Moves };
                } else {
                    tree.nodes[self.node].omitted += 1;
                }
                Action::Expand
            }
            Event::Simulate { plies, result } => {
                Action::Simulate(plies, Score::real(sign * result))
            }
            Event::Backpropagate { result } => {
                let mut next = Some(self.node);
                while let Some(node) = next.map(|id| &mut tree.nodes[id]) {
                    let visits = node.visits.get_or_insert_default();
                    visits.add(sign * result);
                    node.value = Some((Bound::Exact, Worth::Estimate(Score::real(visits.mean()))));
                    next = node.parent.map(|(above, _)| above);
                }
                Action::Backpropagate(Score::real(sign * result))
            }
            _ => return,
        };
        if self.is_stepped {
            tree.step(self.node, action, None);
        }
    }
}
