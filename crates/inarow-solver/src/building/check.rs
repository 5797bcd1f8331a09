//! Checks a book against a fresh search.

use std::sync::{Mutex, PoisonError};

use inarow_search::{Game, Limits};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::book::{Book, key};
use crate::error::{BookError, Flaw};
use crate::runtime::lock;
use crate::runtime::pool;
use crate::{Position, Query, Solver};

impl Book {
    /// Solves `count` random positions of the book again, and returns those for which
    /// its verdict or its move is wrong. It calls `progress` after each.
    ///
    /// `solver` should be [without a book](crate::SolverOptions::without_book).
    ///
    /// # Errors
    /// If `solver` is for another game, a record holds no position, or a limit is reached.
    pub fn check(
        &self,
        solver: &Solver,
        count: usize,
        seed: u64,
        limits: &Limits,
        progress: impl Fn() + Sync,
    ) -> Result<Vec<Position>, BookError> {
        BookError::unless_same(self.rules(), solver.rules())?;
        let sample = rand::seq::index::sample(
            &mut Pcg64::seed_from_u64(seed),
            self.positions(),
            count.min(self.positions()),
        );
        let query = Query::exact().with_limits(limits.clone());
        let solve = |position: &Position| {
            let solution = solver.solve(position, &query);
            solution.stop.map_or(Ok(solution), |stop| Err(BookError::Stopped { stop }))
        };
        let wrong = Mutex::new(Vec::new());
        pool::for_each(&sample.into_vec(), solver.threads(), |&index| {
            let position = key::decode(self.rules(), self.entry(index).key);
            let position = position.ok_or(Flaw::NoPosition)?;
            let solution = solve(&position)?;
            let is_right = match self.look_up(&position) {
                Some((verdict, best)) if verdict == solution.verdict => {
                    solution.best == Some(best)
                        || solve(&position.after(best))?.verdict.for_previous_move() == verdict
                }
                _ => false,
            };
            if !is_right {
                lock(&wrong).push(position);
            }
            progress();
            Ok::<(), BookError>(())
        })?;
        Ok(wrong.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
