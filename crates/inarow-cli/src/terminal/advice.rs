//! A hint, or why a position is what it is.

use std::time::Duration;

use inarow::explain::{Reason, explain};
use inarow::review::hint;
use inarow::words::Say;
use inarow::{Cell, Limits, Query, Record, Solver};
use inarow_api::ExplainRequest;

use crate::shell::{tell, voice};

#[derive(Clone, Default)]
pub(super) struct Advice {
    pub(super) headline: String,
    /// The move to play.
    pub(super) cell: Option<Cell>,
    pub(super) reasons: Vec<Reason>,
}

/// A way to advise on the last position of a game.
pub(super) type Adviser = fn(&Solver, &Record, &Limits) -> Advice;

impl Advice {
    /// "hint: 4 (wins in 9)", or "hint: h8 (an estimate)".
    pub(super) fn hint(solver: &Solver, game: &Record, limits: &Limits) -> Self {
        let Some(hint) = hint(solver, game.position(), limits) else { return Self::default() };
        let (cell, value) = (hint.best.cell(), hint.best.value());
        let id = if value.is_proven() { "hint-proven" } else { "hint-estimated" };
        let headline = tell!(id, name = cell.move_name(solver.rules()), value = value.say(voice()));
        Self { headline, cell: Some(cell), reasons: hint.reasons }
    }

    /// "x wins in 9", and why.
    pub(super) fn why(solver: &Solver, game: &Record, limits: &Limits) -> Self {
        let query = Query::exact().with_limits(or_within(limits, ExplainRequest::INTERACTIVE_TIME));
        let (solution, reasons) = explain(solver, game, &query);
        Self {
            headline: solution.verdict.sentence(game.position().to_move(), voice()),
            cell: None,
            reasons,
        }
    }
}

/// The `limits`, with the `usual` time if they limit neither time nor nodes.
pub(super) fn or_within(limits: &Limits, usual: Duration) -> Limits {
    let is_open = limits.time.is_none() && limits.nodes.is_none();
    if is_open { limits.clone().with_time(usual) } else { limits.clone() }
}
