//! Which move to try first.
//!
//! Finer ratings of the defender's moves, by the lines that cross a window, save few nodes, and so
//! does a look into the table for each move. Weights that are tuned on small proofs make empty
//! boards several times as costly.

use super::bits::Bits;
use super::board::Board;
use super::question::{Question, Style};
use super::state::{Camp, State};

/// The rating for each point of a [`Worth`], which leaves room for halving and for ties.
pub(super) const POINT: u32 = 1 << 12;

/// What a window counts for if it needs two, three, four or five stones. Each further one halves it.
type Worth = [u32; 4];

/// The attacker's windows, and the defender's, to the attacker.
const ATTACK: Worth = [512, 256, 128, 64];
const OBSTACLES: Worth = [256, 128, 64, 32];
/// The same to the defender. A threat of its own leaves the attacker one move to refute.
const DANGERS: Worth = [420, 230, 128, 80];
const DEFENCE: Worth = [2000, 192, 50, 25];
/// The same four in a proof-number search, where only threats count.
const PN_ATTACK: Worth = [206, 194, 55, 0];
const PN_OBSTACLES: Worth = [122, 47, 19, 0];
const PN_DANGERS: Worth = [477, 96, 52, 0];
const PN_DEFENCE: Worth = [394, 119, 34, 0];

/// What it counts for the defender to close a whole run of windows, which a pairing would
/// have to spend two cells on, if they share two empty cells, or three, four or five.
const RUNS: Worth = [200, 120, 80, 60];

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
            let rating = (worth[stones.clamp(2, 5) - 2] * POINT) >> stones.saturating_sub(5);
            for window in camp.needing(stones).iter() {
                for cell in (board.cells_of[window] & state.live).iter() {
                    ratings[cell] += rating;
                }
            }
        }
    };
    // The most stones that a window may need and still matter much.
    let most = question.moves.min(match question.style {
        Style::Chain | Style::Direct => 3,
        Style::ProofNumber => 4,
        Style::Free => usize::MAX,
    });
    let [of_mover, of_waiter] = match (question.attacking, question.style) {
        (true, Style::ProofNumber) => [PN_ATTACK, PN_OBSTACLES],
        (false, Style::ProofNumber) => [PN_DEFENCE, PN_DANGERS],
        (true, _) => [ATTACK, OBSTACLES],
        (false, _) => [DEFENCE, DANGERS],
    };
    add(&state.mover, most, of_mover);
    add(&state.waiter, most - usize::from(question.attacking), of_waiter);
    if !question.attacking && question.style == Style::Free {
        rate_runs(ratings, state.waiter.within(most), state.live, board);
    }
    for (rating, favour) in ratings.iter_mut().zip(&board.favour) {
        *rating += *rating / 256 * favour;
    }
}

fn rate_runs<const C: usize, const W: usize>(
    ratings: &mut [u32],
    windows: &Bits<W>,
    live: Bits<C>,
    board: &Board<C, W>,
) {
    let [firsts, lasts] = board.ends_of_runs(windows);
    for (first, last) in firsts.iter().zip(lasts.iter()) {
        let cells = board.cells_of[first] & board.cells_of[last] & live;
        let rating = RUNS[cells.len().clamp(2, 5) - 2] * POINT;
        cells.iter().for_each(|cell| ratings[cell] += rating);
    }
}
