//! Chooses the order of the null windows.
//!
//! A test costs more the further it has to look, and a search for a late win may overlook an
//! early one for a long time. So short wins of either side come first, and then the score that
//! the advisor expects. Without one it is the draw, and then a step more at a time: such a test
//! finds most of its proof in the table, and only the last fails.

use std::ops::RangeInclusive;

use super::advisor::Advisor;
use super::board::Board;
use super::node::Node;
use super::question::Question;
use crate::score::plies_to_end;

/// With more empty cells than this a draw is rarely provable, so every win counts as short.
const SOLVABLE_ROOM: i32 = 56;
/// How much longer the wins get from one test to the next, in moves of the winner. Longer steps
/// save a little on wins of 15 to 28 plies and cost more on longer games.
const STEP: i32 = 3;
/// With so few empty cells a needless test costs less than a forecast.
const UNADVISED_ROOM: i32 = 20;
/// How much likelier than a win a loss has to be, to be tested for first.
const LEAD_OF_A_LOSS: f32 = 0.05;

/// The target to test next in `node`, whose score is one of several that are `open`.
pub(super) fn next_target<const K: usize>(
    board: Board<u64, K>,
    node: Node<u64, K>,
    open: RangeInclusive<i32>,
    weak: bool,
) -> i32 {
    let (least, most) = open.into_inner();
    if let Some(target) = short_win(node.room, least, most) {
        return target;
    }
    let (first, last) = if weak { (least.max(-1) + 1, most.min(1)) } else { (least + 1, most) };
    match (node.room > UNADVISED_ROOM && first < last).then(|| Advisor::of(board)).flatten() {
        Some(mut advisor) => {
            guess(first, last, |target| advisor.forecast(board, &Question { node, target }).chance)
        }
        None => 1.clamp(least + 1, most),
    }
}

/// While either side may win, the next test for a win that fills at most a third of the `room`.
pub(super) fn short_win(room: i32, least: i32, most: i32) -> Option<i32> {
    let is_short = |score: i32| room > SOLVABLE_ROOM || plies_to_end(room, score) <= room / 3;
    let (win, loss) = ((most + 1 - STEP).max(1), (least + STEP - 1).min(-1));
    if least >= 0 || most <= 0 {
        None
    } else if most >= -least && is_short(win) {
        Some(win)
    } else {
        is_short(loss).then_some(loss + 1)
    }
}

/// Of the targets from `first` to `last`, the one that tests the boldest likely claim of the
/// likelier winner. The `chance` of a target is that the mover reaches it.
fn guess(first: i32, last: i32, mut chance: impl FnMut(i32) -> f32) -> i32 {
    if first > 0 || last > 0 && chance(1) + LEAD_OF_A_LOSS >= 1.0 - chance(0) {
        (first.max(1)..last).find(|target| chance(target + 1) <= 0.5).unwrap_or(last)
    } else {
        (first + 1..=last.min(0)).rfind(|target| chance(target - 1) >= 0.5).unwrap_or(first)
    }
}
