//! The words that all pictures of a trace share: values, names and the summary.

use super::{Figure, Labelled, Language, Node, Trace, Value};
use crate::{Algorithm, Bound, Outcome, Scoring};

/// `format!` of the English or the German text, by the language of some [`Words`].
macro_rules! say {
    ($words:expr, $english:literal, $german:literal $(,)?) => {
        $words.language.pick(format!($english), format!($german))
    };
}
pub(super) use say;

pub(super) struct Words<'a, G: Labelled> {
    pub(super) trace: &'a Trace<G>,
    pub(super) language: Language,
    /// The names of the player at the root, and of the other.
    pub(super) players: [String; 2],
    /// Whether it is a tree of numbers, whose nodes have names and whose moves have none.
    pub(super) is_numbers: bool,
    pub(super) has_estimates: bool,
    minus: &'static str,
}

impl<'a, G: Labelled> Words<'a, G> {
    pub(super) fn new(trace: &'a Trace<G>, language: Language) -> Self {
        let root = &trace.nodes[0].position;
        let mut values = trace.nodes.iter().filter_map(|node| node.value);
        Self {
            trace,
            language,
            players: root.players(),
            is_numbers: matches!(root.figure(None), Figure::Number { .. }),
            has_estimates: values.any(|(_, value)| value.estimated),
            minus: "−",
        }
    }

    /// For text that programs may read too.
    pub(super) fn plain(trace: &'a Trace<G>, language: Language) -> Self {
        Self { minus: "-", ..Self::new(trace, language) }
    }

    pub(super) fn player(&self, maximises: bool) -> &str {
        &self.players[usize::from(!maximises)]
    }

    /// Who wins by `value`, where a number would mislead: beside an estimate of 39, a win is no 1.
    pub(super) fn winner(&self, value: Value) -> Option<bool> {
        let is_plain = self.trace.scoring == Scoring::Simple && !self.has_estimates;
        let outcome = value.score.outcome().filter(|_| !self.is_numbers && !is_plain)?;
        Some(outcome == Outcome::Win)
    }

    /// A value in as few letters as can be.
    pub(super) fn short(&self, value: Value) -> String {
        let (score, mark) = (value.score, if value.estimated { "≈" } else { "" });
        let sign = if score.number() < 0 { self.minus } else { "" };
        match self.winner(value) {
            Some(is_win) => {
                let detail = score.plies().or(score.margin()).map(|it| it.to_string());
                format!("{mark}{}{}", if is_win { '▲' } else { '▼' }, detail.unwrap_or_default())
            }
            None if value.kind() == "infinity" => {
                format!("{}∞", if sign.is_empty() { "+" } else { sign })
            }
            None => format!("{mark}{sign}{}", score.number().abs()),
        }
    }

    /// A value, and what is to be said about a win in small print. Moves count from the root.
    pub(super) fn parts(&self, value: Value) -> (String, String) {
        let Some(is_win) = self.winner(value) else { return (self.short(value), String::new()) };
        let (mark, winner) = (if value.estimated { "≈" } else { "" }, self.player(is_win));
        let detail = match (value.score.plies(), value.score.margin()) {
            (Some(0), _) => {
                return (say!(self, "{winner} has won", "{winner} hat gewonnen"), String::new());
            }
            (Some(plies), _) => say!(self, "on move {plies}", "im {plies}. Zug"),
            (_, Some(margin)) => say!(self, "by {margin}", "mit {margin} Vorsprung"),
            _ => String::new(),
        };
        (say!(self, "{mark}{winner} wins", "{mark}{winner} gewinnt"), detail)
    }

    pub(super) fn value(&self, value: Value) -> String {
        let (main, detail) = self.parts(value);
        format!("{main} {detail}").trim_end().to_owned()
    }

    /// A value inside a sentence.
    pub(super) fn quoted(&self, value: Value) -> String {
        let text = self.value(value);
        if self.winner(value).is_some() { say!(self, "“{text}”", "„{text}“") } else { text }
    }

    /// A node's value inside a sentence, with its bound.
    pub(super) fn bounded(&self, node: &Node<G>) -> String {
        let Some((bound, value)) = node.value else { return say!(self, "unfinished", "offen") };
        let value = self.quoted(value);
        match bound {
            Bound::AtMost => say!(self, "at most {value}", "höchstens {value}"),
            Bound::Exact => value,
            Bound::AtLeast => say!(self, "at least {value}", "mindestens {value}"),
        }
    }

    /// "a, b and c".
    pub(super) fn list(&self, items: &[String]) -> String {
        match items {
            [rest @ .., last] if !rest.is_empty() => {
                let rest = rest.join(", ");
                say!(self, "{rest} and {last}", "{rest} und {last}")
            }
            _ => items.concat(),
        }
    }

    /// What a move of node `from` is called: in a tree of numbers, after where it leads.
    pub(super) fn move_name(&self, from: usize, mv: G::Move) -> String {
        let position = &self.trace.nodes[from].position;
        if self.is_numbers {
            position.after(mv).label().replace('-', self.minus)
        } else {
            position.move_label(mv)
        }
    }

    /// The move that leads to a node; empty at the root.
    pub(super) fn arrival(&self, id: usize) -> String {
        let parent = self.trace.nodes[id].parent;
        parent.map(|(from, mv)| self.move_name(from, mv)).unwrap_or_default()
    }

    /// The moves from the root to a node.
    pub(super) fn line_to(&self, id: usize) -> String {
        let mut names: Vec<_> = self.trace.ancestry(id).map(|id| self.arrival(id)).collect();
        names.reverse();
        names[1..].join(" ")
    }

    /// The moves that were cut at a node, or their number if there are more than `most`.
    pub(super) fn skipped(&self, id: usize, most: usize) -> String {
        let skipped = self.trace.nodes[id].cut.as_ref().map_or(&[][..], |cut| &cut.skipped);
        let count = skipped.len();
        if count > most {
            return say!(self, "{count} moves", "{count} Züge");
        }
        skipped.iter().map(|&mv| self.move_name(id, mv)).collect::<Vec<_>>().join(", ")
    }

    /// The algorithm and the game.
    pub(super) fn title(&self) -> String {
        let (algorithm, width) = (self.trace.algorithm, self.trace.width);
        let search = match algorithm {
            Algorithm::Minimax => "Minimax".to_owned(),
            Algorithm::AlphaBeta => say!(self, "Alpha-beta", "Alpha-Beta"),
            Algorithm::Table => say!(self, "Alpha-beta with a table", "Alpha-Beta mit Tabelle"),
            Algorithm::Deepening => say!(self, "Iterative deepening", "Iterative Tiefensuche"),
            Algorithm::Beam => {
                say!(self, "Beam of width {width}", "Strahlsuche der Breite {width}")
            }
        };
        let game = self.trace.nodes[0].position.game_label(self.language);
        game.map_or(search.clone(), |game| format!("{search}: {game}"))
    }

    /// The result, and whether it is proven.
    pub(super) fn result(&self) -> String {
        let (report, max) = (&self.trace.report, self.player(true));
        let (nodes, value) = (report.nodes, self.bounded(&self.trace.nodes[0]));
        if report.was_interrupted() {
            return say!(
                self,
                "The search was stopped after {nodes} positions, so it has no result.",
                "Die Suche wurde nach {nodes} Stellungen abgebrochen und hat kein Ergebnis."
            );
        }
        let Some(&best) = report.line.first() else {
            return say!(
                self,
                "There is no move to search. The value is {value}.",
                "Es gibt keinen Zug zu suchen. Der Wert ist {value}."
            );
        };
        let best = self.move_name(0, best);
        let proof = match report.outcome {
            None => say!(
                self,
                " That is an estimate, not a proof.",
                " Das ist geschätzt, nicht bewiesen."
            ),
            Some(_) if self.is_numbers => String::new(),
            Some(Outcome::Draw) => say!(
                self,
                " Proven: best play draws.",
                " Bewiesen: Bei bestem Spiel endet es unentschieden."
            ),
            Some(outcome) => {
                let winner = self.player(outcome == Outcome::Win);
                say!(self, " Proven: {winner} wins.", " Bewiesen: {winner} gewinnt.")
            }
        };
        say!(
            self,
            "{max} plays {best}, with the value {value}.{proof}",
            "{max} spielt {best}, mit dem Wert {value}.{proof}"
        )
    }

    /// The cost, how to read the values, and what is missing from the tree.
    pub(super) fn summary(&self) -> Vec<String> {
        let Trace { report, evaluation, max_nodes, omitted, .. } = self.trace;
        let (nodes, leaves, max) = (report.nodes, report.leaves, self.player(true));
        let mut values = say!(
            self,
            "{nodes} nodes, {leaves} leaves; values are for {max}",
            "{nodes} Knoten, {leaves} Blätter; die Werte gelten für {max}"
        );
        if self.has_estimates {
            values += &say!(self, "; ≈ marks an estimate", "; ≈ kennzeichnet eine Schätzung");
            values.extend(
                evaluation.iter().map(|name| {
                    say!(self, " by the evaluation '{name}'", " der Bewertung „{name}“")
                }),
            );
        }
        let cut_down = say!(
            self,
            "the tree is cut to at most {max_nodes} nodes: {omitted} more are not shown",
            "der Baum ist auf höchstens {max_nodes} Knoten gekürzt: {omitted} weitere fehlen"
        );
        [values].into_iter().chain((*omitted > 0).then_some(cut_down)).collect()
    }
}
