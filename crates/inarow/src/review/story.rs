//! The few moments of a game that mattered, and what each of them teaches.

use inarow_search::Outcome;
use serde::{Deserialize, Serialize};

use super::report::{MoveReview, Review};
use crate::explain::{Kind, Reason};
use crate::words::{Say, Voice, say};
use crate::{Cell, Side};

/// The moments beside the first: of the side that played it, and of the other.
const FURTHER_MOMENTS: [usize; 2] = [2, 1];
/// The opening is the first quarter of the board, and at most so many moves.
const OPENING_MOVES: usize = 10;

/// What a bad move has done wrong. [`Say`] gives its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// It did not complete a line.
    MissedWin,
    /// It did not block one.
    MissedBlock,
    /// It lay directly under a threat of the opponent.
    Under,
    /// It lay directly under its own side's threat, which the opponent could then block.
    WastedThreat,
    /// It allowed two threats at once.
    Fork,
    /// It allowed a run of threats.
    Forcing,
    /// It passed over a fork or a run of threats of its own.
    MissedAttack,
    /// With dropped stones, it spoilt the order in which the board fills up.
    Endgame,
    /// It has no short reason, and came early.
    Opening,
    /// It has no short reason.
    Positional,
}

impl MistakeKind {
    /// What to look for next time.
    pub fn say_lesson(self, voice: Voice) -> String {
        say!(voice, format!("mistake-lesson-{self}"))
    }
}

impl Say for MistakeKind {
    fn say(&self, voice: Voice) -> String {
        say!(voice, format!("mistake-name-{self}"))
    }
}

impl MoveReview {
    /// What it has done wrong, if it [is worth a retry](Self::is_worth_a_retry).
    pub fn kind(&self) -> Option<MistakeKind> {
        self.is_worth_a_retry().then(|| self.evident_kind().unwrap_or_else(|| self.deeper_kind()))
    }

    /// What the board shows without a search.
    fn evident_kind(&self) -> Option<MistakeKind> {
        let (position, rules) = (&self.position, self.position.rules());
        let above = Cell::new(self.cell.column(), self.cell.row() + 1);
        let is_under =
            |side| rules.gravity() && rules.contains(above) && position.completes_line(side, above);
        match &self.overlooked {
            Some(oversight) if oversight.is_win => Some(MistakeKind::MissedWin),
            Some(_) if position.winning_moves(!self.side()).next().is_some() => {
                Some(MistakeKind::MissedBlock)
            }
            Some(_) if is_under(!self.side()) => Some(MistakeKind::Under),
            _ => is_under(self.side()).then_some(MistakeKind::WastedThreat),
        }
    }

    fn deeper_kind(&self) -> MistakeKind {
        let (side, rules) = (self.side(), self.position.rules());
        let first = |reasons: &[Reason], side: Side| {
            let is_telling =
                |it: &&Reason| it.is_conclusive() && (it.is_near() || !rules.gravity());
            reasons.iter().filter(is_telling).find(|it| it.side == side).map(Reason::kind)
        };
        let is_attack = |kind| matches!(kind, Some(Kind::Fork | Kind::Forcing | Kind::Threat));
        let (allowed, missed) = (first(&self.reasons, !side), first(&self.better_reasons, side));
        if allowed == Some(Kind::Fork) {
            MistakeKind::Fork
        } else if is_attack(allowed) {
            MistakeKind::Forcing
        } else if is_attack(missed) || self.after.verdict().outcome() == Some(Outcome::Win) {
            MistakeKind::MissedAttack
        } else if rules.gravity() && allowed.or(missed).is_some() {
            MistakeKind::Endgame
        } else if self.number() <= OPENING_MOVES.min(rules.cells() / 4) {
            MistakeKind::Opening
        } else {
            MistakeKind::Positional
        }
    }
}

impl Review {
    /// Up to four moves that tell the story of the game. The first is the
    /// [turning point](Self::turning_point), if there is one. The others are the worst of each
    /// side, in the order of play.
    pub fn moments(&self) -> Vec<&MoveReview> {
        let mut worst: Vec<_> = self.moves.iter().filter(|it| it.is_worth_a_retry()).collect();
        // What was there to be seen teaches most, and a late mistake is not made up for.
        tiny_sort::stable::sort_by_key(&mut worst, |it| {
            let is_plain = it.reasons.iter().any(|it| it.is_conclusive() && it.is_near());
            std::cmp::Reverse((it.overlooked.is_some(), it.grade, is_plain, it.number()))
        });
        let Some(first) = self.turning_point().or(worst.first().copied()) else {
            return Vec::new();
        };
        let is_among_worst = |played: &&MoveReview| {
            let (side, number) = (played.side(), played.number());
            let own = worst.iter().filter(|it| it.side() == side && it.number() != first.number());
            let most = FURTHER_MOMENTS[usize::from(side != first.side())];
            own.take(most).any(|it| it.number() == number)
        };
        [first].into_iter().chain(self.moves.iter().filter(is_among_worst)).collect()
    }
}
