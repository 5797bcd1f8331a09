//! A mate search of the last few plies before the horizon, where most positions lie.
//!
//! Here a key, a table entry and an order of moves would cost more than they save, so
//! this search looks at threats alone. It is exact, since it tries every safe move, and
//! an unsafe one loses at once.

use inarow_search::Stop;

use super::bits::Bits;
use super::board::Board;
use super::children::Children;
use super::lanes::{Lanes, each};
use super::node::Node;
use super::shape::Shape;
use crate::runtime::job::Meter;
use crate::score::{plies_to_end, win_score};

/// The longest win that it looks for. With nine plies the table would be quicker.
const PLIES: i32 = 7;

/// The plies within which the mover has to win to reach `target`, if they are few enough.
#[inline(always)]
pub(super) fn plies(room: i32, target: i32) -> Option<i32> {
    let targets = win_score(room, PLIES + 2) + 1..=win_score(room, 5);
    targets.contains(&target).then(|| plies_to_end(room, target))
}

/// A search for short wins, on a board of at most `N` columns.
pub(super) struct MateSearch<'a, 'm, S, const K: usize, const N: usize> {
    pub(super) shape: &'a S,
    pub(super) meter: &'a mut Meter<'m>,
}

impl<S: Shape<K>, const K: usize, const N: usize> MateSearch<'_, '_, S, K, N> {
    /// A move that wins within `plies`, or no cell if there is none.
    ///
    /// The mover cannot win at once. `plies` is odd, at least 5, and at most the empty cells.
    pub(super) fn win(&mut self, node: &Node<u64, K>, plies: i32) -> Result<Bits<u64, K>, Stop> {
        self.shape.vector().lanes().run(
            #[inline(always)]
            || {
                let mut children = Children::<K, N>::NONE;
                if let Some(lane) = each(children.find(self.shape, node)).next() {
                    return Ok(children.cells.get(lane));
                }
                let open =
                    if plies == 5 { self.unanswered(node, &children) } else { children.all() };
                for lane in each(open) {
                    if !self.holds_out(&children.load(node, lane), plies - 1)? {
                        return Ok(children.cells.get(lane));
                    }
                }
                Ok(Bits::NONE)
            },
        )
    }

    /// The lanes of the moves that may win in five plies. It tries one answer to each, all at
    /// once, and that answer mostly holds.
    #[inline(always)]
    fn unanswered(&self, node: &Node<u64, K>, children: &Children<K, N>) -> u32 {
        let board = self.shape.vector();
        let (parent, mut lanes) = (node.splat(board.lanes()), 0);
        for first in children.vectors::<S::Lanes>() {
            let child = children.load(&parent, first);
            let answers = child.safe_moves(board);
            let likely = answers & board.above(parent.empty ^ child.empty);
            let answered =
                child.play(board, (likely | answers.only_if(likely.is_empty())).lowest());
            let mut untried = answered.safe_moves(board) & sharp_cells(board, &answered);
            while untried.is_empty().not().signs() != 0 {
                let wins = answered.play(board, untried.lowest()).safe_moves(board).is_empty();
                lanes |= wins.and(untried.is_empty().not()).signs() << first;
                untried = untried.without_lowest();
            }
        }
        lanes & children.all()
    }

    /// Whether the mover has a move that does not lose within `plies`.
    #[inline(always)]
    fn holds_out(&mut self, node: &Node<u64, K>, plies: i32) -> Result<bool, Stop> {
        self.meter.tick()?;
        let board = self.shape.single();
        let (mut untried, mut refutation) = (node.safe_moves(board), Bits::NONE);
        while untried.any() {
            // The cell on which the opponent won after the last try is the likeliest defence.
            let likely = untried & refutation;
            let cell = (likely | untried.only_if(likely.is_empty())).lowest();
            untried = untried ^ cell;
            let next = node.play(board, cell);
            refutation =
                if plies == 4 { self.win_in_three(&next) } else { self.win(&next, plies - 1)? };
            if !refutation.any() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn win_in_three(&self, node: &Node<u64, K>) -> Bits<u64, K> {
        let mut children = Children::<K, N>::NONE;
        match children.find(self.shape, node) {
            0 => Bits::NONE,
            lanes => children.cells.get(lanes.trailing_zeros() as usize),
        }
    }
}

/// Cells among which are all that leave the opponent no safe move, if the mover cannot win at once.
///
/// Such a move opens a threat above it, or makes one on a playable cell or right above one.
/// After any other move, the opponent still has one of two columns that were safe before.
#[inline(always)]
pub(super) fn sharp_cells<L: Lanes, const K: usize>(
    board: Board<L, K>,
    node: &Node<L, K>,
) -> Bits<L, K> {
    let (playable, mut cells) = (node.playable(board), board.under(node.mover_threats));
    let (safe, near) = (playable & !cells, node.mover | playable | board.above(playable));
    for way in board.directions() {
        let lines = board.lines_short(node.mover, way)[1] & board.lines_within(near, way);
        cells = cells | board.cells_of(lines, way);
    }
    cells | playable.only_if(safe.without_lowest().is_empty())
}
