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
mod sharing;
#[cfg(test)]
mod tests;

use std::path::Path;

use inarow_search::Budget;
pub use inarow_solver::Opening;
pub use inarow_solver::certificate::{Certificate, Draft, Step};
use inarow_solver::certificate::{Goal, Guide, Order, Start};
#[doc(hidden)]
pub use inarow_solver::load_strategy as load;
use inarow_solver::parts::Parts;

use crate::player::guide::ProofGuide;
use crate::{Limits, Outcome, Position, Query, Solver, Stop};

/// The kind of the note that holds the outcome.
const OUTCOME: u64 = 0;
/// What the solver gets to tell the outcome before the player guesses it.
const NODES_BEFORE_A_GUIDE: u64 = 20_000;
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
    if let Some(certificate) = solver.shipped_certificate(position) {
        return Ok(certificate);
    }
    if let Some(certificate) = guided(solver, position, &budget, draft)? {
        return Ok(certificate);
    }
    let (outcome, mover) = (outcome(solver, position, &budget, draft)?, position.to_move());
    let mut strategies = Vec::new();
    for (side, unless) in [(mover, Outcome::Loss), (!mover, Outcome::Win)] {
        if outcome != unless {
            let goal = Goal { side, must_win: outcome != Outcome::Draw };
            strategies.push(if position.rules().gravity() {
                let link = dropped::strategy(solver, position, goal, draft, &budget)?;
                Start { side, link, within: None }
            } else {
                let start =
                    solver.strategy(position, Order { goal, draft, guides: None }, &budget)?;
                start.expect("the solver has proven it")
            });
        }
    }
    Ok(draft.certificate(position, outcome, &strategies))
}

/// The certificate of a win that the player leads to, in the games that it is strong at.
fn guided(
    solver: &Solver,
    position: &Position,
    budget: &Budget,
    draft: &Draft,
) -> Result<Option<Certificate>, Stop> {
    if !ProofGuide::knows(position.rules()) {
        return Ok(None);
    }
    let solution =
        solver.solve(position, &Query::weak().with_limits(budget.part(NODES_BEFORE_A_GUIDE)));
    budget.spend(solution.nodes)?;
    let side = match solution.verdict.outcome() {
        Some(Outcome::Win) => position.to_move(),
        Some(Outcome::Loss) => !position.to_move(),
        Some(Outcome::Draw) => return Ok(None),
        None => ProofGuide::new(budget).favourite(position),
    };
    let guide = || -> Box<dyn Guide> { Box::new(ProofGuide::new(budget)) };
    let order = Order { goal: Goal { side, must_win: true }, draft, guides: Some(&guide) };
    let outcome = if side == position.to_move() { Outcome::Win } else { Outcome::Loss };
    let start = solver.strategy(position, order, budget)?;
    Ok(start.map(|start| draft.certificate(position, outcome, &[start])))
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
    let (limits, journal) = (budget.part(u64::MAX), draft.journal_of_outcome());
    let in_parts = |path: &Path| {
        let mut parts = Parts::new(position, true)?;
        parts.keep_in(path, solver.method())?;
        parts.finish(solver, &limits, |_| {})
    };
    let kept = journal.as_deref().and_then(|path| Some((in_parts(path).ok()?, path)));
    let (solution, journal) = match kept {
        Some((solution, path)) => (solution, Some(path)),
        None => (solver.solve(position, &Query::weak().with_limits(limits.clone())), None),
    };
    let outcome = solution.verdict.outcome().ok_or(solution.stop.unwrap_or(Stop::Depth))?;
    draft.note(&[OUTCOME, (outcome as i64 + 1) as u64]);
    // One that stays behind does no harm.
    let _ = journal.map(std::fs::remove_file);
    budget.spend(solution.nodes).map(|()| outcome)
}
