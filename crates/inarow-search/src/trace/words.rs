//! The words that all pictures of a trace share: values, names and the summary.

use inarow_words::{Voice, say};

use super::{Figure, Labelled, Language, Node, Trace};
use crate::numerals::{exact, probability_text, rounded};
use crate::{Bound, Outcome, Score, Scoring, Tuning, Worth};

pub(super) struct Words<'a, G: Labelled> {
    pub(super) trace: &'a Trace<G>,
    pub(super) language: Language,
    /// The names of MAX and MIN.
    pub(super) players: [String; 2],
    /// Whether it is a tree of numbers, whose nodes have names and whose moves have none.
    pub(super) is_numbers: bool,
    pub(super) has_estimates: bool,
    minus: &'static str,
}

impl<G: Labelled> From<&Words<'_, G>> for Voice {
    fn from(words: &Words<G>) -> Self {
        words.language.into()
    }
}

/// Those of the `sentences` that are there, as one text.
pub(super) fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl<'a, G: Labelled> Words<'a, G> {
    pub(super) fn new(trace: &'a Trace<G>, language: Language) -> Self {
        let root = &trace.nodes[0].position;
        let mut players = root.players();
        players.rotate_left(root.is_min().into());
        let mut values = trace.nodes.iter().filter_map(|node| node.value);
        Self {
            trace,
            language,
            players,
            is_numbers: matches!(root.figure(None), Figure::Number { .. }),
            has_estimates: values.any(|(_, value)| value.is_estimate()),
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

    /// Whether a node is a leaf of a tree of numbers, whose label says all about it.
    pub(super) fn is_number(&self, node: &Node<G>) -> bool {
        self.is_numbers && node.position.outcome().is_some()
    }

    /// The side to move at a node, or chance.
    pub(super) fn mover(&self, id: usize) -> String {
        let node = &self.trace.nodes[id];
        if node.position.is_chance() {
            say!(self, "trace-chance")
        } else {
            self.player(node.maximises).to_owned()
        }
    }

    /// What stands between α and β at a cut.
    pub(super) fn cut_sign(&self) -> &'static str {
        self.trace.tuning.cut.unwrap_or_default().sign()
    }

    /// A plain number, with two decimals at most.
    pub(super) fn figure(&self, number: Score) -> String {
        exact((100.0 * number.payoff()).round() / 100.0 + 0.0).replace('-', self.minus)
    }

    /// A line of the label of a tree of numbers, with a proper minus.
    pub(super) fn signed(&self, line: &str) -> String {
        line.strip_prefix('-')
            .map_or_else(|| line.to_owned(), |size| format!("{}{size}", self.minus))
    }

    /// What is written on the edge of a move of `position`: its probability, or on a board its name.
    pub(super) fn edge(&self, position: &G, mv: G::Move) -> String {
        let name = (!self.is_numbers).then(|| position.move_label(mv));
        joined([name, position.is_chance().then(|| probability_text(position.probability(mv)))])
    }

    /// The same for the edge to a node; empty at the root.
    pub(super) fn edge_to(&self, id: usize) -> String {
        let parent = self.trace.nodes[id].parent;
        parent.map(|(from, mv)| self.edge(&self.trace.nodes[from].position, mv)).unwrap_or_default()
    }

    /// Who wins by `value`, where a number would mislead: beside an estimate of 39, a win is no 1.
    pub(super) fn winner(&self, value: Worth) -> Option<bool> {
        let is_plain = self.trace.scoring == Scoring::Simple && !self.has_estimates;
        let outcome = value.score().outcome().filter(|_| !self.is_numbers && !is_plain)?;
        Some(outcome == Outcome::Win)
    }

    /// A value in as few letters as can be.
    pub(super) fn short(&self, value: Worth) -> String {
        let (score, mark) = (value.score(), if value.is_estimate() { "≈" } else { "" });
        let number = value.real();
        let sign = if number < 0.0 { self.minus } else { "" };
        match self.winner(value) {
            Some(is_win) => {
                let detail = score.plies().or(score.margin()).map(|it| it.to_string());
                format!("{mark}{}{}", if is_win { '▲' } else { '▼' }, detail.unwrap_or_default())
            }
            None if score.is_infinite() => {
                format!("{}∞", if sign.is_empty() { "+" } else { sign })
            }
            None if !value.is_estimate() => format!("{sign}{}", exact(number.abs())),
            None if self.trace.algorithm.samples() => format!("{mark}{}", self.figure(score)),
            None => format!("{mark}{sign}{}", rounded(number.abs())),
        }
    }

    /// A value, and what is to be said about a win in small print. Moves count from the root.
    pub(super) fn parts(&self, value: Worth) -> (String, String) {
        let Some(is_win) = self.winner(value) else { return (self.short(value), String::new()) };
        let (mark, winner) = (if value.is_estimate() { "≈" } else { "" }, self.player(is_win));
        let detail = match (value.score().plies(), value.score().margin()) {
            (Some(0), _) => return (say!(self, "trace-has-won", winner), String::new()),
            (Some(plies), _) => say!(self, "trace-on-move", plies),
            (_, Some(margin)) => say!(self, "trace-by-margin", margin),
            _ => String::new(),
        };
        (say!(self, "trace-wins", mark, winner), detail)
    }

    pub(super) fn value(&self, value: Worth) -> String {
        let (main, detail) = self.parts(value);
        format!("{main} {detail}").trim_end().to_owned()
    }

    /// A value inside a sentence.
    pub(super) fn quoted(&self, value: Worth) -> String {
        let text = self.value(value);
        if self.winner(value).is_some() { say!(self, "trace-quoted", text) } else { text }
    }

    /// A node's value inside a sentence, with its bound.
    pub(super) fn bounded(&self, node: &Node<G>) -> String {
        let Some((bound, value)) = node.value else { return say!(self, "trace-unfinished") };
        let value = self.quoted(value);
        match bound {
            Bound::AtMost => say!(self, "trace-at-most", value),
            Bound::Exact => value,
            Bound::AtLeast => say!(self, "trace-at-least", value),
        }
    }

    /// "a, b and c".
    pub(super) fn list(&self, items: &[String]) -> String {
        match items {
            [rest @ .., last] if !rest.is_empty() => {
                say!(self, "trace-list", rest = rest.join(", "), last)
            }
            _ => items.concat(),
        }
    }

    /// What a move of node `from` is called: in a tree of numbers, after where it leads.
    pub(super) fn move_name(&self, from: usize, mv: G::Move) -> String {
        let position = &self.trace.nodes[from].position;
        if self.is_numbers {
            self.signed(position.after(mv).label().lines().next().unwrap_or_default())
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
            return say!(self, "trace-moves", count);
        }
        skipped.iter().map(|&mv| self.move_name(id, mv)).collect::<Vec<_>>().join(", ")
    }

    /// The algorithm and the game.
    pub(super) fn title(&self) -> String {
        let Trace { algorithm, tuning, nodes, .. } = self.trace;
        let width = tuning.width.unwrap_or(Tuning::WIDTH);
        let mut search = say!(self, format!("algorithm-{algorithm}"), width);
        if algorithm.is_exact() && nodes.iter().any(|node| node.position.is_chance()) {
            search = say!(self, "trace-expectiminimax", search);
        }
        let game = self.trace.nodes[0].position.game_label(self.language);
        game.map_or(search.clone(), |game| format!("{search}: {game}"))
    }

    /// The result, and whether it is proven.
    pub(super) fn result(&self) -> String {
        let (report, mover) = (&self.trace.report, self.mover(0));
        let (nodes, value) = (report.nodes, self.bounded(&self.trace.nodes[0]));
        if self.trace.nodes[0].visits.is_some() && !report.line.is_empty() {
            return self.verdict_of_playouts();
        } else if report.was_interrupted() {
            return say!(self, "trace-stopped", nodes);
        }
        let Some(&best) = report.line.first() else {
            let is_chance = self.trace.nodes[0].position.is_chance();
            return say!(self, if is_chance { "trace-expected" } else { "trace-no-move" }, value);
        };
        let best = self.move_name(0, best);
        let proof = match report.outcome {
            None => report.score.is_estimate().then(|| say!(self, "trace-unproven")),
            Some(_) if self.is_numbers => None,
            Some(Outcome::Draw) => Some(say!(self, "trace-proven-draw")),
            Some(outcome) => {
                let winner =
                    self.player((outcome == Outcome::Win) == self.trace.nodes[0].maximises);
                Some(say!(self, "trace-proven-win", winner))
            }
        };
        joined([Some(say!(self, "trace-plays", mover, best, value)), proof])
    }

    /// The cost, how to read the values, and what is missing from the tree.
    pub(super) fn summary(&self) -> Vec<String> {
        let Trace { report, evaluation, max_nodes, omitted, .. } = self.trace;
        let (nodes, leaves, max) = (report.nodes, report.leaves, self.player(true));
        let mut values = say!(self, "trace-cost", nodes, leaves, max);
        if self.trace.algorithm.samples() {
            values = say!(self, "trace-cost-of-playouts", nodes, leaves, max);
        } else if self.has_estimates {
            values += "; ";
            values += &match evaluation {
                None => say!(self, "trace-estimates"),
                Some(name) => say!(self, "trace-estimates-by", name),
            };
        }
        let cut_down = say!(self, "trace-shortened", max_nodes, omitted);
        [values].into_iter().chain((*omitted > 0).then_some(cut_down)).collect()
    }
}
