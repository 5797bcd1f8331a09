//! What the solver proves about the positions that an agent is asked.

use std::convert::Infallible;

use crate::batch::map_in_order;
use crate::{Cancel, Cell, Limits, Outcome, Position, Query, Record, Solver, Verdict};

/// An unfinished position in which every move is proven, with its distance.
#[derive(Clone, Debug)]
pub struct Truth {
    /// The position, with the moves that led to it where they are known.
    pub game: Record,
    verdict: Verdict,
    moves: Vec<(Cell, Verdict)>,
}

impl Truth {
    /// The truth about each game, or `None` where it is over or `limits` come first.
    pub(super) fn of_all(solver: &Solver, games: &[Record], limits: &Limits) -> Vec<Option<Self>> {
        let query = Query::exact().with_limits(limits.clone());
        let prove = |game: &Record| {
            if game.position().is_over() || is_cancelled(limits) {
                return None;
            }
            let found = solver.analyze(game.position(), &query);
            let is_whole = found.moves.iter().all(|(_, verdict)| verdict.is_exact());
            let (verdict, moves) = (found.verdict, found.moves);
            (is_whole && verdict.is_exact()).then(|| Self { game: game.clone(), verdict, moves })
        };
        let (mut all, workers) = (Vec::new(), solver.threads().min(games.len()));
        let Ok(()) = map_in_order(games.iter(), workers, usize::MAX, prove, |truth| {
            all.push(truth);
            Ok::<(), Infallible>(())
        });
        all
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    /// The result for the side to move.
    pub fn outcome(&self) -> Outcome {
        self.verdict.at_least()
    }

    /// The moves that are as good as any: the quickest wins, the draws or the slowest losses.
    pub fn best(&self) -> Vec<Cell> {
        let mut best: Vec<Cell> = self.legal().filter(|&it| self.score_lost(it) == 0).collect();
        best.sort_by_key(|cell| cell.move_index(self.position().rules()));
        best
    }

    pub(super) fn legal(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().map(|&(cell, _)| cell)
    }

    /// The result of a legal move for its player.
    pub(super) fn after(&self, cell: Cell) -> Outcome {
        self.verdict_of(cell).at_least()
    }

    pub(super) fn keeps(&self, cell: Cell) -> bool {
        self.after(cell) == self.outcome()
    }

    /// How much lower the score of a legal move is than the best, on the scale of Pascal Pons.
    pub(super) fn score_lost(&self, cell: Cell) -> i32 {
        let score = |verdict: Verdict| verdict.pons_score(self.position()).unwrap_or_default();
        score(self.verdict) - score(self.verdict_of(cell))
    }

    /// The least depth at which a search is sure to see the outcome.
    pub(super) fn depth(&self) -> usize {
        self.verdict.plies().unwrap_or(self.position().empty_cells())
    }

    /// The least depth at which a search is sure to avoid a legal move, if that spoils the outcome.
    pub(super) fn depth_against(&self, cell: Cell) -> Option<usize> {
        let seen = self.verdict.plies().into_iter().chain(self.verdict_of(cell).plies());
        seen.min().filter(|_| !self.keeps(cell))
    }

    fn verdict_of(&self, cell: Cell) -> Verdict {
        self.moves.iter().find(|it| it.0 == cell).expect("the move is legal").1
    }
}

pub(super) fn is_cancelled(limits: &Limits) -> bool {
    limits.cancel.as_ref().is_some_and(Cancel::is_cancelled)
}

/// The outcome that a value claims.
pub(super) fn claim(value: f64) -> Outcome {
    match value {
        _ if value > 0.0 => Outcome::Win,
        _ if value < 0.0 => Outcome::Loss,
        _ => Outcome::Draw,
    }
}
