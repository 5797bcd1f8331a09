//! Strategies: how a result is reached, written down so that anyone can check it.
//!
//! ```
//! use inarow::strategy::{Draft, prove};
//! use inarow::{Limits, Outcome, Position, Rules, Solver, SolverOptions};
//!
//! let solver = Solver::new(Rules::TICTACTOE, &SolverOptions::default())?;
//! let start = Position::new(Rules::TICTACTOE);
//! let certificate = prove(&solver, &start, &Limits::none(), &Draft::default()).unwrap();
//! assert_eq!((certificate.outcome, certificate.strategies.len()), (Outcome::Draw, 2));
//! # Ok::<(), inarow::SolverError>(())
//! ```

mod choice;
mod dropped;
pub(crate) mod plan;
#[cfg(test)]
mod tests;

use inarow_search::Budget;
use inarow_solver::certificate::Goal;
pub use inarow_solver::certificate::{Certificate, Draft, Step};

use crate::{Limits, Outcome, Position, Query, Solver, Stop};

/// The kind of the note that holds the outcome.
const OUTCOME: u64 = 0;
const OUTCOMES: [Outcome; 3] = [Outcome::Loss, Outcome::Draw, Outcome::Win];

/// The certificate for the outcome of `position`. It goes on from what `draft` has.
///
/// # Errors
/// The limit that came first.
///
/// # Panics
/// If the game is over, or is not the solver's.
pub fn prove(
    solver: &Solver,
    position: &Position,
    limits: &Limits,
    draft: &Draft,
) -> Result<Certificate, Stop> {
    assert!(!position.is_over(), "a finished game has no strategy");
    let budget = Budget::start(limits);
    let (outcome, mover) = (outcome(solver, position, &budget, draft)?, position.to_move());
    let mut strategies = Vec::new();
    for (side, unless) in [(mover, Outcome::Loss), (!mover, Outcome::Win)] {
        if outcome != unless {
            let goal = Goal { side, must_win: outcome != Outcome::Draw };
            let by_plans = || dropped::strategy(solver, position, goal, draft, &budget);
            let link = solver.strategy(position, goal, draft, &budget).unwrap_or_else(by_plans)?;
            strategies.push((side, link));
        }
    }
    Ok(draft.certificate(position, outcome, &strategies))
}

fn outcome(
    solver: &Solver,
    position: &Position,
    budget: &Budget,
    draft: &Draft,
) -> Result<Outcome, Stop> {
    let noted = draft.notes(OUTCOME).find_map(|note| OUTCOMES.get(*note.first()? as usize));
    if let Some(&outcome) = noted {
        return Ok(outcome);
    }
    let solution = solver.solve(position, &Query::weak().with_limits(budget.limits().clone()));
    let outcome = solution.verdict.outcome().ok_or(solution.stop.unwrap_or(Stop::Depth))?;
    draft.note(&[OUTCOME, (outcome as i64 + 1) as u64]);
    budget.spend(solution.nodes).map(|()| outcome)
}
