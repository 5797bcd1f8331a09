//! Proves a result on a smaller board, by giving a column away.
//!
//! The side that waits can *cede* a column with an even number of empty cells: it never
//! plays there first, and answers each stone with the cell on top. At worst the mover then
//! has the lower cell of every pair, and the upper ones are of no use to anybody. So a
//! search may put the mover's stones there at once, and leave the column out.
//!
//! Whatever holds on that board holds on the real one, where the mover has fewer stones
//! and can only put the end off. If it does not hold, nothing is learned.

use super::bits::Bits;
use super::board::Board;
use super::lanes::Lanes;
use super::node::Node;

/// The playable cells of the columns that can be ceded without giving the mover a line.
#[inline(always)]
pub(super) fn columns<const K: usize>(board: Board<u64, K>, node: &Node<u64, K>) -> Bits<u64, K> {
    let lower = !board.masks.even;
    node.playable(board) & lower & !board.whole_columns(node.mover_threats & lower)
}

/// `node` without the column of `cell`, but for its room. The mover may be able to win at once.
#[inline(always)]
pub(super) fn without<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
    cell: Bits<L, K>,
) -> Node<L, K> {
    let column = board.whole_columns(cell) & node.empty;
    node.shrunk(board, node.empty ^ column, column & !board.masks.even)
}

/// The condition that a search can take `node`: its mover has a safe move, and cannot win at once.
#[inline(always)]
pub(super) fn is_open<L: Lanes, const K: usize>(board: Board<L, K>, node: &Node<L, K>) -> L {
    node.wins(board).is_empty().and(node.safe_moves(board).is_empty().not())
}

/// A position with one column ceded.
pub(super) struct Cession<const K: usize> {
    pub(super) node: Node<u64, K>,
    /// The pairs of cells that are gone.
    pairs: i32,
}

impl<const K: usize> Cession<K> {
    /// Cedes the column of `cell`, which is one of the [`columns`].
    #[inline(always)]
    pub(super) fn new(board: Board<u64, K>, node: &Node<u64, K>, cell: Bits<u64, K>) -> Self {
        Self::between(node, without(board, node, cell).recounted())
    }

    /// The cession that turns `real` into `node`.
    #[inline(always)]
    pub(super) fn between(real: &Node<u64, K>, node: Node<u64, K>) -> Self {
        Self { node, pairs: (real.room - node.room) / 2 }
    }

    /// The most that the real position scores, if the smaller one scores at most `score`.
    #[inline(always)]
    pub(super) fn ceiling(&self, score: i32) -> i32 {
        // A win may come with the column still empty. So may one after a draw in which the
        // mover had the last move, since the other side then has to open the column.
        let may_win = score > 0 || score == 0 && self.node.room % 2 == 1;
        if may_win { score + self.pairs } else { score }
    }

    /// The highest target that the smaller position has to miss for the real one to miss `target`.
    #[inline(always)]
    pub(super) fn target(&self, target: i32) -> i32 {
        if self.ceiling(0) < target { (target - self.pairs).max(1) } else { target.min(0) }
    }
}
