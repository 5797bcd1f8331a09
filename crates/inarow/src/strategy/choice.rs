//! Chooses what a strategy for dropped stones does in one position, so that it stays small.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use inarow_core::internal::Symmetry;
use inarow_search::Budget;
use inarow_solver::certificate::{Draft, Entry, Goal, Link};
use rustc_hash::{FxHashMap, FxHashSet};

use super::plan::{self, Checked, Plan};
use crate::{Cell, Game, Position, Query, Solver, Stop};

/// The nodes of a search for a plan: for a position ahead, and after the best move of one that the
/// strategy reaches. Each further move gets half as many.
const SHORT_SEARCH: u64 = 400_000;
const LONG_SEARCH: u64 = 4_000_000;
/// By how much a strategy grows with each ply that the game lasts.
const GROWTH: f64 = 1.15;
/// The plans that are tried before a new one is looked for.
const RECENT_PLANS: usize = 64;
/// The moves that are compared by what follows them.
const CANDIDATES: usize = 3;
/// The nodes for a question to the solver that the strategy can do without.
const SOLVER_NODES: u64 = 20_000_000;
/// With more empty cells than this, only quick wins are proven, and no move is proven to be wrong.
const SOLVABLE_ROOM: usize = 56;

/// What we do in a position.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Move(Cell),
    Plan(Link),
}

impl Choice {
    pub(super) fn plan(self) -> Option<Link> {
        if let Self::Plan(link) = self { Some(link) } else { None }
    }
}

/// The choices for positions in which we are to move. Each stands for its mirror image too.
pub(super) type Choices = FxHashMap<Position, Choice>;

pub(super) struct Chooser<'a> {
    solver: &'a Solver,
    goal: Goal,
    draft: &'a Draft,
    budget: &'a Budget,
    shared: Mutex<Shared>,
}

/// What the threads tell each other. Each position stands for its mirror image too.
#[derive(Default)]
struct Shared {
    recent: VecDeque<(Arc<Plan>, Link)>,
    /// The positions ahead that a short search for a plan has been made in, and its result.
    tried: FxHashMap<Position, Option<Link>>,
    /// Those that the strategy reaches anyway.
    reached: FxHashSet<Position>,
}

/// The opponent's moves after which the game goes on, and we cannot complete a line at once.
pub(super) fn defences(position: &Position) -> impl Iterator<Item = Cell> {
    position.moves().filter(|&cell| {
        let after = position.after(cell);
        !after.is_over() && after.winning_moves(after.to_move()).next().is_none()
    })
}

/// The positions after them.
pub(super) fn next_level(position: &Position) -> Vec<Position> {
    defences(position).map(|cell| position.after(cell).canonical().0).collect()
}

impl<'a> Chooser<'a> {
    pub(super) fn new(
        solver: &'a Solver,
        goal: Goal,
        draft: &'a Draft,
        budget: &'a Budget,
    ) -> Self {
        Self { solver, goal, draft, budget, shared: Mutex::default() }
    }

    /// One plan against all moves of the opponent, if it turns up.
    pub(super) fn plan_for_all(&self, position: &Position) -> Result<Option<Link>, Stop> {
        if position.empty_cells() > SOLVABLE_ROOM {
            return Ok(None);
        }
        Ok(self.find(position, LONG_SEARCH)?.map(|plan| self.keep(position, plan)))
    }

    /// A plan if one turns up, and else the move after which least seems left to do.
    pub(super) fn choose(&self, position: &Position) -> Result<Choice, Stop> {
        if position.empty_cells() > SOLVABLE_ROOM {
            return self.best_move(position, Query::exact()).map(Choice::Move);
        }
        let known = self.shared().tried.remove(position);
        if let Some(link) = known.map_or_else(|| self.short_search(position), Ok)? {
            return Ok(Choice::Plan(link));
        }
        let moves = self.good_moves(position)?;
        for (rank, &cell) in moves.iter().enumerate() {
            if let Some(plan) = self.find(&position.after(cell), LONG_SEARCH >> rank)? {
                return Ok(Choice::Plan(self.keep(position, plan.after(cell))));
            }
        }
        let mut best = (f64::INFINITY, moves[0]);
        for &cell in moves.iter().filter(|_| moves.len() > 1) {
            let size = self.size(&position.after(cell), best.0)?;
            best = if size < best.0 { (size, cell) } else { best };
        }
        self.adopt(position, Choice::Move(best.1));
        Ok(Choice::Move(best.1))
    }

    /// Notes where `choice` leads, since other moves get there for nothing.
    pub(super) fn adopt(&self, position: &Position, choice: Choice) {
        let Choice::Move(cell) = choice else { return };
        self.shared().reached.extend(next_level(&position.after(cell)));
    }

    /// Some moves that keep the goal within reach, the quickest wins first.
    fn good_moves(&self, position: &Position) -> Result<Vec<Cell>, Stop> {
        let mut moves = Vec::new();
        for cell in position.moves() {
            let after = position.after(cell);
            if self.solver.reaches(&after, self.goal, self.budget, SOLVER_NODES) == Some(true) {
                moves.push(cell);
            }
        }
        if moves.is_empty() {
            moves.push(self.best_move(position, Query::weak())?);
        }
        let width = position.rules().width();
        let rank = |cell: Cell| {
            let plies = if moves.len() > 1 { self.plies(&position.after(cell)) } else { 0 };
            (plies, (2 * cell.column() + 1).abs_diff(width), cell)
        };
        let mut ranked: Vec<_> = moves.iter().copied().map(rank).collect();
        tiny_sort::stable::sort(&mut ranked);
        Ok(ranked.iter().take(CANDIDATES).map(|it| it.2).collect())
    }

    fn best_move(&self, position: &Position, query: Query) -> Result<Cell, Stop> {
        let solution = self.solver.solve(position, &query.with_limits(self.budget.part(u64::MAX)));
        self.budget.spend(solution.nodes)?;
        solution.best.ok_or(solution.stop.unwrap_or(Stop::Depth))
    }

    /// A guess at the further entries that the opponent's moves take, or more than `enough`.
    fn size(&self, position: &Position, enough: f64) -> Result<f64, Stop> {
        let mut size = 0.0;
        for cell in defences(position) {
            let next = position.after(cell).canonical().0;
            if size >= enough || self.shared().reached.contains(&next) {
                continue;
            }
            let known = self.shared().tried.get(&next).copied();
            let plan = known.map_or_else(|| self.short_search(&next), Ok)?;
            self.shared().tried.insert(next, plan);
            size += plan.map_or_else(|| 1.0 + GROWTH.powi(self.plies(&next) as i32), |_| 1.0);
        }
        Ok(size)
    }

    /// The most plies that the game is proven to last.
    fn plies(&self, position: &Position) -> usize {
        let query = Query::exact().with_limits(self.budget.part(SOLVER_NODES));
        let solution = self.solver.solve(position, &query);
        // The next search finds out for itself that nothing is left.
        let _ = self.budget.spend(solution.nodes);
        solution.verdict.plies_at_most().unwrap_or(position.empty_cells())
    }

    /// A recent plan that holds, in `position` or its mirror image, or one that is quickly found.
    fn short_search(&self, position: &Position) -> Result<Option<Link>, Stop> {
        let recent = self.shared().recent.clone();
        for (symmetry, image) in Symmetry::all(position.rules()).enumerate() {
            let (plans, image) = (recent.iter().map(|it| &*it.0), image.position(position));
            let search = |budget: &Budget| plan::first_that_holds(plans, &image, self.goal, budget);
            if let Some(place) = self.within(SHORT_SEARCH, search)? {
                self.remember(recent[place].clone());
                return Ok(Some(Link { symmetry: symmetry as u8, ..recent[place].1 }));
            }
        }
        Ok(self.find(position, SHORT_SEARCH)?.map(|plan| self.keep(position, plan)))
    }

    fn find(&self, position: &Position, nodes: u64) -> Result<Option<Checked>, Stop> {
        self.within(nodes, |budget| plan::any(self.solver, position, self.goal, budget))
    }

    fn keep(&self, position: &Position, Checked { plan, .. }: Checked) -> Link {
        let link = self.draft.add(Entry::Plan(plan.steps(position.rules(), |_| true).into()));
        self.remember((Arc::new(plan), link));
        link
    }

    fn remember(&self, plan: (Arc<Plan>, Link)) {
        let recent = &mut self.shared().recent;
        recent.retain(|other| other.1 != plan.1);
        recent.push_front(plan);
        recent.truncate(RECENT_PLANS);
    }

    /// Runs `work` with at most so many `nodes` of the budget.
    fn within<T>(&self, nodes: u64, work: impl FnOnce(&Budget) -> T) -> Result<T, Stop> {
        let part = Budget::start(&self.budget.part(nodes));
        let result = work(&part);
        self.budget.spend(part.nodes()).map(|()| result)
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
