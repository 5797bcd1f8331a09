//! Ranks the choices of a position with the network: its moves, or the columns to cede.

use super::super::bits::{Bits, Row, deal};
use super::super::cession;
use super::super::children::Children;
use super::super::lanes::{Lanes, each};
use super::super::node::Node;
use super::super::question::Question;
use super::super::shape::Shape;
use super::doubt::Doubt;
use super::tallies::Tallies;
use super::{Decision, Judges, Ranker, Ranks};

impl Ranker<'_> {
    /// The ranks of the moves in `lanes`.
    #[inline(always)]
    pub(in super::super) fn network_ranks<S: Shape<K>, const K: usize, const N: usize>(
        self,
        shape: &S,
        judges: &mut Judges<K>,
        node: &Node<u64, K>,
        children: &Children<K, N>,
        lanes: u32,
    ) -> Ranks<N> {
        let board = shape.vector();
        let (parent, mut tallies) = (node.splat(board.lanes()), Tallies::NONE);
        for first in children.vectors::<S::Lanes>() {
            if (lanes >> first).trailing_zeros() < S::Lanes::COUNT as u32 {
                tallies.look(shape, node, &children.load(&parent, first), self.horizon, first);
            }
        }
        let mut ranks = tallies.rank(board.lanes(), self.moves, lanes);
        if let Some(habits) = &judges.habits {
            for lane in each(lanes) {
                let bonus = habits.bonus(node, children.cells.get(lane), self.target);
                ranks.0[lane % N] = ranks.0[lane % N].wrapping_add(bonus);
            }
        }
        let doubt = Doubt {
            ranker: self,
            decision: self.decision(node, false),
            cells: &children.cells,
            tallies: &tallies,
            lanes,
        };
        doubt.weigh(shape, judges, &mut ranks);
        ranks
    }

    /// The playable cell of the column that is best ceded, or no cell if it is best to keep all.
    #[inline(always)]
    pub(in super::super) fn column_to_cede<S: Shape<K>, const K: usize, const N: usize>(
        self,
        shape: &S,
        judges: &mut Judges<K>,
        node: &Node<u64, K>,
    ) -> Bits<u64, K> {
        let (board, mut untried) = (shape.vector(), cession::columns(shape.single(), node));
        // One lane is left without a cell, and so holds the position as it is.
        let keep = untried.count() as usize;
        if keep == 0 || keep >= N {
            return Bits::NONE;
        }
        let parent = node.splat(board.lanes());
        let (mut cells, mut tallies, mut lanes) = (Row::<K, N>::EMPTY, Tallies::<N>::NONE, 0);
        for first in (0..keep + 1).step_by(S::Lanes::COUNT) {
            let columns = deal(board.lanes(), &mut untried);
            let smaller = cession::without(board, &parent, columns);
            cells.store(first, columns);
            lanes |= cession::is_open(board, &smaller).signs() << first & ((2 << keep) - 1);
            tallies.look(shape, node, &smaller, self.horizon, first);
        }
        let mut ranks = tallies.rank(board.lanes(), self.cessions, lanes);
        let doubt = Doubt {
            ranker: self,
            decision: self.decision(node, true),
            cells: &cells,
            tallies: &tallies,
            lanes,
        };
        doubt.weigh(shape, judges, &mut ranks);
        cells.get(ranks.take_best(&mut lanes))
    }

    #[inline(always)]
    fn decision<const K: usize>(self, node: &Node<u64, K>, cedes: bool) -> Decision<K> {
        Decision { question: Question { node: *node, target: self.target }, cedes }
    }
}
