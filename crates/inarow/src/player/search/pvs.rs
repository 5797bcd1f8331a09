//! Principal-variation search, which looks deep at likely moves and briefly at the rest.

use super::DECIDED;
use super::node::{FIRST, Node, PLY};
use super::table::Entry;
use super::worker::{MAX_PLY, Worker};
use crate::player::board::{Moves, Situation};
use crate::player::eval::Evaluator;
use inarow_solver::internal::team::Halt;

/// How far a ply of search is expected to move the estimate at most.
const SWING: i32 = 90;

impl<E: Evaluator> Worker<'_, E> {
    /// The score for the side to move; a bound if it lies outside the node's window.
    pub(super) fn search(&mut self, node: Node) -> Result<i32, Halt> {
        self.tick()?;
        let situation = self.board.situation();
        if let Some(score) = self.settled(situation, node) {
            self.leaves += 1;
            return Ok(score);
        }
        if let Situation::Forced(block) = situation {
            return Ok(-self.after(Some(block), |worker| worker.search(node.child(0)))?);
        }
        let Some(end) = self.kept_end() else { return self.open(node, situation) };
        if node.depth > 0 && !answers(&end, node) {
            let score = self.open(node, situation)?;
            if score * end.score.signum() > end.score.abs() {
                return Ok(score);
            }
            self.remember(end);
        }
        Ok(end.score)
    }

    /// The win or loss that an earlier search has seen here, if those are kept.
    #[inline]
    fn kept_end(&self) -> Option<Entry> {
        let is_end =
            |it: &Entry| it.at_least && it.score >= DECIDED || it.at_most && it.score <= -DECIDED;
        self.settings.keeps_wins.then(|| self.recall().filter(is_end))?
    }

    /// The score of a position in which the mover has a choice.
    #[inline(always)]
    fn open(&mut self, mut node: Node, situation: Situation) -> Result<i32, Halt> {
        if node.depth <= 0 {
            let estimate = self.estimate();
            return self.leaf(estimate, node.beta);
        }
        let entry = self.recall();
        if !node.is_principal() {
            if let Some(entry) = entry.filter(|entry| answers(entry, node)) {
                return Ok(entry.score);
            }
            if let Some(score) = self.shortcut(situation, node)? {
                return Ok(score);
            }
        }
        let hint = entry.and_then(|entry| entry.best);
        // Without a move from the table the order is poor, and a shallower search finds one.
        if hint.is_none() && node.depth >= 5 * PLY {
            node.depth -= PLY;
        }
        let mut moves = Moves::default();
        let others_lose_in = self.board.candidates(situation, |point| {
            moves.push(point, if Some(point) == hint { FIRST } else { 0 });
        });
        self.order(&mut moves);
        self.expand(node, situation, &mut moves, -self.win_in(others_lose_in))
    }

    /// The score, if it needs no search or no search could bring it inside the window.
    #[inline]
    pub(super) fn settled(&mut self, situation: Situation, node: Node) -> Option<i32> {
        match situation {
            Situation::Won(_, plies) => Some(self.win_in(plies)),
            Situation::Lost(_) => Some(-self.win_in(2)),
            Situation::Drawn => Some(0),
            _ if self.win_in(3) <= node.alpha => Some(node.alpha),
            _ if -self.win_in(2) >= node.beta => Some(node.beta),
            _ if self.ply + 1 >= MAX_PLY => Some(self.estimate()),
            _ => None,
        }
    }

    /// A guess at the score of a position that lies far outside a null window.
    fn shortcut(&mut self, situation: Situation, node: Node) -> Result<Option<i32>, Halt> {
        if node.beta.abs() >= DECIDED {
            return Ok(None);
        }
        let (estimate, swing) = (self.estimate(), SWING * node.depth / PLY);
        // Razoring: so far behind that only a forced win helps.
        if estimate + SWING + swing < node.alpha {
            return self.leaf(estimate, node.beta).map(Some);
        }
        if situation != Situation::Calm || self.board.faces_four_three() {
            return Ok(None);
        }
        // Futility: so far ahead that the depth left will not change it.
        if estimate - swing >= node.beta {
            self.leaves += 1;
            return Ok(Some(estimate));
        }
        // Null move: a placed stone hardly ever hurts, so if a pass is good enough, a move is too.
        if !self.board.rules.gravity() && estimate >= node.beta && node.depth >= 3 * PLY {
            let child = node.child(3 * PLY + node.depth / 4);
            if -self.after(None, |worker| worker.search(child))? >= node.beta {
                return Ok(Some(node.beta));
            }
        }
        Ok(None)
    }
}

/// Whether an entry makes the search of `node` needless. Wins and losses hold at any depth.
fn answers(entry: &Entry, node: Node) -> bool {
    let deep_enough = entry.depth >= node.depth;
    (entry.at_least && entry.score >= node.beta && (deep_enough || entry.score >= DECIDED))
        || (entry.at_most && entry.score <= node.alpha && (deep_enough || entry.score <= -DECIDED))
}
