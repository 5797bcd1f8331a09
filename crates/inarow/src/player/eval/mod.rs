//! What a position is worth, and which moves look good in it.

mod advised;
#[cfg_attr(not(feature = "lab"), allow(unreachable_pub))]
pub(crate) mod network;
mod shapes;
#[cfg(test)]
mod tests;
#[cfg_attr(not(feature = "lab"), allow(unreachable_pub))]
pub(crate) mod weights;

use super::board::{Board, Moves};
pub(crate) use advised::Advised;
pub(crate) use shapes::Shapes;
#[cfg(feature = "lab")]
pub(crate) use shapes::terms;

/// No estimate is larger, so none can pass for a win.
const LARGEST: i32 = 5_000;

/// Judges the positions of one [`Board`], and follows its moves when it is asked.
pub(crate) trait Evaluator {
    /// Whether its order is so good that a move may be cut short for looking bad, whatever its rank.
    const IS_SHARP: bool;

    /// The estimate for the side to move, where 300 multiplies the odds of a win by e.
    fn value(&mut self, board: &Board) -> i32;

    /// Raises each move by how good it looks, where 64 multiplies its odds of being best by e.
    fn order(&mut self, board: &Board, moves: &mut Moves);

    /// Learns that the board has undone a move.
    fn take_back(&mut self, board: &Board);
}
