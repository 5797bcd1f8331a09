//! Moves chosen by a heuristic, with no search and the oversights of a person.

use inarow_search::Game;
use rand::{Rng, RngExt};

use super::board::{Board, Cross, Point, Shape, Threat};
use super::eval::weights::Weights;
use crate::{Cell, Position};

/// Moves that look this good all catch the eye alike.
const STRIKING: i32 = 450;

/// How a player without a search errs.
#[derive(Clone, Copy)]
pub(super) struct Heuristic {
    /// The chance of not looking along the rows, or along the columns, for the opponent's
    /// plans. For each of the diagonals it is twice as high.
    pub(super) oversight: f64,
    /// The chance of asking what a dropped stone lets the opponent play on top of it.
    pub(super) caution: f64,
    /// How far noise can raise a move. An open three is worth about 200.
    pub(super) noise: i32,
}

impl Heuristic {
    /// The move that looks best in a game that is not over. It never misses a win of its own.
    pub(super) fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Cell> {
        let board = Board::new(position);
        let (mover, gravity) = (board.mover(), board.rules.gravity());
        let overlooked = [1.0, 1.0, 2.0, 2.0].map(|more| rng.random_bool(more * self.oversight));
        let cautious = rng.random_bool(self.caution);
        let noticed = |point: Point| {
            let dulled = |cross: Cross, direction: usize| {
                cross.with(direction, cross.shape(direction).min(Shape::OpenOne) as u8)
            };
            (0..4)
                .filter(|&direction| overlooked[direction])
                .fold(board.cross(point, !mover), dulled)
        };
        let moves = if gravity { board.playable() } else { board.near_stones() };
        let weights = [mover, !mover].map(|side| Weights::fitted(board.rules, side));
        let appeal = |point: Point| {
            let (own, other) = (board.cross(point, mover), noticed(point));
            let (threat, danger) = (board.threat_of(own, mover), board.threat_of(other, !mover));
            let looks = i32::from(weights[0].worth(own).attack)
                + i32::from(weights[1].worth(other).defence);
            let is = |wanted| [threat == wanted, danger == wanted];
            let safe = !(cautious && board.uncovers_win(point, !mover));
            let forks = if gravity { [false; 2] } else { is(Threat::Unstoppable) };
            (is(Threat::Five), safe, forks, looks.min(STRIKING))
        };
        let rated = moves.iter().filter(|&point| !board.is_forbidden(point)).map(|point| {
            let (wins, safe, forks, looks) = appeal(point);
            ((wins, safe, forks, looks + rng.random_range(0..=self.noise)), point)
        });
        let best = rated.max_by_key(|&(appeal, _)| appeal).map(|(_, point)| point.into());
        best.or_else(|| position.moves().next())
    }
}
