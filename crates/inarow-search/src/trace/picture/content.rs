//! What the card of a node says at one moment.

use inarow_words::say;

use super::art::Art;
use super::canvas::{Ink, width_of};
use super::card::{BIG, Card, Line, Look, SMALL};
use crate::trace::moment::Moment;
use crate::trace::words::Words;
use crate::trace::{Action, Labelled};
use crate::{Bound, Score, Worth};

pub(super) struct Content<'a, G: Labelled> {
    pub(super) words: &'a Words<'a, G>,
    pub(super) moment: Moment<G::Move>,
    /// The node to mark as the first visit of a table hit.
    pub(super) marked: Option<usize>,
    recalled: Vec<bool>,
    /// What the texts of all nodes need, at any step.
    text_width: f64,
    has_details: bool,
}

impl<'a, G: Labelled> Content<'a, G> {
    pub(super) fn new(words: &'a Words<'a, G>, step: Option<usize>, marked: Option<usize>) -> Self {
        let trace = words.trace;
        let moment = Moment::at(trace, step);
        let hit = moment.step.filter(|step| step.action == Action::Leave);
        let marked = marked.filter(|&id| moment.visits.get(id).is_some_and(|visit| visit.is_seen));
        let marked = marked.or_else(|| trace.nodes[hit?.node].first_visit);
        let (mut text_width, mut has_details) = (34_f64, false);
        for node in &trace.nodes {
            let Some((bound, value)) = node.value else { continue };
            let (main, detail) = words.parts(value);
            text_width =
                text_width.max(width_of(&signed(bound, main), BIG)).max(width_of(&detail, SMALL));
            if node.window.is_some() {
                text_width = text_width
                    .max(width_of(&format!("α ↑{}", words.short(value)), SMALL))
                    .max(36.0);
            }
            if let Some(visits) = words.visits(node) {
                // A mean may be longer on the way than in the end.
                text_width = text_width.max(width_of(&visits, SMALL)).max(width_of("≈−0.00", BIG));
            }
            has_details |= !detail.is_empty();
        }
        Self { words, moment, marked, recalled: trace.recalled(), text_width, has_details }
    }

    pub(super) fn node(&self, id: usize) -> Card {
        let (words, visit) = (self.words, self.moment.visits[id]);
        let node = &words.trace.nodes[id];
        let is_current = self.moment.step.is_some_and(|step| step.node == id);
        let look = match () {
            () if !visit.is_seen && words.is_numbers => Look::Ahead,
            () if !visit.is_seen => Look::Unseen,
            () if is_current => Look::Current,
            () if self.marked == Some(id) => Look::Marked,
            () if visit.is_on_path => Look::OnPath,
            () if visit.is_dropped => Look::Skipped,
            () => Look::Plain,
        };
        let mut card = self.position(&node.position, node.last_move(), node.maximises, look);
        (card.id, card.tag) = (format!("node-{id}"), self.tag(id));
        card.edge = words.edge_to(id);
        if !words.is_numbers {
            card.title = if id == 0 { say!(words, "picture-start") } else { card.edge.clone() };
        }
        if !matches!(card.art, Art::None) {
            card.lines = self.lines(id);
            if node.position.mover().is_some() && !words.is_numbers {
                let role = words.player(node.maximises);
                card.lines.push(Line::Small(format!("{role} …"), Ink::Soft));
                card.text_width = card.text_width.max(width_of(role, SMALL) + 18.0);
            }
            let texts = card.lines.iter().filter_map(|line| match line {
                Line::Big(text, _) | Line::Small(text, _) if !text.is_empty() => Some(text),
                _ => None,
            });
            for text in texts.chain(card.tag.as_ref().map(|(text, _)| text)) {
                card.title += &format!(", {text}");
            }
        } else if node.visits.is_some() {
            let count = say!(words, "trace-visits", count = visit.playouts.count);
            card.lines
                .push(Line::Small(if visit.is_seen { count } else { String::new() }, Ink::Soft));
            card.text_width = card.text_width.max(self.text_width);
        }
        card
    }

    /// The card of a position with nothing known about it. A leaf of a tree of numbers has its number.
    pub(super) fn position(
        &self,
        position: &G,
        last: Option<G::Move>,
        maximises: bool,
        look: Look,
    ) -> Card {
        let art = Art::of(position, last, maximises);
        let card = Card {
            look,
            title: position.label().replace('\n', " = "),
            text_width: self.text_width,
            ..Card::default()
        };
        if matches!(art, Art::None) {
            let ink =
                if matches!(look, Look::Ahead | Look::Skipped) { Ink::Soft } else { Ink::Text };
            return card.with_lines(self.words.leaf_lines(position, ink));
        }
        let window_lines = if self.words.trace.nodes[0].window.is_some() { 2 } else { 0 };
        let mut lines = vec![Line::Big(String::new(), Ink::Text)];
        lines.resize(1 + window_lines, Line::Small(String::new(), Ink::Text));
        Card { art, lines, band: self.words.band(position, maximises), ..card }
    }

    fn lines(&self, id: usize) -> Vec<Line> {
        let (words, visit) = (self.words, self.moment.visits[id]);
        let node = &words.trace.nodes[id];
        if node.visits.is_some() {
            let (count, mean) =
                (visit.playouts.count, Worth::Estimate(Score::real(visit.playouts.mean())));
            let mean = if count > 0 { words.short(mean) } else { String::new() };
            let count =
                if visit.is_seen { say!(words, "trace-visits", count) } else { String::new() };
            return vec![Line::Big(mean, Ink::Text), Line::Small(count, Ink::Soft)];
        }
        let (bound, value, ink) = match node.value.filter(|_| visit.is_left) {
            Some((bound, value)) => (bound, Some(value), Ink::Text),
            None => (Bound::Exact, visit.so_far, Ink::Soft),
        };
        let (main, mut detail) = value.map(|value| words.parts(value)).unwrap_or_default();
        if !visit.is_left && value.is_some() && detail.is_empty() {
            detail = say!(words, "picture-so-far");
        }
        let mut lines = vec![Line::Big(signed(bound, main), ink)];
        lines.extend(self.has_details.then_some(Line::Small(detail, ink)));
        if let Some((alpha, beta)) = node.window.filter(|_| !node.is_leaf()) {
            // A finished card has them as on arrival, like the text and the exercises.
            let now = visit.window.filter(|_| !visit.is_left).unwrap_or((alpha, beta));
            for (name, arrow, first, now) in [("α", "↑", alpha, now.0), ("β", "↓", beta, now.1)]
            {
                let arrow = if first.score() == now.score() { "" } else { arrow };
                let text = visit.is_seen.then(|| format!("{name} {arrow}{}", words.short(now)));
                lines.push(Line::Small(text.unwrap_or_default(), Ink::Soft));
            }
        }
        lines
    }

    fn tag(&self, id: usize) -> Option<(String, Ink)> {
        let (words, visit) = (self.words, self.moment.visits[id]);
        let node = &words.trace.nodes[id];
        match (node.first_visit, visit.rank) {
            _ if visit.is_dropped => Some((say!(words, "picture-dropped"), Ink::Cut)),
            (_, Some(rank)) => Some((say!(words, "picture-rank", rank), Ink::Kept)),
            (Some(first), _) if visit.is_left => Some((format!("= #{first}"), Ink::Table)),
            _ if node.is_hit() && visit.is_left => Some((say!(words, "picture-table"), Ink::Table)),
            _ => self.recalled[id].then(|| (format!("#{id}"), Ink::Table)),
        }
    }

    /// What stands in for the moves that were cut at a node.
    pub(super) fn stump(&self, id: usize) -> Card {
        let (words, is_cut) = (self.words, self.moment.visits[id].is_cut);
        let skipped = words.skipped(id, 2);
        let card = Card {
            id: format!("cut-{id}"),
            title: say!(words, "picture-cut", skipped),
            look: if is_cut { Look::Skipped } else { Look::Unseen },
            is_cut_off: true,
            ..Card::default()
        };
        let lines =
            [format!("α {} β", words.cut_sign()), skipped].map(|text| Line::Small(text, Ink::Cut));
        card.with_lines(lines.into())
    }

    /// What stands in for some children of a node, from the child `first` on.
    pub(super) fn others(&self, first: usize, seen: usize, are_dropped: bool) -> Card {
        let words = self.words;
        let (what, ink, look) = match seen {
            0 => (say!(words, "picture-more"), Ink::Soft, Look::Unseen),
            _ if are_dropped => (say!(words, "picture-all-dropped"), Ink::Cut, Look::Skipped),
            _ => (say!(words, "picture-more"), Ink::Soft, Look::Plain),
        };
        let (id, title) = (format!("more-{first}"), format!("{seen} {what}"));
        let card = Card { id, title, look, ..Card::default() };
        card.with_lines(vec![Line::Big(seen.to_string(), ink), Line::Small(what, ink)])
    }

    pub(super) fn is_beam(&self) -> bool {
        self.words.trace.algorithm.plays_rounds()
    }
}

impl<G: Labelled> Words<'_, G> {
    /// The number of a leaf of a tree of numbers, and its name below that.
    pub(in crate::trace) fn leaf_lines(&self, position: &G, ink: Ink) -> Vec<Line> {
        let label = position.label();
        let mut lines = label.lines().rev();
        let number = lines.next().map(|it| Line::Big(self.signed(it), ink));
        number
            .into_iter()
            .chain(lines.map(|name| Line::Small(name.to_owned(), Ink::Soft)))
            .collect()
    }

    /// The name of a row in which one player is to move, or chance.
    pub(in crate::trace) fn band(&self, position: &G, maximises: bool) -> (String, String, Ink) {
        if position.is_chance() {
            return (say!(self, "trace-chance"), String::new(), Ink::Card);
        }
        let (role, tint) = if maximises { ("MAX", Ink::Max) } else { ("MIN", Ink::Min) };
        let player = self.player(maximises);
        (role.to_owned(), if player == role { String::new() } else { player.to_owned() }, tint)
    }
}

fn signed(bound: Bound, value: String) -> String {
    if bound == Bound::Exact { value } else { format!("{bound} {value}") }
}
