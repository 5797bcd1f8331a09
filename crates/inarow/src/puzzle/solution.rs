//! Asks the solver about wins within so many plies.

use inarow_search::{Game, Limits, Outcome};

use crate::explain::{Explainer, Kind, Reason, immediate_reasons};
use crate::player::Allowance;
use crate::{Cell, Position, Query, Solution, Solver, Verdict};

/// A solver, and what it may still use.
pub(super) struct Examiner<'a> {
    pub(super) solver: &'a Solver,
    pub(super) allowance: Allowance,
}

/// Whether a move or a position of this `verdict` wins within `plies`; `None` if that is not proven.
pub(super) fn wins_within(verdict: Verdict, plies: usize) -> Option<bool> {
    let wins = verdict.is_no_worse_than(Verdict::win_in(plies));
    (wins || Verdict::win_in(plies + 1).is_no_worse_than(verdict)).then_some(wins)
}

impl Examiner<'_> {
    /// What a look of so many `plies` proves about `position`.
    pub(super) fn solve(&self, position: &Position, plies: usize) -> Solution {
        self.spent(self.solver.solve(position, &self.query(plies)))
    }

    /// The length of the quickest win, if it is at most `plies`, and a move that begins it.
    pub(super) fn quickest_win(&self, position: &Position, plies: usize) -> Option<(usize, Cell)> {
        let Solution { verdict, best, .. } = self.solve(position, plies);
        let is_won = verdict.outcome() == Some(Outcome::Win);
        verdict.plies().filter(|&length| is_won && length <= plies).zip(best)
    }

    /// Whether every move but `best` is proven not to win within `plies`.
    pub(super) fn is_only_win(&self, position: &Position, best: Cell, plies: usize) -> bool {
        let moves = self.spent(self.solver.analyze(position, &self.query(plies))).moves;
        moves.iter().all(|&(cell, verdict)| wins_within(verdict, plies) == Some(cell == best))
    }

    /// Why `best` wins in `plies`.
    pub(super) fn reasons(&self, position: &Position, best: Cell, plies: usize) -> Vec<Reason> {
        let (verdict, limits) = (Verdict::win_in(plies), self.limits(plies));
        Explainer::new(self.solver, position, None, verdict, &limits)
            .about_length(true)
            .of_best_move(best)
    }

    /// The kinds of the puzzle's reasons, and of the fork or the stone under a threat that ends it.
    pub(super) fn themes(
        &self,
        position: &Position,
        last: Option<Cell>,
        best: Cell,
        plies: usize,
    ) -> Vec<Kind> {
        let winner = position.to_move();
        let mut reasons = self.reasons(position, best, plies);
        reasons.extend(immediate_reasons(position, last));
        let of_kind = |kind: Kind, now: &Position, last| {
            immediate_reasons(now, last).into_iter().filter(move |it| it.kind() == kind)
        };
        let mut now = position.after(best);
        for cell in self.spent(self.solver.solve(&now, &self.query(plies - 1).with_line())).line {
            reasons.extend(of_kind(Kind::Fork, &now, None));
            now.play(cell);
            reasons.extend(of_kind(Kind::Under, &now, Some(cell)));
        }
        let mut kinds: Vec<Kind> =
            reasons.iter().filter(|it| it.side == winner).map(Reason::kind).collect();
        tiny_sort::stable::sort(&mut kinds);
        kinds.dedup();
        kinds
    }

    fn limits(&self, plies: usize) -> Limits {
        self.allowance.share(100).with_depth(plies as u32)
    }

    fn query(&self, plies: usize) -> Query {
        Query::exact().with_limits(self.limits(plies))
    }

    fn spent(&self, solution: Solution) -> Solution {
        self.allowance.spend(solution.nodes);
        solution
    }
}
