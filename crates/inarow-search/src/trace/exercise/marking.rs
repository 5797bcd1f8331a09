//! Marks a pupil's answers, and gives the reason for each mistake.

use std::collections::BTreeMap;

use inarow_words::say;

use super::task::{Blank, Exercise};
use crate::numerals::{exact, number};
use crate::trace::words::{Words, joined};
use crate::trace::{Action, Labelled, Language};
use crate::{Cutoff, Worth};

/// How a blank stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    /// It has no answer.
    Open,
    /// It lies below a cut that is rightly marked, so it needs none, and any that it has is set aside.
    Off,
    /// Its answer is right.
    Right,
    /// Its answer is wrong.
    Wrong,
}

/// One blank of an exercise, and how it was answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// `alpha-N`, `beta-N`, `value-N`, or `cut-N` for the edge to node N. It is also the id of its element.
    pub id: String,
    /// What it asks.
    pub question: String,
    /// How it stands.
    pub status: Status,
    /// Why the answer is wrong, if it is.
    pub reason: Option<String>,
    /// Whether the solution has an answer here.
    pub is_needed: bool,
}

pub(super) struct Marker<'a, G: Labelled> {
    pub(super) exercise: &'a Exercise<G>,
    /// About the whole tree, and about the search.
    pub(super) whole: Words<'a, G>,
    pub(super) words: Words<'a, G>,
}

impl<'a, G: Labelled> Marker<'a, G> {
    pub(super) fn new(exercise: &'a Exercise<G>, language: Language) -> Self {
        let [whole, words] = [&exercise.whole, &exercise.search].map(|it| Words::new(it, language));
        Self { exercise, whole, words }
    }

    pub(super) fn mark(
        &self,
        node: usize,
        blank: Blank,
        answers: &BTreeMap<String, String>,
    ) -> Mark {
        let (exercise, words, place) = (self.exercise, &self.words, self.place(node));
        let given = |id: &str| answers.get(id).map(|it| it.trim()).filter(|it| !it.is_empty());
        let id = blank.id(node);
        let mut above = exercise.whole.ancestry(node).skip((blank == Blank::Cut).into());
        let is_off = above.any(|it| exercise.is_cut_off(it) && given(&Blank::Cut.id(it)).is_some());
        let reason =
            given(&id).filter(|_| !is_off).and_then(|answer| self.mistake(node, blank, answer));
        let status = match (given(&id), &reason) {
            _ if is_off => Status::Off,
            (Some(_), Some(_)) => Status::Wrong,
            (Some(_), None) => Status::Right,
            (None, _) => Status::Open,
        };
        let question = say!(words, format!("exercise-ask-{blank}"), place);
        let is_needed = if blank == Blank::Cut {
            exercise.is_cut_off(node)
        } else {
            exercise.visit(node).is_some()
        };
        Mark { id, question, status, reason, is_needed }
    }

    /// What a node is called.
    pub(super) fn place(&self, node: usize) -> String {
        let (words, it) = (&self.whole, &self.exercise.whole.nodes[node]);
        match it.parent {
            Some((above, _)) if words.is_number(it) => {
                let (number, parent) = (words.arrival(node), self.place(above));
                say!(words, "exercise-leaf", number, parent)
            }
            _ if words.is_numbers => it.position.label(),
            None => say!(words, "exercise-start"),
            Some(_) => say!(words, "exercise-position", line = words.line_to(node)),
        }
    }

    fn mistake(&self, node: usize, blank: Blank, answer: &str) -> Option<String> {
        let (exercise, words) = (self.exercise, &self.words);
        if let Some(top) = exercise.whole.ancestry(node).find(|&it| exercise.is_cut_off(it)) {
            let above = exercise.parent(top)?;
            let (place, why) = (self.place(above), words.cut(exercise.visits[above]?));
            return (blank != Blank::Cut || top != node)
                .then(|| say!(words, "exercise-never-here", place, why));
        }
        let Some(right) = exercise.answer(node, blank) else { return self.no_cut(node) };
        let Some(number) = read(answer) else {
            return Some(say!(words, "exercise-no-value"));
        };
        (!stands_for(number, right)).then(|| match blank {
            Blank::Value => self.wrong_value(node, number),
            _ => self.wrong_bound(node, blank, number),
        })
    }

    /// Why the search goes on to a node.
    fn no_cut(&self, node: usize) -> Option<String> {
        let (exercise, words, above) = (self.exercise, &self.words, self.exercise.parent(node)?);
        let ((alpha, beta), place) = (exercise.visit(node)?.window?, self.place(above));
        let (alpha, beta) = (words.value(alpha), words.value(beta));
        Some(if exercise.whole.nodes[above].position.is_chance() {
            say!(words, "exercise-chance-uncut")
        } else if exercise.whole.nodes[above].children[0] == node {
            say!(words, "exercise-first-branch")
        } else if exercise.search.tuning.cut == Some(Cutoff::Strict) {
            say!(words, "exercise-no-strict-cut", place, alpha, beta)
        } else {
            say!(words, "exercise-no-cut", place, alpha, beta)
        })
    }

    fn wrong_value(&self, node: usize, given: f64) -> String {
        let (exercise, words) = (self.exercise, &self.words);
        let id = exercise.visits[node].unwrap_or(0);
        let (nodes, visit) = (&exercise.search.nodes, &exercise.search.nodes[id]);
        let seen = visit.children.iter().filter_map(|&child| Some(nodes[child].value?.1));
        let worst = seen.min_by_key(|it| if visit.maximises { it.score() } else { -it.score() });
        let mover = words.player(visit.maximises);
        let hint = if !visit.position.is_chance() && worst.is_some_and(|it| stands_for(given, it)) {
            Some(say!(words, "exercise-other-turn", mover))
        } else {
            let is_minimax = exercise.whole.nodes[node]
                .value
                .is_some_and(|it| !it.1.is_estimate() && stands_for(given, it.1));
            is_minimax.then(|| say!(words, "exercise-minimax-value"))
        };
        joined([hint, Some(words.passing(id))])
    }

    fn wrong_bound(&self, node: usize, blank: Blank, given: f64) -> String {
        let (exercise, words, is_alpha) = (self.exercise, &self.words, blank == Blank::Alpha);
        let own = |(alpha, beta): (Worth, Worth)| if is_alpha { alpha } else { beta };
        let at = |node: usize| exercise.visit(node).and_then(|visit| visit.window).map(own);
        let (name, owner) = (if is_alpha { "α" } else { "β" }, words.player(is_alpha));
        let right = at(node).map(|value| words.value(value)).unwrap_or_default();
        let steps = exercise.search.steps.iter().filter(|it| it.action != Action::Enter);
        let mut later = steps.filter(|it| Some(it.node) == exercise.visits[node]);
        let is_early = later.any(|step| step.window.is_some_and(|it| stands_for(given, own(it))));
        let hint = is_early.then(|| say!(words, "exercise-too-early", name));
        let mut above = exercise.whole.ancestry(node);
        let is_chance = |it: usize| it != node && exercise.whole.nodes[it].position.is_chance();
        let source = match above.find(|&it| at(it) != at(node)) {
            Some(it) if is_chance(it) => say!(words, "exercise-afresh"),
            Some(it) => say!(words, "exercise-found", place = self.place(it), owner, right),
            None => say!(words, "exercise-nothing-found", owner, right),
        };
        let meaning = say!(words, "exercise-bound", name, owner);
        joined([hint, Some(meaning), Some(source)])
    }
}

/// Whether `given` is `value`. Of a number that is too long to write out, two decimals suffice.
fn stands_for(given: f64, value: Worth) -> bool {
    let right = value.score().payoff();
    given == right || number(&exact(right)) != Some(right) && (given - right).abs() <= 0.005
}

/// A number or an infinity, as people type it. A sign for a bound may stand before it.
fn read(answer: &str) -> Option<f64> {
    let text = answer.replace(char::is_whitespace, "").replace(',', ".");
    number(text.trim_start_matches(['≤', '≥', '<', '>', '=']))
}
