//! What the searches of one position may use together.

use std::time::Duration;

use inarow_search::{Budget, Limits, Stop};

use crate::Position;
use crate::player::{Allowance, solver_share};

/// What a position gets when the caller limits neither time nor nodes.
const USUAL_TIME: Duration = Duration::from_secs(1);

/// Starts the clock for one position.
pub(super) fn allowance_for(limits: &Limits) -> Allowance {
    let mut limits = limits.clone();
    limits.time = limits.time.or(limits.nodes.is_none().then_some(USUAL_TIME));
    Allowance::start(&limits, 0)
}

/// The limit of `allowance` that has been reached, if any.
pub(super) fn limit_reached(allowance: &Allowance) -> Option<Stop> {
    Budget::start(&allowance.share(100)).spend(0).err()
}

/// Whether the solver has a fair chance. Elsewhere the time is better spent on estimates,
/// which ask the solver only about the wins that their search sees.
pub(super) fn is_worth_solving(position: &Position) -> bool {
    solver_share(position) > 0
}
