//! A solver's work on parts.

use std::time::Duration;

use inarow_search::{Budget, Limits, Stop};

use super::finding::{Finding, Found, Part, names};
use super::{Method, Parts};
use crate::Position;
use crate::engine::{Bound, Witness};
use crate::error::PartsError;
use crate::runtime::job::Job;
use crate::{Query, Rules, Solution, Solver};

impl Solver {
    /// How it finds a proof, which a journal has to know.
    pub fn method(&self) -> Method {
        let has_strategy = self.takes_shipped && self.rules == Rules::GOMOKU;
        Method { order: self.order, book: self.book.is_some() || has_strategy }
    }

    /// The costliest results that its searches have found on their way since the last call. They
    /// spare the solvers of other parts much of their work.
    #[doc(hidden)]
    pub fn take_lemmas(&self) -> Vec<u8> {
        self.engine.take_lemmas()
    }

    /// Believes the `lemmas` of other solvers, unless those have another game or layout. From now on
    /// it keeps its own.
    #[doc(hidden)]
    pub fn add_lemmas(&self, lemmas: &[impl AsRef<[u8]>]) {
        self.engine.add_lemmas(&lemmas.iter().map(AsRef::as_ref).collect::<Vec<_>>());
    }

    /// Works on a part of the proof of `root`. After `part_time` it finds that it has to be split.
    ///
    /// # Errors
    /// The limit that came first. A depth is no limit here.
    ///
    /// # Panics
    /// If `root` belongs to another game than the solver, or the part to another root.
    #[doc(hidden)]
    pub fn solve_part(
        &self,
        root: &Position,
        part: &Part,
        part_time: Duration,
        limits: &Limits,
    ) -> Result<Finding, Stop> {
        assert_eq!(root.rules(), self.rules, "the position belongs to another game");
        let position = part.position(root).expect("the part belongs to the root");
        let time = limits.time.map_or(part_time, |time| time.min(part_time));
        let (budget, _seat) = (Budget::start(&limits.clone().with_time(time)), self.cores.seat());
        let job = Job::new(&budget, &self.cores, &self.nodes);
        let known = self.open(&position, &Query::exact()).scores().decide(&position, part.target);
        // The move of the root is an answer, and those below are only means.
        let witness = if part.moves.is_empty() { Witness::Fixed } else { Witness::Any };
        let test = || self.engine.test(&position, part.target, witness, &job);
        let found = match known.map_or_else(test, Ok) {
            Ok(Bound::AtLeast(score, best)) => Found::AtLeast(score, best.to_string()),
            Ok(Bound::AtMost(score)) => Found::AtMost(score),
            Err(Stop::Time) if time == part_time => {
                Found::Split(names(&self.engine.order(&position, part.target, witness)))
            }
            Err(stop) => return Err(stop),
        };
        let milliseconds = budget.elapsed().as_millis() as u64;
        Ok(Finding { part: part.clone(), found, nodes: budget.nodes(), milliseconds })
    }
}

impl Parts {
    /// Lets `solver` work on one part after another, and calls `progress` before each.
    ///
    /// # Errors
    /// If the journal cannot be written, or contradicts the solver.
    pub fn finish(
        &mut self,
        solver: &Solver,
        limits: &Limits,
        mut progress: impl FnMut(&Self),
    ) -> Result<Solution, PartsError> {
        self.limit(limits);
        while let Some(part) = self.wanted(1).pop() {
            progress(self);
            let before = solver.nodes();
            match solver.solve_part(&self.position, &part, self.part_time(), &self.left()) {
                Ok(finding) => self.record(&finding)?,
                Err(limit) => {
                    self.spend(solver.nodes() - before);
                    return Ok(Solution { stop: Some(limit), ..self.solution() });
                }
            }
        }
        Ok(self.solution())
    }
}
