//! Judges a move in a puzzle, and defends against it.

use inarow_search::{Game, Limits};
use serde::Serialize;

use super::error::PuzzleError;
use super::solution::{Examiner, wins_within};
use crate::explain::{Explainer, Reason, side_name};
use crate::player::Allowance;
use crate::review::{Analysis, RatedMove, predicate, subject};
use crate::words::{Say, Voice, say};
use crate::{Cell, Position, Solver, Verdict};

/// The solver's nodes where the caller limits neither time nor nodes.
const USUAL_NODES: u64 = 20_000_000;
/// The nodes for the best answer to a wrong try, with dropped and with placed stones.
const REFUTATION_NODES: (u64, u64) = (2_000_000, 50_000);

/// What has come of a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PuzzleProgress"))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ruling {
    /// It wins in time. The reply is the longest defence that is proven.
    Right,
    /// It has won the game.
    Solved,
    /// It does not win in time. The reply refutes it.
    Wrong,
    /// Nothing was tried. The reply is the solution.
    Shown,
}

/// The answer to a try. [`Say`] gives it in a sentence, without the reasons.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// What has come of it.
    pub progress: Ruling,
    /// The next move, unless the game is over.
    pub reply: Option<Cell>,
    /// The plies that are left after a right try and its reply; else those that were asked for.
    pub plies: usize,
    /// Reasons about the position after a wrong try, or about the win that is shown.
    pub reasons: Vec<Reason>,
    position: Position,
    /// The move that was tried or is shown, and what is proven about it.
    cell: Cell,
    verdict: Verdict,
}

/// Judges the move that is `tried` in a `position` that is to be won within `plies`.
/// Every move that wins in time is right. Without a try it shows the solution.
///
/// # Errors
/// If the try is illegal, the position has no such win, or the `limits` are reached too soon.
///
/// # Panics
/// If the position belongs to another game than the solver.
pub fn attempt(
    solver: &Solver,
    position: &Position,
    plies: usize,
    tried: Option<Cell>,
    limits: &Limits,
) -> Result<Attempt, PuzzleError> {
    tried.iter().try_for_each(|&cell| position.check(cell)).map_err(PuzzleError::Move)?;
    let examiner = Examiner { solver, allowance: Allowance::start(limits, USUAL_NODES) };
    let within = plies.min(position.empty_cells());
    let solution = examiner.solve(position, within);
    let is_won = wins_within(solution.verdict, within).ok_or(PuzzleError::Unproven)?;
    let best = solution.best.filter(|_| is_won).ok_or(PuzzleError::NoWin { plies })?;
    let (position, verdict, reasons) = (*position, solution.verdict, Vec::new());
    let shown = Attempt {
        progress: Ruling::Shown,
        reply: Some(best),
        plies,
        reasons,
        position,
        cell: best,
        verdict,
    };
    let Some(cell) = tried else {
        let reasons = examiner.reasons(&position, best, verdict.plies().unwrap_or(within));
        return Ok(Attempt { reasons, ..shown });
    };
    let defence = examiner.solve(&position.after(cell), within - 1);
    let verdict = defence.verdict.for_previous_move();
    let judged = Attempt { cell, verdict, reply: defence.best, ..shown };
    match wins_within(verdict, within).ok_or(PuzzleError::Unproven)? {
        true if defence.best.is_none() => {
            Ok(Attempt { progress: Ruling::Solved, plies: 0, ..judged })
        }
        true => {
            let plies = verdict.plies().unwrap_or(within) - 2;
            Ok(Attempt { progress: Ruling::Right, plies, ..judged })
        }
        false => judged.refuted(&examiner, within),
    }
}

impl Attempt {
    /// Finds the answer to a wrong try: the best one, if it is proven to leave no win in time.
    fn refuted(self, examiner: &Examiner, plies: usize) -> Result<Self, PuzzleError> {
        let (solver, next) = (examiner.solver, self.position.after(self.cell));
        let nodes = if next.rules().gravity() { REFUTATION_NODES.0 } else { REFUTATION_NODES.1 };
        let limits = || examiner.allowance.share_up_to(50, nodes);
        let mut analysis = Analysis::new(solver, &limits());
        let answer = analysis.choose(&next, &analysis.allowance(), 100, Verdict::UNKNOWN);
        let (verdict, best) = (answer.value.verdict(), answer.best);
        let refutes = |&reply: &Cell| {
            let left = plies.saturating_sub(2);
            wins_within(examiner.solve(&next.after(reply), left).verdict, left) == Some(false)
        };
        let mut reasons = Explainer::new(solver, &next, Some(self.cell), verdict, &limits())
            .about_length(true)
            .of_side(next.to_move());
        // Why the try still wins later is beside the point, and so is another answer.
        reasons.retain(|it| it.side == next.to_move());
        let told = reasons.iter().filter(|it| it.is_conclusive()).find_map(Reason::first_move);
        let reply =
            told.into_iter().chain(best.map(RatedMove::cell)).chain(next.moves()).find(refutes);
        if reply.is_none() && !next.is_over() {
            return Err(PuzzleError::Unproven);
        }
        reasons.retain(|_| told.is_none() || told == reply);
        // The sentence names the outcome beside the reply, so that has to achieve it.
        let achieves = |best: RatedMove| {
            Some(best.cell()) == reply && best.value().verdict().outcome() == verdict.outcome()
        };
        let verdict =
            if reply == told || best.is_some_and(achieves) { verdict } else { Verdict::UNKNOWN };
        let verdict = verdict.for_previous_move();
        Ok(Self { progress: Ruling::Wrong, reply, reasons, verdict, ..self })
    }
}

impl Say for Attempt {
    fn say(&self, voice: Voice) -> String {
        let (rules, plies) = (self.position.rules(), self.plies);
        say!(
            voice,
            format!("puzzle-{}", self.progress),
            subject = subject(self.cell, rules, voice),
            does = predicate(self.verdict.into(), voice),
            outcome = self.verdict.outcome().map_or("unknown".to_owned(), |it| it.to_string()),
            other = side_name(!self.position.to_move(), voice),
            reply = self.reply.map_or("none".to_owned(), |cell| cell.move_name(rules)),
            plies,
        )
    }
}
