//! Names the sentence for each fact of a review, a hint and a second try.

use inarow_search::Outcome;

use super::ending::DecisiveThreat;
use super::grade::Grade;
use super::hint::Hint;
use super::report::{MoveReview, ProvenWin, Review};
use super::retry::{Judgement, Retry};
use super::value::{RatedMove, Value};
use crate::explain::{plays, side_name};
use crate::words::{FrontEnd, Say, Voice, say};
use crate::{Cell, Rules};

/// The most moves that a sentence lists.
const MOVES_OF_A_LINE: usize = 6;

/// Whether a move is named by its column. Nobody types a move on the page, so there it is named
/// as the reasons name it, by its cell.
fn is_column(rules: Rules, voice: Voice) -> bool {
    rules.gravity() && voice.front_end != FrontEnd::Page
}

pub(super) fn move_name(cell: Cell, rules: Rules, voice: Voice) -> String {
    if is_column(rules, voice) { cell.move_name(rules) } else { cell.to_string() }
}

/// A move at the start of a sentence: "Column 4" or "h8".
pub(crate) fn subject(cell: Cell, rules: Rules, voice: Voice) -> String {
    let name = move_name(cell, rules, voice);
    say!(voice, "value-subject", name, is_column = is_column(rules, voice))
}

/// What a move of this `value` does: "wins in 7", "draws", "is estimated at +0.31".
pub(crate) fn predicate(value: Value, voice: Voice) -> String {
    let verdict = value.verdict();
    let Some(outcome) = verdict.outcome() else {
        return say!(voice, "value-is-estimated", estimate = format!("{:+.2}", value.prospects()));
    };
    let (plies, is_exact) = (verdict.plies_at_most().unwrap_or(0), verdict.is_exact());
    say!(voice, "value-does", outcome, plies, is_exact)
}

/// The same for the `best` move, which in a lost `position` only puts off the end.
fn best_predicate(best: RatedMove, position: Value, voice: Voice) -> String {
    let does = predicate(best.value(), voice);
    let is_longest = is_lost(position) && best.is_best_in(position);
    if is_longest { say!(voice, "value-holds-out-longest", does) } else { does }
}

fn is_lost(value: Value) -> bool {
    value.verdict().outcome() == Some(Outcome::Loss)
}

/// Only a proof is called a win, a draw or a loss.
fn standing(value: Value, voice: Voice) -> String {
    let standing = match (value.verdict().outcome(), value.prospects()) {
        (Some(outcome), _) => &outcome.to_string(),
        (None, 0.6..) => "strong",
        (None, 0.2..) => "good",
        (None, ..=-0.6) => "bad",
        (None, ..=-0.2) => "difficult",
        (None, _) => "even",
    };
    say!(voice, "value-standing", standing)
}

/// A label for a move: "wins in 7", "draw", "estimate +0.31".
impl Say for Value {
    fn say(&self, voice: Voice) -> String {
        match self.estimate() {
            Some(estimate) => say!(voice, "value-estimate", estimate = format!("{estimate:+.2}")),
            None => self.verdict().say(voice),
        }
    }
}

impl Say for Grade {
    fn say(&self, voice: Voice) -> String {
        say!(voice, "review-grade", grade = self)
    }
}

/// The turning point, or that there was none.
impl Say for Review {
    fn say(&self, voice: Voice) -> String {
        let (done, total) = (self.moves.len(), self.total);
        match self.turning_point() {
            Some(turning_point) => turning_point.say(voice),
            None if total == 0 => say!(voice, "review-no-moves"),
            None if done < total => say!(voice, "review-no-mistake-so-far", done, total),
            None => say!(voice, "review-no-mistake", is_proven = self.turning_point_is_proven()),
        }
    }
}

/// "move 9, column 3, turned a win into a draw; 5 wins in 11". What is not proven is marked.
impl Say for MoveReview {
    fn say(&self, voice: Voice) -> String {
        let (rules, number) = (self.position.rules(), self.number());
        let (name, is_column) = (move_name(self.cell, rules, voice), is_column(rules, voice));
        let advice = self.say_advice(voice).map(|advice| format!("; {advice}")).unwrap_or_default();
        let (effect, is_proven) = (self.effect(voice), self.is_proven());
        say!(voice, "review-move", number, name, is_column, effect, advice, is_proven)
    }
}

impl MoveReview {
    /// The better move and what it achieves, such as "5 wins in 11", if there is one.
    pub fn say_advice(&self, voice: Voice) -> Option<String> {
        let better = self.better?;
        let (name, value) =
            (move_name(better.cell(), self.position.rules(), voice), better.value());
        Some(match value.verdict().plies() {
            _ if !value.is_proven() => say!(voice, "review-looks-better", name),
            Some(plies) if is_lost(value) => say!(voice, "review-holds-out", name, plies),
            None if is_lost(value) => say!(voice, "review-holds-out-longer", name),
            _ => format!("{name} {}", predicate(value, voice)),
        })
    }

    /// How the line that punishes the move begins, if there is one.
    pub fn say_line(&self, voice: Voice) -> Option<String> {
        let (shown, rest) = self.line.split_at(self.line.len().min(MOVES_OF_A_LINE));
        let (moves, is_proven) = (plays(!self.side(), shown, voice), self.line_is_proven);
        (!shown.is_empty()).then(|| say!(voice, "review-line", moves, more = rest.len(), is_proven))
    }

    /// The better move with the first of its reasons, if it has any.
    pub fn say_why_better(&self, voice: Voice) -> Option<String> {
        let (cell, side) = (self.better?.cell(), side_name(self.side(), voice));
        let reason = self.better_reasons.first()?.say(voice);
        Some(say!(voice, "review-why-better", side, cell, reason))
    }

    fn effect(&self, voice: Voice) -> String {
        let (from, to) = (standing(self.before, voice), standing(self.after, voice));
        let id = match (self.grade, self.is_proven()) {
            (Grade::Best, _) if self.after.verdict().plies() == Some(1) => "review-won",
            (Grade::Best, _) => "review-was-best",
            (Grade::Good, true) => "review-kept-outcome",
            (Grade::Good, false) => "review-looks-good",
            (Grade::Inaccuracy, true) if is_lost(self.after) => "review-loses-sooner",
            (Grade::Inaccuracy, true) => "review-wins-slower",
            (_, true) => "review-turned",
            (_, false) if from == to => "review-lost-ground",
            (_, false) => "review-seems-turned",
        };
        say!(voice, id, from, to)
    }
}

impl Say for ProvenWin {
    fn say(&self, voice: Voice) -> String {
        let Self { side, number, is_exact } = *self;
        say!(voice, "review-proven-win", side = side_name(side, voice), number, is_exact)
    }
}

impl Say for DecisiveThreat {
    fn say(&self, voice: Voice) -> String {
        let Self { side, cell, since, number, ending } = *self;
        let (side, other) = (side_name(side, voice), side_name(!side, voice));
        say!(voice, "review-decided-by", side, other, cell, since, number, ending)
    }
}

impl Say for Hint {
    fn say(&self, voice: Voice) -> String {
        let subject = subject(self.best.cell(), self.position.rules(), voice);
        if self.best.value().is_proven() {
            format!("{subject} {}.", best_predicate(self.best, self.value, voice))
        } else {
            say!(voice, "hint-looks-best", subject)
        }
    }
}

impl Say for Retry {
    fn say(&self, voice: Voice) -> String {
        let shown = self.tried.unwrap_or(self.played);
        let subject = subject(shown.cell(), self.position.rules(), voice);
        let (does, is_proven) = (predicate(shown.value(), voice), self.is_proven());
        let task = say!(voice, self.task(shown.value()));
        match self.judgement() {
            None => say!(voice, "retry-task", subject, does, task, is_proven),
            Some(Judgement::Found) => {
                let (does, value) = (best_predicate(shown, self.value, voice), shown.value());
                let is_proven = value.is_proven() && value.beats(self.played.value());
                say!(voice, "retry-found", subject, does, is_lost = is_lost(value), is_proven)
            }
            Some(judgement) => {
                say!(voice, "retry-judged", subject, does, judgement, task, is_proven)
            }
        }
    }
}

impl Retry {
    /// The message for what is left to find beyond a move of the value `reached`.
    fn task(&self, reached: Value) -> &'static str {
        match (self.is_worth_it(), is_lost(self.value)) {
            (false, true) => "retry-all-lose",
            (false, false) => "retry-none-better",
            (true, true) => "retry-find-longest",
            (true, false) if reached.verdict().outcome() == Some(Outcome::Win) => {
                "retry-find-quicker"
            }
            (true, false) => "retry-find-better",
        }
    }
}
