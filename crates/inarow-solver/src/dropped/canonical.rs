//! What still matters in a position. Positions that agree in it have the same score.

use super::bits::Bits;
use super::board::Board;
use super::lanes::Lanes;
use super::node::Node;
use super::table::Digest;

/// What one side can still hope for.
pub(super) struct Prospects<L, const K: usize> {
    /// The cells of its open lines, other than lines through one of its lasting threats.
    /// Those add nothing: whoever gets the threat's cell has won already.
    pub(super) cells: Bits<L, K>,
    /// The open lines along rows and diagonals, by their first cells.
    pub(super) sideways: [Bits<L, K>; 3],
    /// Those in columns.
    pub(super) upwards: Bits<L, K>,
}

impl<L: Lanes, const K: usize> Prospects<L, K> {
    /// The prospects of a side whose lines lie within `open`.
    #[inline(always)]
    fn new(board: Board<L, K>, open: Bits<L, K>) -> Self {
        let upwards = board.lines_within(open, board.upwards());
        let mut cells = board.cells_of(upwards, board.upwards());
        let mut sideways = [cells; 3];
        for (index, lines) in sideways.iter_mut().enumerate() {
            *lines = board.lines_within(open, board.sideways(index));
            cells = cells | board.cells_of(*lines, board.sideways(index));
        }
        Self { cells, sideways, upwards }
    }

    /// The condition that the side has no way to win. Lines in a column do not
    /// count, since the opponent spoils them by always answering on top.
    #[inline(always)]
    pub(super) fn is_hopeless(&self, threats: Bits<L, K>) -> L {
        (threats | self.sideways[0] | self.sideways[1] | self.sideways[2]).is_empty()
    }
}

/// The prospects of the mover and of the side that waits.
#[inline(always)]
pub(super) fn prospects<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
) -> [Prospects<L, K>; 2] {
    // Whoever first gets to a threat of both sides wins, so no line above it is ever finished.
    let empty = node.empty & board.up_to_lowest(node.mover_threats & node.waiter_threats);
    let lasting = node.waiter_threats & !node.playable(board);
    [
        Prospects::new(board, node.mover | empty & !node.mover_threats),
        Prospects::new(board, node.waiter | empty & !lasting),
    ]
}

/// The table key of `node`, which with the number of empty cells decides its score.
///
/// Each half holds, from the bottom of each column: one side's stones that still lie
/// in an open line, a marker on the playable cell, and that side's threats. The marker
/// is the lowest bit that both halves have. It hides a playable threat, which the stones
/// of its line show instead. A column whose empty cells are of use to nobody only offers
/// waiting moves, so it is keyed as full. A key and its mirror image count as one.
#[inline(always)]
pub(super) fn key<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
    [mover, waiter]: &[Prospects<L, K>; 2],
) -> [Bits<L, K>; 2] {
    let useful =
        (mover.cells | waiter.cells | node.mover_threats | node.waiter_threats) & node.empty;
    let markers = node.playable(board) & board.whole_columns(useful);
    let first = node.mover & mover.cells | markers | node.mover_threats;
    let second = node.waiter & waiter.cells | markers | node.waiter_threats;
    let (first_image, second_image) = (board.mirror(first), board.mirror(second));
    let mirrored = blend(first_image, second_image).is_less(blend(first, second));
    [first_image.or_unless(mirrored, first), second_image.or_unless(mirrored, second)]
}

/// What the table goes by for one position.
#[inline(always)]
pub(super) fn digest<const K: usize>(board: Board<u64, K>, node: &Node<u64, K>) -> Digest {
    Digest::new(key(board, node, &prospects(board, node)), node.room)
}

/// A number by which to choose between a key and its image. A tie costs only time.
#[inline(always)]
fn blend<L: Lanes, const K: usize>(first: Bits<L, K>, second: Bits<L, K>) -> L {
    let mut sum = first.0[0].splat(0);
    for at in 0..K {
        sum = sum.shl(1).plus(first.0[at]).plus(second.0[at].shl(1));
    }
    sum
}
