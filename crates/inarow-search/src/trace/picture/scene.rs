//! Which cards a picture shows, and which it folds away.

use inarow_words::say;

use super::canvas::Ink;
use super::card::{Card, Look};
use super::content::Content;
use super::view::{Spot, SpotKind, Viewpoint};
use crate::trace::{Fate, Labelled};

/// The most cards that are drawn for the skipped parts of a tree of numbers.
const MOST_SKIPPED: usize = 2000;

/// How much is unfolded where the reader has not chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Folding {
    /// The plies that are unfolded throughout. Below them, only the current line is.
    pub(super) plies: u32,
    /// The most children of a node that are shown.
    pub(super) siblings: usize,
}

impl Folding {
    pub(super) const NONE: Self = Self { plies: u32::MAX, siblings: usize::MAX };
}

pub(super) struct Scene<'a, G: Labelled> {
    content: &'a Content<'a, G>,
    view: &'a Viewpoint,
    folding: Folding,
    /// Whether each node must be seen: it leads to the current node or to the marked one.
    needed: Vec<bool>,
    /// Parents before their children.
    pub(super) cards: Vec<Card>,
    /// One for each card.
    pub(super) spots: Vec<Spot>,
}

impl<'a, G: Labelled> Scene<'a, G> {
    pub(super) fn new(content: &'a Content<'a, G>, view: &'a Viewpoint, folding: Folding) -> Self {
        let mut needed: Vec<bool> = content.moment.visits.iter().map(|it| it.is_on_path).collect();
        for id in content.marked.iter().flat_map(|&id| content.words.trace.ancestry(id)) {
            needed[id] = true;
        }
        let mut scene =
            Self { content, view, folding, needed, cards: Vec::new(), spots: Vec::new() };
        if content.is_beam() && folding != Folding::NONE {
            scene.add_line(0, None, String::new());
        } else {
            scene.add_node(0, None);
        }
        scene
    }

    fn add(
        &mut self,
        card: Card,
        parent: Option<usize>,
        kind: SpotKind,
        node: Option<usize>,
    ) -> usize {
        // The layout gives the area later.
        let (id, area) = (card.id.clone(), [0.0; 4]);
        self.spots.push(Spot {
            id,
            kind,
            node,
            parent,
            mv: None,
            place: None,
            is_open: None,
            area,
        });
        self.cards.push(Card { parent, ..card });
        self.cards.len() - 1
    }

    /// Adds the card of a node, and notes the move that leads to it.
    fn add_card(&mut self, id: usize, card: Card, parent: Option<usize>) -> usize {
        let nodes = &self.content.words.trace.nodes;
        let at = self.add(card, parent, SpotKind::Node, Some(id));
        if let Some((from, mv)) = nodes[id].parent {
            self.note_move(at, &nodes[from].position, mv);
        }
        at
    }

    fn note_move(&mut self, at: usize, from: &G, mv: G::Move) {
        self.spots[at].mv = Some(from.move_label(mv));
        self.spots[at].place = from.moves().position(|it| it == mv);
    }

    fn add_node(&mut self, id: usize, parent: Option<usize>) {
        let content = self.content;
        let (node, visits) = (&content.words.trace.nodes[id], &content.moment.visits);
        let at = self.add_card(id, content.node(id), parent);
        let is_open =
            (node.ply < self.folding.plies || self.needed[id]) != self.view.flipped.contains(&id);
        // The node of the current step is never hidden.
        let stays = |&child: &usize| is_open || self.needed[child] && content.moment.step.is_some();
        let shown: Vec<usize> = node.children.iter().copied().filter(stays).collect();
        let seen = node.children.iter().filter(|&&child| visits[child].is_seen && !stays(&child));
        let hidden = seen.count() as u64 + if visits[id].is_left { node.omitted } else { 0 };
        self.cards[at].foot = (hidden > 0).then(|| format!("+{hidden}"));
        self.spots[at].is_open = (!node.children.is_empty()).then_some(is_open);
        self.add_children(id, at, &shown, Self::add_node);
        match node.cut.as_ref().filter(|_| is_open) {
            Some(cut) if content.words.is_numbers && self.folding == Folding::NONE => {
                let look = if visits[id].is_cut { Look::Skipped } else { Look::Ahead };
                for &mv in &cut.skipped {
                    let first = self.add_skipped(&node.position, mv, at, look);
                    self.cards[first].is_cut_off = visits[id].is_cut;
                }
            }
            Some(_) => _ = self.add(content.stump(id), Some(at), SpotKind::Cut, Some(id)),
            None => {}
        }
    }

    /// Adds what `mv` leads to in a tree of numbers, where the search never goes.
    fn add_skipped(&mut self, from: &G, mv: G::Move, parent: usize, look: Look) -> usize {
        let position = from.after(mv);
        let card = self.content.position(&position, Some(mv), !position.is_min(), look);
        let card = Card {
            id: format!("skipped-{}", self.cards.len()),
            edge: self.content.words.edge(from, mv),
            ..card
        };
        let at = self.add(card, Some(parent), SpotKind::Skipped, None);
        self.note_move(at, from, mv);
        if at < MOST_SKIPPED {
            for mv in position.moves() {
                self.add_skipped(&position, mv, at, look);
            }
        }
        at
    }

    /// Adds as many `children` as there is room for, near those that are needed, and counts the rest.
    fn add_children(
        &mut self,
        id: usize,
        at: usize,
        children: &[usize],
        add: fn(&mut Self, usize, Option<usize>),
    ) {
        let most = if self.view.spread.contains(&id) { usize::MAX } else { self.folding.siblings };
        let content = self.content;
        let is_seen = |child: usize| content.moment.visits[child].is_seen;
        let focus = children.iter().rposition(|&child| self.needed[child]);
        let focus =
            focus.or_else(|| children.iter().rposition(|&child| is_seen(child))).unwrap_or(0);
        let first = focus.saturating_sub(most / 2).min(children.len().saturating_sub(most));
        let stays = |(place, &child): (usize, &usize)| {
            (child, self.needed[child] || place >= first && place - first < most)
        };
        let children: Vec<(usize, bool)> = children.iter().enumerate().map(stays).collect();
        for run in children.chunk_by(|one, other| !one.1 && !other.1) {
            if let [(child, _)] = run {
                add(self, *child, Some(at));
            } else {
                let seen = run.iter().filter(|&&(child, _)| is_seen(child)).count();
                self.add(content.others(run[0].0, seen, false), Some(at), SpotKind::More, Some(id));
            }
        }
    }

    /// Adds the end of a beam's line. A round is one row, so that the kept lines stand side by side.
    fn add_line(&mut self, id: usize, parent: Option<usize>, own_move: String) {
        let content = self.content;
        let (words, visits) = (content.words, &content.moment.visits);
        let (node, mut card) = (&words.trace.nodes[id], content.node(id));
        let round = node.ply.div_ceil(2);
        let tint = if round % 2 == 1 { Ink::Max } else { Ink::Min };
        let name = if id == 0 { String::new() } else { say!(words, "picture-round") };
        card.band = (name, round.to_string(), tint);
        card.edge = format!("{own_move} {}", card.edge).trim().to_owned();
        let at = self.add_card(id, card, parent);
        let seen = node.children.iter().copied().filter(|&child| visits[child].is_seen);
        let is_gone = |&own: &usize| {
            let end = visits[self.end_of_round(own)];
            end.is_dropped
                && end.rank.is_none()
                && !self.needed[own]
                && !self.view.spread.contains(&id)
        };
        let (dropped, alive): (Vec<_>, Vec<_>) = seen.partition(is_gone);
        if node.ply % 2 == 1 {
            self.add_children(id, at, &alive, |scene, reply, at| {
                scene.add_line(reply, at, String::new())
            });
            return;
        }
        for own in alive {
            let end = self.end_of_round(own);
            let own_move = if end == own { String::new() } else { words.arrival(own) };
            self.add_line(end, Some(at), own_move);
        }
        if let Some(&first) = dropped.first() {
            let card = content.others(first, dropped.len(), true);
            self.add(card, Some(at), SpotKind::More, Some(id));
        }
    }

    /// The reply that was chosen to the move `own`, once the search has moved on; else `own` itself.
    fn end_of_round(&self, own: usize) -> usize {
        let (nodes, moment) = (&self.content.words.trace.nodes, &self.content.moment);
        let is_done = moment.visits[own].is_left && moment.step.is_none_or(|step| step.node != own);
        let mut replies =
            nodes[own].children.iter().copied().filter(|_| is_done && nodes[own].ply % 2 == 1);
        replies.find(|&reply| nodes[reply].fate != Some(Fate::PassedOver)).unwrap_or(own)
    }
}
