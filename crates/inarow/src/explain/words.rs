//! Names the sentence for each reason.

use std::fmt::{self, Display};

use super::names::{list, plays, side_name};
use super::oversight::Oversight;
use super::parity::Parity;
use super::reason::{Fact, NEAR, Reason};
use crate::Cell;
use crate::words::{Say, Voice, say};

impl Say for Reason {
    fn say(&self, voice: Voice) -> String {
        let (side, mover) = (side_name(self.side, voice), self.position.to_move());
        let mut sentences = vec![self.claim(voice)];
        if let Some(plan) = &self.plan {
            let lead = sentences.remove(0);
            let clauses = plan.clauses(voice).into_iter().enumerate();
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
