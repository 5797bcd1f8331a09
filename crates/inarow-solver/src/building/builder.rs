//! Builds a book: solves its deepest ply, and backs the values up from there.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Mutex;

use inarow_search::{Game, Limits};
use rustc_hash::{FxHashMap, FxHashSet};

use super::keys::{following, is_trivial, position};
use super::{likely, size};
use crate::book::Book;
use crate::book::format::Entry;
use crate::book::journal::Journal;
use crate::book::key::{self, Key};
use crate::error::BookError;
use crate::runtime::lock;
use crate::runtime::pool;
use crate::score::win_score;
use crate::scores::most_natural;
use crate::{Cell, Position, Query, Rules, Solver, Verdict};

/// Deeper positions are chosen this many at a time, so that the costs of one wave guide the next.
const WAVE: usize = 4096;
/// Deeper positions beyond this many plies come last: one long key lengthens every record.
const NEAR_PLIES: usize = 7;
/// The candidates for each likely position that a book takes in.
const CANDIDATES: usize = 3;

/// A book in the making. [`solve`](Builder::solve) does all the work on this machine;
/// to do it elsewhere, take the [`pending`](Builder::pending) positions and
/// [`add`](Builder::add) their results.
pub struct Builder {
    rules: Rules,
    /// The unfinished positions of each ply. Neighbours share an opening, and so much of their proofs.
    plies: Vec<Vec<Key>>,
    deeper: usize,
    /// Deeper positions with their chance in random play, and how many of them the book takes.
    candidates: Vec<(Key, f64)>,
    likely: usize,
    /// Each solved position, with the nodes that it took.
    solved: FxHashMap<Key, (Entry, u64)>,
    journal: Option<Journal>,
}

impl Builder {
    /// Plans a book of every position with up to `plies` stones.
    ///
    /// # Errors
    /// If that is too deep for the board, or for the memory.
    pub fn new(rules: Rules, plies: usize) -> Result<Self, BookError> {
        size::estimate(rules, plies)?;
        let mut builder = Self {
            rules,
            plies: vec![vec![0]],
            deeper: 0,
            candidates: Vec::new(),
            likely: 0,
            solved: FxHashMap::default(),
            journal: None,
        };
        let mut count = 1;
        for ply in 0..plies.min(rules.cells()) {
            let mut next = Vec::new();
            for key in builder.children(builder.plies[ply].iter().copied()) {
                count += 1;
                size::admit(count, ply)?;
                next.push(key);
            }
            builder.plies.push(next);
        }
        Ok(builder)
    }

    /// Also takes in `count` deeper positions: those that follow the positions that cost most to solve.
    #[must_use]
    pub fn with_deeper(mut self, count: usize) -> Self {
        self.deeper = count;
        self
    }

    /// Also takes in up to `count` deeper positions that random play often reaches. It solves
    /// three times as many, and keeps those whose search would cost such play most.
    ///
    /// # Errors
    /// If those are too many for the memory.
    pub fn with_likely(mut self, count: usize) -> Result<Self, BookError> {
        let last = &self.plies[self.depth()];
        self.candidates = likely::likeliest(self.rules, last, count.saturating_mul(CANDIDATES))?;
        self.likely = count;
        Ok(self)
    }

    /// Keeps every result in the file `path` from now on, and takes over those that it has already.
    ///
    /// # Errors
    /// If the file cannot be written, belongs to another game, or is in use.
    pub fn with_journal(mut self, path: impl AsRef<Path>) -> Result<Self, BookError> {
        let (journal, entries) = Journal::open(path.as_ref(), self.rules, self.depth())?;
        self.solved.extend(entries.into_iter().map(|(entry, nodes)| (entry.key, (entry, nodes))));
        self.journal = Some(journal);
        Ok(self)
    }

    /// The positions to solve next, in a fixed order: the deepest ply, each wave of deeper
    /// positions, and the likely ones. There are none when the book can be finished.
    pub fn pending(&self) -> impl ExactSizeIterator<Item = Position> {
        self.pending_keys().into_iter().map(|key| position(self.rules, key))
    }

    /// Takes the exact `verdict` and a `best` move of a position that took `nodes` to solve.
    ///
    /// # Errors
    /// If the result cannot be part of the book, or the journal cannot be written.
    pub fn add(
        &mut self,
        position: &Position,
        verdict: Verdict,
        best: Cell,
        nodes: u64,
    ) -> Result<(), BookError> {
        BookError::unless_same(self.rules, position.rules())?;
        let fits = position.check(best).is_ok()
            && verdict.plies().is_none_or(|plies| plies <= position.empty_cells());
        let score = verdict.pons_score(position).filter(|_| fits);
        let entry =
            score.and_then(|score| entry(position, score, best)).ok_or(BookError::BadResult)?;
        self.solved.insert(entry.key, (entry, nodes));
        self.journal.as_mut().map_or(Ok(()), |journal| journal.append(entry, nodes))
    }

    /// Solves all pending positions on the threads of `solver`, each within `limits`.
    /// It tells `progress` how many are solved, and of how many, at the start and after each.
    ///
    /// # Errors
    /// If `solver` is for another game, a limit is reached, the memory is too little, or the
    /// journal cannot be written.
    pub fn solve(
        &mut self,
        solver: &Solver,
        limits: &Limits,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<(), BookError> {
        BookError::unless_same(self.rules, solver.rules())?;
        let (rules, query) = (self.rules, Query::exact().with_limits(limits.clone()));
        let total = self.solved.len() + self.unsolved_of_deepest_ply().count();
        let total = total + self.unsolved_candidates().count();
        let total = total.saturating_add(self.deeper_still_wanted());
        progress(self.solved.len(), total);
        while let keys @ [_, ..] = self.pending_keys().as_slice() {
            size::afford(self.solved.len() + keys.len())?;
            let builder = Mutex::new(&mut *self);
            pool::for_each(keys, solver.threads(), |&key| {
                let position = position(rules, key);
                let solution = solver.solve(&position, &query);
                if let Some(stop) = solution.stop {
                    return Err(BookError::Stopped { stop });
                }
                let mut builder = lock(&builder);
                builder.add(
                    &position,
                    solution.verdict,
                    solution.best.ok_or(BookError::BadResult)?,
                    solution.nodes,
                )?;
                progress(builder.solved.len(), total);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Backs the values up to the empty board, and gives the book.
    ///
    /// # Errors
    /// If a position of the deepest ply is not solved.
    pub fn finish(&self) -> Result<Book, BookError> {
        let missing = self.unsolved_of_deepest_ply().count();
        if missing > 0 {
            return Err(BookError::Missing { positions: missing });
        }
        let mut entries: FxHashMap<Key, Entry> =
            self.solved.iter().map(|(&key, &(entry, _))| (key, entry)).collect();
        for key in self.rejected_candidates() {
            entries.remove(&key);
        }
        for &key in self.plies[..self.depth()].iter().rev().flatten() {
            entries.insert(key, backed_up(&position(self.rules, key), &entries));
        }
        Ok(Book::from_entries(self.rules, self.depth(), entries.into_values()))
    }

    fn depth(&self) -> usize {
        self.plies.len() - 1
    }

    fn unsolved_of_deepest_ply(&self) -> impl Iterator<Item = Key> {
        self.plies[self.depth()].iter().copied().filter(|key| !self.solved.contains_key(key))
    }

    fn unsolved_candidates(&self) -> impl Iterator<Item = Key> {
        self.candidates.iter().map(|&(key, _)| key).filter(|key| !self.solved.contains_key(key))
    }

    /// The solved candidates but for those that promise to save most.
    fn rejected_candidates(&self) -> impl Iterator<Item = Key> {
        let saving = |&(key, chance): &(Key, f64)| {
            let &(entry, nodes) = self.solved.get(&key)?;
            Some((key, chance * likely::cost(self.rules, entry, nodes)))
        };
        let mut savings: Vec<(Key, f64)> = self.candidates.iter().filter_map(saving).collect();
        savings.sort_by(|a, b| b.1.total_cmp(&a.1));
        savings.into_iter().skip(self.likely).map(|(key, _)| key)
    }

    /// The solved positions with at least `stones` stones, each after the nodes that it took.
    fn solved_from(&self, stones: usize) -> impl Iterator<Item = (u64, Key)> {
        let is_deep =
            move |key: Key| key::decode(self.rules, key).is_some_and(|it| it.stones() >= stones);
        self.solved
            .iter()
            .filter(move |(key, _)| is_deep(**key))
            .map(|(&key, &(_, nodes))| (nodes, key))
    }

    fn deeper_still_wanted(&self) -> usize {
        self.deeper.saturating_sub(self.solved_from(self.depth() + 1).count())
    }

    fn pending_keys(&self) -> Vec<Key> {
        let unsolved: Vec<Key> = self.unsolved_of_deepest_ply().collect();
        if !unsolved.is_empty() {
            return unsolved;
        }
        let mut parents: Vec<(u64, Key)> = self.solved_from(self.depth()).collect();
        let is_far = |key| position(self.rules, key).stones() >= self.depth() + NEAR_PLIES;
        parents.sort_by_cached_key(|&(nodes, key)| (is_far(key), Reverse((nodes, key))));
        let wave: Vec<Key> = self
            .children(parents.into_iter().map(|(_, key)| key))
            .filter(|key| !self.solved.contains_key(key) && !is_trivial(self.rules, *key))
            .take(self.deeper_still_wanted().min(WAVE))
            .collect();
        if wave.is_empty() { self.unsolved_candidates().collect() } else { wave }
    }

    /// The unfinished positions one move after `parents`, each once.
    fn children(&self, parents: impl Iterator<Item = Key>) -> impl Iterator<Item = Key> {
        let (rules, mut seen) = (self.rules, FxHashSet::default());
        parents.flat_map(move |key| following(rules, key)).filter(move |&key| seen.insert(key))
    }
}

fn entry(position: &Position, score: i32, best: Cell) -> Option<Entry> {
    let (key, symmetry) = key::encode(position)?;
    Some(Entry { key, score, best: symmetry.cell(position.rules(), best) })
}

/// The entry of a position from the `entries` of all that follow it.
fn backed_up(position: &Position, entries: &FxHashMap<Key, Entry>) -> Entry {
    let score_of = |cell: Cell| match position.after(cell) {
        child if child.winner().is_some() => win_score(position.empty_cells() as i32, 1),
        child if child.is_over() => 0,
        child => -entries[&key::encode(&child).expect("it is within the plies").0].score,
    };
    let score = position.moves().map(score_of).max().expect("the game is not over");
    let best = most_natural(position, position.moves().filter(|&cell| score_of(cell) == score));
    best.and_then(|best| entry(position, score, best)).expect("some move has the best score")
}
