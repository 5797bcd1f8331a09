//! Marks a pupil's answers, and gives the reason for each mistake.

use std::collections::BTreeMap;

use inarow_words::say;

use super::task::{Blank, Exercise};
use crate::Worth;
use crate::trace::words::{Words, joined};
use crate::trace::{Action, Labelled, Language};

/// How a blank stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    /// It has no answer.
    Open,
    /// It lies below a cut that is rightly marked, so it needs none.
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
        let mut above = exercise.whole.ancestry(node);
        let is_off = above.any(|it| exercise.is_cut_off(it) && given(&Blank::Cut.id(it)).is_some());
        let reason = given(&id).and_then(|answer| self.mistake(node, blank, answer));
        let status = match (given(&id), &reason) {
            (Some(_), Some(_)) => Status::Wrong,
            (Some(_), None) => Status::Right,
            (None, _) if is_off => Status::Off,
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
        (number != number_of(right)).then(|| match blank {
            Blank::Value => self.wrong_value(node, number),
            _ => self.wrong_bound(node, blank, number),
        })
    }

    /// Why the search goes on to a node.
    fn no_cut(&self, node: usize) -> Option<String> {
        let (exercise, words, above) = (self.exercise, &self.words, self.exercise.parent(node)?);
        let ((alpha, beta), place) = (exercise.visit(node)?.window?, self.place(above));
        let (alpha, beta) = (words.value(alpha), words.value(beta));
        Some(if exercise.whole.nodes[above].children[0] == node {
            say!(words, "exercise-first-branch")
        } else {
            say!(words, "exercise-no-cut", place, alpha, beta)
        })
    }

    fn wrong_value(&self, node: usize, given: i64) -> String {
        let (exercise, words) = (self.exercise, &self.words);
        let id = exercise.visits[node].unwrap_or(0);
        let (nodes, visit) = (&exercise.search.nodes, &exercise.search.nodes[id]);
        let seen =
            visit.children.iter().filter_map(|&child| nodes[child].value).map(|it| number_of(it.1));
        let mover = words.player(visit.maximises);
        let hint = if Some(given) == if visit.maximises { seen.min() } else { seen.max() } {
            Some(say!(words, "exercise-other-turn", mover))
        } else {
            let is_minimax =
                exercise.whole.nodes[node].value.is_some_and(|it| number_of(it.1) == given);
            is_minimax.then(|| say!(words, "exercise-minimax-value"))
        };
        joined([hint, Some(words.passing(id))])
    }

    fn wrong_bound(&self, node: usize, blank: Blank, given: i64) -> String {
        let (exercise, words, is_alpha) = (self.exercise, &self.words, blank == Blank::Alpha);
        let own = |(alpha, beta): (Worth, Worth)| if is_alpha { alpha } else { beta };
        let at = |node: usize| exercise.visit(node).and_then(|visit| visit.window).map(own);
        let (name, owner) = (if is_alpha { "α" } else { "β" }, words.player(is_alpha));
        let right = at(node).map(|value| words.value(value)).unwrap_or_default();
        let steps = exercise.search.steps.iter().filter(|it| it.action != Action::Enter);
        let mut later = steps.filter(|it| Some(it.node) == exercise.visits[node]);
        let is_early = later.any(|step| step.window.is_some_and(|it| number_of(own(it)) == given));
        let hint = is_early.then(|| say!(words, "exercise-too-early", name));
        let mut above = exercise.whole.ancestry(node);
        let source = match above.find(|&it| at(it) != at(node)).map(|it| self.place(it)) {
            Some(place) => say!(words, "exercise-found", place, owner, right),
            None => say!(words, "exercise-nothing-found", owner, right),
        };
        let meaning = say!(words, "exercise-bound", name, owner);
        joined([hint, Some(meaning), Some(source)])
    }
}

/// A value as a number, with the infinities beyond all others.
fn number_of(value: Worth) -> i64 {
    let number = i64::from(value.number());
    if value.score().is_infinite() { number.signum() * i64::MAX } else { number }
}

/// A number or an infinity, as people type it. A sign for a bound may stand before it.
fn read(answer: &str) -> Option<i64> {
    let text = answer.to_lowercase().replace(['−', '–'], "-").replace(char::is_whitespace, "");
    let text = text.trim_start_matches(['≤', '≥', '<', '>', '=']);
    let is_infinity =
        ["∞", "inf", "infinity", "oo", "unendlich"].contains(&text.trim_start_matches(['+', '-']));
    if is_infinity {
        return Some(if text.starts_with('-') { -i64::MAX } else { i64::MAX });
    }
    text.parse::<i32>().ok().map(i64::from)
}
