//! Why a position is won, lost or drawn.
//!
//! A [`Reason`] is a claim that has been checked on the board: a threat, a fork, a run of
//! threats, a zugzwang, a pairing or a plan. Where none holds yet, best play is followed to the first
//! position that has one.
//!
//! ```
//! use inarow::explain::{Kind, reasons};
//! use inarow::{Limits, Query, Record, Rules, Solver, SolverOptions};
//!
//! let solver = Solver::new(Rules::CONNECT4, &SolverOptions::default())?;
//! let game = Record::parse(Rules::CONNECT4, "44553")?;
//! let verdict = solver.solve(game.position(), &Query::exact()).verdict;
//!
//! let reasons = reasons(&solver, &game, verdict, &Limits::none());
//! assert_eq!(reasons[0].kind(), Kind::Fork);
//! assert_eq!(reasons[0].to_string(), "x has threats on b1 and f1. One move cannot stop both.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explainer;
mod follow_up;
mod forcing;
mod immediate;
mod names;
mod oversight;
mod pairing;
mod parity;
mod plain;
mod plan;
mod plan_code;
mod planning;
mod reason;
#[cfg(test)]
mod tests;
mod threats;
mod unexplained;
mod waiting;
mod words;

use inarow_search::{Game, Limits};

use crate::player::Allowance;
use crate::{Query, Record, Solution, Solver, Verdict};
pub(crate) use explainer::Explainer;
pub(crate) use immediate::immediate_reasons;
pub(crate) use names::{plays, side_name};
pub use oversight::Oversight;
pub use parity::Parity;
pub use plan::{MarkKind, Plan, PlanError, Reply};
pub use reason::{Kind, Reason};
pub use threats::{Threat, threats};

/// The reasons for the `verdict` on the last position of `game`, the most telling first.
///
/// The search for them stops at `limits`, or within a few seconds if they limit neither time
/// nor nodes. A proven outcome always has a reason, if only [`Kind::Search`], unless the game
/// is over.
///
/// # Panics
/// If the game has other rules than the solver.
pub fn reasons(solver: &Solver, game: &Record, verdict: Verdict, limits: &Limits) -> Vec<Reason> {
    let last = game.moves().last().copied();
    Explainer::new(solver, game.position(), last, verdict, limits).of_position()
}

/// Solves the last position of `game`, and gives the [`reasons`] for what is proven.
/// The proof may take three quarters of the time and the nodes of the `query`.
///
/// # Panics
/// If the game has other rules than the solver.
pub fn explain(solver: &Solver, game: &Record, query: &Query) -> (Solution, Vec<Reason>) {
    let allowance = Allowance::of(&query.limits);
    let mut solution =
        solver.solve(game.position(), &query.clone().with_limits(allowance.share(75)));
    allowance.spend(solution.nodes);
    let reasons = reasons(solver, game, solution.verdict, &allowance.share(100));
    if solution.verdict.outcome().is_none()
        && let Some(win) = reasons.iter().find(|it| it.is_conclusive() && it.fact.is_win())
    {
        // The reason is a proof of its own.
        let wins = win.side == game.position().to_move();
        solution.verdict = if wins { Verdict::win_in(1) } else { Verdict::loss_in(2) }.weak();
        solution.best = win.first_move().or_else(|| game.position().moves().next());
    }
    (solution, reasons)
}
