//! Finds out that an agent is not bad, but means its answers otherwise than they were read.

use serde::{Deserialize, Serialize};

use super::numbering::Numbering;
use super::truth::{Truth, claim};
use crate::player::{Forfeit, Reply, Spot, View};
use crate::{Position, Side};

/// Fewer answers that another reading mends show nothing.
pub(super) const LEAST_GAIN: usize = 5;

/// Another reading, under which an agent's answers are far better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Misreading {
    /// How it differs.
    pub ways: Vec<Way>,
    /// The positions in which both readings were tried.
    pub positions: usize,
    /// The answers among them that are right as they were read.
    pub right_as_read: usize,
    /// Those that are right in the other reading.
    pub right_otherwise: usize,
}

/// One way in which an agent may differ from what was assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the catalogue says what each means")]
pub enum Way {
    FromOne,
    Transposed,
    UpsideDown,
    BoardUpsideDown,
    BoardTransposed,
    PlaysX,
    PlaysO,
    ValueForOther,
    ValueForX,
    ValueForO,
    Values,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Illegal,
    Wrong,
    Right,
}

pub(super) type Answer = Result<Reply, Forfeit>;

fn mark(truth: &Truth, answer: &Answer, numbering: Numbering) -> Mark {
    let position = truth.position();
    let is_right = match answer {
        Ok(Reply { spot: Some(spot), .. }) => {
            numbering.read(*spot, position.rules()).cell(position).ok().map(|it| truth.keeps(it))
        }
        Ok(Reply { value, .. }) => value.map(|value| claim(value) == truth.outcome()),
        Err(_) => None,
    };
    is_right.map_or(Mark::Illegal, |it| if it { Mark::Right } else { Mark::Wrong })
}

pub(super) fn marks(truths: &[&Truth], answers: &[Answer], numbering: Numbering) -> Vec<Mark> {
    truths.iter().zip(answers).map(|(truth, answer)| mark(truth, answer, numbering)).collect()
}

pub(super) fn count(marks: &[Mark], mark: Mark) -> usize {
    marks.iter().filter(|&&it| it == mark).count()
}

impl Misreading {
    /// The reading with the marks `other`, if chance does not explain its lead over `given`.
    fn of(ways: Vec<Way>, given: &[Mark], other: &[Mark]) -> Option<Self> {
        let gains = given.iter().zip(other).filter(|(given, other)| other > given).count();
        let losses = given.iter().zip(other).filter(|(given, other)| other < given).count();
        let [illegal, still_illegal] = [given, other].map(|it| count(it, Mark::Illegal));
        let [right_as_read, right_otherwise] = [given, other].map(|it| count(it, Mark::Right));
        let positions = given.len();
        // Even a weak agent makes legal moves, and one with a bug does so nearly always.
        let is_legal = illegal >= LEAST_GAIN.max(positions / 10) && still_illegal * 10 <= illegal;
        let lead = gains.saturating_sub(losses);
        // A sign test, at three and a half standard deviations.
        let is_clear =
            4 * lead * lead >= 49 * (gains + losses) && 4 * right_otherwise >= 3 * positions;
        let is_flawless = 20 * right_otherwise >= 19 * positions;
        let is_better = gains >= LEAST_GAIN.max(4 * losses) && (is_clear || is_flawless);
        ((is_legal && gains > losses) || (is_better && still_illegal <= illegal)).then_some(Self {
            ways,
            positions,
            right_as_read,
            right_otherwise,
        })
    }

    /// Another numbering of the moves at hand, or another meaning of the values, that fits.
    pub(super) fn in_answers(truths: &[&Truth], answers: &[Answer]) -> Option<Self> {
        let given = marks(truths, answers, Numbering::default());
        let revalued = |way: Way| {
            let mark = |(truth, answer): (&&Truth, &Answer)| {
                let value = answer.as_ref().ok().and_then(|it| way.value(it, truth.position()));
                let reply = Reply { value, ..Reply::default() };
                mark(truth, &Ok(reply), Numbering::default())
            };
            let other: Vec<Mark> = truths.iter().zip(answers).map(mark).collect();
            // Every number is a legal value, so only right ones are evidence.
            let is_right = 10 * count(&other, Mark::Right) >= 9 * other.len();
            Self::of(vec![way], &given, &other).filter(|_| is_right)
        };
        let of_values = [Way::ValueForOther, Way::ValueForX, Way::ValueForO, Way::Values];
        let renumbered = Self::renumbered(truths, answers, &given, View::default());
        best(renumbered.into_iter().chain(of_values.into_iter().filter_map(revalued)))
    }

    pub(super) fn renumbered(
        truths: &[&Truth],
        answers: &[Answer],
        given: &[Mark],
        view: View,
    ) -> Option<Self> {
        let fit = |it| Self::of(ways(it, view), given, &marks(truths, answers, it));
        best(Numbering::all().filter_map(fit))
    }
}

/// The first of those that fit best.
pub(super) fn best(readings: impl Iterator<Item = Misreading>) -> Option<Misreading> {
    // A further way has to earn its place.
    readings.min_by_key(|it| LEAST_GAIN * it.ways.len() + it.positions - it.right_otherwise)
}

impl Way {
    /// The value for the side to move, if a `reply` without a move is read in this way.
    fn value(self, reply: &Reply, position: &Position) -> Option<f64> {
        let side = position.to_move();
        match (self, reply.spot, reply.value) {
            (Self::Values, Some(Spot::Action(number)), None) => Some(number as f64),
            (Self::Values, ..) | (_, Some(_), _) => None,
            (Self::ValueForX, _, value) if side == Side::X => value,
            (Self::ValueForO, _, value) if side == Side::O => value,
            (.., value) => value.map(|value| -value),
        }
    }
}

fn ways(numbering: Numbering, view: View) -> Vec<Way> {
    let all = [
        (view.upside_down, Way::BoardUpsideDown),
        (view.transposed, Way::BoardTransposed),
        (view.plays == Some(Side::X), Way::PlaysX),
        (view.plays == Some(Side::O), Way::PlaysO),
        (numbering.from_one, Way::FromOne),
        (numbering.transposed, Way::Transposed),
        (numbering.upside_down, Way::UpsideDown),
    ];
    all.into_iter().filter_map(|(applies, way)| applies.then_some(way)).collect()
}
