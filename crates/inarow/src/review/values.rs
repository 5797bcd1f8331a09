//! The value of every move of a position.

use std::time::Duration;

use inarow_search::{Game, Limits, Stop};

use super::value::Value;
use crate::player::{Player, Ranking};
use crate::{Cell, Position, Query, Solver, Verdict};

/// The most moves of a candidate's line.
const LINE: usize = 12;

/// The value of every legal move of a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Values {
    /// The position.
    pub position: Position,
    /// Each legal move in the order of [`Game::moves`], with its value for its player, that move counted.
    pub moves: Vec<(Cell, Value)>,
    /// The limit that was reached before every move was proven exactly, if any.
    pub stop: Option<Stop>,
    /// The time that they have taken.
    pub time: Duration,
    /// The nodes that the estimates have taken.
    pub(super) nodes: u64,
    ranking: Ranking,
}

/// One of the best moves of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub cell: Cell,
    /// What it is worth to its player, the move counted.
    pub value: Value,
    /// The play that the search expects, beginning with this move. It is never proven.
    pub line: Vec<Cell>,
    /// The plies that an estimate has looked ahead; `None` for a proof.
    pub depth: Option<u32>,
}

impl Values {
    pub(super) fn unknown(position: &Position) -> Self {
        let moves = position.moves().map(|cell| (cell, Verdict::UNKNOWN.into())).collect();
        let (stop, time, nodes, ranking) = Default::default();
        Self { position: *position, moves, stop, time, nodes, ranking }
    }

    /// The first five of the [`ranked`](Self::ranked) moves, with the play that is expected.
    pub fn candidates(&self) -> Vec<Candidate> {
        let candidate = |(cell, value): (Cell, Value)| {
            // A line that was chosen without seeing the outcome may not lead to it.
            let searched = self.ranking.moves.iter().find(|it| it.cell == cell).filter(|it| {
                let agrees = it.is_decided() && f64::from(it.score) * value.prospects() > 0.0;
                agrees || !value.is_proven()
            });
            let line =
                searched.map_or(vec![cell], |it| it.line.iter().take(LINE).copied().collect());
            let depth = searched.filter(|_| !value.is_proven()).map(|it| it.depth.max(1));
            Candidate { cell, value, line, depth }
        };
        self.ranked().into_iter().take(Ranking::LEADERS).map(candidate).collect()
    }

    /// The moves from best to worst, and of equals the more central first.
    pub fn ranked(&self) -> Vec<(Cell, Value)> {
        let rules = self.position.rules();
        let off_centre = |cell: Cell| {
            let up =
                if rules.gravity() { 0 } else { (2 * cell.row() + 1).abs_diff(rules.height()) };
            (2 * cell.column() + 1).abs_diff(rules.width()) + up
        };
        let mut ranked = self.moves.clone();
        tiny_sort::stable::sort_by(&mut ranked, |&(one, of_one), &(other, of_other)| {
            of_other.compare(of_one).then(off_centre(one).cmp(&off_centre(other)))
        });
        ranked
    }

    /// The first of the [`ranked`](Self::ranked) moves; `None` if the game is over.
    pub fn best(&self) -> Option<(Cell, Value)> {
        self.ranked().first().copied()
    }

    /// The value of the move to `cell`, if it is legal.
    pub fn of(&self, cell: Cell) -> Option<Value> {
        self.moves.iter().find(|&&(legal, _)| legal == cell).map(|&(_, value)| value)
    }

    /// The value of the position for the side to move.
    pub fn value(&self) -> Value {
        let verdicts = self.moves.iter().map(|(_, value)| value.verdict());
        match self.best().zip(verdicts.reduce(Verdict::best_of)) {
            Some(((_, best), verdict)) => best.with_verdict(verdict),
            None => Verdict::at_end(&self.position).unwrap_or(Verdict::UNKNOWN).into(),
        }
    }

    pub(super) fn is_proven(&self) -> bool {
        self.moves.iter().all(|(_, value)| value.is_proven())
    }

    /// Whether more time would change no estimate.
    pub(super) fn is_searched(&self) -> bool {
        self.ranking.is_finished || self.is_proven()
    }

    pub(super) fn is_exact(&self) -> bool {
        self.moves.iter().all(|(_, value)| value.verdict().is_exact())
    }

    /// Adds what the solver proves, and returns the nodes that it took.
    pub(super) fn prove(
        &mut self,
        solver: &Solver,
        limits: Limits,
        progress: &mut dyn FnMut(&Self),
    ) -> u64 {
        let (position, query) = (self.position, Query::exact().with_limits(limits));
        let solution = solver.analyze_with_progress(&position, &query, |so_far| {
            self.learn(&so_far.moves);
            progress(self);
        });
        self.learn(&solution.moves);
        solution.nodes
    }

    pub(super) fn learn(&mut self, proven: &[(Cell, Verdict)]) {
        for ((_, value), &(_, verdict)) in self.moves.iter_mut().zip(proven) {
            *value = value.knowing(verdict);
        }
    }

    /// Replaces the estimates, and returns the most nodes that it may have taken.
    pub(super) fn estimate(&mut self, player: &mut Player<&Solver>, limits: &Limits) -> u64 {
        let (estimates, nodes) = player.estimate_further(&self.position, limits, &mut self.ranking);
        self.nodes += nodes;
        for ((_, value), estimate) in self.moves.iter_mut().zip(estimates) {
            *value = Value::new(estimate.verdict, Some(estimate.score().prospects()))
                .knowing(value.verdict());
        }
        limits.nodes.unwrap_or(0)
    }
}
