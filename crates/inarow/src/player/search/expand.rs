//! Tries the moves of one position: in which order, how many, and each how deep.

use arrayvec::ArrayVec;

use super::DECIDED;
use super::node::{FIRST, Node, PLY};
use super::table::Entry;
use super::worker::Worker;
use crate::player::board::{Moves, Point, Situation, Threat};
use crate::player::eval::Evaluator;
use inarow_solver::internal::team::{Claim, Halt};

/// What a killer move, and the best possible history, add to a move's urgency.
const KILLER_BONUS: i32 = 60;
const HISTORY_BONUS: i32 = 96;
const HISTORY_LIMIT: i32 = 1 << 10;
/// From this depth on, a thread puts off a move that another thread is searching.
const SHARED_DEPTH: i32 = 4 * PLY;

/// A move that is to be searched.
#[derive(Clone, Copy)]
struct Try {
    point: Point,
    /// How many moves come before it.
    rank: i32,
    /// How much less urgent it is than the most urgent of them.
    gap: i32,
}

impl<E: Evaluator> Worker<'_, E> {
    /// Raises each move by how soon it should be tried.
    #[inline]
    pub(super) fn order(&mut self, moves: &mut Moves) {
        self.evaluator.order(&self.board, moves);
        let (history, killer) =
            (&self.history[self.board.mover() as usize], self.killers[self.ply]);
        moves.raise(|point| {
            i32::from(history[point.index()]) * HISTORY_BONUS / HISTORY_LIMIT
                + i32::from(killer == Some(point)) * KILLER_BONUS
        });
    }

    /// Searches `moves`, the most urgent first. Those not among them score `floor`.
    pub(super) fn expand(
        &mut self,
        mut node: Node,
        situation: Situation,
        moves: &mut Moves,
        floor: i32,
    ) -> Result<i32, Halt> {
        let (mut score, mut best, mut ranks) = (floor, None, 0..);
        let calm = situation == Situation::Calm;
        let cost = self.cost(calm);
        let all = self.ply == 0 || self.board.rules.gravity();
        let (mut put_off, mut top) = (ArrayVec::<Try, 16>::new(), -FIRST);
        loop {
            let fresh = moves.pick().zip(ranks.next()).map(|((point, urgency), rank)| {
                let urgency = if urgency > FIRST / 2 { urgency - FIRST } else { urgency };
                top = top.max(urgency);
                Try { point, rank, gap: top - urgency }
            });
            let fresh =
                fresh.filter(|&next| all || score <= -DECIDED || Self::is_worth_trying(node, next));
            let Some(next) = fresh.or_else(|| put_off.pop_at(0)) else { break };
            let claim = self.claim(node, next);
            if claim.is_contested() && fresh.is_some() && put_off.try_push(next).is_ok() {
                continue;
            }
            let reduction = self.reduction(node, next, calm);
            let result = self
                .after(Some(next.point), |worker| worker.probe(node, cost, reduction, next.rank))?;
            score = score.max(result);
            if result <= node.alpha {
                self.adjust_history(next.point, -node.depth);
                continue;
            }
            best = Some(next.point);
            if self.ply == 0 {
                self.leader = Some((next.point, result));
            }
            if result >= node.beta {
                self.killers[self.ply] = best;
                self.adjust_history(next.point, 4 * node.depth);
                break;
            }
            node.alpha = result;
        }
        let (at_least, at_most) = (best.is_some(), score < node.beta);
        // The root may have been given only some of its moves.
        if self.ply > 0 {
            self.remember(Entry { score, best, depth: node.depth, at_least, at_most });
        }
        Ok(score)
    }

    /// Late move pruning: the deeper the search, the more placed stones it tries.
    #[inline]
    fn is_worth_trying(Node { depth, .. }: Node, next: Try) -> bool {
        let is_early = next.rank < 3 + depth / PLY + 3 * depth * depth / (8 * PLY * PLY);
        is_early && !(E::IS_SHARP && next.gap > 100 + 40 * depth / PLY)
    }

    /// The depth that a move costs: the fewer answers a threat leaves, the less.
    #[inline]
    fn cost(&self, calm: bool) -> i32 {
        match calm {
            false => PLY / 2,
            true if self.board.faces_four_three() => 3 * PLY / 4,
            true => PLY,
        }
    }

    /// The score of the move just played from `parent`. All but the first have to pass cheap
    /// tests before they get a full search.
    #[inline]
    fn probe(&mut self, parent: Node, cost: i32, reduction: i32, rank: i32) -> Result<i32, Halt> {
        if rank == 0 {
            return Ok(-self.search(parent.child(cost))?);
        }
        let test = Node { beta: parent.alpha + 1, ..parent };
        let mut score = -self.search(test.child(cost + reduction))?;
        if score > parent.alpha && reduction > 0 {
            score = -self.search(test.child(cost))?;
        }
        if score > parent.alpha && score < parent.beta {
            score = -self.search(parent.child(cost))?;
        }
        Ok(score)
    }

    /// Late move reduction: the depth taken from a move for coming after others.
    #[inline]
    fn reduction(&self, node: Node, next: Try, calm: bool) -> i32 {
        if next.rank == 0 || node.depth < 2 * PLY {
            return 0;
        }
        // Four times the binary logarithm, rounded down.
        let log = |number: i32| (number as u64).pow(4).ilog2() as i32;
        let by_rank = log(node.depth / PLY) * log(next.rank + 1);
        // The root's moves are ordered by their rank alone.
        let by_gap = if self.ply > 0 { next.gap / 32 } else { 0 };
        let late = if E::IS_SHARP { by_rank * 3 / 64 + by_gap } else { by_rank * 5 / 64 };
        let by_threat = match self.board.threat(next.point, self.board.mover()) {
            // A four in answer to a three mostly just puts the defence off.
            threat if !calm && threat >= Threat::Four => PLY / 2,
            Threat::Quiet | Threat::Suspect | Threat::Three | Threat::Four => 0,
            _ if calm => -PLY / 2,
            _ => 0,
        };
        let reduction = late + by_threat - 3 * PLY / 4 * i32::from(node.is_principal());
        reduction.clamp(0, node.depth - PLY - 1)
    }

    /// Moves the history towards its limit, so that old results fade.
    #[inline]
    fn adjust_history(&mut self, point: Point, change: i32) {
        let history = &mut self.history[self.board.mover() as usize][point.index()];
        *history += (change - i32::from(*history) * change.abs() / HISTORY_LIMIT) as i16;
    }
}

impl<'a, E> Worker<'a, E> {
    /// Tells the other threads of a move. All of them search the first, which sets the bound.
    #[inline]
    fn claim(&self, node: Node, next: Try) -> Claim<'a> {
        if next.rank == 0 || node.depth < SHARED_DEPTH {
            return Claim::Unmarked;
        }
        self.member.claim(|| self.board.key_after(next.point))
    }
}
