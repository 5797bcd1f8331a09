//! Proves what it can about a position or a move, and estimates the rest.

use inarow_search::{Game, Limits, Outcome};

use super::analyzer::{improve, or_usual, steps_for};
use super::grade::Grade;
use super::value::{RatedMove, Value};
use super::values::Values;
use crate::player::{Allowance, Player, PlayerSpec, solver_share};
use crate::{Cell, Position, ProvenMove, Query, Solution, Solver, Verdict};

/// The percentage of the limits for repeating a proof, most of which the solver's table still has.
const REPEAT: u32 = 25;
/// The solver's nodes on a board where it seldom finishes: enough to recall an earlier proof.
const RECALL: u64 = 1000;
/// The moves that get a search of their own when the first candidate is no better than the game's.
const FURTHER_CANDIDATES: usize = 2;

/// The searches for reviews, hints and second tries, each position within the same limits.
pub(crate) struct Analysis<'a> {
    pub(super) solver: &'a Solver,
    pub(super) player: Player<&'a Solver>,
    limits: Limits,
}

/// A position's value for the side to move.
pub(crate) struct Appraisal {
    pub(crate) value: Value,
    /// `None` if the game is over.
    pub(crate) best: Option<RatedMove>,
    /// The play that is expected, beginning with that move.
    pub(super) line: Vec<Cell>,
}

impl<'a> Analysis<'a> {
    pub(crate) fn new(solver: &'a Solver, limits: &Limits) -> Self {
        let player = Player::with_solver(&PlayerSpec::BEST, solver, 0);
        Self { solver, player, limits: or_usual(limits) }
    }

    /// Starts the clock for one position.
    pub(crate) fn allowance(&self) -> Allowance {
        Allowance::of(&self.limits)
    }

    /// Proves the outcome and then its distance, or failing that asks the player.
    pub(super) fn assess(&mut self, position: &Position) -> Appraisal {
        let allowance = self.allowance();
        let is_solvable = solver_share(position) > 0;
        let limits =
            if is_solvable { allowance.share(60) } else { allowance.share_up_to(5, RECALL) };
        let mut solution =
            self.solver.solve(position, &Query::weak().with_length().with_limits(limits));
        allowance.spend(solution.nodes);
        let is_settled = is_solvable && solution.verdict.outcome().is_some();
        if !is_settled && !solution.verdict.is_exact() {
            return self.choose(position, &allowance, 100, solution.verdict);
        }
        let exact = self.solver.solve(position, &Query::exact().with_limits(allowance.share(100)));
        let value = Value::from(solution.verdict).knowing(exact.verdict);
        if exact.best.is_some() && exact.verdict.guarantees_as_much_as(solution.verdict) {
            solution = exact;
        }
        let best = ProvenMove::best(&solution).map(|proof| RatedMove::new(proof, value));
        Appraisal { value, best, line: solution.best.into_iter().collect() }
    }

    /// The player's choice, with so many `percent` of the `allowance`, where something may be
    /// `known`. Its verdict is about the position, so the solver is asked about the move itself.
    pub(crate) fn choose(
        &mut self,
        position: &Position,
        allowance: &Allowance,
        percent: u32,
        known: Verdict,
    ) -> Appraisal {
        let choice = self.player.choose(position, &allowance.share(percent));
        allowance.spend(choice.nodes);
        let value = Value::new(choice.verdict.and(known), Some(choice.score().prospects()));
        let best = choice.best.map(|cell| self.confirm(position, cell, value));
        let cell = best.map(RatedMove::cell);
        let line = if cell == choice.best { choice.line } else { cell.into_iter().collect() };
        Appraisal { value, best, line }
    }

    /// The move to `cell` if it achieves the `value` of its position, else the solver's if that does.
    fn confirm(&self, position: &Position, cell: Cell, value: Value) -> RatedMove {
        let chosen = self.rate(position, cell, value);
        let (achieved, possible) = (chosen.value().verdict(), value.verdict());
        if !needs_proof(possible) || achieved.guarantees_as_much_as(possible) {
            return chosen;
        }
        let proven = ProvenMove::best(&self.repeat(position, possible, 0));
        let proven = proven.filter(|it| !achieved.guarantees_as_much_as(it.verdict()));
        proven.map_or(chosen, |proof| RatedMove::new(proof, value))
    }

    /// The move to `cell`, with as much of what is `expected` of it as the solver confirms.
    pub(super) fn rate(&self, position: &Position, cell: Cell, expected: Value) -> RatedMove {
        let solution = self.repeat(&position.after(cell), expected.verdict(), 1);
        RatedMove::new(ProvenMove::leading_to(cell, &solution), expected)
    }

    /// Proves again a `verdict` that holds so many `plies` before `position`.
    fn repeat(&self, position: &Position, verdict: Verdict, plies: usize) -> Solution {
        let mut limits = self.allowance().share(if needs_proof(verdict) { REPEAT } else { 0 });
        // For placed stones the first proof comes much sooner than the shortest.
        if verdict.is_exact() || position.rules().gravity() {
            let depth = verdict.plies_at_most().map(|length| length.saturating_sub(plies) as u32);
            limits.depth = depth.or(limits.depth);
        }
        let query = if verdict.is_exact() { Query::exact() } else { Query::weak().with_length() };
        self.solver.solve(position, &query.with_limits(limits))
    }

    /// Rates the move to `cell`, which is worth no more than `most`, by a search of its own. A new
    /// player has not seen the rest of the game, so a review and a second try come to the same result.
    pub(super) fn examine(&self, position: &Position, cell: Cell, most: Value) -> RatedMove {
        let value = Self::new(self.solver, &self.limits)
            .assess(&position.after(cell))
            .value
            .for_previous_move();
        self.rate(position, cell, value.capped_by(most))
    }

    /// A move that is clearly better than the one that was `played`, if there is one.
    ///
    /// The search after a move sees further than the one before it, and what it sees may have been
    /// coming whatever was played. So each candidate, from the `first`, is examined in the same way.
    pub(super) fn improve(
        &mut self,
        position: &Position,
        (played, value): (Cell, Value),
        first: RatedMove,
    ) -> Option<RatedMove> {
        let (first, any) = (first.cell(), Verdict::UNKNOWN.into());
        let is_better = |other: Value| Grade::of(other, value) > Grade::Good;
        let favourite = (first != played).then(|| self.examine(position, first, any));
        favourite.filter(|it| is_better(it.value())).or_else(|| {
            let (mut all, steps) = (Values::unknown(position), steps_for(position));
            improve(self.solver, &mut self.player, &mut all, steps, &self.limits, &mut |_| {});
            let others =
                all.ranked().into_iter().filter(|&(cell, _)| cell != played && cell != first);
            let promising = others.take(FURTHER_CANDIDATES).filter(|&(_, it)| is_better(it));
            promising
                .map(|(cell, _)| self.examine(position, cell, any))
                .find(|it| is_better(it.value()))
        })
    }
}

/// Whether it takes the right move to achieve `verdict`. Any move loses a lost game.
fn needs_proof(verdict: Verdict) -> bool {
    verdict.is_exact() || verdict.outcome() == Some(Outcome::Win)
}
