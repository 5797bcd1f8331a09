//! A reason: a fact about a position, with all that it takes to draw it.

use serde::Serialize;
use strum::{Display, EnumString};

use super::parity::Parity;
use super::plan::Plan;
use crate::strategy::Step;
use crate::{Cell, Position, Side};

/// The most plies of best play before a reason that counts as near.
pub(super) const NEAR: usize = 6;
/// The same for one that is at hand, so that no plan is looked for.
pub(super) const AT_HAND: usize = 2;

/// What a [`Reason`] claims.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Display, EnumString,
)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ReasonKind"))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Kind {
    /// A stone of the side on any of the cells would complete a line.
    Threat,
    /// The last move has made such a cell playable.
    Under,
    /// The side has threats on the cells, and one move cannot stop them all.
    Fork,
    /// The side wins by threats on these cells, each with only forced answers.
    Forcing,
    /// By answering in the same column the side gets the cells and a line, or wins sooner.
    Zugzwang,
    /// The other side can complete no line, for lack of room or against a pairing.
    Blocked,
    /// The side reaches the outcome by a few rules, which [`Reason::steps`] spells out.
    Plan,
    /// The outcome is proven, but by none of these. The cells are moves that keep it.
    Search,
}

/// A checked claim about a position. [`Say`](crate::words::Say) and `Display` give its sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// The position that is explained.
    pub position: Position,
    /// Whom it favours.
    pub side: Side,
    /// The moves that lead to the position where it holds; none if it holds now. Each keeps the
    /// outcome, and is a best move where the limits allow the proof.
    pub after: Vec<Cell>,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
    /// The lines that these cells complete, each from one end to the other.
    pub lines: Vec<Vec<Cell>>,
    /// For a fork or a run of threats: play from where it holds to the win.
    pub then: Vec<Cell>,
    /// The cells that x and that o get if the side answers in the same column.
    pub gets: [Vec<Cell>; 2],
    /// The side answers a stone on one cell of a pair with the other.
    pub pairs: Vec<[Cell; 2]>,
    /// With dropped stones: the kind of row that decides.
    pub parity: Option<Parity>,
    /// For a plan: the side completes a line if it can, else blocks one, and else takes the cell
    /// of the first step that applies.
    pub steps: Vec<Step>,
    /// The same plan, to draw and to play. It begins after the moves of `after`.
    pub plan: Option<Plan>,
    pub(super) fact: Fact,
}

/// The cases that have a sentence of their own: the message `reason-` and the name of the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Fact {
    WinsAtOnce,
    MustBlock,
    BlockIsForbidden,
    /// A threat that cannot be played yet, and on which the line to a later win ends.
    Waits,
    /// A threat that cannot be played yet, and does not win.
    Idle,
    Under,
    Fork,
    /// A threat directly above another.
    Stack,
    /// Each threat is to win at once.
    Fours,
    /// Some threats are to make a fork.
    Threes,
    /// Under Renju one move of o leaves x only forbidden cells.
    Strands,
    Zugzwang,
    NoRoom,
    Pairing,
    FollowUp,
    PlanWins,
    PlanHolds,
    SearchWins,
    SearchDraws,
}

impl Reason {
    /// The `fact` about `cells` that holds in `position` now.
    pub(super) fn new(position: &Position, fact: Fact, side: Side, cells: Vec<Cell>) -> Self {
        let (after, lines, then, gets, pairs, parity, steps, plan) = Default::default();
        let position = *position;
        Self { position, side, after, cells, lines, then, gets, pairs, parity, steps, plan, fact }
    }

    /// The same reason as seen from `start`, where `moves` lead to its position.
    pub(super) fn seen_from(self, start: &Position, moves: &[Cell]) -> Self {
        Self { position: *start, after: [moves, &self.after].concat(), ..self }
    }

    /// What it claims.
    pub fn kind(&self) -> Kind {
        match self.fact {
            Fact::WinsAtOnce | Fact::MustBlock | Fact::BlockIsForbidden => Kind::Threat,
            Fact::Waits | Fact::Idle => Kind::Threat,
            Fact::Under => Kind::Under,
            Fact::Fork | Fact::Stack => Kind::Fork,
            Fact::Fours | Fact::Threes | Fact::Strands => Kind::Forcing,
            Fact::Zugzwang => Kind::Zugzwang,
            Fact::NoRoom | Fact::Pairing | Fact::FollowUp => Kind::Blocked,
            Fact::PlanWins | Fact::PlanHolds => Kind::Plan,
            Fact::SearchWins | Fact::SearchDraws => Kind::Search,
        }
    }

    /// Whether the claim alone proves that its side wins or, in a draw or for [`Kind::Blocked`],
    /// does not lose.
    /// A single threat that can be blocked, or that has to wait, only points to the result.
    pub fn is_conclusive(&self) -> bool {
        self.kind() != Kind::Search
            && !matches!(self.fact, Fact::MustBlock | Fact::Waits | Fact::Idle)
    }

    /// Whether it holds within six plies. A reason that lies further is hard to see.
    pub fn is_near(&self) -> bool {
        self.after.len() <= NEAR
    }

    /// The stones to number on the board: [`after`](Self::after), and [`then`](Self::then).
    pub fn sequence(&self) -> impl Iterator<Item = (Side, Cell)> {
        let sides = std::iter::successors(Some(self.position.to_move()), |&side| Some(!side));
        sides.zip(self.after.iter().chain(&self.then).copied())
    }

    /// The move with which it begins, if it names one.
    pub(crate) fn first_move(&self) -> Option<Cell> {
        let at_once =
            self.cells.first().filter(|_| matches!(self.fact, Fact::WinsAtOnce | Fact::Under));
        self.after.iter().chain(&self.then).chain(at_once).next().copied()
    }
}

impl Fact {
    /// Whether it says that its side wins.
    pub(super) fn is_win(self) -> bool {
        use Fact::{FollowUp, Idle, MustBlock, NoRoom, Pairing, PlanHolds, SearchDraws};
        !matches!(self, MustBlock | Idle | NoRoom | Pairing | FollowUp | PlanHolds | SearchDraws)
    }
}
