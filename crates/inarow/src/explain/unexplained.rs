//! What is known where there is no short reason.

use inarow_search::Game;
use inarow_solver::certificate::Goal;

use super::explainer::Explainer;
use super::immediate::of_threats;
use super::reason::{Fact, NEAR, Reason};
use super::threats::threats;
use crate::player::{Allowance, solver_share};

/// The nodes for telling which moves keep the outcome.
const NODES: u64 = 4_000_000;

impl Explainer<'_> {
    /// That the search proves `goal`, with the moves that keep the outcome, and the threat that the
    /// fight is about. For a win that is the `winning` one, on which best play ends.
    pub(super) fn what_is_known(&self, goal: Goal, winning: Option<Reason>) -> Vec<Reason> {
        let (start, mover) = (self.start, self.start.to_move());
        let all = Allowance::of(&self.allowance.share_up_to(100, NODES));
        let has_choice = (goal.side == mover || !goal.must_win) && solver_share(start) > 0;
        let keeps = |&cell: &_| self.keeps(start, cell, Goal { side: mover, ..goal }, &all);
        let moves = start.moves().filter(|_| has_choice).filter(keeps).take(NEAR).collect();
        self.allowance.spend(all.nodes());
        let fact = if goal.must_win { Fact::SearchWins } else { Fact::SearchDraws };
        let threat = if goal.must_win { winning } else { self.idle_threat(goal) };
        [Reason::new(start, fact, goal.side, moves)].into_iter().chain(threat).collect()
    }

    /// The lowest threat against which the draw is held.
    fn idle_threat(&self, goal: Goal) -> Option<Reason> {
        let all = threats(self.start).into_iter();
        let waiting = all.filter(|threat| threat.side != goal.side && !threat.is_playable);
        let threat = waiting.min_by_key(|threat| threat.cell.row())?;
        let reason = of_threats(self.start, Fact::Idle, threat.side, vec![threat.cell]);
        Some(Reason { parity: threat.parity, ..reason })
    }
}
