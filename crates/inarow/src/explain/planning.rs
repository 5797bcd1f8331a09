//! Looks for a plan where no plain reason is at hand: now, or after a few moves of best play.

use inarow_search::{Budget, Game};
use inarow_solver::certificate::Goal;

use super::explainer::{Explainer, Line, OPEN_BOARD_NODES};
use super::plan::Plan;
use super::reason::{AT_HAND, Fact, NEAR, Reason};
use crate::player::{Allowance, solver_share};
use crate::strategy::plan::{self, Rule};
use crate::{Cell, Position};

/// The nodes for all searches for a plan, of which each takes a share of what is left.
const NODES: u64 = 12_000_000;
const PERCENT_OF_A_SEARCH: u32 = 40;
/// With more empty cells than this only a quick win has a plan, and that is quickly found.
const ROOM: usize = 34;
const NODES_WITH_MORE_ROOM: u64 = 2_000_000;
/// The first moves that are tried beside the best one.
const OTHER_MOVES: usize = 2;

impl Explainer<'_> {
    /// The nearest plan for `goal` along best play after `from`.
    pub(super) fn plan(&self, from: &Line, goal: Goal) -> Option<Reason> {
        let nodes = if from.end.empty_cells() > ROOM { NODES_WITH_MORE_ROOM } else { NODES };
        let nodes = if solver_share(&from.end) > 0 { nodes } else { OPEN_BOARD_NODES };
        let all = Allowance::of(&self.allowance.share_up_to(75, nodes));
        let found = self.plan_within(from.clone(), goal, &all);
        self.allowance.spend(all.nodes());
        found
    }

    fn plan_within(&self, mut line: Line, goal: Goal, all: &Allowance) -> Option<Reason> {
        let search = |line: &Line, first: Option<Cell>| {
            let budget = Budget::start(&all.share(PERCENT_OF_A_SEARCH));
            let end = first.map_or(line.end, |cell| line.end.after(cell));
            let found = plan::shortest(self.solver, &end, goal, &budget);
            all.spend(budget.nodes());
            let found = first.into_iter().fold(found?, plan::Checked::after);
            Some(reason(&line.end, goal, found).seen_from(self.start, &line.moves))
        };
        let mut found = (line.end.to_move() != goal.side).then(|| search(&line, None)).flatten();
        while found.is_none() && line.moves.len() < NEAR && !all.is_used_up() {
            let best = *self.best_moves(&line.end, false).first()?;
            let next = Some(line.then(best)).filter(|next| !next.end.is_over())?;
            if line.end.to_move() == goal.side {
                // One more move in the plan keeps it at hand.
                let is_last = line.moves.len() == AT_HAND;
                found = if is_last { search(&line, Some(best)) } else { search(&next, None) };
                let keeps = |&cell: &Cell| cell != best && self.keeps(&line.end, cell, goal, all);
                let others = line.end.moves().filter(keeps);
                let mut others =
                    others.take(if line.moves.len() < AT_HAND { OTHER_MOVES } else { 0 });
                found = found.or_else(|| others.find_map(|cell| search(&line, Some(cell))));
            }
            line = next;
        }
        found
    }

    /// Whether the move to `cell` is proven to keep `goal` within reach, and does not end the game.
    pub(super) fn keeps(
        &self,
        position: &Position,
        cell: Cell,
        goal: Goal,
        all: &Allowance,
    ) -> bool {
        let (next, budget) = (position.after(cell), Budget::start(&all.share(25)));
        let answer = self.solver.reaches(&next, goal, &budget, u64::MAX);
        all.spend(budget.nodes());
        answer == Some(true) && !next.is_over()
    }
}

fn reason(position: &Position, goal: Goal, checked: plan::Checked) -> Reason {
    let named = checked.plan.rules.iter().flat_map(|&rule| match rule {
        Rule::Take(cell) => vec![cell],
        Rule::IfTheirs(cell, other) | Rule::IfEmpty(cell, other) => vec![cell, other],
        Rule::Claim => Vec::new(),
    });
    let mut cells = Vec::new();
    for cell in named.chain(checked.plan.avoided.iter().copied()) {
        cells.extend((!cells.contains(&cell)).then_some(cell));
    }
    let fact = if goal.must_win { Fact::PlanWins } else { Fact::PlanHolds };
    let steps = checked.plan.steps(position.rules(), |cell| position.at(cell).is_none());
    let plan = Some(Plan { start: *position, goal, checked });
    Reason { steps, plan, ..Reason::new(position, fact, goal.side, cells) }
}
