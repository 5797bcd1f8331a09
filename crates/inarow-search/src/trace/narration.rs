//! A sentence for each step of a search.

use inarow_words::say;

use super::words::{Words, joined};
use super::{Action, Labelled, Language, Trace, Work};
use crate::numerals::probability_text;
use crate::{Bound, Source, Worth};

/// The most moves or values that a sentence lists.
const LISTED: usize = 8;

impl<G: Labelled> Trace<G> {
    /// What happens in the step with this index. Beyond the last, and for `None`, the result.
    pub fn narrate(&self, step: Option<usize>, language: Language) -> String {
        Words::new(self, language).step(step)
    }

    /// Where the value of the node `id` comes from.
    ///
    /// # Panics
    /// If there is no such node.
    pub fn explain(&self, id: usize, language: Language) -> String {
        Words::new(self, language).origin(id)
    }
}

impl<G: Labelled> Words<'_, G> {
    pub(super) fn step(&self, index: Option<usize>) -> String {
        let Some(index) = index.filter(|&index| index < self.trace.steps.len()) else {
            return self.result();
        };
        let Work { positions, savings } = self.trace.undrawn(index);
        let saving =
            self.trace.algorithm.saving().filter(|_| savings > 0).map_or("none", Into::into);
        let undrawn = say!(self, "step-undrawn", positions, savings, saving);
        joined([(positions + savings > 0).then_some(undrawn), Some(self.action(index))])
    }

    fn action(&self, index: usize) -> String {
        let step = &self.trace.steps[index];
        let (id, other) = (step.node, self.player(!self.trace.nodes[0].maximises));
        let mover = self.mover(0);
        let (line, value) = (self.line_to(id), self.bounded(&self.trace.nodes[id]));
        match step.action {
            Action::Enter => self.entry(id),
            Action::Choose(mv, value) => self.choice(id, mv, value),
            Action::Cut => self.cut(id),
            Action::Leave => self.origin(id),
            Action::Extend if id == 0 => say!(self, "step-first-round", mover, other),
            Action::Extend => say!(self, "step-extend", line),
            Action::Keep(rank) => say!(self, "step-keep", line, value, rank),
            Action::Drop(last) => say!(self, "step-drop", line, value, last = self.quoted(last)),
            _ => self.phase(index),
        }
    }

    fn entry(&self, id: usize) -> String {
        let (node, [max, min]) = (&self.trace.nodes[id], &self.players);
        let Some((from, _)) = node.parent else {
            return say!(self, "step-begin", max, min);
        };
        let (mover, name) = (self.mover(from), self.arrival(id));
        if let Some(mv) = node.last_move().filter(|_| self.trace.nodes[from].position.is_chance()) {
            let probability = probability_text(self.trace.nodes[from].position.probability(mv));
            return say!(self, "step-chance", name, probability);
        } else if self.is_number(node) {
            return say!(self, "step-leaf", mover);
        }
        say!(self, "step-try", mover, name)
    }

    fn choice(&self, id: usize, mv: G::Move, value: Worth) -> String {
        let node = &self.trace.nodes[id];
        let (mover, name, text) = (self.mover(id), self.move_name(id, mv), self.quoted(value));
        let role = role(node.maximises);
        let choice = if name == text {
            say!(self, "step-best-value", mover, text, role)
        } else {
            say!(self, "step-best-move", mover, name, text, role)
        };
        let is_win = self.has_estimates && self.winner(value) == Some(node.maximises);
        let narrows = node.window.is_some_and(|(alpha, beta)| {
            let score = value.score();
            if node.maximises { score > alpha.score() } else { score < beta.score() }
        });
        joined([
            Some(choice),
            is_win.then(|| say!(self, "step-win-outranks")),
            narrows.then(|| say!(self, "step-narrows", role)),
        ])
    }

    pub(super) fn cut(&self, id: usize) -> String {
        let node = &self.trace.nodes[id];
        let Some(cut) = &node.cut else { return String::new() };
        let equation = |name: &str, value: Worth| match self.quoted(value).strip_prefix('≈') {
            Some(number) => format!("{name} ≈ {number}"),
            None => format!("{name} = {}", self.quoted(value)),
        };
        let (alpha, beta) = (equation("α", cut.alpha), equation("β", cut.beta));
        let (here, elsewhere) = if node.maximises { (alpha, beta) } else { (beta, alpha) };
        let (mover, other) = (self.player(node.maximises), self.player(!node.maximises));
        let skipped = self.skipped(id, LISTED);
        say!(self, "step-cut", mover, here, other, elsewhere, skipped)
    }

    pub(super) fn origin(&self, id: usize) -> String {
        let node = &self.trace.nodes[id];
        let value = self.bounded(node);
        match node.origin {
            _ if node.value.is_none() => say!(self, "step-stopped"),
            _ if node.visits.is_some() => self.playouts_at(id),
            Source::Moves if self.trace.algorithm.plays_rounds() && id == 0 => self.result(),
            Source::End if self.is_numbers => say!(self, "step-leaf-value", value),
            Source::End => say!(self, "step-end", value),
            Source::Evaluation => say!(self, "step-evaluation", value),
            Source::Table { .. } => self.table_hit(id),
            Source::Moves if matches!(node.value, Some((Bound::Exact, _))) => self.passing(id),
            Source::Moves => format!("{} {}", self.passing(id), say!(self, "step-bound", value)),
        }
    }

    /// How the values of a node's moves give its own.
    pub(super) fn passing(&self, id: usize) -> String {
        let (nodes, node) = (&self.trace.nodes, &self.trace.nodes[id]);
        let value = node.value.map(|(_, value)| self.quoted(value)).unwrap_or_default();
        let seen = node.children.iter().filter_map(|&child| nodes[child].value);
        let seen: Vec<_> = seen.map(|(_, value)| self.quoted(value)).collect();
        let (mover, role) = (self.mover(id), role(node.maximises));
        if node.position.is_chance() {
            let term = |(mv, value): (G::Move, &String)| {
                let value = if value.starts_with(['-', '−']) {
                    format!("({value})")
                } else {
                    value.clone()
                };
                format!("{} · {value}", probability_text(node.position.probability(mv)))
            };
            let terms: Vec<_> = node.position.moves().zip(&seen).map(term).collect();
            let is_whole = node.omitted == 0 && terms.len() <= LISTED;
            let sum = if is_whole { format!("{} = {value}", terms.join(" + ")) } else { value };
            say!(self, "step-expectation", sum)
        } else if node.omitted > 0 || seen.len() > LISTED {
            say!(self, "step-takes-best", mover, role, value)
        } else if seen.len() == 1 {
            say!(self, "step-one-value", mover, value)
        } else {
            say!(self, "step-takes-best-of", mover, role, value, all = self.list(&seen))
        }
    }

    fn table_hit(&self, id: usize) -> String {
        let (nodes, value) = (&self.trace.nodes, self.bounded(&self.trace.nodes[id]));
        let entry = Some(say!(self, "step-entry", value));
        let Some(first) = nodes[id].first_visit else {
            return joined([Some(say!(self, "step-hit-undrawn")), entry]);
        };
        let likeness = nodes[id].position.likeness(&nodes[first].position, self.language);
        let renewal = nodes[id].stored_by.filter(|&later| later != first);
        let line = self.line_to(first);
        joined([
            Some(say!(self, "step-hit", line, first)),
            likeness.map(|likeness| say!(self, "step-likeness", likeness)),
            renewal.map(|later| say!(self, "step-renewed", line = self.line_to(later))),
            entry,
        ])
    }
}

/// What selects the words for the greatest value or the least.
fn role(maximises: bool) -> &'static str {
    if maximises { "max" } else { "min" }
}
