//! Judges a move in a puzzle, and defends against it.

use std::sync::Arc;

use inarow_search::{Game, Limits, Outcome};
use serde::Serialize;

use super::error::PuzzleError;
use super::solution::{Examiner, wins_within};
use crate::explain::{Reason, Walk, side_name};
use crate::player::{Allowance, Player, PlayerSpec};
use crate::review::{Value, predicate, subject};
use crate::words::{Say, Voice};
use crate::{Cell, Position, Solver, Verdict};

/// The solver's nodes where the caller limits neither time nor nodes.
const USUAL_NODES: u64 = 20_000_000;
/// The nodes for the best answer to a wrong try, with dropped and with placed stones.
const REFUTATION_NODES: (u64, u64) = (2_000_000, 50_000);

/// What has come of a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PuzzleProgress"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Progress {
    /// It wins in time. The reply is the longest defence.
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
    pub progress: Progress,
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
    solver: &Arc<Solver>,
    position: &Position,
    plies: usize,
    tried: Option<Cell>,
    limits: &Limits,
) -> Result<Attempt, PuzzleError> {
    tried.iter().try_for_each(|&cell| position.check(cell))?;
    let examiner = Examiner { solver, allowance: Allowance::start(limits, USUAL_NODES) };
    let within = plies.min(position.empty_cells());
    let solution = examiner.solve(position, within);
    let is_won = wins_within(solution.verdict, within).ok_or(PuzzleError::Unproven)?;
    let best = solution.best.filter(|_| is_won).ok_or(PuzzleError::NoWin { plies })?;
    let (position, verdict, reasons) = (*position, solution.verdict, Vec::new());
    let shown = Attempt {
        progress: Progress::Shown,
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
            Ok(Attempt { progress: Progress::Solved, plies: 0, ..judged })
        }
        true => {
            let plies = verdict.plies().unwrap_or(within) - 2;
            Ok(Attempt { progress: Progress::Right, plies, ..judged })
        }
        false => judged.refuted(solver, &examiner, within),
    }
}

impl Attempt {
    /// Finds the answer to a wrong try: the best one, if it is proven to leave no win in time.
    fn refuted(
        self,
        solver: &Arc<Solver>,
        examiner: &Examiner,
        plies: usize,
    ) -> Result<Self, PuzzleError> {
        let next = self.position.after(self.cell);
        let nodes = if next.rules().gravity() { REFUTATION_NODES.0 } else { REFUTATION_NODES.1 };
        let limits = || examiner.allowance.share_up_to(50, nodes);
        let mut player = Player::with_solver(&PlayerSpec::BEST, Arc::clone(solver), 0);
        let choice = player.choose(&next, &limits());
        let refutes = |&reply: &Cell| {
            let left = plies.saturating_sub(2);
            wins_within(examiner.solve(&next.after(reply), left).verdict, left) == Some(false)
        };
        let mut reasons =
            Walk::new(solver, &next, Some(self.cell), choice.verdict, &limits()).of_mistake();
        let told =
            reasons.iter().filter(|it| it.side == next.to_move()).find_map(Reason::first_move);
        let reply = told.into_iter().chain(choice.best).chain(next.moves()).find(refutes);
        if reply.is_none() && !next.is_over() {
            return Err(PuzzleError::Unproven);
        }
        // Why the try still wins later is beside the point, and so is another answer.
        reasons.retain(|it| it.side == next.to_move() && (told.is_none() || told == reply));
        let verdict = choice.verdict.for_previous_move();
        Ok(Self { progress: Progress::Wrong, reply, reasons, verdict, ..self })
    }

    fn refutation(&self, voice: Voice) -> String {
        let (rules, plies) = (self.position.rules(), self.plies);
        let does = predicate(Value::from(self.verdict), voice);
        let fails =
            match self.verdict.outcome() {
                None => voice
                    .pick(format!("does not win in {plies}"), format!("gewinnt nicht in {plies}")),
                Some(Outcome::Win) => voice
                    .pick(format!("{does}, not in {plies}"), format!("{does}, nicht in {plies}")),
                Some(_) => does,
            };
        let other = side_name(!self.position.to_move(), voice);
        let answers = voice.pick("answers", "antwortet");
        let answer =
            self.reply.map(|cell| format!(": {other} {answers} {}", cell.move_name(rules)));
        fails + &answer.unwrap_or_default()
    }
}

impl Say for Attempt {
    fn say(&self, voice: Voice) -> String {
        let (rules, plies) = (self.position.rules(), self.plies);
        let name = subject(self.cell, rules, voice);
        let other = side_name(!self.position.to_move(), voice);
        let reply = self.reply.map(|cell| cell.move_name(rules)).unwrap_or_default();
        match self.progress {
            Progress::Solved => voice.pick("Solved!", "Gelöst!").to_owned(),
            Progress::Right => voice.pick(
                format!("Right. {other} answers {reply}. Now win in {plies}."),
                format!("Richtig. {other} antwortet {reply}. Gewinne jetzt in {plies}."),
            ),
            Progress::Wrong => format!("{name} {}.", self.refutation(voice)),
            Progress::Shown => format!("{name} {}.", predicate(self.verdict.into(), voice)),
        }
    }
}
