//! The proof of one position.

use std::path::Path;

use inarow::parts::{Parts, Progress};
use inarow::review::every_move;
use inarow::{Cell, Position, Query, Solution, Verdict};
use serde::{Deserialize, Serialize};

use super::analysis::CandidateMove;
use crate::answers::{Proven, Spent, names};
use crate::asked::Asked;
use crate::options::{Takes, takes};
use crate::refusal::Refusal;
use crate::route::{Effort, Route};
use crate::usual::{self, Usual};

/// Proves who wins, in how many moves, and with which move.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolveRequest {
    /// Prove only win, draw or loss, which is quicker
    #[cfg_attr(feature = "clap", arg(long))]
    pub weak: bool,
    /// Also give the best play to the end of the game
    #[cfg_attr(feature = "clap", arg(long))]
    pub line: bool,
    /// Also prove the result of every move, as `inarow analyze` does
    #[cfg_attr(feature = "clap", arg(skip))]
    pub every_move: bool,
}

/// What the solver has proven about a position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solved {
    /// The result for the side to move.
    #[serde(flatten)]
    pub proven: Proven,
    /// A move that achieves it; null if the game is over or its outcome is not proven.
    pub best: Option<String>,
    /// Best play from here, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub line: Option<Vec<String>>,
    /// The cells that Renju forbids to x, if x is to move.
    pub forbidden: Vec<String>,
    /// What the proof took.
    #[serde(flatten)]
    pub spent: Spent,
    /// The result of each legal move, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub moves: Option<Vec<SolvedMove>>,
    /// With those, where an outcome stays open: the best five moves by estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub candidates: Option<Vec<CandidateMove>>,
    /// The same as facts, for a front end that puts them into words.
    #[serde(skip)]
    pub solution: Solution,
}

/// A move, and what is proven about it for its player, that move counted.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolvedMove {
    /// The move.
    pub r#move: String,
    /// Its result.
    #[serde(flatten)]
    pub proven: Proven,
}

impl Route for SolveRequest {
    type Answer = Solved;
    const TAKES: Takes = takes::ALL;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn answer(self, asked: &Asked, report: &mut dyn FnMut(Solved)) -> Result<Solved, Refusal> {
        let position = *asked.setup.record()?.position();
        let (query, solver) = (self.unlimited(asked)?, asked.solver(position.rules())?);
        if !self.every_move {
            let progress = |so_far: &Solution| report(Solved::new(&position, &query, so_far));
            let solution = solver.solve_with_progress(&position, &query, progress);
            return Ok(Solved::new(&position, &query, &solution));
        }
        let with_best = |solution: &Solution, best: &[_]| Solved {
            candidates: Some(CandidateMove::all(best, position.rules())),
            ..Solved::new(&position, &query, solution)
        };
        let (solution, best) =
            every_move(&solver, &position, &query, |so_far, best| report(with_best(so_far, best)));
        let of_move = |&(cell, verdict): &(Cell, Verdict)| SolvedMove {
            r#move: cell.move_name(position.rules()),
            proven: verdict.into(),
        };
        let moves = solution.moves.iter().map(of_move).collect();
        Ok(Solved { moves: Some(moves), ..with_best(&solution, &best) })
    }
}

impl SolveRequest {
    /// What it asks of a solver, for a front end that solves whole arrays of boards.
    ///
    /// # Errors
    /// If the time is impossible.
    pub fn unlimited(self, asked: &Asked) -> Result<Query, Refusal> {
        self.query(asked, usual::UNLIMITED)
    }

    pub(crate) fn query(self, asked: &Asked, usual: Usual) -> Result<Query, Refusal> {
        let mut query = Query::exact().with_limits(asked.limits_or(usual)?);
        (query.weak, query.line) = (self.weak, self.line);
        Ok(query)
    }

    /// The answer from a proof in parts, which is kept in a `journal`, and how far that has got.
    ///
    /// # Errors
    /// If the journal cannot be written, or belongs to another proof.
    pub fn answer_in_parts(
        self,
        asked: &Asked,
        journal: &Path,
        report: &mut dyn FnMut(&Parts),
    ) -> Result<(Solved, Progress), Refusal> {
        let position = *asked.setup.record()?.position();
        let (query, solver) = (self.unlimited(asked)?, asked.solver(position.rules())?);
        let mut parts = Parts::new(&position, self.weak).map_err(Refusal::of)?;
        parts.keep_in(journal, solver.method()).map_err(Refusal::of)?;
        let solution = parts.finish(&solver, &query.limits, report).map_err(Refusal::of)?;
        Ok((Solved::new(&position, &query, &solution), parts.progress()))
    }
}

impl Solved {
    /// The answer to `query` about `position`.
    pub fn new(position: &Position, query: &Query, solution: &Solution) -> Self {
        let rules = position.rules();
        Self {
            proven: solution.verdict.into(),
            best: solution.best.map(|cell| cell.move_name(rules)),
            line: query.line.then(|| names(rules, &solution.line)),
            forbidden: position.forbidden().map(|(cell, _)| cell.to_string()).collect(),
            spent: Spent::new(solution.nodes, solution.time, solution.stop),
            moves: None,
            candidates: None,
            solution: solution.clone(),
        }
    }
}
