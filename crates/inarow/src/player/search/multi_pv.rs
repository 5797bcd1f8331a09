//! A score for every legal move, where choosing one needs only the best.

use inarow_search::Game;

use super::node::{Node, PLY};
use super::worker::Worker;
use super::{DECIDED, WON};
use crate::player::eval::Evaluator;
use crate::{Cell, Position};
use inarow_solver::internal::team::Halt;

/// So many of the best moves get the full depth; each doubling of the rank costs two plies.
const FULL_DEPTH_MOVES: usize = 8;

/// One move with its score.
#[derive(Clone, Copy)]
pub(crate) struct RootMove {
    pub(crate) cell: Cell,
    pub(crate) score: i32,
    pub(crate) reply: Option<Cell>,
}

impl<E: Evaluator> Worker<'_, E> {
    /// Rates the legal moves ever deeper until a limit is reached, and returns them, best first.
    pub(super) fn multi_pv(&mut self, position: &Position, deepest: u32) -> Vec<RootMove> {
        let mut moves: Vec<RootMove> =
            position.moves().map(|cell| self.static_score(position, cell)).collect();
        for depth in 0..deepest as i32 {
            tiny_sort::stable::sort_by_key(&mut moves, |rated| -rated.score);
            let mut deeper = moves.clone();
            let finished = self.rate_all(position, &mut deeper, depth).is_ok();
            // Estimates from an unfinished round would not be comparable with the others.
            for (old, new) in moves.iter_mut().zip(deeper) {
                if finished || new.score.abs() >= DECIDED {
                    *old = new;
                }
            }
            if !finished {
                break;
            }
        }
        moves
    }

    /// Rates a move without a search.
    fn static_score(&mut self, position: &Position, cell: Cell) -> RootMove {
        let next = position.after(cell);
        if next.winner().is_some() {
            return RootMove { cell, score: WON - 1, reply: None };
        }
        self.after(Some(cell.into()), |worker| {
            let whole = Node { depth: 0, alpha: -WON, beta: WON };
            let settled = worker.settled(worker.board.situation(), whole);
            let score = -settled.unwrap_or_else(|| worker.estimate());
            RootMove { cell, score, reply: worker.expected(&next) }
        })
    }

    fn rate_all(
        &mut self,
        position: &Position,
        moves: &mut [RootMove],
        depth: i32,
    ) -> Result<(), Halt> {
        for (rank, rated) in moves.iter_mut().enumerate() {
            let less = (rank / FULL_DEPTH_MOVES).checked_ilog2().map_or(0, |log| 2 * log + 2);
            let depth = if depth == 0 { 0 } else { depth - less as i32 };
            if rated.score.abs() < DECIDED && depth >= 0 {
                let node = Node { depth: depth * PLY, alpha: -WON, beta: WON };
                let next = position.after(rated.cell);
                (rated.score, rated.reply) = self.after(Some(rated.cell.into()), |worker| {
                    worker.search(node).map(|score| (-score, worker.expected(&next)))
                })?;
            }
        }
        Ok(())
    }
}
