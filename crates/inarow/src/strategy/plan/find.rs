//! Improves a plan until no defence beats it. The solver points at the wrong move of each game
//! that is lost, and that becomes an example to learn from.

use inarow_search::{Budget, Game};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::board::{Board, State, THEY};
use super::learn::Learner;
use super::play::{Checked, Failure, Referee};
use super::rule::Plan;
use super::rule::Rule::{IfEmpty, IfTheirs, Take};
use crate::{Position, Solver};

/// What a call of the solver costs beside its search.
const NODES_OF_A_CALL: u64 = 20;
/// One question to the solver may take this part of all nodes.
const SHARE_OF_A_CALL: u64 = 8;

pub(super) struct Finder<'a, const W: usize> {
    solver: &'a Solver,
    board: &'a Board<W>,
    budget: &'a Budget,
    referee: Referee<'a, W>,
    /// The moves that are proven to keep the goal within reach, by the stones of each state.
    good: FxHashMap<[Bits<W>; 2], Bits<W>>,
    random: Pcg64,
}

impl<'a, const W: usize> Finder<'a, W> {
    pub(super) fn new(solver: &'a Solver, board: &'a Board<W>, budget: &'a Budget) -> Self {
        let (referee, random) = (Referee::new(board, budget), Pcg64::seed_from_u64(0));
        Self { solver, board, budget, referee, good: FxHashMap::default(), random }
    }

    /// A plan that names about so many `cells` at most, if one turns up within so many `rounds`.
    pub(super) fn find(&mut self, cells: usize, rounds: usize) -> Option<Checked> {
        let mut random = Pcg64::from_rng(&mut self.random);
        let mut learner = Learner::new(self.board, &mut random);
        for _ in 0..rounds {
            let plan = learner.plan(cells);
            self.budget.spend(std::mem::take(&mut learner.nodes)).ok()?;
            let line = match self.referee.check(&plan) {
                Ok(checked) => return Some(checked),
                Err(Failure::Beaten(line)) => line,
                Err(Failure::TooLarge | Failure::Stopped) => return None,
            };
            let mut moves = line.iter().map(|state| (state, self.good_moves(state)));
            let (state, good) = moves.find(|(_, good)| good.any())?;
            learner.add(state, good);
        }
        None
    }

    /// Drops what is not needed, and moves rules to others of their kind, while the plan holds.
    pub(super) fn shorten(&mut self, mut best: Checked) -> Checked {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for at in (0..best.plan.rules.len()).rev() {
                if !best.is_used[at] {
                    best.plan.rules.remove(at);
                    best.is_used.remove(at);
                }
            }
            for change in changes(&best.plan) {
                if let Some(shorter) = change.of(&best.plan)
                    && shorter.length() < best.plan.length()
                    && self.budget.spend(0).is_ok()
                    && let Ok(checked) = self.referee.check(&shorter)
                {
                    (best, has_changed) = (checked, true);
                }
            }
        }
        best
    }

    fn good_moves(&mut self, state: &State<W>) -> Bits<W> {
        if let Some(&good) = self.good.get(&state.stones) {
            return good;
        }
        let (board, position) = (self.board, self.board.position_of(state));
        let is_good = |&number: &usize| self.reaches(&position.after(board.cells[number]));
        let moves = if self.reaches(&position) { board.safe_from(state, THEY) } else { Bits::NONE };
        let good = moves.iter().filter(is_good).collect();
        self.good.insert(state.stones, good);
        good
    }

    /// What is too hard to prove counts as out of reach.
    fn reaches(&self, position: &Position) -> bool {
        let most = self.budget.limits().nodes.unwrap_or(u64::MAX) / SHARE_OF_A_CALL;
        self.budget.spend(NODES_OF_A_CALL).is_ok()
            && self.solver.reaches(position, self.board.goal, self.budget, most) == Some(true)
    }
}

/// A way to make a plan shorter. The numbers are places in its lists.
#[derive(Clone, Copy)]
enum Change {
    Drop(usize),
    Allow(usize),
    DropCondition(usize),
    Move(usize, usize),
}

fn changes(plan: &Plan) -> Vec<Change> {
    let places = || (0..plan.rules.len()).rev();
    let moves = places().flat_map(|from| places().map(move |to| Change::Move(from, to)));
    let allowed = (0..plan.avoided.len()).rev().map(Change::Allow);
    let drops = places().map(Change::Drop).chain(allowed);
    drops.chain(places().map(Change::DropCondition)).chain(moves).collect()
}

impl Change {
    fn of(self, plan: &Plan) -> Option<Plan> {
        let (mut plan, count) = (plan.clone(), plan.rules.len());
        match self {
            Self::Drop(at) if at < count => _ = plan.rules.remove(at),
            Self::Allow(at) if at < plan.avoided.len() => _ = plan.avoided.remove(at),
            Self::DropCondition(at) => {
                let (IfTheirs(cell, _) | IfEmpty(cell, _)) = *plan.rules.get(at)? else {
                    return None;
                };
                plan.rules[at] = Take(cell);
            }
            Self::Move(from, to) if from.max(to) < count => {
                let rule = plan.rules.remove(from);
                plan.rules.insert(to, rule);
            }
            _ => return None,
        }
        Some(plan)
    }
}
