//! The estimating search, for positions that the solver cannot finish. It proves nothing:
//! where it sees a win or a loss, the caller may ask the solver.
//!
//! A [`Worker`] searches a board of threats with an evaluator: `root` deepens, `pvs` prunes,
//! `expand` orders and reduces, and `vcf` ends each line.

mod expand;
mod multi_pv;
mod node;
mod pvs;
mod root;
mod table;
#[cfg(test)]
mod tests;
mod vcf;
mod worker;

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;

use inarow_search::{Budget, Game, Limits};

use super::assessment::WON;
use super::board::Board;
use super::eval::Advised;
use super::eval::network::{Network, Running};
use super::report::Choice;
use crate::{Cell, Position, Rules};
use inarow_solver::internal::job::{Cores, Job};
use inarow_solver::internal::team::{self, Halt, Member};
pub(crate) use multi_pv::Ranking;
pub(super) use multi_pv::RootMove;
use table::Table;
use worker::{Start, Worker};

/// Scores from here up are wins.
const DECIDED: i32 = WON - 1_000;
const MAX_DEPTH: u32 = 60;

/// How well a search sees what lies at the end of its lines.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    /// Judges positions in place of the sum over shapes.
    pub(super) network: Option<&'static Network>,
    /// Whether the solver's advisor does that, for dropped stones.
    pub(super) asks_advisor: bool,
    /// The longest run of fours that it follows beyond its depth.
    pub(super) fours: u32,
    /// Whether it holds on to each win that it has seen, and goes on looking for a quicker one. A
    /// proof needs that, since it returns to every position of a win.
    pub(super) keeps_wins: bool,
    /// The most by which it misjudges a position.
    pub(super) noise: i32,
    /// Decides which positions it misjudges in which way.
    pub(super) noise_seed: u32,
}

impl Settings {
    /// As sharp as it gets without a network.
    pub(super) const PLAIN: Self = Self {
        network: None,
        asks_advisor: false,
        fours: 16,
        keeps_wins: false,
        noise: 0,
        noise_seed: 0,
    };

    pub(super) fn full(rules: Rules) -> Self {
        Self { network: Network::fitted(rules), asks_advisor: Advised::suits(rules), ..Self::PLAIN }
    }
}

/// Hears of the choice so far after each round of a search.
pub(super) type Watch<'a> = &'a mut (dyn FnMut(&Choice) + Send);

/// A search to be made.
pub(super) struct Task<'a> {
    pub(super) position: &'a Position,
    pub(super) limits: &'a Limits,
    pub(super) settings: Settings,
    /// The cores on which helper threads may run.
    pub(super) cores: Option<&'a Cores>,
}

impl<'a> Task<'a> {
    /// A search on one thread.
    pub(super) fn alone(position: &'a Position, limits: &'a Limits, settings: Settings) -> Self {
        Self { position, limits, settings, cores: None }
    }

    fn advised(&self, board: &Board) -> Advised {
        Advised::new(board, self.position, self.settings.asks_advisor)
    }

    /// The last round of a deepening. Reductions make rounds beyond the end of the game worth while.
    fn deepest(&self) -> u32 {
        let rounds = self.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH);
        rounds.min(2 * self.position.empty_cells() as u32).max(1)
    }
}

/// The search with its table, which it keeps from move to move.
pub(super) struct Search {
    table: Table,
}

impl Search {
    /// A search for one game, with a table of at most `bytes`.
    pub(super) fn new(bytes: usize) -> Self {
        Self { table: Table::new(bytes) }
    }

    /// The best of the `allowed` moves, of which there is at least one; earlier ones win ties.
    /// The score is as the search sees it, so [`plies_to_end`] can read it.
    pub(super) fn choose(&mut self, task: &Task, allowed: &[Cell], watch: Watch) -> Choice {
        // The first thread takes the watch and gives the answer. The others only fill the table.
        let watch = Mutex::new(Some(watch));
        let (choice, budget) = self.run(task, &|start, member| {
            let watch = watch.lock().ok().and_then(|mut watch| watch.take());
            let leads = watch.is_some();
            let choice = match task.settings.network {
                Some(network) => {
                    Worker::new(start, member, |_| Running::new(network, task.position))
                        .choose(start, allowed, watch)
                }
                None => Worker::new(start, member, |board| task.advised(board))
                    .choose(start, allowed, watch),
            };
            if leads { Ok(choice) } else { Err(Halt::Overtaken) }
        });
        Choice { nodes: budget.nodes(), time: budget.elapsed(), ..choice }
    }

    /// The best of all moves in a game that is not over.
    pub(super) fn choose_any(&mut self, task: &Task) -> Choice {
        self.choose(task, &task.position.moves().collect::<Vec<_>>(), &mut |_| {})
    }

    /// Carries the `ranking` of all legal moves further, and returns the nodes that it took.
    pub(super) fn multi_pv(&mut self, task: &Task, ranking: &mut Ranking) -> u64 {
        let (position, deepest, from) = (task.position, task.deepest(), &*ranking);
        let (further, budget) = self.run(task, &|start, member| {
            Ok(match task.settings.network {
                Some(network) => Worker::new(start, member, |_| Running::new(network, position))
                    .multi_pv(position, from, deepest),
                None => Worker::new(start, member, |board| task.advised(board))
                    .multi_pv(position, from, deepest),
            })
        });
        *ranking = further;
        budget.nodes()
    }

    fn run<T: Send + Sync>(
        &mut self,
        task: &Task,
        work: &(dyn for<'a> Fn(Start<'a>, Member<'a>) -> Result<T, Halt> + Sync),
    ) -> (T, Budget) {
        self.table.grow_older();
        let (budget, one_core, nodes) =
            (Budget::start(task.limits), Cores::new(1), AtomicU64::new(0));
        let cores = task.cores.unwrap_or(&one_core);
        let (_seat, job) = (cores.seat(), Job::new(&budget, cores, &nodes));
        let start = Start { task, table: &self.table, job: &job };
        let result = team::run(&job, &|member| work(start, member));
        (result.expect("a search that meets a limit still has a result"), budget)
    }
}

/// The plies within which the search expects the game to be won or lost, if its score says so.
pub(super) fn plies_to_end(score: i32) -> Option<usize> {
    (score.abs() >= DECIDED).then(|| (WON - score.abs()) as usize)
}
