//! How a solver is set up, and what it is asked.

use inarow_search::Limits;

use crate::Rules;
use crate::book::Book;
use crate::error::{BookError, SolverError};
use crate::placed::Technique;
use crate::runtime::memory;

const MAX_THREADS: usize = 1024;
const MIN_MEMORY: u64 = 1 << 10;

/// The resources of a [`Solver`](crate::Solver).
///
/// ```
/// let options = inarow_solver::SolverOptions::default().with_threads(1).with_memory(64 << 20);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolverOptions {
    /// The number of threads; by default one for each core.
    pub threads: Option<usize>,
    /// The most bytes to use for the table; by default a size that suits the board and the machine.
    pub memory: Option<u64>,
    /// The opening book; by default the [built-in](Book::built_in) one, if the game has one.
    pub book: Option<Book>,
    /// Whether to search even where an opening book or a shipped strategy knows the answer.
    pub no_book: bool,
    /// Any number but 0 varies the order in which moves are tried, so that a result
    /// can be repeated by another proof.
    pub order: u64,
    pub(crate) unused: Vec<Technique>,
}

impl SolverOptions {
    /// Uses `threads` threads.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Uses at most `bytes` for the table.
    #[must_use]
    pub fn with_memory(mut self, bytes: u64) -> Self {
        self.memory = Some(bytes);
        self
    }

    /// Uses `book` in place of the built-in one.
    #[must_use]
    pub fn with_book(mut self, book: Book) -> Self {
        self.book = Some(book);
        self
    }

    /// Searches even where an opening book knows the answer.
    #[must_use]
    pub fn without_book(mut self) -> Self {
        self.no_book = true;
        self
    }

    /// Does without some techniques for placed stones, to measure what they save.
    #[cfg(feature = "lab")]
    #[must_use]
    pub fn without_techniques(mut self, unused: &[Technique]) -> Self {
        self.unused = unused.to_vec();
        self
    }

    /// The number of threads that these options stand for; 1 without the `threads` feature.
    ///
    /// # Errors
    /// If the number is out of range.
    pub fn thread_count(&self) -> Result<usize, SolverError> {
        match self.threads {
            Some(threads) if !(1..=MAX_THREADS).contains(&threads) => {
                Err(SolverError::Threads { threads, most: MAX_THREADS })
            }
            _ if !cfg!(feature = "threads") => Ok(1),
            Some(threads) => Ok(threads),
            None => Ok(std::thread::available_parallelism().map_or(1, usize::from)),
        }
    }

    pub(crate) fn book_for(&self, rules: Rules) -> Result<Option<Book>, BookError> {
        if self.no_book {
            return Ok(None);
        }
        let book = self.book.clone().or_else(|| Book::built_in(rules));
        book.map(|book| BookError::unless_same(book.rules(), rules).map(|()| book)).transpose()
    }

    /// The size of the table: what was asked for, but no more than the board can fill.
    #[doc(hidden)]
    pub fn table_bytes(&self, rules: Rules) -> Result<usize, SolverError> {
        let present = memory::of_machine();
        let bytes = match self.memory {
            Some(asked) if asked < MIN_MEMORY => {
                return Err(SolverError::TooLittleMemory { asked, least: MIN_MEMORY });
            }
            Some(asked) if asked > present => {
                return Err(SolverError::TooMuchMemory { asked, present });
            }
            Some(asked) => asked,
            None => (present / 8).min(if rules.cells() <= 42 { 256 << 20 } else { 1 << 30 }),
        };
        // Each further cell nearly doubles the positions that searches can visit.
        let doublings = if rules.gravity() { rules.cells() * 3 / 5 } else { rules.cells() * 3 / 4 };
        let useful = 1_u64 << (doublings + 12).min(48);
        Ok(usize::try_from(bytes.min(useful)).unwrap_or(usize::MAX / 2))
    }
}

/// What to prove about a position, and within which limits.
///
/// ```
/// use inarow_search::Limits;
/// use inarow_solver::Query;
///
/// let query = Query::weak().with_limits(Limits::none().with_nodes(1_000_000));
/// assert!(query.weak && !query.line);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// Whether the outcome is enough, without its distance.
    pub weak: bool,
    /// Whether to find the best play to the end of the game.
    pub line: bool,
    /// When to stop and report what is proven so far.
    pub limits: Limits,
    pub(crate) keeps_length: bool,
}

impl Query {
    /// Asks for the outcome and its distance.
    pub fn exact() -> Self {
        Self::default()
    }

    /// Asks for the outcome only, which is quicker.
    pub fn weak() -> Self {
        Self { weak: true, ..Self::default() }
    }

    /// Also asks for the best play to the end of the game.
    #[must_use]
    pub fn with_line(mut self) -> Self {
        self.line = true;
        self
    }

    /// Keeps the bound on the distance that the first proof of the outcome gives.
    #[must_use]
    #[doc(hidden)]
    pub fn with_length(mut self) -> Self {
        self.keeps_length = true;
        self
    }

    /// Stops at `limits`.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }
}
