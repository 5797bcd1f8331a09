//! Names the sentence for each reason, and the words that other sentences share.

use std::fmt::{self, Display};

use super::oversight::Oversight;
use super::reason::{Fact, NEAR, Parity, Reason};
use crate::strategy::plan::{Checked, Rule};
use crate::words::{FrontEnd, Say, Voice, say};
use crate::{Cell, Side};

/// A side as the reader's board shows it.
pub(crate) fn side_name(side: Side, voice: Voice) -> String {
    let name = side.to_string();
    if voice.front_end == FrontEnd::Page { name.to_uppercase() } else { name }
}

/// "x plays d1, o d2 and x c1", for `moves` of which `first` makes the first.
pub(crate) fn plays(first: Side, moves: &[Cell], voice: Voice) -> String {
    let sides = [first, !first].into_iter().cycle();
    let named = sides.zip(moves).enumerate().map(|(index, (side, cell))| {
        say!(voice, "reason-play", index, side = side_name(side, voice), cell)
    });
    list(named, "reason-and", voice)
}

/// "a1, b2 and c3". The message `joint` joins the last item to the others.
pub(crate) fn list(items: impl IntoIterator<Item: Display>, joint: &str, voice: Voice) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => say!(voice, joint, first = rest.join(", "), last),
        _ => items.concat(),
    }
}

impl Say for Reason {
    fn say(&self, voice: Voice) -> String {
        let (side, mover) = (side_name(self.side, voice), self.position.to_move());
        let mut sentences = vec![self.claim(voice)];
        if let Some(plan) = &self.plan {
            let lead = sentences.remove(0);
            let clauses = self.clauses(plan, voice).into_iter().enumerate();
            sentences
                .extend(clauses.map(|(index, clause)| {
                    say!(voice, "plan-sentence", index, lead, side, clause)
                }));
        }
        if matches!(self.fact, Fact::Fours | Fact::Threes) {
            let first = if self.after.len().is_multiple_of(2) { mover } else { !mover };
            // An even number of moves to a sentence, so that each begins with the same side.
            sentences.extend(self.then.chunks(NEAR).enumerate().map(|(index, moves)| {
                say!(voice, "reason-run", index, moves = plays(first, moves, voice))
            }));
        }
        sentences.extend(self.pairs.chunks(NEAR).map(|pairs| {
            let pairs = pairs.iter().map(|[one, other]| format!("{one}/{other}"));
            say!(voice, "reason-pairs", side, pairs = list(pairs, "reason-and", voice))
        }));
        sentences.join(" ")
    }
}

impl Reason {
    fn claim(&self, voice: Voice) -> String {
        let (rules, mover) = (self.position.rules(), self.position.to_move());
        let first = self.cells.first().copied().unwrap_or(Cell::new(0, 0));
        say!(
            voice,
            format!("reason-{}", self.fact),
            side = side_name(self.side, voice),
            other = side_name(!self.side, voice),
            mover = side_name(mover, voice),
            plies = self.after.len(),
            is_near = self.is_near(),
            after = plays(mover, &self.after, voice),
            count = self.cells.len(),
            all = list(&self.cells, "reason-and", voice),
            any = list(&self.cells, "reason-or", voice),
            below = Cell::new(first.column(), first.row().saturating_sub(1)),
            parity = self.parity.unwrap_or(Parity::Even),
            is_gomoku = !rules.gravity() && rules.win() == 5,
        )
    }

    /// What the side does by each group of rules, and by the shared ones if it needs them.
    fn clauses(&self, checked: &Checked, voice: Voice) -> Vec<String> {
        let (plan, other) = (&checked.plan, side_name(!self.side, voice));
        let parity = Parity::of(Cell::new(0, self.position.rules().height() - 1));
        let (count, avoided) = (plan.avoided.len(), list(&plan.avoided, "reason-or", voice));
        let about_rows = |id: &str| say!(voice, id, parity, count, avoided);
        let part = |&rule: &Rule| match rule {
            Rule::Take(cell) => cell.to_string(),
            Rule::IfTheirs(cell, held) => say!(voice, "plan-if-theirs", cell, held, other),
            Rule::IfEmpty(cell, empty) => say!(voice, "plan-if-empty", cell, empty),
            Rule::Claim => about_rows("plan-claim"),
        };
        let clause = |group: &[Rule]| {
            let (count, parts) = (group.len(), group.iter().map(part));
            match group[0] {
                Rule::Claim => parts.collect(),
                Rule::Take(_) => {
                    say!(voice, "plan-take", count, cells = list(parts, "reason-or", voice))
                }
                _ => say!(voice, "plan-answer", cases = list(parts, "plan-or-else", voice)),
            }
        };
        let last = match checked.is_used[plan.rules.len()..] {
            [false, false, false] => plan.rules.is_empty().then_some("plan-nothing"),
            _ if checked.follows_up => Some("plan-follow-up"),
            [true, false, false] => Some("plan-claim"),
            [true, ..] => Some("plan-claim-or-leftmost"),
            _ => Some("plan-leftmost"),
        };
        plan.groups().map(clause).chain(last.map(about_rows)).collect()
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.say(Voice::default()))
    }
}

impl Say for Oversight {
    fn say(&self, voice: Voice) -> String {
        let (side, other) = (side_name(self.side, voice), side_name(!self.side, voice));
        let id = if self.is_win { "review-overlooked-win" } else { "review-overlooked-loss" };
        say!(voice, id, side, other, cells = list(&self.cells, "reason-or", voice))
    }
}
