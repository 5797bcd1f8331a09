//! What the move ordering sees of a move: counts of cells and lines in the position after it.
//!
//! None of them depends on the size of the board, so one model serves all boards.

use super::super::board::Board;
use super::super::canonical::{self, Prospects};
use super::super::lanes::Lanes;
use super::super::node::Node;
use super::side::{PER_SIDE, side};

/// The number of features in the linear model.
pub(crate) const LINEAR: usize = 14;
/// The number of features in the network.
pub(crate) const INPUTS: usize = 2 * PER_SIDE + SHARED;
const SHARED: usize = 16;

/// The few features that cost next to nothing once the prospects are known.
#[inline(always)]
pub(in super::super) fn linear<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
    child: &Node<L, K>,
    [theirs, ours]: &[Prospects<L, K>; 2],
) -> [L; LINEAR] {
    let (even, playable) = (board.masks.even, child.playable(board));
    let cell = node.empty ^ child.empty;
    let threats = child.waiter_threats & !board.above(child.mover_threats);
    let lasting = threats & !playable;
    let mut our_pairs = board.lanes().splat(0);
    for index in 0..3 {
        let two_short = board.lines_short(child.waiter, board.sideways(index))[1];
        our_pairs = our_pairs.plus((ours.sideways[index] & two_short).count());
    }
    [
        (lasting & even).count(),
        (lasting & !even).count(),
        (threats & playable).count(),
        (threats & board.under(threats)).count(),
        (board.above(cell) & node.mover_threats).count(),
        (cell & even).count(),
        child.safe_moves(board).count(),
        our_pairs,
        (theirs.sideways[0] & even).count(),
        (theirs.sideways[0] & !even).count(),
        theirs.sideways[1].count().plus(theirs.sideways[2].count()),
        (theirs.cells & child.empty).count(),
        (ours.upwards & child.waiter >> board.win.saturating_sub(3)).count(),
        (theirs.upwards & child.mover >> board.win.saturating_sub(3)).count(),
    ]
}

/// All features of the move or the cession from `node` to `child`, in a search that looks
/// `horizon` plies ahead.
#[inline(always)]
pub(in super::super) fn network_inputs<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
    child: &Node<L, K>,
    horizon: i32,
) -> [L; INPUTS] {
    let cell = node.empty ^ child.empty;
    let (replies, forced) = (child.safe_moves(board), child.waiter_threats & child.playable(board));
    // The block of a threat is played at once, and the sides keep their names.
    let child = &child.shrunk(board, child.empty & !forced, forced);
    let (even, playable) = (board.masks.even, child.playable(board));
    let [theirs, ours] = canonical::prospects(board, child);
    let mut all = [board.lanes(); INPUTS];
    let ([our_counts, their_counts], shared) = all.as_chunks_mut() else { unreachable!() };
    let our_makers = side(
        board,
        child,
        [child.waiter, child.waiter_threats, child.mover_threats, cell],
        &ours,
        our_counts,
    );
    let their_makers = side(
        board,
        child,
        [child.mover, child.mover_threats, child.waiter_threats, cell],
        &theirs,
        their_counts,
    );
    let column = board.whole_columns(cell);
    shared.copy_from_slice(&[
        board.lanes().number(horizon.clamp(0, 40) / 2),
        board.lanes().number((node.room - horizon).clamp(0, 32) / 2),
        forced.count(),
        replies.count(),
        (playable & child.mover_threats).count(),
        (playable & even).count(),
        (playable & board.under(child.mover_threats)).count(),
        (playable & board.under(child.waiter_threats)).count(),
        (cell & even).count(),
        (board.above(cell) & forced).count(),
        (board.above(cell) & their_makers).count(),
        (board.above(cell) & our_makers).count(),
        (column & child.empty).count(),
        (column & child.waiter_threats).count(),
        (column & child.mover_threats).count(),
        (cell & board.masks.inner[0]).count().plus((cell & board.masks.inner[1]).count()),
    ]);
    all
}
