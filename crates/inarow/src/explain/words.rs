//! Names the sentence for each reason, and the words that other sentences share.

use std::fmt::{self, Display};

use super::oversight::Oversight;
use super::reason::{Parity, Reason};
use crate::words::{FrontEnd, Say, Voice, say};
use crate::{Cell, Rules, Side};

/// A side as the reader's board shows it.
pub(crate) fn side_name(side: Side, voice: Voice) -> String {
    let name = side.to_string();
    if voice.front_end == FrontEnd::Page { name.to_uppercase() } else { name }
}

/// Moves as they are typed, with spaces between them.
pub(crate) fn move_names(moves: &[Cell], rules: Rules) -> String {
    moves.iter().map(|cell| cell.move_name(rules)).collect::<Vec<_>>().join(" ")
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
        let (rules, side) = (self.position.rules(), side_name(self.side, voice));
        let first = self.cells.first().copied().unwrap_or(Cell::new(0, 0));
        let claim = say!(
            voice,
            format!("reason-{}", self.fact),
            side,
            other = side_name(!self.side, voice),
            plies = self.after.len(),
            after = move_names(&self.after, rules),
            run = move_names(&self.then, rules),
            count = self.cells.len(),
            all = list(&self.cells, "reason-and", voice),
            any = list(&self.cells, "reason-or", voice),
            below = Cell::new(first.column(), first.row().saturating_sub(1)),
            parity = self.parity.unwrap_or(Parity::Even),
            is_gomoku = !rules.gravity() && rules.win() == 5,
        );
        if self.pairs.is_empty() {
            return claim;
        }
        let pairs = self.pairs.iter().map(|[one, other]| format!("{one}/{other}"));
        say!(voice, "reason-with-pairs", claim, side, pairs = list(pairs, "reason-and", voice))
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
