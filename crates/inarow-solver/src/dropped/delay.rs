//! Proves without a search that the mover cannot win within a few moves.
//!
//! The side that waits answers each stone with the cell on top, and so *claims* every second cell.
//! A line without a claimed cell *costs* the mover a move for each unclaimed cell in and under it.
//!
//! A stone that fills a column has no cell on top. Its answer goes into the first open one of some
//! columns, the *dumps*, and gives up the claims there. But a move and its answer use up two cells at
//! most, so it takes the mover `n / 2 + 1` moves to get an answer past dumps of `n` cells. Those moves
//! lie in these dumps or fill a column. No cost counts such cells, so they come on top of the cost.

use super::bits::Bits;
use super::board::{Board, Direction};
use super::children::Children;
use super::lanes::{Lanes, each};
use super::node::Node;
use super::shape::Shape;
use crate::score::plies_to_end;

/// Beyond so many moves it rarely finds a proof. A sum of costs has four binary digits.
const MOST_MOVES: i32 = 11;

/// Whether one of the `children` of `node` puts off its loss for long enough to reach `target`.
#[inline(always)]
pub(super) fn reaches<S: Shape<K>, const K: usize, const N: usize>(
    shape: &S,
    node: &Node<u64, K>,
    children: &Children<K, N>,
    target: i32,
) -> bool {
    let moves = plies_to_end(node.room, target - 1) / 2;
    if K > 2 || target >= 0 || moves > MOST_MOVES {
        return false;
    }
    let board = shape.vector();
    let (parent, mut calm) = (node.splat(board.lanes()), 0);
    for first in children.vectors::<S::Lanes>() {
        let race = Race::new(board, &children.load(&parent, first));
        calm |= race.within(moves, race.claimed.none()).lines.is_empty().signs() << first;
    }
    each(calm & children.all()).any(
        #[inline(always)]
        |lane| Race::new(shape.single(), &children.load(node, lane)).finds_dumps(moves),
    )
}

/// The mover's way to a line, against answers on top.
struct Race<'a, L, const K: usize> {
    board: Board<'a, L, K>,
    /// The mover's stones, and the empty cells that a game can get to.
    open: Bits<L, K>,
    /// The empty cells of the columns that can be filled.
    fillable: Bits<L, K>,
    claimed: Bits<L, K>,
    /// The two binary digits of what each cell adds to the cost of a line, up to three.
    costs: [Bits<L, K>; 2],
}

/// What the mover can afford.
struct Reach<L, const K: usize> {
    /// Lines without a claimed cell.
    lines: Bits<L, K>,
    /// The claimed cells that alone block a line.
    pinned: Bits<L, K>,
}

impl<'a, L: Lanes, const K: usize> Race<'a, L, K> {
    #[inline(always)]
    fn new(board: Board<'a, L, K>, node: &Node<L, K>) -> Self {
        let even = board.masks.even;
        let claimed = (even ^ board.whole_columns(node.playable(board) & even)) & node.empty;
        let (mut at_least, mut from) = ([node.empty; 3], node.empty);
        for cells in &mut at_least {
            let above = board.above(from);
            (*cells, from) = (above | from & !board.masks.top, board.above(above));
        }
        // The game ends when the side that waits gets one of its threats.
        let ends = node.waiter_threats & claimed;
        Self {
            board,
            open: node.mover | node.empty & board.up_to_lowest(ends) & !ends,
            fillable: node.empty & !board.whole_columns(ends),
            claimed,
            costs: [at_least[0] ^ at_least[1] ^ at_least[2], at_least[1]],
        }
    }

    /// What costs at most so many `moves`, if the cells of the `dumps` are free.
    /// Lines in a column do not count, since the answers on top spoil them.
    #[inline(always)]
    fn within(&self, moves: i32, dumps: Bits<L, K>) -> Reach<L, K> {
        let (board, claimed) = (self.board, self.claimed & !dumps);
        let (mut lines, mut pinned) = (dumps.none(), dumps.none());
        for index in 0..3 {
            let way = board.sideways(index);
            let cheap = board.lines_within(self.open, way) & !self.dearer_than(moves, dumps, way);
            lines = lines | cheap & board.lines_within(!claimed, way);
            pinned = pinned | board.cells_of(cheap & board.lines_short(!claimed, way)[0], way);
        }
        Reach { lines, pinned: pinned & claimed }
    }

    /// Adds up the costs of all lines at once, from so high a start that more than `moves` overflow.
    #[inline(always)]
    fn dearer_than(&self, moves: i32, free: Bits<L, K>, way: Direction<L, K>) -> Bits<L, K> {
        let lanes = self.board.lanes();
        let (mut sum, mut over) = ([free; 4], free.none());
        for (at, digit) in sum.iter_mut().enumerate() {
            *digit = Bits([lanes.number((moves >> at & 1) - 1); K]);
        }
        let [mut ones, mut twos] = [self.costs[0] & !free, self.costs[1] & !free];
        for _ in 0..self.board.win {
            let (first, mixed) = (sum[0] & ones, sum[1] ^ twos);
            let second = sum[1] & twos | mixed & first;
            let third = sum[2] & second;
            over = over | sum[3] & third;
            sum = [sum[0] ^ ones, mixed ^ first, sum[2] ^ second, sum[3] ^ third];
            (ones, twos) = (ones >> way.step, twos >> way.step);
        }
        over
    }
}

impl<const K: usize> Race<'_, u64, K> {
    /// Whether there are dumps that last for so many `moves`. It takes the longest column that will do.
    #[inline(always)]
    fn finds_dumps(&self, moves: i32) -> bool {
        let (board, mut dumps) = (self.board, Bits::NONE);
        let needs_dumps = (self.fillable & board.masks.top & !self.claimed).any();
        loop {
            let left = moves - (dumps.count() as i32 / 2 + 1);
            if left <= 0 || !needs_dumps {
                return true;
            }
            let Reach { lines, pinned } = self.within(left, dumps);
            let fit = self.fillable & !dumps & !board.whole_columns(pinned);
            if lines.any() || !fit.any() {
                return false;
            }
            let mut longest = fit;
            while board.above(longest).any() {
                longest = board.above(longest);
            }
            dumps = dumps | board.whole_columns(longest.lowest()) & fit;
        }
    }
}
