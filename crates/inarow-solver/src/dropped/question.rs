//! What a null-window search asks, and what the rules alone say to it.

use super::bits::Bits;
use super::board::Board;
use super::node::Node;
use super::{canonical, follow_up};
use crate::score::win_score;

/// The mover has the last move or not, and plays for a win or against a loss.
pub(super) const ROLES: usize = 4;

pub(super) const fn role(room: i32, target: i32) -> usize {
    (room & 1) as usize * 2 + (target > 0) as usize
}

/// Is the score of `node` at least `target`? Its mover cannot win at once.
///
/// The answer is a score: a lower bound of at least `target`, or an upper bound under it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question<const K: usize> {
    pub(super) node: Node<u64, K>,
    pub(super) target: i32,
}

impl<const K: usize> Question<K> {
    /// The question to which the safe move on `cell` needs a no.
    pub(super) fn after(&self, board: Board<u64, K>, cell: Bits<u64, K>) -> Self {
        Self { node: self.node.play(board, cell), target: 1 - self.target }
    }

    /// The answer, if it takes no search.
    pub(super) fn at_sight(&self, board: Board<u64, K>) -> Option<i32> {
        let Self { node, target } = self;
        if !node.safe_moves(board).any() {
            return Some(-win_score(node.room, 2));
        }
        let [mover, waiter] = canonical::prospects(board, node);
        let is_harmless = waiter.is_hopeless(node.waiter_threats) != 0;
        let is_hopeless = mover.is_hopeless(node.mover_threats) != 0;
        let least = if is_harmless { 0 } else { -win_score(node.room, 4) };
        let most = if is_hopeless { 0 } else { win_score(node.room, 3) };
        let most = most.min(-(follow_up::floor(board, node) as i32));
        (least >= *target).then_some(least).or((most < *target).then_some(most))
    }
}
