//! A hint, or why a position is what it is.

use std::sync::Arc;
use std::time::Duration;

use inarow::explain::{Reason, explain};
use inarow::review::hint;
use inarow::{Cell, Limits, Query, Record, Solver};

/// The time to explain a position, unless a limit was given.
const EXPLAIN_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Default)]
pub(super) struct Advice {
    pub(super) headline: String,
    /// The move to play.
    pub(super) cell: Option<Cell>,
    pub(super) reasons: Vec<Reason>,
}

/// A way to advise on the last position of a game.
pub(super) type Adviser = fn(&Arc<Solver>, &Record, &Limits) -> Advice;

impl Advice {
    /// "hint: 4 (wins in 9)", or "hint: h8 (an estimate)".
    pub(super) fn hint(solver: &Arc<Solver>, game: &Record, limits: &Limits) -> Self {
        let Some(hint) = hint(solver, game.position(), limits) else { return Self::default() };
        let worth =
            if hint.value.is_proven() { hint.value.to_string() } else { "an estimate".into() };
        let headline = format!("hint: {} ({worth})", hint.cell.move_name(solver.rules()));
        Self { headline, cell: Some(hint.cell), reasons: hint.reasons }
    }

    /// "x wins in 9", and why.
    pub(super) fn why(solver: &Arc<Solver>, game: &Record, limits: &Limits) -> Self {
        let query = Query::exact().with_limits(or_within(limits, EXPLAIN_TIME));
        let (solution, reasons) = explain(solver, game, &query);
        Self { headline: solution.verdict.describe(game.position().to_move()), cell: None, reasons }
    }
}

/// The `limits`, with the `usual` time if they limit neither time nor nodes.
pub(crate) fn or_within(limits: &Limits, usual: Duration) -> Limits {
    let is_open = limits.time.is_none() && limits.nodes.is_none();
    if is_open { limits.clone().with_time(usual) } else { limits.clone() }
}
