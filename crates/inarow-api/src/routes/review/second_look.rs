//! A longer look at the estimates of a review, which may take several requests.

use std::time::Duration;

use inarow::review::{Review, reconsider};
use inarow::search::Budget;
use inarow::{Limits, Record, Solver};

use crate::asked::Asked;

/// The time for each position at a second look.
const SECOND_LOOK: Duration = Duration::from_secs(4);
/// A mistake takes up to so many times as long as another move.
const OF_A_MISTAKE: u32 = 8;

pub(super) fn is_of(review: &Review, game: &Record) -> bool {
    let reviewed = review.moves.iter().map(|played| (played.position, played.cell));
    (review.total, &review.end) == (game.moves().len(), game.position())
        && reviewed.eq(game.steps().skip(review.total - review.moves.len()))
}

/// Reconsiders doubtful moves while the engine's time, less what is `spent`, is enough for a mistake.
pub(super) fn look_again(
    solver: &Solver,
    review: &mut Review,
    asked: &Asked,
    mut spent: Duration,
    report: &mut dyn FnMut(&Review),
) {
    let time = SECOND_LOOK.min(asked.engine.time() / (OF_A_MISTAKE * 3 / 2));
    let limits = Limits::none().with_time(time).with_cancel(asked.cancel);
    let last_start = asked.engine.time() - time * OF_A_MISTAKE;
    while review.doubtful() > 0 && spent <= last_start && !asked.cancel.is_cancelled() {
        report(review);
        let clock = Budget::start(&limits);
        reconsider(solver, review, &limits);
        spent += clock.elapsed();
    }
}
