//! What the move ordering sees of a move: counts of cells and lines in the position after it.
//!
//! None of them depends on the size of the board, so one model serves all boards.

use super::super::bits::Bits;
use super::super::board::Board;
use super::super::essence::{self, Prospects};
use super::super::lanes::Lanes;
use super::super::node::Node;

/// The number of features in a glance.
pub(crate) const GLANCE: usize = 12;
/// The number of features in a close look.
pub(crate) const CLOSE: usize = 2 * PER_SIDE + 16;
const PER_SIDE: usize = 16;

/// The few features that cost next to nothing once the prospects are known.
#[inline(always)]
pub(in super::super) fn glance<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
    child: &Node<L, K>,
    [theirs, ours]: &[Prospects<L, K>; 2],
) -> [L; GLANCE] {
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
    ]
}

/// All features of the move from `node` to `child`, in a search that looks `horizon` plies ahead.
#[inline(always)]
pub(in super::super) fn close_look<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
    child: &Node<L, K>,
    horizon: i32,
) -> [[L; PER_SIDE]; 3] {
    let (even, playable) = (board.masks.even, child.playable(board));
    let cell = node.empty ^ child.empty;
    let [theirs, ours] = essence::prospects(board, child);
    let (our_counts, our_makers) = side(board, child, child.waiter, child.waiter_threats, &ours);
    let (their_counts, their_makers) =
        side(board, child, child.mover, child.mover_threats, &theirs);
    let (replies, column) = (child.safe_moves(board), board.whole_columns(cell));
    let shared = [
        board.lanes().number(horizon.min(40) / 4),
        board.lanes().number((node.room - horizon).clamp(0, 24) / 4),
        (child.waiter_threats & playable).count(),
        replies.count(),
        (replies & their_makers).count(),
        (playable & even).count(),
        (playable & board.under(child.mover_threats)).count(),
        (child.empty & !(ours.cells | theirs.cells)).count().shr(1),
        (cell & even).count(),
        (board.above(cell) & node.mover_threats).count(),
        (board.above(cell) & their_makers).count(),
        (board.above(cell) & our_makers).count(),
        (column & child.empty).count(),
        (column & child.waiter_threats).count(),
        (column & child.mover_threats).count(),
        (child.waiter_threats & child.mover_threats).count(),
    ];
    [our_counts, their_counts, shared]
}

/// The counts for one side, and its *makers*: the empty cells on which it would get a new threat.
#[inline(always)]
fn side<L: Lanes, const K: usize>(
    board: Board<L, K>,
    child: &Node<L, K>,
    stones: Bits<L, K>,
    threats: Bits<L, K>,
    prospects: &Prospects<L, K>,
) -> ([L; PER_SIDE], Bits<L, K>) {
    let (even, empty, playable) = (board.masks.even, child.empty, child.playable(board));
    let lasting = threats & !playable;
    // Cells above a threat come into play late or never.
    let near = board.up_to_lowest((child.mover_threats | child.waiter_threats) & !playable);
    let (mut makers, mut forks) = (empty.none(), empty.none());
    let (mut with_even_cells, mut with_odd_cells) = (empty.none().0[0], empty.none().0[0]);
    for index in 0..3 {
        let (way, open) = (board.sideways(index), prospects.sideways[index]);
        let cells =
            board.cells_of(open & board.lines_short(stones, way)[1], way) & empty & !threats;
        forks = forks | makers & cells;
        makers = makers | cells;
        with_even_cells =
            with_even_cells.plus((open & board.lines_within(stones | even, way)).count());
        with_odd_cells =
            with_odd_cells.plus((open & board.lines_within(stones | !even, way)).count());
    }
    let counts = [
        (lasting & near & even).count(),
        (lasting & near & !even).count(),
        (lasting & !near & even).count(),
        (lasting & !near & !even).count(),
        (threats & board.under(threats)).count(),
        (makers & near & even).count(),
        (makers & near & !even).count(),
        (makers & playable).count(),
        (makers & board.above(playable)).count(),
        (forks & near).count(),
        ((makers | threats) & board.under(makers | threats) & near).count(),
        (prospects.sideways[0] & even).count(),
        (prospects.sideways[0] & !even).count(),
        prospects.sideways[1].count().plus(prospects.sideways[2].count()).shr(1),
        with_even_cells,
        with_odd_cells,
    ];
    (counts, makers)
}
