//! What requests share: the solvers with their tables, and the limits.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use inarow::book::Book;
use inarow::{Rules, Solver, SolverOptions};

use crate::Refusal;

/// The solvers that answer requests. Each is kept while memory lasts, so related positions get quicker.
pub struct Engine {
    options: SolverOptions,
    time: Duration,
    searches: usize,
    /// The last used is last.
    kept: Mutex<Vec<Kept>>,
}

/// The solver that a request wants. It gets no more than the engine has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wish {
    pub(crate) rules: Rules,
    pub(crate) no_book: bool,
    pub(crate) threads: Option<usize>,
    pub(crate) memory: Option<u64>,
}

struct Kept {
    wish: Wish,
    bytes: u64,
    solver: Arc<Solver>,
}

impl Engine {
    /// The table that a search gets when others have taken all the memory.
    pub const SMALLEST_TABLE: u64 = 1 << 20;

    /// An engine for as many `searches` at once, each of at most `time`, whose tables share the
    /// memory of `options`.
    pub fn new(options: SolverOptions, time: Duration, searches: usize) -> Self {
        Self { options, time, searches, kept: Mutex::default() }
    }

    /// The longest that one search may take.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Uses `book` for its game from now on.
    pub fn set_book(&mut self, book: Book) {
        self.kept().retain(|kept| kept.wish.rules != book.rules());
        self.options.book = Some(book);
    }

    pub(crate) fn solver(&self, wish: Wish) -> Result<Arc<Solver>, Refusal> {
        let mut kept = self.kept();
        let found = match kept.iter().position(|kept| kept.wish == wish) {
            Some(index) => kept.remove(index),
            None => self.set_up(wish, self.make_room(&mut kept))?,
        };
        let solver = Arc::clone(&found.solver);
        kept.push(found);
        Ok(solver)
    }

    /// Drops idle solvers until half of the memory is free, and gives the size of the next table.
    fn make_room(&self, kept: &mut Vec<Kept>) -> u64 {
        let memory = self.options.memory.unwrap_or_default();
        let free = |kept: &[Kept]| memory.saturating_sub(kept.iter().map(|it| it.bytes).sum());
        while (free(kept) < memory / 2 || kept.len() >= self.searches)
            && let Some(idle) = kept.iter().position(|it| Arc::strong_count(&it.solver) == 1)
        {
            kept.remove(idle);
        }
        // Where another search may come for another game, half is left for it.
        (free(kept) / self.searches.min(2) as u64).max(Self::SMALLEST_TABLE)
    }

    fn set_up(&self, wish: Wish, room: u64) -> Result<Kept, Refusal> {
        let bytes = wish.memory.map_or(room, |wanted| wanted.min(room));
        let mut options = self.options.clone().with_memory(bytes);
        let threads = options.thread_count()?;
        options.threads = Some(wish.threads.map_or(threads, |wanted| wanted.min(threads)));
        options.no_book |= wish.no_book;
        options.book.take_if(|book| book.rules() != wish.rules);
        Ok(Kept { wish, bytes, solver: Arc::new(Solver::new(wish.rules, &options)?) })
    }

    fn kept(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<Rules> for Wish {
    fn from(rules: Rules) -> Self {
        Self { rules, no_book: false, threads: None, memory: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_stay_within_the_memory_and_idle_ones_make_room() {
        let memory = 16 << 20;
        let engine = Engine::new(SolverOptions::default().with_memory(memory), Duration::MAX, 4);
        let solver = |width| engine.solver(Rules::CONNECT4.with_size(width, 8).unwrap().into());
        let sizes = || engine.kept().iter().map(|kept| kept.bytes >> 20).collect::<Vec<_>>();
        let busy = [8, 9, 10].map(|width| solver(width).unwrap());
        assert_eq!(sizes(), [8, 4, 2]);
        assert!(Arc::ptr_eq(&busy[0], &solver(8).unwrap()));
        drop(busy);
        solver(11).unwrap();
        assert_eq!(sizes(), [8, 4]);
    }
}
