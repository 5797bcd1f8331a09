//! Guesses which move settles a position with the least work. A bad guess costs
//! time, never correctness.
//!
//! Near the horizon a weighted sum of a few counts has to do. Further up, where a wrong
//! first move wastes a whole subtree, a small network looks at many more. Another
//! of the same kind guesses which column to cede. The thread's [`Habits`] and their patterns add
//! to the network's ranks, and so does the [advisor](super::advisor) where much is at stake.

mod doubt;
pub(super) mod features;
mod habits;
mod hash;
mod judges;
pub(super) mod model;
mod network;
mod patterns;
mod side;
mod tallies;
#[cfg(test)]
mod tests;

use super::bits::Row;
use super::board::Board;
use super::canonical::Prospects;
use super::lanes::Lanes;
use super::node::Node;
use super::question::role;
pub(super) use habits::Habits;
pub(super) use judges::{Judges, Order};
use model::Model;
use patterns::Decision;

/// This near the horizon the linear model orders the moves, where success and where failure is
/// expected.
const LINEAR_PLIES: [i32; 2] = [11, 16];

/// This near the horizon a smaller board saves less than it costs to choose one.
const KEEPING_PLIES: i32 = 12;
/// The same for targets above [`LATE_WINS`]. A cession gives the mover stones at once, which
/// makes quick wins hard to deny.
const KEEPING_PLIES_IF_QUICK: i32 = 22;
const LATE_WINS: i32 = 3;

/// This near the horizon the search for a move to a cut costs more than it saves. It only serves
/// tests of the outcome, whose horizon is the full board.
const SEEKING_PLIES: i32 = 20;

/// This near the horizon no search is large enough for the advisor.
const UNADVISED_PLIES: i32 = 18;

/// Whether a position will probably reach its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expected {
    Success,
    Failure,
}

impl Expected {
    #[inline(always)]
    pub(super) fn of_first_child(self) -> Self {
        if self == Self::Success { Self::Failure } else { Self::Success }
    }
}

/// The moves of a position by promise.
pub(super) struct Ranks<const N: usize>([i32; N]);

impl<const N: usize> Ranks<N> {
    #[inline(always)]
    pub(super) fn of_linear(linear_ranks: &Row<1, N>) -> Self {
        let mut ranks = [0; N];
        for (lane, rank) in ranks.iter_mut().enumerate() {
            *rank = (linear_ranks.get(lane).0[0] as i32) << 7;
        }
        Self(ranks)
    }

    /// Takes the most promising of `lanes`, which are not none.
    #[inline(always)]
    pub(super) fn take_best(&self, lanes: &mut u32) -> usize {
        let mut best = i32::MIN;
        for lane in 0..N {
            let tagged = self.0[lane] & !31 | lane as i32;
            best = best.max(if *lanes >> lane & 1 == 1 { tagged } else { i32::MIN });
        }
        *lanes ^= 1 << (best as usize % N);
        best as usize % N
    }
}

/// Ranks the moves of one position in a search for one target.
#[derive(Clone, Copy)]
pub(super) struct Ranker<'a> {
    moves: &'a Model,
    cessions: &'a Model,
    pub(super) target: i32,
    horizon: i32,
    pub(super) expected: Expected,
    /// Whether the search may be large enough for the advisor.
    may_ask: bool,
    /// Whether the network saves more than it costs.
    pub(super) uses_network: bool,
    /// Whether it pays to look for a cut, and for a column to cede.
    pub(super) may_shrink: bool,
    /// Whether it pays to look for a move that leads to a cut.
    pub(super) seeks_cut: bool,
}

impl<'a> Ranker<'a> {
    /// The order of moves matters less where all of them are `expected` to fail. On huge
    /// boards the counts of the network would overflow.
    #[inline(always)]
    pub(super) fn new<const K: usize>(
        judges: &Judges<'a, K>,
        node: &Node<u64, K>,
        target: i32,
        expected: Expected,
    ) -> Self {
        let (horizon, role) = (node.horizon(target), role(node.room, target));
        let linear_plies = match expected {
            Expected::Success => LINEAR_PLIES[0],
            Expected::Failure => LINEAR_PLIES[1],
        };
        let keeping_plies = if target > LATE_WINS { KEEPING_PLIES_IF_QUICK } else { KEEPING_PLIES };
        Self {
            moves: &judges.models.moves[role],
            cessions: &judges.models.cessions[role],
            target,
            horizon,
            expected,
            may_ask: K <= 2 && horizon > UNADVISED_PLIES && judges.asks,
            uses_network: K <= 2 && horizon > linear_plies,
            may_shrink: K <= 2 && horizon > keeping_plies && expected == Expected::Failure,
            seeks_cut: K <= 2
                && horizon > SEEKING_PLIES
                && horizon == node.room
                && expected == Expected::Success,
        }
    }

    #[inline(always)]
    pub(super) fn linear_rank<L: Lanes, const K: usize>(
        self,
        board: Board<L, K>,
        node: &Node<L, K>,
        child: &Node<L, K>,
        prospects: &[Prospects<L, K>; 2],
    ) -> L {
        self.moves.rank_linearly(&features::linear(board, node, child, prospects))
    }
}
