//! A sentence for each step of a search.

use super::words::{Words, say};
use super::{Action, Labelled, Language, Origin, Trace, Value};
use crate::{Algorithm, Bound};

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
        let Some(step) = index.and_then(|index| self.trace.steps.get(index)) else {
            return self.result();
        };
        let (id, [max, min]) = (step.node, &self.players);
        let (line, value) = (self.line_to(id), self.bounded(&self.trace.nodes[id]));
        match step.action {
            Action::Enter => self.entry(id),
            Action::Choose(mv, value) => self.choice(id, mv, value),
            Action::Cut => self.cut(id),
            Action::Leave => self.origin(id),
            Action::Extend if id == 0 => say!(
                self,
                "The first round: each move of {max} gets the reply that looks best for {min}.",
                "Die erste Runde: Jeder Zug von {max} bekommt die Antwort, die für {min} am besten aussieht."
            ),
            Action::Extend => say!(
                self,
                "The line {line} grows by each move, and the best reply to it.",
                "Die Zugfolge {line} wächst um jeden Zug und die beste Antwort darauf."
            ),
            Action::Keep(rank) => say!(
                self,
                "The line {line}, with the value {value}, is kept as no. {rank} of this round.",
                "Die Zugfolge {line} mit dem Wert {value} bleibt als Nr. {rank} dieser Runde."
            ),
            Action::Drop(last) => {
                let last = self.quoted(last);
                say!(
                    self,
                    "The line {line}, with the value {value}, is dropped: the beam is full, and its worst line has {last}.",
                    "Die Zugfolge {line} mit dem Wert {value} fällt weg: Der Strahl ist voll, und seine schlechteste hat {last}."
                )
            }
        }
    }

    fn entry(&self, id: usize) -> String {
        let (node, [max, min]) = (&self.trace.nodes[id], &self.players);
        let Some((from, _)) = node.parent else {
            return say!(
                self,
                "The search begins. {max} looks for the highest value, {min} for the lowest.",
                "Die Suche beginnt. {max} sucht den höchsten Wert, {min} den niedrigsten."
            );
        };
        let (mover, name) = (self.player(self.trace.nodes[from].maximises), self.arrival(id));
        if self.is_numbers && node.is_leaf() {
            return say!(
                self,
                "{mover} looks at the next leaf.",
                "{mover} sieht sich das nächste Blatt an."
            );
        }
        say!(self, "{mover} tries {name}.", "{mover} probiert {name}.")
    }

    fn choice(&self, id: usize, mv: G::Move, value: Value) -> String {
        let node = &self.trace.nodes[id];
        let (mover, name, text) =
            (self.player(node.maximises), self.move_name(id, mv), self.quoted(value));
        let extreme = if node.maximises {
            say!(self, "highest", "höchste")
        } else {
            say!(self, "lowest", "niedrigste")
        };
        let mut sentence = if name == text {
            say!(
                self,
                "For {mover}, {text} is the {extreme} value yet.",
                "Für {mover} ist {text} der bisher {extreme} Wert."
            )
        } else {
            say!(
                self,
                "For {mover}, {name} is the best move so far: {text} is the {extreme} value yet.",
                "Für {mover} ist {name} bisher der beste Zug: {text} ist der bisher {extreme} Wert."
            )
        };
        if self.has_estimates && self.winner(value) == Some(node.maximises) {
            sentence += &say!(
                self,
                " A win outranks every estimate.",
                " Ein Sieg zählt mehr als jede Schätzung."
            );
        }
        match node.window {
            Some((alpha, _)) if node.maximises && value.score > alpha.score => {
                sentence + &say!(self, " α rises to it.", " α steigt auf diesen Wert.")
            }
            Some((_, beta)) if !node.maximises && value.score < beta.score => {
                sentence + &say!(self, " β falls to it.", " β sinkt auf diesen Wert.")
            }
            _ => sentence,
        }
    }

    pub(super) fn cut(&self, id: usize) -> String {
        let node = &self.trace.nodes[id];
        let Some(cut) = &node.cut else { return String::new() };
        let equation = |name: &str, value: Value| match self.quoted(value).strip_prefix('≈') {
            Some(number) => format!("{name} ≈ {number}"),
            None => format!("{name} = {}", self.quoted(value)),
        };
        let (alpha, beta) = (equation("α", cut.alpha), equation("β", cut.beta));
        let (here, elsewhere) = if node.maximises { (alpha, beta) } else { (beta, alpha) };
        let (mover, other) = (self.player(node.maximises), self.player(!node.maximises));
        let skipped = self.skipped(id, LISTED);
        say!(
            self,
            "Cut: here {mover} can already get {here}. That is no better for {other} than {elsewhere}, which {other} is sure of by an earlier choice. So {other} will not come here. Skipped: {skipped}.",
            "Schnitt: Hier erreicht {mover} schon {here}. Das ist für {other} nicht besser als {elsewhere}, was {other} durch eine frühere Wahl sicher hat. Also kommt {other} nicht hierher. Übersprungen: {skipped}."
        )
    }

    pub(super) fn origin(&self, id: usize) -> String {
        let node = &self.trace.nodes[id];
        let value = self.bounded(node);
        match node.origin {
            _ if node.value.is_none() => say!(
                self,
                "The search was stopped before it had a value here.",
                "Die Suche wurde abgebrochen, bevor sie hier einen Wert hatte."
            ),
            Origin::Moves if self.trace.algorithm == Algorithm::Beam && id == 0 => self.result(),
            Origin::End if self.is_numbers => {
                say!(self, "This leaf has the value {value}.", "Dieses Blatt hat den Wert {value}.")
            }
            Origin::End => say!(
                self,
                "The game is over here, so its result is the value: {value}.",
                "Das Spiel ist hier zu Ende, sein Ergebnis ist also der Wert: {value}."
            ),
            Origin::Evaluation => say!(
                self,
                "The search looks no deeper. The evaluation estimates this position at {value}.",
                "Die Suche schaut nicht tiefer. Die Bewertung schätzt diese Stellung auf {value}."
            ),
            Origin::Table(stored_by) => self.table_hit(id, stored_by),
            Origin::Moves if matches!(node.value, Some((Bound::Exact, _))) => self.passing(id),
            Origin::Moves => {
                self.passing(id)
                    + &say!(
                        self,
                        " It is not between α and β, so a bound is enough: {value}.",
                        " Er liegt nicht zwischen α und β, also genügt eine Schranke: {value}."
                    )
            }
        }
    }

    /// How the values of a node's moves give its own.
    pub(super) fn passing(&self, id: usize) -> String {
        let (nodes, node) = (&self.trace.nodes, &self.trace.nodes[id]);
        let value = node.value.map(|(_, value)| self.quoted(value)).unwrap_or_default();
        let seen = node.children.iter().filter_map(|&child| nodes[child].value);
        let seen: Vec<_> = seen.map(|(_, value)| self.quoted(value)).collect();
        let mover = self.player(node.maximises);
        let extreme = if node.maximises {
            say!(self, "greatest", "größten")
        } else {
            say!(self, "least", "kleinsten")
        };
        if node.omitted > 0 || seen.len() > LISTED {
            say!(
                self,
                "{mover} takes the {extreme} value of the moves that it tried: {value}.",
                "{mover} nimmt den {extreme} Wert der probierten Züge: {value}."
            )
        } else if seen.len() == 1 {
            say!(
                self,
                "{mover} has seen only one value here, and passes it up: {value}.",
                "{mover} hat hier nur einen Wert gesehen und reicht ihn nach oben: {value}."
            )
        } else {
            let all = self.list(&seen);
            say!(
                self,
                "{mover} takes the {extreme} of {all}, and passes up the value {value}.",
                "{mover} nimmt den {extreme} der Werte {all} und reicht {value} nach oben."
            )
        }
    }

    fn table_hit(&self, id: usize, stored_by: Option<usize>) -> String {
        let (nodes, value) = (&self.trace.nodes, self.bounded(&self.trace.nodes[id]));
        let source = match nodes[id].first_visit {
            None => say!(
                self,
                " from a part of the tree that is not drawn.",
                " aus einem Teil des Baums, der nicht gezeichnet ist."
            ),
            Some(first) => {
                let line = self.line_to(first);
                let likeness = nodes[id].position.likeness(&nodes[first].position, self.language);
                let likeness =
                    likeness.map(|it| say!(self, " Here it is {it}.", " Hier ist sie {it}."));
                let again = stored_by.filter(|&later| later != first).map(|later| {
                    let line = self.line_to(later);
                    say!(
                        self,
                        " Its entry was renewed after {line}.",
                        " Ihr Eintrag wurde nach {line} erneuert."
                    )
                });
                let more: String = likeness.into_iter().chain(again).collect();
                say!(
                    self,
                    ": it first came up after {line} (#{first}).{more}",
                    ": Sie kam zuerst nach {line} vor (#{first}).{more}"
                )
            }
        };
        say!(
            self,
            "The table knows this position{source} The entry, {value}, settles the matter without a search.",
            "Die Tabelle kennt diese Stellung{source} Der Eintrag, {value}, genügt ohne neue Suche."
        )
    }
}
