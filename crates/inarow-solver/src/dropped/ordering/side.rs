//! What the network counts for each of the two sides.

use super::super::bits::Bits;
use super::super::board::Board;
use super::super::canonical::Prospects;
use super::super::lanes::Lanes;
use super::super::node::Node;

pub(super) const PER_SIDE: usize = 24;

/// Fills in the `counts` of one side after a move on `cell`, where `others` are its opponent's
/// threats. Gives its *makers*: the empty cells on which it would get a new threat.
#[inline(always)]
pub(super) fn side<L: Lanes, const K: usize>(
    board: Board<L, K>,
    child: &Node<L, K>,
    [stones, threats, others, cell]: [Bits<L, K>; 4],
    prospects: &Prospects<L, K>,
    counts: &mut [L; PER_SIDE],
) -> Bits<L, K> {
    let (even, empty, playable) = (board.masks.even, child.empty, child.playable(board));
    let lasting = threats & !playable;
    // Cells above a threat come into play late or never.
    let near = board.up_to_lowest((child.mover_threats | child.waiter_threats) & !playable);
    // A *pair* is an open line that lacks two stones.
    let (mut makers, mut forks, mut pairs) = (empty.none(), empty.none(), prospects.sideways);
    for (index, pairs) in pairs.iter_mut().enumerate() {
        let way = board.sideways(index);
        *pairs = *pairs & board.lines_short(stones, way)[1];
        let cells = board.cells_of(*pairs, way) & empty & !threats;
        (forks, makers) = (forks | makers & cells, makers | cells);
    }
    let (open, now) = (&prospects.sideways, stones | playable);
    let [with_even, _] = lines_within(board, now | even, open, &pairs);
    let [with_odd, odd_pairs] = lines_within(board, now | !even, open, &pairs);
    let stacks = prospects.upwards & stones >> board.win.saturating_sub(3);
    let (checks, doubles, lowest) = checks(board, now, [threats, stacks], open, &pairs);
    let safe = playable & !board.under(others);
    let [low, low_pairs] = lines_within(board, now | board.above(playable), open, &pairs);
    *counts = [
        (lasting & near & even).count(),
        (lasting & near & !even).count(),
        (lasting & !near & !board.above(others)).count(),
        (threats & board.under(threats)).count(),
        (makers & near & even).count(),
        (makers & near & !even).count(),
        (makers & safe).count(),
        (makers & board.above(playable)).count(),
        (forks & near).count(),
        ((makers | threats) & board.under(makers | threats) & near).count(),
        ((makers | threats) & board.above(board.above(cell))).count(),
        (open[0] & even).count(),
        open[1].count().plus(open[2].count()),
        (prospects.cells & empty).count(),
        (threats & board.above(board.above(playable))).count(),
        stacks.count(),
        with_even.count(),
        with_odd.count(),
        odd_pairs.count(),
        lowest.count(),
        (checks & safe).count(),
        low.count(),
        low_pairs.count(),
        (doubles & safe).count(),
    ];
    makers
}

/// The cells on which a stone makes a threat that has to be blocked at once, and those on which
/// it makes two. Last come the starts of the `open` lines within `now`, the stones and playable cells.
#[inline(always)]
fn checks<L: Lanes, const K: usize>(
    board: Board<L, K>,
    now: Bits<L, K>,
    [threats, stacks]: [Bits<L, K>; 2],
    open: &[Bits<L, K>; 3],
    pairs: &[Bits<L, K>; 3],
) -> (Bits<L, K>, Bits<L, K>, Bits<L, K>) {
    let (under, on_top) = (board.under(threats), stacks << (board.win - 2));
    let (mut checks, mut doubles, mut starts) = (under | on_top, under & on_top, now.none());
    for index in 0..3 {
        let way = board.sideways(index);
        let lines = board.lines_within(now, way) & open[index];
        let cells = board.cells_of(lines & pairs[index], way);
        (starts, doubles, checks) = (starts | lines, doubles | checks & cells, checks | cells);
    }
    (checks, doubles, starts)
}

/// The cells where one of the `open` lines within `cells` starts, and those where one of the `pairs` does.
#[inline(always)]
fn lines_within<L: Lanes, const K: usize>(
    board: Board<L, K>,
    cells: Bits<L, K>,
    open: &[Bits<L, K>; 3],
    pairs: &[Bits<L, K>; 3],
) -> [Bits<L, K>; 2] {
    let mut starts = [cells.none(); 2];
    for index in 0..3 {
        let lines = board.lines_within(cells, board.sideways(index));
        starts = [starts[0] | lines & open[index], starts[1] | lines & pairs[index]];
    }
    starts
}
