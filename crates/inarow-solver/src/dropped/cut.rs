//! Proves a result part by part, by cutting the board between two columns.
//!
//! The side that waits answers each move in the same part, and so plays two smaller games. Each
//! open line of the mover is left to one part to block: there the mover is *given* its cells in
//! the other. So a mover who completes a line on the board has won one of the two games by then.
//!
//! A part with an even number of empty cells ends with an answer. An odd one would leave the side
//! that waits to move first in the other, so that side has to win it. The nodes of the two games
//! add up, where on the whole board they multiply.

use arrayvec::ArrayVec;

use super::bits::{Bits, Row, deal};
use super::board::{Board, Direction};
use super::canonical;
use super::lanes::{Lanes, each};
use super::node::Node;
use super::question::Question;
use super::shape::Shape;

/// How many cuts of a position get a try.
const TRIES: usize = 4;
/// What a line across a cut adds to its burden: at all, if following up blocks it on neither side,
/// and if on each side it then has a single empty cell.
const BURDENS: [u32; 3] = [1, 6, 9];
/// A cut with a greater burden rarely holds.
const MOST_BURDEN: i32 = 16;
/// With more empty cells than this, a cut is so much cheaper than a search that a long shot pays.
const AMPLE_ROOM: i32 = 22;
/// The burden that each further cell allows.
const BURDEN_PER_CELL: i32 = 6;

/// Two games that make up a position, the one with fewer empty cells first.
pub(super) struct Cut<const K: usize>([Node<u64, K>; 2]);

/// The greatest burden that is worth a try with so much `room`.
#[inline(always)]
pub(super) fn most_burden(room: i32) -> u64 {
    (MOST_BURDEN + BURDEN_PER_CELL * (room - AMPLE_ROOM).max(0)) as u64
}

/// The best cuts of `node`: those with a light burden and parts of like size.
#[inline(always)]
pub(super) fn cuts<S: Shape<K>, const K: usize, const N: usize>(
    shape: &S,
    node: &Node<u64, K>,
    most_burden: u64,
) -> ArrayVec<Cut<K>, TRIES> {
    let (single, board) = (shape.single(), shape.vector());
    let (mut untried, mut found) = (borders(single, node), ArrayVec::new());
    if !untried.any() {
        return found;
    }
    let (count, parent) = (untried.count() as usize, node.splat(board.lanes()));
    let lines = canonical::prospects(single, node)[0].sideways;
    let (mut smalls, mut gifts, mut burdens) = (Row::<K, N>::EMPTY, Row::<K, N>::EMPTY, [0; N]);
    for first in (0..count).step_by(S::Lanes::COUNT) {
        let left = parent.empty & deal(board.lanes(), &mut untried).minus_one();
        let right = parent.empty ^ left;
        let small = right.or_unless(right.count().is_less(left.count()), left);
        let (given, burden) = share_out(board, &parent, &lines, [small, parent.empty ^ small]);
        smalls.store(first, small);
        gifts.store(first, given);
        burden.store(&mut burdens[first % N..]);
    }
    let is_light = |lane: usize| u32::from(burdens[lane % N] <= most_burden);
    let mut lanes = (0..count).fold(0, |lanes, lane| lanes | is_light(lane) << lane);
    let doubt = |&lane: &usize| burdens[lane % N] as i64 - smalls.get(lane).count() as i64;
    while let Some(lane) = each(lanes).min_by_key(doubt).filter(|_| !found.is_full()) {
        lanes ^= 1 << lane;
        found.extend(Cut::new(single, node, smalls.get(lane), gifts.get(lane)));
    }
    found
}

/// The playable cells to whose left a cut leaves two columns on each side, and an even part.
#[inline(always)]
fn borders<const K: usize>(board: Board<u64, K>, node: &Node<u64, K>) -> Bits<u64, K> {
    let mut rest = node.playable(board).without_lowest().without_lowest();
    let mut borders = Bits::NONE;
    while rest.without_lowest().any() {
        let left = node.empty & rest.lowest().minus_one();
        let are_odd = left.count() & (node.empty ^ left).count() & 1;
        borders = borders | rest.lowest().only_if(are_odd.is_zero());
        rest = rest.without_lowest();
    }
    borders
}

/// Leaves each of the mover's `lines` to the one of the `sides` that blocks it more easily.
/// Gives the cells that the mover is given for that, and the burden.
#[inline(always)]
fn share_out<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
    lines: &[Bits<u64, K>; 3],
    sides: [Bits<L, K>; 2],
) -> (Bits<L, K>, L) {
    let (mut given, mut burden) = (node.empty.none(), board.lanes().splat(0));
    for (index, lines) in lines.iter().enumerate() {
        let way = board.sideways(index);
        let small = Grip::new(board, node, sides[0], way);
        let large = Grip::new(board, node, sides[1], way);
        let across = lines.splat(board.lanes()) & small.one & large.one;
        let is_firmer = large.claim & !small.claim;
        let to_large = across & (is_firmer | !(large.claim ^ small.claim) & large.two & !small.two);
        given = given
            | board.cells_of(to_large, way) & sides[0]
            | board.cells_of(across ^ to_large, way) & sides[1];
        let unclaimed = across & !(small.claim | large.claim);
        let narrow = unclaimed & !(small.two | large.two);
        for (lines, weight) in [across, unclaimed, narrow].into_iter().zip(BURDENS) {
            burden = burden.plus(lines.count().times(weight));
        }
    }
    (given, burden)
}

/// The lines of one direction, by the empty cells that they have on one side.
struct Grip<L, const K: usize> {
    /// Those with at least one.
    one: Bits<L, K>,
    /// Those with at least two.
    two: Bits<L, K>,
    /// Those with one that following up gets.
    claim: Bits<L, K>,
}

impl<L: Lanes, const K: usize> Grip<L, K> {
    #[inline(always)]
    fn new(board: Board<L, K>, node: &Node<L, K>, side: Bits<L, K>, way: Direction<L, K>) -> Self {
        let claimed = side & board.masks.even & !node.playable(board);
        Self {
            one: !board.lines_within(!side, way),
            two: !board.lines_short(!side, way)[0],
            claim: !board.lines_within(!claimed, way),
        }
    }
}

impl<const K: usize> Cut<K> {
    /// The cut with the empty cells `small` in one part, unless what the mover is `given` makes a
    /// line or lets it win at once.
    #[inline(always)]
    fn new(
        board: Board<u64, K>,
        node: &Node<u64, K>,
        small: Bits<u64, K>,
        given: Bits<u64, K>,
    ) -> Option<Self> {
        let part = |empty: Bits<u64, K>| {
            let part = node.shrunk(board, empty, given).recounted();
            let has_line = |way| board.lines_within(part.mover, way).any();
            let is_won = board.directions().into_iter().any(has_line) || part.wins(board).any();
            (!is_won).then_some(part)
        };
        Some(Self([part(small)?, part(node.empty ^ small)?]))
    }

    /// Whether it proves that the position misses `target`, given which questions `is_no`.
    /// A win in one part comes no later on the whole board, whatever is played in the other.
    #[inline(always)]
    pub(super) fn misses<E>(
        &self,
        target: i32,
        mut is_no: impl FnMut(Question<K>) -> Result<bool, E>,
    ) -> Result<bool, E> {
        let [small, large] = self.0.map(|node| Question {
            node,
            target: if node.room % 2 == 0 { 1 } else { target.min(0) },
        });
        if !is_no(small)? {
            return Ok(false);
        }
        let is_enough =
            small.target.min(large.target) <= target || is_no(Question { target, ..small })?;
        is_no(if is_enough { large } else { Question { target, ..large } })
    }
}
