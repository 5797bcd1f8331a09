//! What requests share: the solvers with their tables, and the limits.

mod shelf;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use inarow::book::Book;
use inarow::review::{Analyzer, Review};
use inarow::{Rules, Solver, SolverError, SolverOptions};

use crate::options::Resources;
use shelf::Shelf;

/// The solvers that answer requests. Each is kept while memory lasts, so related positions get quicker.
pub struct Engine {
    options: SolverOptions,
    time: Duration,
    /// How many may run at once, if strangers share the engine.
    searches: Option<usize>,
    /// The last used is last.
    kept: Mutex<Vec<Kept>>,
    /// An analysis that can go on. It holds a search's workspace, so any other search drops it.
    pub(crate) analysis: Shelf<Analyzer, 1>,
    /// The reviews whose estimates can have a longer look.
    pub(crate) reviews: Shelf<Review, 32>,
}

struct Kept {
    wish: (Rules, Resources),
    bytes: u64,
    solver: Arc<Solver>,
}

impl Engine {
    /// The table that a search gets when others have taken all the memory.
    pub const SMALLEST_TABLE: u64 = 1 << 20;

    /// An engine for as many `searches` at once, each of at most `time`, whose tables share the
    /// memory of `options`.
    pub fn new(options: SolverOptions, time: Duration, searches: usize) -> Self {
        Self { time, searches: Some(searches), ..Self::own(options) }
    }

    /// An engine for one person, without a limit on the time. It keeps the solver of one game.
    pub fn own(options: SolverOptions) -> Self {
        let (kept, analysis, reviews) = (Mutex::default(), Shelf::new(), Shelf::new());
        Self { options, time: Duration::MAX, searches: None, kept, analysis, reviews }
    }

    /// The longest that one search may take.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Uses `book` for its game from now on.
    pub fn set_book(&mut self, book: Book) {
        self.kept().retain(|kept| kept.solver.rules() != book.rules());
        self.options.book = Some(book);
    }

    /// The solver for `rules`, with as much of `resources` as the engine has.
    ///
    /// # Errors
    /// If the options ask for more than the machine has, or do not fit the game.
    pub fn solver(&self, rules: Rules, resources: Resources) -> Result<Arc<Solver>, SolverError> {
        self.analysis.clear();
        let mut kept = self.kept();
        let found = match kept.iter().position(|kept| kept.wish == (rules, resources)) {
            Some(index) => kept.remove(index),
            None => self.set_up(rules, resources, &mut kept)?,
        };
        let solver = Arc::clone(&found.solver);
        kept.push(found);
        Ok(solver)
    }

    /// The positions that its present solvers have visited, running searches included.
    pub fn nodes(&self) -> u64 {
        self.kept().iter().map(|kept| kept.solver.nodes()).sum()
    }

    /// The options of its solvers.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn options(&self) -> &SolverOptions {
        &self.options
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.searches.is_some()
    }

    /// Drops idle solvers until half of the memory is free, and gives the size of the next table.
    fn make_room(&self, kept: &mut Vec<Kept>, searches: usize) -> u64 {
        let memory = self.options.memory.unwrap_or_default();
        let free = |kept: &[Kept]| memory.saturating_sub(kept.iter().map(|it| it.bytes).sum());
        while (free(kept) < memory / 2 || kept.len() >= searches)
            && let Some(idle) = kept.iter().position(|it| Arc::strong_count(&it.solver) == 1)
        {
            kept.remove(idle);
        }
        // Where another search may come for another game, half is left for it.
        (free(kept) / searches.min(2) as u64).max(Self::SMALLEST_TABLE)
    }

    fn set_up(
        &self,
        rules: Rules,
        wanted: Resources,
        kept: &mut Vec<Kept>,
    ) -> Result<Kept, SolverError> {
        let mut options = self.options.clone();
        if let Some(searches) = self.searches {
            options.memory = Some(self.make_room(kept, searches));
            options.book.take_if(|book| book.rules() != rules);
        } else {
            kept.clear();
        }
        options.memory = options.memory.into_iter().chain(wanted.memory).min();
        if wanted.threads.is_some() {
            options.threads = Some(wanted.options().thread_count()?.min(options.thread_count()?));
        }
        options.no_book |= wanted.options().no_book;
        let solver = Arc::new(Solver::new(rules, &options)?);
        Ok(Kept { wish: (rules, wanted), bytes: options.memory.unwrap_or_default(), solver })
    }

    fn kept(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_stay_within_the_memory_and_idle_ones_make_room() {
        let memory = 16 << 20;
        let engine = Engine::new(SolverOptions::default().with_memory(memory), Duration::MAX, 4);
        let solver = |width| {
            engine.solver(Rules::CONNECT4.with_size(width, 8).unwrap(), Resources::default())
        };
        let sizes = || engine.kept().iter().map(|kept| kept.bytes >> 20).collect::<Vec<_>>();
        let busy = [8, 9, 10].map(|width| solver(width).unwrap());
        assert_eq!(sizes(), [8, 4, 2]);
        assert!(Arc::ptr_eq(&busy[0], &solver(8).unwrap()));
        drop(busy);
        solver(11).unwrap();
        assert_eq!(sizes(), [8, 4]);
    }
}
