//! A trace as indented text.

use std::fmt::{self, Display};

use inarow_words::say;

use super::words::Words;
use super::{Fate, Labelled, Language, Node, Trace};
use crate::{Bound, Source};

/// The most letters of a label that is worth writing on every line.
const SHORT_LABEL: usize = 40;

impl<G: Labelled> Trace<G> {
    /// A line for each node, with `*` on the chosen line. It does not end in a line break.
    pub fn text(&self, language: Language) -> String {
        let words = Words::plain(self, language);
        let title = say!(language, "trace-title", title = words.title());
        let mut lines =
            [vec![title, words.result()], words.summary(), vec![String::new()]].concat();
        words.write(&mut lines, 0, ["", ""], &self.recalled());
        // A label must not break its line, or talk to the terminal.
        let tame = |line: &String| line.replace(char::is_control, " ");
        lines.iter().map(tame).collect::<Vec<_>>().join("\n")
    }
}

/// The [text](Trace::text) in English.
impl<G: Labelled> Display for Trace<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::ENGLISH))
    }
}

impl<G: Labelled> Words<'_, G> {
    /// Writes a node after `branch`, and its subtree with `indent` before each line.
    fn write(
        &self,
        lines: &mut Vec<String>,
        id: usize,
        [branch, indent]: [&str; 2],
        recalled: &[bool],
    ) {
        let node = &self.trace.nodes[id];
        let label = node.position.label().replace('\n', if self.is_numbers { " = " } else { "/" });
        let mut parts = match node.parent {
            _ if self.is_number(node) => vec![],
            _ if self.is_numbers => vec![self.mover(id)],
            Some((from, _)) => vec![format!("{} {}", self.mover(from), self.arrival(id))],
            None => vec![say!(self, "trace-root")],
        };
        if self.is_numbers && !self.edge_to(id).is_empty() {
            parts.insert(0, format!("{}:", self.edge_to(id)));
        }
        parts.extend((self.is_numbers || label.chars().count() <= SHORT_LABEL).then_some(label));
        if !self.is_number(node) {
            parts.push(self.signed_value(node));
            parts.extend(self.window(node).map(|window| format!("[{window}]")));
            parts.extend(self.notes(id, recalled[id]));
        }
        parts.extend(self.visits(node));
        parts.extend(node.chosen.then(|| "*".to_owned()));
        lines.push(format!("{branch}{}", parts.join("  ")));
        for (place, &child) in node.children.iter().enumerate() {
            let is_last = place + 1 == node.children.len() && node.cut.is_none();
            let [branch, below] = if is_last { ["└─ ", "   "] } else { ["├─ ", "│  "] }
                .map(|it| format!("{indent}{it}"));
            self.write(lines, child, [&branch, &below], recalled);
        }
        lines.extend(self.cut_note(id, 8).map(|note| format!("{indent}└─ {note}")));
    }

    pub(super) fn signed_value(&self, node: &Node<G>) -> String {
        match node.value {
            Some((Bound::Exact, value)) if value.is_estimate() => self.value(value),
            Some((bound, value)) => format!("{bound} {}", self.value(value)),
            None => self.bounded(node),
        }
    }

    /// The number of playouts through a node.
    pub(super) fn visits(&self, node: &Node<G>) -> Option<String> {
        node.visits.map(|visits| say!(self, "trace-visits", count = visits.count))
    }

    /// Alpha and beta on arrival, except at a leaf, where they play no part.
    pub(super) fn window(&self, node: &Node<G>) -> Option<String> {
        let (alpha, beta) = node.window.filter(|_| !node.is_leaf())?;
        Some(format!("α = {}, β = {}", self.value(alpha), self.value(beta)))
    }

    /// Which moves were cut at a node, of which it names at `most` so many, and why.
    pub(super) fn cut_note(&self, id: usize, most: usize) -> Option<String> {
        let cut = self.trace.nodes[id].cut.as_ref()?;
        let (alpha, beta, skipped) =
            (self.value(cut.alpha), self.value(cut.beta), self.skipped(id, most));
        Some(say!(self, "trace-cut", skipped, alpha, beta, sign = self.cut_sign()))
    }

    /// Short remarks on where a node's value comes from and what became of it.
    pub(super) fn notes(&self, id: usize, is_recalled: bool) -> Vec<String> {
        let node = &self.trace.nodes[id];
        let origin = match (node.origin, node.first_visit) {
            (Source::End, _) => Some(say!(self, "trace-game-over")),
            (_, Some(first)) => Some(say!(self, "trace-hit-of", first)),
            (Source::Table { .. }, None) => Some(say!(self, "trace-hit")),
            _ => is_recalled.then(|| say!(self, "trace-stored", id)),
        };
        let fate = node.fate.and_then(|fate| match fate {
            Fate::Kept(rank) => Some(say!(self, "trace-kept", rank)),
            Fate::Dropped => Some(say!(self, "trace-dropped")),
            Fate::PassedOver => None,
        });
        let omitted =
            (node.omitted > 0).then(|| say!(self, "trace-omitted", omitted = node.omitted));
        [origin, fate, omitted].into_iter().flatten().collect()
    }
}
