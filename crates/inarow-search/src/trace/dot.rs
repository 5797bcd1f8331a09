//! A trace in the DOT language of Graphviz.

use super::picture::canvas::Ink;
use super::words::Words;
use super::{Fate, Labelled, Language, Trace};

impl<G: Labelled> Trace<G> {
    /// The tree for Graphviz's `dot`.
    pub fn dot(&self) -> String {
        self.dot_in(Language::ENGLISH)
    }

    /// The same with its words in `language`.
    pub fn dot_in(&self, language: Language) -> String {
        let (words, recalled) = (Words::plain(self, language), self.recalled());
        let heading = quoted(&[vec![words.title(), words.result()], words.summary()].concat());
        let mut lines = vec![
            "digraph search {".to_owned(),
            format!("  graph [ordering=out, labelloc=t, label={heading}];"),
            r#"  node [shape=box, style=rounded, fontname="monospace"];"#.to_owned(),
        ];
        for (id, node) in self.nodes.iter().enumerate() {
            let (ink, thickness) = match node.fate {
                _ if node.chosen => (Ink::Path, 3),
                _ if node.is_hit() => (Ink::Table, 1),
                Some(Fate::Kept(_)) => (Ink::Kept, 1),
                Some(Fate::Dropped) => (Ink::Cut, 1),
                _ => (Ink::Soft, 1),
            };
            let pen = format!(r#"color="{}", penwidth={thickness}"#, ink.colour());
            let mut label = vec![node.position.label()];
            if !words.is_number(node) {
                label.push(format!("{} {}", words.mover(id), words.signed_value(node)));
                label.extend(words.window(node));
                label.extend(words.notes(id, recalled[id]));
            }
            label.extend(words.visits(node));
            lines.push(format!("  n{id} [label={}, {pen}];", quoted(&label)));
            if let Some((parent, mv)) = node.parent {
                let from = &self.nodes[parent].position;
                let name =
                    if from.is_chance() { words.edge(from, mv) } else { from.move_label(mv) };
                let name = quoted(&[format!(" {name}")]);
                lines.push(format!("  n{parent} -> n{id} [label={name}, {pen}];"));
            }
        }
        // Last, so that each cut stands to the right of the moves that were tried.
        for id in 0..self.nodes.len() {
            let Some(note) = words.cut_note(id, 4) else { continue };
            let pen = format!(r#"style=dashed, color="{}""#, Ink::Cut.colour());
            lines.push(format!("  cut{id} [label={}, {pen}];", quoted(&[note])));
            lines.push(format!("  n{id} -> cut{id} [{pen}];"));
        }
        lines.push("}".to_owned());
        lines.join("\n")
    }
}

/// Lines of any text as a string of DOT, which also reads HTML's entities in it.
fn quoted(lines: &[String]) -> String {
    let text = lines.join("\n").replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{}\"", text.replace('\n', r"\n").replace(char::is_control, " "))
}
