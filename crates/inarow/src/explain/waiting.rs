//! The threat on which a long win ends.

use inarow_search::Game;

use super::immediate::of_threats;
use super::parity::Parity;
use super::reason::{Fact, Reason};

/// Where a win with dropped stones lies far ahead: the threat that it ends on, from when it is there.
pub(super) fn waiting_threat(far: &Reason) -> Option<Reason> {
    if !far.position.rules().gravity() || !far.fact.is_win() {
        return None;
    }
    let ends = if far.fact == Fact::Fours { &far.cells[far.cells.len() - 1..] } else { &far.cells };
    let mut position = far.position;
    for (plies, &next) in far.after.iter().enumerate() {
        if let Some(&cell) = ends.iter().find(|&&cell| position.completes_line(far.side, cell)) {
            let threat = of_threats(&position, Fact::Waits, far.side, vec![cell]);
            let threat = Reason { parity: Some(Parity::of(cell)), ..threat };
            return Some(threat.seen_from(&far.position, &far.after[..plies]));
        }
        position.play(next);
    }
    None
}
