//! Full strength: the book and the solver where they finish, else the estimating search.

mod equals;
mod estimates;

use inarow_search::{Game, Limits, Outcome};

use super::allowance::Allowance;
use super::report::Choice;
use super::search::{Search, Settings, Task, Watch, plies_to_end};
use crate::{Cell, Position, Query, Solution, Solver, Verdict};

/// The nodes of a move without limits: about a second of the search, or of the solver for dropped stones.
const USUAL_NODES: u64 = 1_000_000;
const USUAL_SOLVER_NODES: u64 = 8_000_000;
/// The search has fewer where it asks the advisor.
const USUAL_ADVISED_NODES: u64 = 200_000;
/// What a nicety may cost when the answer itself came cheap.
const SPARE_NODES: u64 = 100_000;
/// The plies of a win that even a short search sees.
const SHORT_WIN: usize = 9;

/// The work on one position.
pub(super) struct Best<'a> {
    solver: &'a Solver,
    search: &'a mut Search,
    position: &'a Position,
    limits: &'a Limits,
    allowance: Allowance,
}

impl<'a> Best<'a> {
    pub(super) fn new(
        solver: &'a Solver,
        search: &'a mut Search,
        position: &'a Position,
        limits: &'a Limits,
    ) -> Self {
        let quick_nodes = position.rules().gravity() && solver_share(position) > 0;
        let usual = if quick_nodes { USUAL_SOLVER_NODES } else { USUAL_NODES };
        Self { solver, search, position, limits, allowance: Allowance::start(limits, usual) }
    }

    /// Chooses among `moves`, which are all the legal ones; earlier ones win ties.
    pub(super) fn choose(mut self, moves: &[Cell], watch: Watch) -> Choice {
        // Even with no share the solver looks into its book.
        let query = Query::exact().with_limits(self.allowance.share(solver_share(self.position)));
        let solution = self.solve(self.position, &query);
        let choice = if solution.verdict.is_exact() {
            self.among_equals(moves, &solution)
        } else {
            self.by_search(moves, &solution, watch)
        };
        let verdict = choice.verdict;
        Choice {
            nodes: self.allowance.nodes(),
            time: self.allowance.time(),
            ..choice.proving(verdict)
        }
    }

    /// The choice in a position that the solver has not finished.
    fn by_search(&mut self, moves: &[Cell], solution: &Solution, watch: Watch) -> Choice {
        let searched = self.search(moves, &self.search_limits(100), watch);
        // A win that is proven already is left only for one that is sure to be found again.
        let is_won = solution.verdict.outcome() == Some(Outcome::Win);
        let is_far = plies_to_end(searched.score).is_some_and(|plies| plies > SHORT_WIN);
        let (seen, seen_move) =
            if is_won && is_far { (Verdict::UNKNOWN, None) } else { self.confirm(&searched) };
        let verdict = solution.verdict.and(seen);
        // A proven result needs the move that it was proven for, which the search's may not be.
        let proven =
            if seen.guarantees_as_much_as(solution.verdict) { seen_move } else { solution.best };
        let needs_move = verdict.is_exact() || verdict.outcome() > Some(Outcome::Loss);
        if let Some(best) = proven.filter(|&best| needs_move && Some(best) != searched.best) {
            return Choice { best: Some(best), line: vec![best], verdict, ..searched };
        }
        let searched = Choice { verdict, ..searched };
        match verdict.plies_at_most() {
            Some(plies) if !verdict.is_exact() => self.with_exact_length(searched, plies),
            _ => searched,
        }
    }

    /// What the solver can prove of a win or a loss that the search has seen, and for which move.
    fn confirm(&self, searched: &Choice) -> (Verdict, Option<Cell>) {
        match plies_to_end(searched.score).zip(searched.best) {
            Some((plies, best)) if searched.score > 0 => {
                let (after, _) = self.prove(&self.position.after(best), plies - 1, USUAL_NODES);
                (Verdict::between(after.for_previous_move(), Verdict::UNKNOWN), Some(best))
            }
            Some((plies, _)) => self.prove(self.position, plies, USUAL_NODES),
            None => (Verdict::UNKNOWN, None),
        }
    }

    /// A try of so many `nodes` at the outcome of a game that the search expects to end within `plies`.
    fn prove(&self, position: &Position, plies: usize, nodes: u64) -> (Verdict, Option<Cell>) {
        if position.is_over() || self.allowance.is_used_up() {
            return (Verdict::at_end(position).unwrap_or(Verdict::UNKNOWN), None);
        }
        let mut limits = self.allowance.share_up_to(75, nodes);
        // For placed stones the first proof comes much sooner than the shortest.
        limits.depth = position.rules().gravity().then_some(plies as u32);
        let solution = self.solve(position, &Query::weak().with_length().with_limits(limits));
        (solution.verdict, solution.best)
    }

    /// Lets the solver try for the quickest win or slowest loss, now that `plies` bound it.
    fn with_exact_length(&self, searched: Choice, plies: usize) -> Choice {
        let limits = self.allowance.share_up_to(50, SPARE_NODES).with_depth(plies as u32);
        let solution = self.solve(self.position, &Query::exact().with_limits(limits));
        match solution.best.filter(|_| solution.verdict.is_exact()) {
            Some(best) if solution.verdict.plies() != Some(plies) || searched.score < 0 => {
                let line = self.perfect_line(best, &solution);
                Choice { best: Some(best), line, verdict: solution.verdict, stop: None, ..searched }
            }
            Some(_) => Choice { verdict: solution.verdict, stop: None, ..searched },
            None => searched,
        }
    }

    /// Best play from `first` on, as far as it comes cheap.
    fn perfect_line(&self, first: Cell, solution: &Solution) -> Vec<Cell> {
        let mut limits = self.allowance.share_up_to(75, solution.nodes + SPARE_NODES);
        limits.depth = solution.verdict.plies().map(|plies| plies as u32);
        let query = Query::exact().with_line().with_limits(limits);
        [first].into_iter().chain(self.solve(&self.position.after(first), &query).line).collect()
    }

    /// The search's `percent` of what is left. A depth that is the caller's only limit is reached at any cost.
    fn search_limits(&self, percent: u32) -> Limits {
        match self.limits {
            Limits { time: None, nodes: None, depth: Some(_), .. } => self.limits.clone(),
            Limits { time: None, nodes: None, .. } => {
                let is_advised = Settings::full(self.position.rules()).asks_advisor;
                self.allowance.share_up_to(
                    percent,
                    if is_advised { USUAL_ADVISED_NODES } else { USUAL_NODES },
                )
            }
            _ => self.allowance.share(percent),
        }
    }

    fn search(&mut self, moves: &[Cell], limits: &Limits, watch: Watch) -> Choice {
        let (position, cores) = (self.position, Some(self.solver.cores()));
        let task = Task { position, limits, settings: Settings::full(position.rules()), cores };
        let choice = self.search.choose(&task, moves, &mut |so_far| {
            watch(&so_far.clone().proving(Verdict::UNKNOWN));
        });
        self.allowance.spend(choice.nodes);
        choice
    }

    fn solve(&self, position: &Position, query: &Query) -> Solution {
        let solution = self.solver.solve(position, query);
        self.allowance.spend(solution.nodes);
        solution
    }

    fn analyze(&self, query: &Query) -> Vec<(Cell, Verdict)> {
        let analysis = self.solver.analyze(self.position, query);
        self.allowance.spend(analysis.nodes);
        analysis.moves
    }
}

/// The percentage of a move's time that goes to the solver: the likelier it is to finish, the more.
pub(crate) fn solver_share(position: &Position) -> u32 {
    match (position.rules().gravity(), position.empty_cells()) {
        (true, ..=42) | (false, ..=25) => 90,
        (true, ..=56) | (false, ..=49) => 50,
        _ => 0,
    }
}
