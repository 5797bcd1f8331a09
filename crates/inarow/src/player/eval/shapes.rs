//! The evaluation for any game: a sum over the shapes that cross on each empty cell.

use super::weights::{GRAIN, TERMS, Weights};
use super::{Evaluator, LARGEST};
use crate::Side;
use crate::player::board::{Board, Cross, Moves, Point, Threat};

/// Dropping a stone below one's own winning cell lets the opponent take that cell.
const SPOILS_OWN_THREAT: i32 = 250;

/// The worth of each side's crosses, when it is to move and when it is not.
type Total = [[i32; 2]; 2];

/// The sum over shapes, at work on one board.
pub(crate) struct Shapes {
    weights: [&'static Weights; 2],
    /// The total at the start, and after each move that it has followed.
    totals: Vec<Total>,
}

impl Shapes {
    /// For a board on which nothing has been played yet.
    pub(crate) fn new(board: &Board) -> Self {
        let sides = [Side::X, Side::O];
        let weights = sides.map(|side| Weights::fitted(board.rules, side));
        let (mut shapes, mut total) = (Self { weights, totals: Vec::new() }, Total::default());
        for point in board.rules.reading_order().map(Point::from) {
            shapes.count(&mut total, sides.map(|side| board.cross(point, side)), 1);
        }
        shapes.totals.push(total);
        shapes
    }

    #[inline(always)]
    fn count(&self, total: &mut Total, crosses: [Cross; 2], sign: i32) {
        for (side, total) in total.iter_mut().enumerate() {
            let worth = self.weights[side].worth(crosses[side]).to_side;
            *total = [0, 1].map(|turn| total[turn] + sign * i32::from(worth[turn]));
        }
    }
}

impl Evaluator for Shapes {
    const IS_SHARP: bool = false;

    fn value(&mut self, board: &Board) -> i32 {
        let mut total = self.totals[self.totals.len() - 1];
        for index in self.totals.len() - 1..board.played().len() {
            for change in board.changes(index) {
                self.count(&mut total, change.old.crosses, -1);
                self.count(&mut total, change.new, 1);
            }
            self.totals.push(total);
        }
        let balance = total[board.mover() as usize][0] - total[!board.mover() as usize][1];
        let terms = terms(board).into_iter().zip(self.weights[0].whole);
        let whole: i32 = terms.map(|(term, weight)| term * weight).sum();
        ((balance + whole) / GRAIN).clamp(-LARGEST, LARGEST)
    }

    /// A move looks good for the shapes that it makes and those that it blocks.
    #[inline]
    fn order(&mut self, board: &Board, moves: &mut Moves) {
        let mover = board.mover();
        let worth = |at, side: Side| self.weights[side as usize].worth(board.cross(at, side));
        moves.raise(|point| {
            let spoils = i32::from(board.uncovers_win(point, mover)) * SPOILS_OWN_THREAT;
            i32::from(worth(point, mover).attack) + i32::from(worth(point, !mover).defence) - spoils
        });
    }

    #[inline]
    fn take_back(&mut self, board: &Board) {
        self.totals.truncate(board.played().len() + 1);
    }
}

/// What a sum over the cells cannot tell. The last two terms are the turn itself.
#[inline]
pub(crate) fn terms(board: &Board) -> [i32; TERMS] {
    let mut terms = [0; TERMS];
    if board.rules.gravity() {
        let half = board.empty() % 2;
        terms[8 * half..][..8].copy_from_slice(&threats_by_parity(board));
        terms[TERMS - 1 - half] = 1;
    } else {
        // The first threat of a kind matters more than further ones.
        for (role, side) in [board.mover(), !board.mover()].into_iter().enumerate() {
            for (kind, threat) in Threat::LISTED.into_iter().enumerate() {
                terms[8 * role + kind] = i32::from(!board.points(side, threat).is_empty());
            }
        }
        terms[TERMS - 1] = 1;
    }
    terms
}

/// For the mover and then the opponent: the columns with a winning cell that falls to that
/// side once the other columns are full, those with one that does not, and the same for
/// cells that would make such a threat.
fn threats_by_parity(board: &Board) -> [i32; 8] {
    const EVEN_ROWS: u32 = 0x5555_5555;
    let movers_rows = EVEN_ROWS << ((board.empty() + board.rules.height()) % 2);
    let mut counts = [0; 8];
    let roles = [(board.mover(), movers_rows), (!board.mover(), !movers_rows)];
    for (counts, (side, own_rows)) in counts.chunks_exact_mut(4).zip(roles) {
        for column in 0..board.rules.width() {
            let rows = |side, threat| board.points(side, threat).column(column);
            // The game ends before a cell just above the opponent's winning cell is played.
            let reachable = !(rows(!side, Threat::Five) << 1);
            let wins = rows(side, Threat::Five) & reachable;
            let fours = Threat::FOURS.iter().fold(0, |all, &four| all | rows(side, four));
            let fours = fours & reachable;
            let kinds = [wins & own_rows, wins & !own_rows, fours & own_rows, fours & !own_rows];
            for (count, cells) in counts.iter_mut().zip(kinds) {
                *count += i32::from(cells != 0);
            }
        }
    }
    counts
}
