//! The proof of every move, with the best moves by estimate where a limit leaves it open.

use std::time::Duration;

use inarow_search::{Limits, Stop};

use super::analyzer::{ESTIMATES, improve, or_usual};
use super::values::{Candidate, Values};
use crate::player::{Allowance, Player, PlayerSpec, solver_share};
use crate::{Position, Query, Solution, Solver, Verdict};

/// Where a proof is seldom in reach, it takes turns with the estimates. Each is twice as long as the last.
const FIRST_TURN: Duration = Duration::from_millis(250);
/// What the estimates get where the proof was cancelled before their turn.
const AFTERTHOUGHT: Duration = Duration::from_millis(100);

/// Proves the result of every move, as [`Solver::analyze`] does. Where the outcome of a move stays
/// open, it also gives the [candidates](Values::candidates), for which it keeps a part of the limits.
///
/// # Panics
/// If the position belongs to another game than the solver.
pub fn every_move(
    solver: &Solver,
    position: &Position,
    query: &Query,
    mut progress: impl FnMut(&Solution, &[Candidate]),
) -> (Solution, Vec<Candidate>) {
    let is_open = !position.rules().gravity() && solver_share(position) == 0;
    let (allowance, mut values) = (Allowance::of(&query.limits), Values::unknown(position));
    let (mut player, mut turn) = (None, FIRST_TURN);
    loop {
        let mut limits = allowance.share(if is_open { 50 } else { 80 });
        let is_turn = is_open && limits.nodes.is_none() && limits.time.is_none_or(|it| it > turn);
        limits.time = if is_turn { Some(turn) } else { limits.time };
        let (part, known) = (query.clone().with_limits(limits), estimated(&values));
        let mut solution = solver.analyze_with_progress(position, &part, |it| progress(it, &known));
        allowance.spend(solution.nodes);
        values.learn(&solution.moves);
        let goes_on = is_turn && solution.stop == Some(Stop::Time);
        if solution.stop.is_some() && !values.is_proven() {
            let mut limits = match solution.stop {
                Some(Stop::Cancelled) => Limits::none().with_time(AFTERTHOUGHT),
                _ => or_usual(&allowance.share(100)),
            };
            limits.time = if goes_on { Some(turn) } else { limits.time };
            let player =
                player.get_or_insert_with(|| Player::with_solver(&PlayerSpec::BEST, solver, 0));
            let report = &mut |so_far: &Values| progress(&solution, &estimated(so_far));
            improve(solver, player, &mut values, ESTIMATES, &limits, report);
        }
        if !goes_on {
            if solution.stop.is_some() {
                complete(&mut solution, &values, query.weak);
            }
            (solution.nodes, solution.time) = (allowance.nodes() + values.nodes, allowance.time());
            return (solution, estimated(&values));
        }
        turn *= 2;
    }
}

fn estimated(values: &Values) -> Vec<Candidate> {
    let has_estimate = values.moves.iter().any(|(_, value)| value.estimate().is_some());
    if has_estimate { values.candidates() } else { Vec::new() }
}

/// Adds what was proven on the way to the `values`.
fn complete(solution: &mut Solution, values: &Values, is_weak: bool) {
    let asked = |verdict: Verdict| if is_weak { verdict.weak() } else { verdict };
    for ((_, verdict), (_, value)) in solution.moves.iter_mut().zip(&values.moves) {
        *verdict = verdict.and(asked(value.verdict()));
    }
    let verdict = solution.verdict.and(asked(values.value().verdict()));
    // A proven outcome comes with a move that achieves it.
    let best = values.best().filter(|(_, value)| value.verdict().guarantees_as_much_as(verdict));
    if verdict.outcome().is_none() {
        solution.verdict = verdict;
    } else if let Some((cell, _)) = best.filter(|_| verdict != solution.verdict) {
        (solution.verdict, solution.best) = (verdict, Some(cell));
        solution.line.clear();
    }
}
