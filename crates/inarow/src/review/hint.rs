//! The move to play, and why.

use inarow_search::Limits;

use super::analysis::Analysis;
use super::value::{RatedMove, Value};
use crate::explain::{Explainer, Reason};
use crate::{Position, Solver, Verdict};

/// The best move that was found. [`Say`](crate::words::Say) gives it with its value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// The position.
    pub position: Position,
    /// What the position is worth.
    pub value: Value,
    /// The move, and what it is worth.
    pub best: RatedMove,
    /// Reasons about the position: a threat on the board, or what holds after the move.
    pub reasons: Vec<Reason>,
}

/// A hint within `limits`, or in a second if they limit neither time nor nodes; `None` if the game is over.
///
/// ```
/// use inarow::words::{Say, Voice};
/// use inarow::{Limits, Record, Rules, Solver, SolverOptions, review};
///
/// let solver = Solver::new(Rules::TICTACTOE, &SolverOptions::default())?;
/// let game = Record::parse(Rules::TICTACTOE, "a1 b1 a2 b2")?;
/// let hint = review::hint(&solver, game.position(), &Limits::none().with_nodes(10_000)).unwrap();
/// assert_eq!(hint.say(Voice::default()), "a3 wins at once.");
/// assert_eq!(hint.reasons[0].to_string(), "x completes a line at once on a3.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If the position belongs to another game than the solver.
pub fn hint(solver: &Solver, position: &Position, limits: &Limits) -> Option<Hint> {
    let mut analysis = Analysis::new(solver, limits);
    let allowance = analysis.allowance();
    let chosen = analysis.choose(position, &allowance, 75, Verdict::UNKNOWN);
    let (value, best) = (chosen.value, chosen.best?);
    let achieved = best.value().verdict();
    let verdict =
        if achieved.outcome() == value.verdict().outcome() { achieved } else { Verdict::UNKNOWN };
    let left = allowance.share(100);
    let reasons = Explainer::new(solver, position, None, verdict, &left).of_best_move(best.cell());
    Some(Hint { position: *position, value, best, reasons })
}
