//! One hard proof as many small ones, which can be kept in a file or shared among machines.
//!
//! A [`Part`] is one null-window test of a position some moves from the root. A solver works on
//! it for a while. If that is not enough, the part is split into one for each move.
//!
//! ```
//! use inarow_core::{Position, Rules, Verdict};
//! use inarow_search::Limits;
//! use inarow_solver::parts::Parts;
//! use inarow_solver::{Solver, SolverOptions};
//!
//! let position = Position::new(Rules::TICTACTOE);
//! let solver = Solver::new(Rules::TICTACTOE, &SolverOptions::default())?;
//! let mut parts = Parts::new(&position, false)?;
//! while let Some(part) = parts.wanted(1).pop() {
//!     let finding = solver.solve_part(&position, &part, parts.part_time(), &Limits::none());
//!     parts.record(&finding.expect("there is no limit"))?;
//! }
//! assert_eq!(parts.solution().verdict, Verdict::DRAW);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod finding;
mod journal;
#[cfg(test)]
mod tests;
mod tree;
mod work;

use std::path::Path;
use std::time::Duration;

use inarow_search::{Budget, Limits, Stop};

use super::proof::Proof;
use super::{Query, Solution, Solver, SolverOptions};
use crate::Position;
pub use crate::error::PartsError;
pub use crate::journal::Method;
pub use finding::{Finding, Part};
use journal::Journal;
use tree::Tree;

/// The longest that a solver works on one part, and so the most that a kill loses.
pub const PART_TIME: Duration = Duration::from_secs(30);
const FIRST_PART_TIME: Duration = Duration::from_millis(50);

/// A proof in parts: what has been found, and what is still wanted.
pub struct Parts {
    position: Position,
    proof: Proof,
    /// Chooses the tests of the root, and never searches.
    guide: Solver,
    /// The tests of the root that have been split. They go on, though another release might aim elsewhere.
    begun: Vec<i32>,
    tree: Tree,
    journal: Option<Journal>,
    done: usize,
    /// The time that all findings took, those from the journal too.
    worked: Duration,
    /// The cost since this was made or got its limits.
    spent: Budget,
}

/// How far a proof in parts has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The parts that are proven.
    pub done: usize,
    /// The parts that are wanted now. Each may yet be split.
    pub open: usize,
    /// A guess at how much of the root's present test is done, from 0 to 1.
    /// It takes all moves to be equally hard, though the hardest mostly come first.
    pub share: f64,
}

impl Parts {
    /// The proof of `position`, or with `weak` only of its outcome.
    ///
    /// # Errors
    /// If there is no memory.
    pub fn new(position: &Position, weak: bool) -> Result<Self, PartsError> {
        let options = SolverOptions::default().with_threads(1).with_memory(64 << 10).without_book();
        Ok(Self {
            position: *position,
            proof: Proof::new(position, &Query { weak, ..Query::default() }),
            guide: Solver::new(position.rules(), &options).map_err(PartsError::Solver)?,
            begun: Vec::new(),
            tree: Tree::default(),
            journal: None,
            done: 0,
            worked: Duration::ZERO,
            spent: Budget::start(&Limits::none()),
        })
    }

    /// Takes in the findings of the journal at `path`, if it exists, and adds all later ones to it.
    ///
    /// # Errors
    /// If the file cannot be written, is in use, or is not a journal of this position and `method`.
    pub fn keep_in(&mut self, path: &Path, method: Method) -> Result<(), PartsError> {
        let (journal, findings) = Journal::open(path, &self.position, method)?;
        findings.iter().try_for_each(|finding| self.learn(finding))?;
        self.journal = Some(journal);
        self.advance();
        Ok(())
    }

    /// Limits the work from now on. A depth rules out the tests that look further.
    pub fn limit(&mut self, limits: &Limits) {
        self.spent = Budget::start(limits);
        self.proof.limit_depth(limits.depth);
        self.advance();
    }

    /// What is left of the time and the nodes.
    pub fn left(&self) -> Limits {
        let mut left = self.spent.part(u64::MAX);
        left.nodes = left.nodes.filter(|_| self.spent.limits().nodes.is_some());
        left
    }

    /// Counts the `nodes` of work on a part that a limit has ended without a finding.
    pub fn spend(&mut self, nodes: u64) {
        // `wanted` finds out for itself that nothing is left.
        let _ = self.spent.spend(nodes);
    }

    /// At most `most` open parts, the most needed first; none once the proof is finished or a
    /// limit is reached.
    pub fn wanted(&self, most: usize) -> Vec<Part> {
        if self.stop().is_some() { Vec::new() } else { self.open(most) }
    }

    fn stop(&self) -> Option<Stop> {
        let limit = self.spent.spend(0).err().or(self.target().is_none().then_some(Stop::Depth));
        limit.filter(|_| !self.proof.is_finished())
    }

    fn open(&self, most: usize) -> Vec<Part> {
        self.target().map_or(Vec::new(), |target| self.tree.open(&self.position, target, most))
    }

    /// How long to work on a part. It grows with the proof, so a kill loses little of a short one too.
    pub fn part_time(&self) -> Duration {
        self.part_time_among(1)
    }

    /// The same where so many `solvers` work at a time.
    pub fn part_time_among(&self, solvers: u32) -> Duration {
        (self.worked / 16 / solvers.max(1)).clamp(FIRST_PART_TIME, PART_TIME)
    }

    /// Takes in a finding, whether or not it is still wanted.
    ///
    /// # Errors
    /// If it does not fit this position, or the journal cannot be written.
    pub fn record(&mut self, finding: &Finding) -> Result<(), PartsError> {
        self.learn(finding)?;
        self.spend(finding.nodes);
        self.advance();
        self.journal.as_mut().map_or(Ok(()), |journal| journal.append(finding))
    }

    /// What is proven so far. Its nodes and time leave out the work that came from the journal.
    pub fn solution(&self) -> Solution {
        Solution { stop: self.stop(), ..self.proof.solution(&self.spent) }
    }

    /// How far the proof has got.
    pub fn progress(&self) -> Progress {
        let share = self.target().map_or(1.0, |target| self.tree.share(&self.position, target));
        Progress { done: self.done, open: self.open(usize::MAX).len(), share }
    }

    fn learn(&mut self, finding: &Finding) -> Result<(), PartsError> {
        self.tree.learn(&self.position, finding)?;
        if finding.part.moves.is_empty() && !finding.is_proof() {
            self.begun.push(finding.part.target);
        }
        self.done += usize::from(finding.is_proof());
        self.worked = self.worked.saturating_add(Duration::from_millis(finding.milliseconds));
        Ok(())
    }

    fn target(&self) -> Option<i32> {
        self.proof.next_target(&*self.guide.engine, &self.begun)
    }

    /// Passes on to the proof each test of the root that the findings decide.
    fn advance(&mut self) {
        while let Some(bound) = self.target().and_then(|at| self.tree.decide(&self.position, at)) {
            self.proof.learn(bound);
        }
    }
}
