//! Proves results without a search, from a strategy of answering in the same column.
//!
//! The side that waits, the *follower*, splits the empty cells into pairs, one
//! above the other. Whenever the mover takes the lower cell, the follower takes
//! the upper one (Allis's *claimeven*). A column of odd length leaves its
//! playable cell over. If there is an even number of those, the follower answers
//! one with another, and so is never the first to enter a pair. It then knows
//! the cells that it will get, and which ones the mover can get at most.
//!
//! Allis's *baseinverse* and *aftereven* would save under 5% of the nodes, less than they cost.

use super::bits::Bits;
use super::board::Board;
use super::lanes::Lanes;
use super::node::Node;

/// The floor of a position about which nothing is proven.
pub(super) const NO_FLOOR: i32 = -1000;

/// A score that the side that waits in `node` is sure to get, or [`NO_FLOOR`].
#[inline(always)]
pub(super) fn floor<L: Lanes, const K: usize>(board: Board<L, K>, node: &Node<L, K>) -> L {
    let lanes = board.lanes();
    let playable = node.playable(board);
    let threats = node.waiter_threats & !playable;
    let flipped = odd_threats(board, node, threats);
    let claimed = (board.masks.even ^ board.whole_columns(flipped)) & node.empty & !playable;

    // The game ends when the follower gets one of its threats, so nobody gets a cell above that.
    let reachable = board.up_to_lowest(threats & claimed);
    let follower = node.waiter | claimed & reachable;
    let mover = node.mover | node.empty & !claimed & reachable;

    let mut follower_lines = threats & claimed;
    let mut mover_lines = board.lines_within(mover, board.upwards());
    for index in 0..3 {
        let way = board.sideways(index);
        let lines = board.lines_within(follower, way);
        follower_lines = follower_lines | lines;
        // A line that lies above one of the follower's, in the same columns, comes too late.
        mover_lines = mover_lines | board.lines_within(mover, way) & board.up_to_lowest(lines);
    }

    // The mover can put the end off by filling all other cells, but not those above a threat,
    // nor any threat but the last, nor the cells under those.
    let further_threats = (threats & claimed & reachable).without_lowest();
    let pairs_left = (node.empty & !reachable).count().shr(1).plus(further_threats.count());
    let score = pairs_left.plus(lanes.number(1)).and(follower_lines.is_empty().not());
    has_parity(node, flipped).and(mover_lines.is_empty()).select(score, lanes.number(NO_FLOOR))
}

/// The condition that an even number of cells counts, once the columns of `flipped` end there.
#[inline(always)]
fn has_parity<L: Lanes, const K: usize>(node: &Node<L, K>, flipped: Bits<L, K>) -> L {
    let count = flipped.count();
    count.plus(count.number(node.room)).and(count.number(1)).is_zero()
}

/// The odd threats at which the follower lets their columns end.
///
/// The cells above a threat no longer count, and above an odd one there is an odd
/// number of them. So each such column flips: the follower gets its odd cells,
/// and the count of all cells changes parity. That count has to come out even,
/// so one threat is left unused where that helps.
#[inline(always)]
fn odd_threats<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
    threats: Bits<L, K>,
) -> Bits<L, K> {
    let odd = threats & board.up_to_lowest(threats) & !board.masks.even;
    odd.or_unless(has_parity(node, odd), odd.without_lowest())
}
