//! A score for every legal move, where choosing one needs only the best.

use inarow_search::Game;

use super::node::{Node, PLY};
use super::worker::Worker;
use super::{DECIDED, WON};
use crate::player::eval::Evaluator;
use crate::{Cell, Position};
use inarow_solver::internal::team::Halt;

/// So many of the best moves begin a round at its full depth; each doubling of the rank costs two plies.
const FULL_DEPTH_MOVES: usize = 8;

/// One move with its score.
#[derive(Clone, Debug)]
pub(crate) struct RootMove {
    pub(crate) cell: Cell,
    pub(crate) score: i32,
    /// The play that the search expects, beginning with this move.
    pub(crate) line: Vec<Cell>,
    /// The plies that it has looked ahead, this move counted; 0 before any search.
    pub(crate) depth: u32,
}

/// The moves of one position as far as they are searched. A later search goes on from here.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ranking {
    /// As the last whole round has rated them, and the wins and losses that were seen since.
    pub(crate) moves: Vec<RootMove>,
    /// Whether the last round that the limits allow is done.
    pub(crate) is_finished: bool,
    rounds: u32,
    /// The round under way, whose estimates are not comparable yet.
    deeper: Vec<RootMove>,
}

impl Ranking {
    /// So many of the best moves end each round at its full depth.
    pub(crate) const LEADERS: usize = 5;
}

impl RootMove {
    /// Whether the search sees a win or a loss.
    pub(crate) fn is_decided(&self) -> bool {
        self.score.abs() >= DECIDED
    }
}

impl<E: Evaluator> Worker<'_, E> {
    /// Rates the legal moves ever deeper until a limit is reached.
    pub(super) fn multi_pv(
        &mut self,
        position: &Position,
        from: &Ranking,
        deepest: u32,
    ) -> Ranking {
        let Ranking { mut moves, mut rounds, mut deeper, .. } = from.clone();
        if moves.is_empty() {
            moves = position.moves().map(|cell| self.static_score(position, cell)).collect();
            sort(&mut moves);
            deeper.clone_from(&moves);
        }
        while rounds < deepest && self.rate_all(position, &mut deeper, rounds + 1).is_ok() {
            rounds += 1;
            moves.clone_from(&deeper);
        }
        for old in &mut moves {
            if let Some(new) = deeper.iter().find(|new| new.cell == old.cell && new.is_decided()) {
                old.clone_from(new);
            }
        }
        Ranking { moves, is_finished: rounds >= deepest, rounds, deeper }
    }

    /// Rates a move without a search.
    fn static_score(&mut self, position: &Position, cell: Cell) -> RootMove {
        if position.after(cell).winner().is_some() {
            return RootMove { cell, score: WON - 1, line: vec![cell], depth: 0 };
        }
        let score = self.after(Some(cell.into()), |worker| {
            let whole = Node { depth: 0, alpha: -WON, beta: WON };
            -worker.settled(worker.board.situation(), whole).unwrap_or_else(|| worker.estimate())
        });
        RootMove { cell, score, line: self.line(position, cell), depth: 0 }
    }

    /// A round of `depth` plies, which leaves the best move first. It skips what is done already.
    fn rate_all(
        &mut self,
        position: &Position,
        moves: &mut [RootMove],
        depth: u32,
    ) -> Result<(), Halt> {
        let needs = |rated: &RootMove, depth: u32| rated.depth < depth && !rated.is_decided();
        for (rank, rated) in moves.iter_mut().enumerate() {
            let less = (rank / FULL_DEPTH_MOVES).checked_ilog2().map_or(0, |log| 2 * log + 2);
            let depth = depth.saturating_sub(less).max(1);
            if needs(rated, depth) {
                *rated = self.rate(position, rated.cell, depth)?;
            }
        }
        // A move may look good only because it was searched less.
        loop {
            sort(moves);
            let mut leaders = moves.iter_mut().take(Ranking::LEADERS);
            let Some(rated) = leaders.find(|rated| needs(rated, depth)) else { return Ok(()) };
            *rated = self.rate(position, rated.cell, depth.min(rated.depth + 2))?;
        }
    }

    fn rate(&mut self, position: &Position, cell: Cell, depth: u32) -> Result<RootMove, Halt> {
        let node = Node { depth: (depth as i32 - 1) * PLY, alpha: -WON, beta: WON };
        let score = -self.after(Some(cell.into()), |worker| worker.search(node))?;
        Ok(RootMove { cell, score, line: self.line(position, cell), depth })
    }
}

fn sort(moves: &mut [RootMove]) {
    tiny_sort::stable::sort_by_key(moves, |rated| -rated.score);
}
