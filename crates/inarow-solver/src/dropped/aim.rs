//! Chooses the order of the null windows.

use std::ops::RangeInclusive;

use super::advisor::Advisor;
use super::board::Board;
use super::node::Node;
use super::question::Question;
use crate::score::plies_to_end;

/// Wins up to this many plies long are looked for before the draw is.
const SHORT_PLIES: i32 = 22;
/// The same where the distance is not wanted.
const SHORT_PLIES_IF_WEAK: i32 = 16;
/// With more empty cells than this a draw is rarely provable, so every win counts as short.
const SOLVABLE_ROOM: i32 = 56;
/// How much longer the wins get from one test to the next, in moves of the winner. Longer steps
/// save a little on wins of 15 to 28 plies and cost more on longer games.
const STEP: i32 = 3;
/// With so few empty cells a needless test costs less than a forecast.
const UNADVISED_ROOM: i32 = 20;
/// How much likelier than a win a loss has to be, to be tested for first.
const LEAD_OF_A_LOSS: f32 = 0.05;

/// The target to test next in a position with `room` empty cells.
///
/// A test costs more the further it has to look, and a search for a late win may
/// overlook an early one for a long time. So short wins of either side come first.
/// Then comes the draw. Once a side is known not to lose, each test asks one step
/// more of it: that finds most of its proof in the table, and only the last fails.
/// Even a perfect first guess would save only a tenth on hard positions.
pub(super) fn next_target(room: i32, open: RangeInclusive<i32>, weak: bool) -> i32 {
    let (least, most) = open.into_inner();
    if least >= 0 {
        return least + 1;
    }
    if most <= 0 {
        return most;
    }
    let short = if weak { SHORT_PLIES_IF_WEAK } else { SHORT_PLIES };
    let is_short = |score: i32| room > SOLVABLE_ROOM || plies_to_end(room, score) <= short;
    let (win, loss) = ((most + 1 - STEP).max(1), (least + STEP - 1).min(-1));
    if most >= -least && is_short(win) {
        win
    } else if is_short(loss) {
        loss + 1
    } else {
        1
    }
}

/// Whether to test for a loss before a win. One test settles an outcome if it is the right one.
pub(super) fn expects_a_loss<const K: usize>(board: Board<u64, K>, node: Node<u64, K>) -> bool {
    let advisor = (node.room > UNADVISED_ROOM).then(|| Advisor::of(board)).flatten();
    advisor.is_some_and(|mut advisor| {
        let [holds, wins] =
            [0, 1].map(|target| advisor.forecast(board, &Question { node, target }));
        1.0 - holds.chance > wins.chance + LEAD_OF_A_LOSS
    })
}
