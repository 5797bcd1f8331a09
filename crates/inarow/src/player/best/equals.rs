//! The choice among moves that the solver has proven to be equally good.

use inarow_search::Outcome;

use super::{Best, SPARE_NODES, USUAL_NODES};
use crate::player::report::Choice;
use crate::player::traps;
use crate::{Cell, Query, Solution};

impl Best<'_> {
    /// The choice in a solved position: any quickest win, else the best trap among the best moves.
    pub(super) fn among_equals(&mut self, moves: &[Cell], solution: &Solution) -> Choice {
        let mut equals = self.equal_moves(moves, solution);
        let mut leaves = 0;
        if equals.len() > 1 && solution.verdict.outcome() != Some(Outcome::Win) {
            let traps = traps::best(self.solver, self.position, &equals, &self.allowance.share(75));
            self.allowance.spend(traps.nodes);
            equals = traps.moves;
            if equals.len() > 1 && !traps.exhaustive {
                let searched =
                    self.search(&equals, &self.allowance.share_up_to(50, USUAL_NODES), &mut |_| {});
                (equals, leaves) = (searched.best.into_iter().collect(), searched.leaves);
            }
        }
        Choice {
            line: self.perfect_line(equals[0], solution),
            depth: solution.verdict.plies().unwrap_or(self.position.empty_cells()) as u32,
            leaves,
            ..Choice::unsearched(Some(equals[0]), solution.verdict)
        }
    }

    /// Those of `moves` that are proven to be as good as the solution's.
    fn equal_moves(&self, moves: &[Cell], solution: &Solution) -> Vec<Cell> {
        let verdict = solution.verdict;
        let limits = match verdict.plies().and(verdict.outcome()) {
            // A second way to win adds only variety.
            Some(Outcome::Win) => self.allowance.share_up_to(50, solution.nodes + SPARE_NODES),
            _ => self.allowance.share(50),
        };
        let query = match verdict.plies() {
            Some(plies) => Query::exact().with_limits(limits.with_depth(plies as u32)),
            None => Query::weak().with_limits(limits),
        };
        let mut equals: Vec<Cell> = solution.best.into_iter().collect();
        if verdict.plies() == Some(1) {
            equals.extend(self.position.winning_moves(self.position.to_move()));
        } else if !self.allowance.is_used_up() {
            let proofs = self.analyze(&query).into_iter();
            equals.extend(
                proofs.filter(|(_, of)| of.guarantees_as_much_as(verdict)).map(|(at, _)| at),
            );
        }
        moves.iter().copied().filter(|cell| equals.contains(cell)).collect()
    }
}
