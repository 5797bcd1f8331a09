//! Which move to try first.

use super::board::Board;
use super::question::{Question, Style};
use super::state::{Camp, State};

/// What a window counts for, before it is halved for each stone that it needs.
#[derive(Clone, Copy)]
struct Worth {
    usual: u32,
    /// If it needs two stones, so that a move in it is a threat.
    threat: u32,
}

const ATTACKERS: Worth = Worth { usual: 8, threat: 8 };
/// The defender's windows, to the attacker.
const OBSTACLES: Worth = Worth { usual: 4, threat: 4 };
/// The defender's windows, to the defender: a threat leaves the attacker one move to refute.
const DEFENDERS: Worth = Worth { usual: 6, threat: 16 };

/// Rates each live cell by the windows of both sides through it, and then by its centrality.
pub(super) fn rate<const C: usize, const W: usize>(
    ratings: &mut [u32],
    state: &State<C, W>,
    question: Question,
    board: &Board<C, W>,
) {
    ratings.copy_from_slice(&board.centrality);
    let mut add = |camp: &Camp<C, W>, most: usize, worth: Worth| {
        for stones in 1..=most.min(board.rules.win()) {
            let factor = if stones == 2 { worth.threat } else { worth.usual };
            let rating = factor << 20_usize.saturating_sub(stones);
            for window in camp.needing(stones).iter() {
                for cell in (board.cells_of[window] & state.live).iter() {
                    ratings[cell] += rating;
                }
            }
        }
    };
    // The most stones that a window may need and still matter much.
    let most = question.moves.min(match question.style {
        Style::Direct => 3,
        Style::Indirect => 4,
        Style::Narrow | Style::Free => usize::MAX,
    });
    if question.attacking {
        add(&state.mover, most, ATTACKERS);
        add(&state.waiter, most - 1, OBSTACLES);
    } else {
        add(&state.waiter, most, ATTACKERS);
        add(&state.mover, most, DEFENDERS);
    }
    for (rating, favour) in ratings.iter_mut().zip(&board.favour) {
        *rating += *rating / 256 * favour;
    }
}
