//! What one thread has learnt about moves during its searches.
//!
//! A proof is small if its lines run into each other, and they do if the prover sticks to one
//! strategy. So a move gains if it has worked in like positions, and if it leads back into
//! what is proven. Together that halves the nodes.

use super::super::bits::{Bits, Row};
use super::super::board::Board;
use super::super::lanes::each;
use super::super::node::Node;
use super::super::question::Question;
use super::hash::{below, key, mix};
use super::model::UNIT;
use super::patterns::{Decision, Patterns};

/// What 1 is in the merit of a move. As in a rank, it multiplies the odds of being best by e.
const MERIT: i32 = 256;
/// What a move gains for each reply to it that has a proven answer, and for lying on the opponent's last.
const LINK: i32 = 4 * MERIT;
const FOLLOW_UP: i32 = MERIT;
/// A merit moves towards these after a success and after a failure, and towards 0 if another
/// move has worked first.
const OUTCOMES: [i32; 2] = [3 * MERIT, -9 * MERIT];
/// How far it moves, as a shift, in each of a move's three settings: anywhere, after the same
/// move of the opponent, and among the same stones.
const RATES: [u32; 3] = [4, 2, 1];
/// The columns to either side of a move whose stones count as its setting.
const REACH: usize = 2;
/// Links are kept apart by the number of empty cells, or small searches would crowd out the rest.
const LEVELS: usize = 64;
/// The part of a link that tells its position. The rest has a bit for each column.
const TAG: u32 = !0xffff;
/// The shares of the memory: of the merits, the links and the patterns.
const TWELFTHS: [usize; 3] = [1, 3, 8];

pub(in super::super) struct Habits<const K: usize> {
    /// By a hash of a move and a setting.
    merits: Box<[i16]>,
    /// By a hash of a position: the columns in which a stone can be answered with a move that is proven.
    links: Box<[u32]>,
    /// For each bit of the board, the cells within reach, and the bit of its column in a link.
    places: Vec<(Bits<u64, K>, u32)>,
    /// For each number of empty cells, the move that has led there.
    path: Vec<usize>,
    pub(super) patterns: Patterns<K>,
}

impl<const K: usize> Habits<K> {
    /// Takes about so many `bytes`.
    pub(in super::super) fn new(board: Board<u64, K>, bytes: usize) -> Self {
        let place = |place: usize| {
            let column = place / board.stride;
            (board.columns_around(column, REACH), 1 << (column % 16))
        };
        let [merits, links, patterns] = TWELFTHS.map(|share| bytes * share / 12);
        Self {
            merits: vec![0; (merits / size_of::<i16>()).max(1)].into(),
            links: vec![0; (links / size_of::<u32>() / LEVELS).max(1) * LEVELS].into(),
            places: (0..64 * K).map(place).collect(),
            path: vec![0; 64 * K + 1],
            patterns: Patterns::new(board, patterns),
        }
    }

    /// Notes that the search goes on from `node` with the move on `cell`.
    #[inline(always)]
    pub(in super::super) fn enter(&mut self, node: &Node<u64, K>, cell: Bits<u64, K>) {
        self.path[node.room as usize - 1] = cell.first();
    }

    /// What the move on `cell` gains in rank, in a search of `node` for `target`.
    #[inline(always)]
    pub(super) fn bonus(&self, node: &Node<u64, K>, cell: Bits<u64, K>, target: i32) -> i32 {
        let (slot, tag) = self.link(key(node.waiter, node.mover | cell, 1 - target), node.room - 1);
        let link = self.links[slot];
        let links = if link & TAG == tag { (link & !TAG).count_ones() as i32 } else { 0 };
        let follows_up = i32::from(cell.first() == self.path[node.room as usize] + 1);
        let mut merit = links * LINK + follows_up * FOLLOW_UP;
        for slot in self.settings(node, cell) {
            merit += i32::from(self.merits[slot]);
        }
        merit * (UNIT / MERIT)
    }

    /// Learns from the moves on the `cells` in the lanes of `all`. Those in `tried` were searched,
    /// and of these only the one in the lane `good` has answered `question` with a yes.
    #[inline(always)]
    pub(in super::super) fn learn<const N: usize>(
        &mut self,
        question: Question<K>,
        cells: &Row<K, N>,
        [all, tried]: [u32; 2],
        good: usize,
    ) {
        let node = &question.node;
        if all.count_ones() > 1 {
            let outcomes = each(tried).map(|lane| (cells.get(lane), lane == good));
            self.patterns.learn(&Decision { question, cedes: false }, outcomes);
        }
        for lane in each(all) {
            let outcome = (tried >> lane & 1) as i32 * OUTCOMES[usize::from(lane != good)];
            for (slot, rate) in self.settings(node, cells.get(lane)).into_iter().zip(RATES) {
                self.merits[slot] += ((outcome - i32::from(self.merits[slot])) >> rate) as i16;
            }
        }
    }

    /// Learns whether ceding the cells of a `column` has proven a no to `question`.
    #[inline(always)]
    pub(in super::super) fn learn_cession(
        &mut self,
        question: Question<K>,
        column: Bits<u64, K>,
        holds: bool,
    ) {
        self.patterns.learn(&Decision { question, cedes: true }, [(column, holds)]);
    }

    /// Notes that the mover in `proven` misses `target`. Take back a stone of each side, in any
    /// columns, and it is two plies from there to this proof.
    #[inline(always)]
    pub(in super::super) fn link_to(
        &mut self,
        board: Board<u64, K>,
        proven: &Node<u64, K>,
        target: i32,
    ) {
        let filled = board.masks.cells ^ proven.empty;
        let tops = filled & !board.under(filled);
        for answer in (tops & proven.waiter).places().map(Bits::bit) {
            for place in ((tops | board.under(answer)) & proven.mover).places() {
                let earlier = key(proven.mover ^ Bits::bit(place), proven.waiter ^ answer, target);
                let (slot, tag) = self.link(earlier, proven.room + 2);
                let link = &mut self.links[slot];
                *link = if *link & TAG == tag { *link } else { tag } | self.places[place].1;
            }
        }
    }

    /// The slots of the merits of the move on `cell`.
    #[inline(always)]
    fn settings(&self, node: &Node<u64, K>, cell: Bits<u64, K>) -> [usize; 3] {
        let (place, last) = (cell.first(), self.path[node.room as usize]);
        let (near, name) = (self.places[place].0, 2 * place as i32 + (node.room & 1));
        let slot = |key: u64| below(mix(key), self.merits.len());
        [
            slot(name as u64),
            slot(name as u64 + ((last as u64 + 1) << 16)),
            slot(key(node.mover & near, node.waiter & near, name + 1)),
        ]
    }

    /// The slot and the tag of a position.
    #[inline(always)]
    fn link(&self, key: u64, room: i32) -> (usize, u32) {
        let (hash, level) = (mix(key), self.links.len() / LEVELS);
        (room as usize % LEVELS * level + below(hash, level), hash as u32 & TAG)
    }
}
