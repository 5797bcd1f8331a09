//! A classic search chosen at run time, with a built-in evaluation or the caller's own.

use std::borrow::Borrow;
use std::cell::OnceCell;

use inarow_search::numbers::{Numbers, NumbersError};
use inarow_search::trace::{Labelled, Trace};
use inarow_search::{Evaluate, Keyed, Limits, Report, Score, Search, Tuning};

use super::{Algorithm, Evaluation, Scoring, Weights};
use crate::{Cell, Game, Outcome, Position};

/// An algorithm with its evaluation, scoring and resources.
///
/// ```
/// use inarow::classic::Searcher;
/// use inarow::{Cell, Limits, Position, Rules};
///
/// let holds_centre = |position: &Position| match position.at(Cell::new(1, 1)) {
///     Some(side) => if side == position.to_move() { 1 } else { -1 },
///     None => 0,
/// };
/// let searcher = Searcher { own: Some(&holds_centre), ..Searcher::default() };
/// let report = searcher.search(&Position::new(Rules::TICTACTOE), &Limits::none().with_depth(2));
/// assert_eq!(report.best, Some(Cell::new(1, 1)));
/// ```
#[derive(Clone, Copy)]
pub struct Searcher<'a> {
    /// The search.
    pub algorithm: Algorithm,
    /// How positions at the depth limit are scored.
    pub evaluation: Evaluation,
    /// The points for the terms of that evaluation.
    pub weights: Weights,
    /// The caller's evaluation, in place of those two. One that scores mirror images
    /// differently has to [say so](Evaluate::is_symmetric).
    pub own: Option<&'a dyn Evaluate<Position>>,
    /// How the end of a game is scored.
    pub scoring: Scoring,
    /// The settings that only some algorithms have.
    pub tuning: Tuning,
    /// The first nodes of a search that its trace keeps, beside those nearest the root.
    pub opening: usize,
    /// The most bytes that a table may grow to.
    pub memory: usize,
    /// The legal moves at the root in the order to try them; empty for reading order.
    /// Of equal moves a search keeps the first. A trace is always in reading order.
    pub root_order: &'a [Cell],
}

impl Default for Searcher<'_> {
    fn default() -> Self {
        Self::new(Algorithm::default())
    }
}

impl Searcher<'_> {
    /// `algorithm` with `checkpoints`, distance scoring, its default tuning and at most 64 MiB.
    pub fn new(algorithm: Algorithm) -> Self {
        let (evaluation, weights, own, scoring, root_order) = Default::default();
        Self {
            algorithm,
            evaluation,
            weights,
            own,
            scoring,
            tuning: Tuning::DEFAULT,
            opening: 0,
            memory: 64 << 20,
            root_order,
        }
    }

    /// The name of its evaluation, which is `own` for the caller's.
    pub fn evaluation_name(&self) -> &'static str {
        self.own.map_or(self.evaluation.name(), |_| "own")
    }

    /// Runs the algorithm once, however little of it fits into `limits`.
    pub fn run(&self, position: &Position, limits: &Limits) -> Report<Cell> {
        let game = Ordered { position: *position, root_order: self.root_order };
        self.prepared(Scorer(self), limits).run(self.algorithm, &game)
    }

    /// Runs it once, and records at most the `max_nodes` nearest the root.
    pub fn trace(&self, position: &Position, limits: &Limits, max_nodes: usize) -> Trace<Position> {
        let search = self.prepared(Scorer(self), limits);
        let mut trace = search
            .trace_with_opening(max_nodes, self.opening, |it| it.run(self.algorithm, position));
        trace.evaluation = self.algorithm.takes("eval").then(|| self.evaluation_name().to_owned());
        trace
    }

    /// The same on a tree of numbers, where evaluation and scoring play no part.
    ///
    /// # Errors
    /// If the algorithm does not suit the tree, or reads a leaf whose value is not given.
    pub fn trace_numbers(
        &self,
        tree: &Numbers,
        limits: &Limits,
        max_nodes: usize,
    ) -> Result<Trace<Numbers>, NumbersError> {
        tree.suits(self.algorithm)?;
        let letter = OnceCell::new();
        let search = self.prepared(FirstLetter(&letter), limits).with_scoring(Scoring::Distance);
        let trace =
            search.trace_with_opening(max_nodes, self.opening, |it| it.run(self.algorithm, tree));
        letter.into_inner().map_or(Ok(trace), |name| Err(NumbersError::Unknown(name)))
    }

    fn prepared<E>(&self, evaluation: E, limits: &Limits) -> Search<E> {
        let search = Search::new(evaluation).with_scoring(self.scoring).with_tuning(self.tuning);
        search.with_limits(limits.clone()).with_memory(self.memory)
    }
}

/// Notes the first letter that a search reads in place of a number, and stops the search.
struct FirstLetter<'a>(&'a OnceCell<String>);

impl Evaluate<Numbers> for FirstLetter<'_> {
    fn evaluate(&self, node: &Numbers) -> i32 {
        if node.is_unknown() {
            self.0.get_or_init(|| node.label());
        }
        0
    }

    fn has_failed(&self) -> bool {
        self.0.get().is_some()
    }
}

/// A searcher's evaluation.
struct Scorer<'a>(&'a Searcher<'a>);

impl<G: Borrow<Position>> Evaluate<G> for Scorer<'_> {
    fn evaluate(&self, game: &G) -> i32 {
        self.0.evaluation.score(&self.0.weights, game.borrow())
    }

    fn estimate(&self, game: &G) -> Score {
        let built_in = || Score::estimate(self.evaluate(game));
        self.0.own.map_or_else(built_in, |own| own.estimate(game.borrow()))
    }

    fn is_whole(&self) -> bool {
        self.0.own.is_none_or(Evaluate::is_whole)
    }

    fn is_symmetric(&self) -> bool {
        self.0.own.is_none_or(Evaluate::is_symmetric)
    }

    fn has_failed(&self) -> bool {
        self.0.own.is_some_and(Evaluate::has_failed)
    }
}

/// A position whose own moves may come in a given order.
#[derive(Clone)]
struct Ordered<'a> {
    position: Position,
    root_order: &'a [Cell],
}

impl Borrow<Position> for Ordered<'_> {
    fn borrow(&self) -> &Position {
        &self.position
    }
}

impl Game for Ordered<'_> {
    type Move = Cell;

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn moves(&self) -> impl Iterator<Item = Cell> {
        let usual = self.position.moves().take_while(|_| self.root_order.is_empty());
        self.root_order.iter().copied().chain(usual)
    }

    fn play(&mut self, cell: Cell) {
        Game::play(&mut self.position, cell);
        self.root_order = &[];
    }
}

impl Keyed for Ordered<'_> {
    type Key = <Position as Keyed>::Key;

    fn key(&self) -> Self::Key {
        self.position.key()
    }

    fn oriented_key(&self) -> Self::Key {
        self.position.oriented_key()
    }
}
