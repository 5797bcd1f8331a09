//! The solver of one game, and its answer to one position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use inarow_search::{Budget, Game, Stop};

use crate::book::Book;
use crate::certificate::{Certificate, Goal, Order, Start};
use crate::engine::{Engine, Witness};
use crate::error::SolverError;
use crate::options::{Query, SolverOptions};
use crate::proof::Proof;
use crate::runtime::job::{Cores, Job};
use crate::shipped::{Opening, Shipped};
use crate::solution::Solution;
use crate::{Position, Rules, dropped, placed};

/// With more empty cells than this, a test of the outcome alone may overlook a quick win for long.
const ROOM_FOR_ONE_TEST: usize = 36;
/// The nodes of a try at the exact length of a win that a shipped strategy proves, unless the
/// query names a number.
const NODES_FOR_LENGTH: u64 = 200_000;

/// Proves who wins a position, how soon, and with which move.
///
/// A solver serves one game and keeps its table from call to call, so related
/// positions get quicker. Threads may share it. Calls that run at the same time
/// split the cores between them.
///
/// ```
/// use inarow_core::{Position, Rules, Verdict};
/// use inarow_solver::{Query, Solver, SolverOptions};
///
/// let solver = Solver::new(Rules::TICTACTOE, &SolverOptions::default())?;
/// let solution = solver.solve(&Position::new(Rules::TICTACTOE), &Query::exact());
/// assert_eq!(solution.verdict, Verdict::DRAW);
/// # Ok::<(), inarow_solver::SolverError>(())
/// ```
pub struct Solver {
    pub(crate) rules: Rules,
    pub(crate) engine: Box<dyn Engine>,
    pub(crate) book: Option<Book>,
    pub(crate) takes_shipped: bool,
    pub(crate) order: u64,
    pub(crate) cores: Cores,
    pub(crate) nodes: AtomicU64,
}

impl Solver {
    /// A solver for one game.
    ///
    /// # Errors
    /// If the options ask for more than the machine has, or do not fit the game.
    pub fn new(rules: Rules, options: &SolverOptions) -> Result<Self, SolverError> {
        let cores = Cores::new(options.thread_count()?);
        let book = options.book_for(rules).map_err(SolverError::Book)?;
        let bytes = options.table_bytes(rules)?;
        let engine = if rules.gravity() {
            dropped::engine(rules, bytes, cores.count(), options.order)
        } else {
            placed::engine(rules, bytes, &options.unused, options.order)
        };
        let engine = engine.map_err(|cause| SolverError::Allocation { cause })?;
        let (takes_shipped, order) = (!options.no_book && options.order == 0, options.order);
        Ok(Self { rules, engine, book, takes_shipped, order, cores, nodes: AtomicU64::new(0) })
    }

    /// The game that it solves.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of threads that it keeps busy.
    pub fn threads(&self) -> usize {
        self.cores.count()
    }

    /// The cores, for a player's search to share.
    #[doc(hidden)]
    pub fn cores(&self) -> &Cores {
        &self.cores
    }

    /// The positions visited by all calls so far, running ones included.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Proves the result of `position` and finds a best move.
    ///
    /// # Panics
    /// If the position belongs to another game than the solver.
    pub fn solve(&self, position: &Position, query: &Query) -> Solution {
        self.solve_with_progress(position, query, |_| {})
    }

    /// Like [`solve`](Solver::solve), and calls `progress` whenever more is proven.
    pub fn solve_with_progress(
        &self,
        position: &Position,
        query: &Query,
        mut progress: impl FnMut(&Solution),
    ) -> Solution {
        self.answer(position, query, |job| {
            let mut proof = self.open(position, query);
            let finished =
                proof.finish(&*self.engine, job, |proof| progress(&proof.solution(job.budget())));
            let Some(mut full) = proof.in_full() else {
                return Solution { stop: finished.err(), ..proof.solution(job.budget()) };
            };
            progress(&proof.solution(job.budget()));
            let job = job.slice(query.limits.nodes.unwrap_or(NODES_FOR_LENGTH));
            let stop = full.finish(&*self.engine, &job, |_| {}).err();
            // Unless the length turns out exact, the strategy's move stands, so that play stays within it.
            Solution { stop, ..if stop.is_some() { proof } else { full }.solution(job.budget()) }
        })
    }

    /// Writes a strategy for `order`. There is none if its guide finds none, or for dropped stones,
    /// whose strategies rest on plans.
    #[doc(hidden)]
    pub fn strategy(
        &self,
        position: &Position,
        order: Order,
        budget: &Budget,
    ) -> Result<Option<Start>, Stop> {
        let _seat = self.cores.seat();
        self.engine.strategy(position, order, &Job::new(budget, &self.cores, &self.nodes))
    }

    /// Whether `goal` is within reach in `position`, if that takes at most `nodes` of the `budget`.
    #[doc(hidden)]
    pub fn reaches(
        &self,
        position: &Position,
        goal: Goal,
        budget: &Budget,
        nodes: u64,
    ) -> Option<bool> {
        let is_mover = position.to_move() == goal.side;
        let target = i32::from(is_mover == goal.must_win);
        let _seat = self.cores.seat();
        let job = Job::new(budget, &self.cores, &self.nodes).slice(nodes);
        let mut proof = self.open(position, &Query::weak());
        while proof.scores().leave_open(target) {
            let is_open = position.empty_cells() > ROOM_FOR_ONE_TEST;
            let next = if is_open { proof.next_target(&*self.engine, &[])? } else { target };
            proof.learn(self.engine.test(position, next, Witness::Fixed, &job).ok()?);
        }
        Some((proof.scores().least >= target) == is_mover)
    }

    /// Runs `search` within the limits of `query`, and adds the line and the totals.
    pub(crate) fn answer(
        &self,
        position: &Position,
        query: &Query,
        search: impl FnOnce(&Job) -> Solution,
    ) -> Solution {
        assert_eq!(position.rules(), self.rules, "the position belongs to another game");
        let budget = Budget::start(&query.limits);
        let _seat = self.cores.seat();
        let job = Job::new(&budget, &self.cores, &self.nodes);
        let mut solution = search(&job);
        if query.line && solution.stop.is_none() {
            solution.stop = self.play_out(*position, query, &job, &mut solution).err();
        }
        Solution { nodes: budget.nodes(), time: budget.elapsed(), ..solution }
    }

    /// Follows the best moves to the end of the game and notes them in the solution's line.
    fn play_out(
        &self,
        mut position: Position,
        query: &Query,
        job: &Job,
        solution: &mut Solution,
    ) -> Result<(), Stop> {
        let mut best = solution.best;
        while let Some(cell) = best {
            solution.line.push(cell);
            position.play(cell);
            let mut proof = self.open(&position, query);
            proof.finish(&*self.engine, job, |_| {})?;
            best = proof.best();
        }
        Ok(())
    }

    /// What the strategy that ships for the game says about `position`, if x has followed it so far.
    pub fn opening(&self, position: &Position) -> Option<Opening> {
        self.shipped()?.opening(&*self.engine, position)
    }

    /// The part of that strategy that proves `position`, if it has one.
    #[doc(hidden)]
    pub fn shipped_certificate(&self, position: &Position) -> Option<Certificate> {
        self.shipped()?.certificate(&*self.engine, position)
    }

    fn shipped(&self) -> Option<&'static Shipped> {
        self.takes_shipped.then(|| Shipped::of(self.rules))?
    }

    /// Starts a proof with all that is known without a search.
    pub(crate) fn open(&self, position: &Position, query: &Query) -> Proof {
        let mut proof = Proof::new(position, query);
        if let Some((score, best)) = self.book.as_ref().and_then(|book| book.score(position)) {
            proof.settle(score, best);
        } else if !self.rules.gravity()
            && let Some((plies, best)) =
                self.shipped().and_then(|it| it.look_up(&*self.engine, position))
        {
            // With dropped stones the search gives the exact length in time.
            proof.adopt(plies, best);
        }
        proof
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}
