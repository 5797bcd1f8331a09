//! Looks at all moves of a position at once.

use std::ops::Range;

use super::essence;
use super::follow_up::{self, NO_FLOOR};
use super::geometry::Geometry;
use super::isa::Isa;
use super::node::Node;
use super::ordering::{Ranker, Ranks};
use super::word::Word;
use crate::score::win_score;

/// The safe moves of a position, of which there are at most `N`.
///
/// They take the first *lanes* of each array, from left to right. Most positions
/// have so few that one vector holds them all.
pub(super) struct Children<W, const N: usize> {
    count: usize,
    pub(super) cells: [W; N],
    /// All the mover's threats after each move.
    pub(super) threats: [W; N],
    /// The best score that one of the moves is sure to get.
    pub(super) floor: i32,
}

/// What it takes to search the children: their keys and their order.
pub(super) struct Survey<W, const N: usize> {
    keys: [[W; N]; 2],
    /// How promising each move is at a glance.
    pub(super) ranks: Ranks<N>,
    /// A bit for each lane after whose move the mover can no longer win.
    pub(super) hopeless: u32,
    /// Whether some move leaves the opponent without a way to win.
    pub(super) holds_draw: bool,
}

impl<W: Word, const N: usize> Children<W, N> {
    #[inline(always)]
    pub(super) fn new<G: Geometry<Word = W>, I: Isa>(board: &G, node: &Node<W>) -> Self {
        let moves = node.safe_moves();
        let (count, cells) = (moves.count() as usize, one_by_one::<W, I, N>(moves));
        let (mut threats, mut floor) = ([W::ZERO; N], NO_FLOOR);
        let win_in_three = i64::from(win_score(node.room, 3));
        for lane in lanes::<I, N>(count) {
            let cell = cells[lane];
            threats[lane] = node.threats_after(board, cell);
            let child = node.after(cell, threats[lane]);
            let by_follow_up = follow_up::floor(board, &child);
            let sure = if child.safe_moves().any() { by_follow_up } else { win_in_three };
            floor = floor.max(if cell.any() { sure } else { NO_FLOOR });
        }
        Self { count, cells, threats, floor: floor as i32 }
    }

    /// A bit for each lane that holds a move.
    #[inline(always)]
    pub(super) fn all(&self) -> u32 {
        (1 << self.count) - 1
    }

    #[inline(always)]
    pub(super) fn lanes<I: Isa>(&self) -> Range<usize> {
        lanes::<I, N>(self.count)
    }

    #[inline(always)]
    pub(super) fn get(&self, node: &Node<W>, lane: usize) -> Node<W> {
        node.after(self.cells[lane], self.threats[lane])
    }

    #[inline(always)]
    pub(super) fn survey<G: Geometry<Word = W>, I: Isa>(
        &self,
        board: &G,
        node: &Node<W>,
        ranker: Ranker,
    ) -> Survey<W, N> {
        let (mut keys, mut ranks) = ([[W::ZERO; N]; 2], [0; N]);
        let (mut hopeless, mut harmless) = (0_u64, 0_u64);
        for lane in self.lanes::<I>() {
            let child = self.get(node, lane);
            let prospects = essence::prospects(board, &child);
            [keys[0][lane], keys[1][lane]] = essence::key(board, &child, &prospects);
            ranks[lane] = ranker.at_a_glance(board, node, &child, &prospects);
            harmless |= u64::from(prospects[0].is_hopeless(child.mover_threats)) << lane;
            hopeless |= u64::from(prospects[1].is_hopeless(child.waiter_threats)) << lane;
        }
        Survey {
            keys,
            ranks: Ranks(ranks),
            hopeless: hopeless as u32,
            holds_draw: harmless as u32 & self.all() != 0,
        }
    }
}

impl<W: Word, const N: usize> Survey<W, N> {
    #[inline(always)]
    pub(super) fn key(&self, lane: usize) -> [W; 2] {
        [self.keys[0][lane], self.keys[1][lane]]
    }
}

/// Each of `cells` in a word of its own, and then empty words.
#[inline(always)]
pub(super) fn one_by_one<W: Word, I: Isa, const N: usize>(mut cells: W) -> [W; N] {
    let mut words = [W::ZERO; N];
    for word in &mut words {
        // For vectors an early end would cost more, in branches, than it saves.
        if I::LANES == 1 && !cells.any() {
            break;
        }
        *word = cells.lowest();
        cells = cells.without_lowest();
    }
    words
}

/// The lanes to work on for `count` moves: whole vectors, so that no loop needs a remainder.
#[inline(always)]
pub(super) fn lanes<I: Isa, const N: usize>(count: usize) -> Range<usize> {
    0..(count.max(1).div_ceil(I::LANES) * I::LANES).min(N)
}

/// The numbers of the bits that are set, from the lowest.
#[inline(always)]
pub(super) fn each(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}
