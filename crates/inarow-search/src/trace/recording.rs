//! The nodes and steps so far, which are cut down to their stated size while they grow.

use super::node::{Action, Fate, Node, Step, Work};
use crate::{Game, Source, Worth};

#[derive(Debug)]
pub(super) struct Recording<G: Game> {
    pub(super) nodes: Vec<Node<G>>,
    pub(super) steps: Vec<Step<G::Move>>,
    pub(super) max_nodes: usize,
    /// The first nodes, which stay beyond that number however deep they lie.
    pub(super) opening: usize,
    pub(super) work: Work,
    /// The first ply for whose new nodes there is no room.
    pub(super) full_from: u32,
}

/// Where the nodes have gone when some were removed.
pub(super) struct Renumbering {
    keep: Vec<bool>,
    /// The new id of each node, or of the nearest node above it that stays.
    ids: Vec<usize>,
}

impl Renumbering {
    /// Updates `id`, and tells whether its node has stayed.
    pub(super) fn apply(&self, id: &mut usize) -> bool {
        self.keep[std::mem::replace(id, self.ids[*id])]
    }
}

impl<G: Game> Recording<G> {
    pub(super) fn new(max_nodes: usize, opening: usize) -> Self {
        let (nodes, steps, work) = Default::default();
        Self { nodes, steps, max_nodes, opening, work, full_from: u32::MAX }
    }

    /// Adds a node of which nothing is known yet, and returns its id.
    pub(super) fn add(&mut self, position: &G, parent: Option<(usize, G::Move)>) -> usize {
        let id = self.nodes.len();
        let ply = parent.map_or(0, |(above, _)| {
            self.nodes[above].children.push(id);
            self.nodes[above].ply + 1
        });
        let root = self.nodes.first().map_or(position, |root| &root.position);
        let is_roots_turn =
            root.mover().map_or(ply.is_multiple_of(2), |it| position.mover() == Some(it));
        let maximises = is_roots_turn != root.is_min();
        self.nodes.push(Node {
            position: position.clone(),
            parent,
            ply,
            children: Vec::new(),
            window: None,
            value: None,
            origin: Source::Moves,
            stored_by: None,
            first_visit: None,
            best: None,
            cut: None,
            fate: None,
            visits: None,
            chosen: false,
            omitted: 0,
            maximises,
        });
        id
    }

    pub(super) fn step(
        &mut self,
        node: usize,
        action: Action<G::Move>,
        window: Option<(Worth, Worth)>,
    ) {
        self.steps.push(Step { node, action, window, work: self.work });
    }

    /// The latest visit to the position after `mv`.
    pub(super) fn child(&self, id: usize, mv: G::Move) -> Option<usize> {
        let is_after = |&child: &usize| self.nodes[child].last_move() == Some(mv);
        self.nodes[id].children.iter().copied().rfind(is_after)
    }

    /// The last node along `line`, and whether that is its end.
    pub(super) fn follow(&self, line: &[G::Move]) -> (usize, bool) {
        let end = line.iter().try_fold(0, |id, &mv| self.child(id, mv).ok_or(id));
        end.map_or_else(|last| (last, false), |id| (id, true))
    }

    /// Leaves out nodes until no more than the most remain. The replies that a beam passed
    /// over say least, so they go first, and then the lines that it never kept.
    pub(super) fn prune(&mut self) -> Option<Renumbering> {
        if self.nodes.len() <= self.max_nodes {
            return None;
        }
        let is_passed_over = |node: &Node<G>| node.fate == Some(Fate::PassedOver);
        let is_dead_end =
            |node: &Node<G>| node.fate == Some(Fate::Dropped) && node.children.is_empty();
        let leads_nowhere = |node: &Node<G>| {
            let mut replies = node.children.iter().map(|&reply| &self.nodes[reply]);
            is_passed_over(node)
                || is_dead_end(node)
                || node.ply % 2 == 1 && replies.any(is_dead_end)
        };
        let (mut survivors, mut full_from) = self.survivors(is_passed_over);
        if full_from.is_some() {
            (survivors, full_from) = self.survivors(leads_nowhere);
        }
        self.full_from = full_from.unwrap_or(u32::MAX).min(self.full_from);
        let mut keep: Vec<_> = (0..self.nodes.len()).map(|id| id < self.opening).collect();
        survivors.into_iter().for_each(|id| keep[id] = true);
        Some(self.retain(keep))
    }

    /// Which nodes stay: level by level from the root, all of a node's children or none.
    /// If the room runs out, also the ply where it does.
    fn survivors(&self, is_spare: impl Fn(&Node<G>) -> bool) -> (Vec<usize>, Option<u32>) {
        let mut queue = vec![0];
        let mut next = 0;
        while let Some(&id) = queue.get(next) {
            let (node, before) = (&self.nodes[id], queue.len());
            queue.extend(node.children.iter().filter(|&&child| !is_spare(&self.nodes[child])));
            if queue.len() > self.max_nodes {
                // Even some of the root's moves are better than none.
                queue.truncate(if id == 0 { self.max_nodes } else { before });
                return (queue, Some(node.ply + 1));
            }
            next += 1;
        }
        (queue, None)
    }

    /// Removes the other nodes and their steps, and renumbers the rest.
    fn retain(&mut self, keep: Vec<bool>) -> Renumbering {
        let mut ids = Vec::with_capacity(keep.len());
        for (old, node) in std::mem::take(&mut self.nodes).into_iter().enumerate() {
            let above = node.parent.map_or(0, |(above, _)| ids[above]);
            if keep[old] {
                ids.push(self.nodes.len());
                self.nodes.push(node);
            } else {
                ids.push(above);
                self.nodes[above].omitted += 1 + node.omitted;
            }
        }
        let moved = Renumbering { keep, ids };
        for node in &mut self.nodes {
            node.children.retain_mut(|id| moved.apply(id));
            node.parent = node.parent.map(|(above, mv)| (moved.ids[above], mv));
            node.stored_by.take_if(|id| !moved.apply(id));
        }
        self.steps.retain_mut(|step| moved.apply(&mut step.node));
        moved
    }
}
