//! Full strength: the book and the solver where they finish, else the estimating search.

use inarow_search::{Game, Limits, Outcome};

use super::allowance::Allowance;
use super::report::{Choice, Estimate, agree};
use super::search::{Rated, Search, Sight, Task, Watch, plies_to_end};
use super::traps;
use crate::{Cell, Position, Query, Solution, Solver, Verdict};

/// The nodes of a move without limits: about a second of the search, or of the solver for dropped stones.
const USUAL_NODES: u64 = 1_000_000;
const USUAL_SOLVER_NODES: u64 = 8_000_000;
/// What a nicety may cost when the answer itself came cheap.
const SPARE_NODES: u64 = 100_000;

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

    /// The worth of every legal move.
    pub(super) fn estimate(self) -> Vec<Estimate> {
        let share = solver_share(self.position);
        let proofs = if share > 0 || self.position.rules().gravity() {
            self.analyze(&Query::exact().with_limits(self.allowance.share(share.min(75))))
        } else {
            self.position.moves().map(|cell| (cell, Verdict::UNKNOWN)).collect()
        };
        let unsearched =
            |(cell, verdict)| Estimate { cell, verdict, score: agree(0, verdict), reply: None };
        let mut estimates: Vec<Estimate> = proofs.into_iter().map(unsearched).collect();
        if estimates.iter().all(|estimate| estimate.verdict.outcome().is_some()) {
            return estimates;
        }
        let (limits, sight) = (self.search_limits(75), Sight::full(self.position.rules()));
        let (mut guesses, nodes) = self.search.survey(&Task::alone(self.position, &limits, sight));
        self.allowance.spend(nodes);
        // The shortest proofs come first, so that a limit leaves only the hard ones open.
        guesses.sort_by_key(|guess| plies_to_end(guess.score));
        for guess in guesses {
            if let Some(estimate) = estimates.iter_mut().find(|it| it.cell == guess.cell) {
                *estimate = self.merged(guess, estimate.verdict);
            }
        }
        estimates
    }

    /// What the search thinks of a move, with what is `known` and can be proven about it.
    fn merged(&self, guess: Rated, known: Verdict) -> Estimate {
        let Rated { cell, score, reply } = guess;
        let plies = plies_to_end(score);
        let verdict = match plies.filter(|_| known.outcome().is_none()) {
            Some(plies) => {
                both(known, self.prove(&self.position.after(cell), plies - 1).for_previous_move())
            }
            None => known,
        };
        // A reply that the search chose without seeing the outcome may not lead to it.
        let reply = reply.filter(|_| plies.is_some() || verdict.outcome().is_none());
        Estimate { cell, verdict, score: agree(score, verdict), reply }
    }

    /// The choice in a position that the solver has not finished.
    fn by_search(&mut self, moves: &[Cell], solution: &Solution, watch: Watch) -> Choice {
        let searched = self.search(moves, &self.search_limits(100), watch);
        let seen = self.confirm(&searched);
        let verdict = both(solution.verdict, seen);
        // The solver's win is safe however long it is, which the search's guess is not.
        if solution.verdict.outcome() == Some(Outcome::Win)
            && !seen.guarantees_as_much_as(solution.verdict)
        {
            let line = solution.best.into_iter().collect();
            return Choice { best: solution.best, line, verdict, ..searched };
        }
        let searched = Choice { verdict, ..searched };
        match verdict.plies_at_most() {
            Some(plies) if !verdict.is_exact() => self.with_exact_length(searched, plies),
            _ => searched,
        }
    }

    /// What the solver can prove of a win or a loss that the search has seen.
    fn confirm(&self, searched: &Choice) -> Verdict {
        match plies_to_end(searched.score).zip(searched.best) {
            Some((plies, best)) if searched.score > 0 => {
                let of_move = self.prove(&self.position.after(best), plies - 1).for_previous_move();
                Verdict::between(of_move, Verdict::UNKNOWN)
            }
            Some((plies, _)) => self.prove(self.position, plies),
            None => Verdict::UNKNOWN,
        }
    }

    /// A brief try at the outcome of a game that the search expects to end within `plies`.
    fn prove(&self, position: &Position, plies: usize) -> Verdict {
        if position.is_over() || self.allowance.is_used_up() {
            return Verdict::at_end(position).unwrap_or(Verdict::UNKNOWN);
        }
        let mut limits = self.allowance.share_up_to(75, SPARE_NODES);
        // For placed stones the first proof comes much sooner than the shortest.
        limits.depth = position.rules().gravity().then_some(plies as u32);
        self.solve(position, &Query::weak().with_length().with_limits(limits)).verdict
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

    /// The choice in a solved position: any quickest win, else the best trap among the best moves.
    fn among_equals(&mut self, moves: &[Cell], solution: &Solution) -> Choice {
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
        let query = match verdict.plies() {
            // A second way to win adds only variety.
            Some(plies) if verdict.outcome() == Some(Outcome::Win) => {
                let limits = self.allowance.share_up_to(50, solution.nodes + SPARE_NODES);
                Query::exact().with_limits(limits.with_depth(plies as u32))
            }
            Some(plies) => {
                Query::exact().with_limits(self.allowance.share(50).with_depth(plies as u32))
            }
            None => Query::weak().with_limits(self.allowance.share(50)),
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
                self.allowance.share_up_to(percent, USUAL_NODES)
            }
            _ => self.allowance.share(percent),
        }
    }

    fn search(&mut self, moves: &[Cell], limits: &Limits, watch: Watch) -> Choice {
        let (position, cores) = (self.position, Some(self.solver.cores()));
        let task = Task { position, limits, sight: Sight::full(position.rules()), cores };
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

/// All that two proofs about one position show together.
pub(crate) fn both(one: Verdict, other: Verdict) -> Verdict {
    let floor = if one.guarantees_as_much_as(other) { one } else { other };
    let lower = one.for_previous_move().guarantees_as_much_as(other.for_previous_move());
    Verdict::between(floor, if lower { one } else { other })
}
