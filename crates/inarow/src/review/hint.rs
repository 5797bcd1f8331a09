//! The move to play, and why.

use std::sync::Arc;

use inarow_search::Limits;

use super::Value;
use super::allowance::allowance_for;
use super::phrases::{best_predicate, caveat, subject};
use crate::explain::{Reason, Walk};
use crate::player::{Player, PlayerSpec};
use crate::words::{Say, Voice};
use crate::{Cell, Position, Solver};

/// The best move that was found. [`Say`] gives it with its value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// The position.
    pub position: Position,
    /// The move.
    pub cell: Cell,
    /// What it is worth.
    pub value: Value,
    /// Reasons about the position: a threat on the board, or what holds after the move.
    pub reasons: Vec<Reason>,
}

/// A hint within `limits`, or in a second if they limit neither time nor nodes; `None` if the game is over.
///
/// ```
/// use inarow::words::{Say, Voice};
/// use inarow::{Limits, Record, Rules, Solver, SolverOptions, review};
/// use std::sync::Arc;
///
/// let solver = Arc::new(Solver::new(Rules::TICTACTOE, &SolverOptions::default())?);
/// let game = Record::parse(Rules::TICTACTOE, "a1 b1 a2 b2")?;
/// let hint = review::hint(&solver, game.position(), &Limits::none().with_nodes(10_000)).unwrap();
/// assert_eq!(hint.say(Voice::default()), "a3 wins at once.");
/// assert_eq!(hint.reasons[0].to_string(), "x completes a line at once on a3.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If the position belongs to another game than the solver.
pub fn hint(solver: &Arc<Solver>, position: &Position, limits: &Limits) -> Option<Hint> {
    let allowance = allowance_for(limits);
    let mut player = Player::with_solver(&PlayerSpec::BEST, Arc::clone(solver), 0);
    let choice = player.choose(position, &allowance.share(75));
    allowance.spend(choice.nodes);
    let (cell, value) = (choice.best?, Value::scored(choice.verdict, choice.score));
    let walk = Walk::new(solver, position, None, choice.verdict, &allowance.share(100));
    Some(Hint { position: *position, cell, value, reasons: walk.of_best_move(cell) })
}

impl Say for Hint {
    fn say(&self, voice: Voice) -> String {
        let does = if self.value.is_proven() {
            best_predicate(self.value, voice)
        } else {
            voice.pick("looks best", "sieht am besten aus").to_owned() + caveat(false, voice)
        };
        format!("{} {does}.", subject(self.cell, self.position.rules(), voice))
    }
}
