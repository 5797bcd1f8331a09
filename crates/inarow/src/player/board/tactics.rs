//! What the threats on the board settle without a search.
//!
//! This is exact but for one thing: under Renju a suspect cell of x counts as no threat,
//! though a false three may make it legal.

use arrayvec::ArrayVec;

use super::Board;
use super::grid::Point;
use super::shape::Shape;
use super::threat::Threat;
use crate::Side;

/// How urgent a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Situation {
    /// This move wins in so many plies.
    Won(Point, i32),
    /// The opponent wins on its next move, even after this block.
    Lost(Point),
    /// The board is full.
    Drawn,
    /// Any move but this block loses at once.
    Forced(Point),
    /// The opponent is about to make two winning cells, so only fours and defences matter.
    Threatened,
    Calm,
}

impl Board {
    #[inline]
    pub(crate) fn situation(&self) -> Situation {
        let (mover, other) = (self.mover(), !self.mover());
        if let Some(win) = self.wins(mover).next() {
            return Situation::Won(win, 1);
        }
        let mut losses = self.wins(other);
        match (losses.next(), losses.next()) {
            (Some(block), Some(_)) => Situation::Lost(block),
            (Some(block), None) if self.uncovers_win(block, other) => Situation::Lost(block),
            (Some(block), None) if self.is_forbidden(block) => Situation::Lost(block),
            (Some(block), None) => Situation::Forced(block),
            _ if self.empty() == 0 => Situation::Drawn,
            // The cells of a dropped four may be out of reach, so it forces nothing by itself.
            _ if self.rules.gravity() => Situation::Calm,
            _ => self.situation_without_fours(),
        }
    }

    #[inline]
    fn situation_without_fours(&self) -> Situation {
        let (mover, other) = (self.mover(), !self.mover());
        if let Some(fork) = self.points(mover, Threat::Unstoppable).iter().next() {
            return Situation::Won(fork, 3);
        }
        // The block lies on the four's line, so the three becomes an open four next,
        // unless Renju forbids that.
        let mut four_threes = self.points(mover, Threat::FourThree).iter();
        if let Some(fork) = four_threes.find(|&fork| self.keeps_initiative(fork, mover))
            && !self.rules.rule().restricts(mover)
        {
            return Situation::Won(fork, 5);
        }
        // One stone stops only one of two threes, and there is no four to gain time with.
        if let Some(fork) = self.points(mover, Threat::DoubleThree).iter().next()
            && Threat::FOURS.iter().all(|&four| self.points(other, four).is_empty())
        {
            return Situation::Won(fork, 5);
        }
        if self.points(other, Threat::Unstoppable).is_empty() {
            Situation::Calm
        } else {
            Situation::Threatened
        }
    }

    /// Whether the block of a four of `side` on `point` makes no four in return.
    pub(crate) fn keeps_initiative(&self, point: Point, side: Side) -> bool {
        self.completions(point, side).all(|block| self.threat(block, !side) < Threat::Four)
    }

    /// Whether the block of the mover's four on `point` looks forbidden.
    pub(crate) fn aims_at_suspect(&self, point: Point) -> bool {
        let mover = self.mover();
        self.completions(point, mover).any(|block| self.threat(block, !mover) == Threat::Suspect)
    }

    /// The moves after which the opponent has no [`Threat::Unstoppable`] left.
    ///
    /// Such a point and its winning cells are the only empty cells of its windows. So a
    /// defence takes the point itself, or one of its winning cells if there are just two.
    pub(crate) fn defences(&self) -> ArrayVec<Point, 3> {
        let other = !self.mover();
        let against = |fork: Point| {
            let wins: ArrayVec<Point, 3> = self.completions(fork, other).take(3).collect();
            let blocks = if wins.len() == 2 { &wins[..] } else { &[] };
            blocks.iter().copied().chain([fork]).collect::<ArrayVec<Point, 3>>()
        };
        let each = self.points(other, Threat::Unstoppable).iter().map(against);
        let common = each.reduce(|mut common, next| {
            common.retain(|point| next.contains(point));
            common
        });
        common.unwrap_or_default()
    }

    /// Whether a stone on `point` lets `side` drop a winning stone on top of it.
    #[inline]
    pub(crate) fn uncovers_win(&self, point: Point, side: Side) -> bool {
        self.rules.gravity() && self.threat(point.step(1, 1), side) == Threat::Five
    }

    /// The legal moves on which `side` would win.
    #[inline]
    fn wins(&self, side: Side) -> impl Iterator<Item = Point> {
        self.points(side, Threat::Five).iter().filter(|&point| self.is_playable(point))
    }

    /// The winning cells that a stone of `side` on `point` would make.
    fn completions(&self, point: Point, side: Side) -> impl Iterator<Item = Point> {
        (0..4)
            .filter(move |&direction| self.cross(point, side).shape(direction) >= Shape::Four)
            .flat_map(move |direction| self.lines.completions(point, direction, side))
    }
}
