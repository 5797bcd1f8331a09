//! The strategy for dropped stones.

use inarow_search::Budget;
use inarow_solver::certificate::{Defence, Draft, Entry, Goal, Link};
use rustc_hash::FxHashMap;

use crate::{Game, Position, Query, Solver, Stop};

/// The strategy that reaches `goal`, which the solver has proven possible.
pub(super) fn strategy(
    solver: &Solver,
    position: &Position,
    goal: Goal,
    draft: &Draft,
    budget: &Budget,
) -> Result<Link, Stop> {
    Writer { solver, goal, draft, budget, written: FxHashMap::default() }.write(position)
}

struct Writer<'a> {
    solver: &'a Solver,
    goal: Goal,
    draft: &'a Draft,
    budget: &'a Budget,
    written: FxHashMap<Position, Link>,
}

impl Writer<'_> {
    fn write(&mut self, position: &Position) -> Result<Link, Stop> {
        if let Some(&link) = self.written.get(position) {
            return Ok(link);
        }
        let entry = if position.is_over() {
            Entry::Answer([].into())
        } else if position.to_move() == self.goal.side {
            let solution = self.solver.solve(position, &Query::exact());
            self.budget.spend(solution.nodes + 1)?;
            let cell = solution.best.expect("there is no limit");
            Entry::Move(cell, self.write(&position.after(cell))?)
        } else {
            let mut defences = Vec::new();
            for cell in position.moves() {
                let after = position.after(cell);
                if !after.is_over() && after.winning_moves(self.goal.side).next().is_none() {
                    defences.push(Defence {
                        cell: Some(cell),
                        is_wide: false,
                        link: self.write(&after)?,
                    });
                }
            }
            Entry::Answer(defences.into())
        };
        let link = self.draft.add(entry);
        self.written.insert(*position, link);
        Ok(link)
    }
}
