//! What the threats on the board show at once, with no search.

use inarow_search::Game;

use super::reason::{Fact, Reason};
use super::threats::{lines_through, wins};
use crate::{Cell, Position, Side};

/// The win at once, the fork or the threat to block in `position`, to which `last` has led.
pub(crate) fn immediate_reasons(position: &Position, last: Option<Cell>) -> Vec<Reason> {
    if position.is_over() {
        return Vec::new();
    }
    let mover = position.to_move();
    let own = wins(position, mover);
    if own.is_empty() {
        let strands = stranding_move(position).map(|cell| Reason {
            then: vec![cell],
            ..Reason::new(position, Fact::Strands, mover, vec![cell])
        });
        return strands.or_else(|| threat_to_mover(position)).into_iter().collect();
    }
    let opened = last.filter(|_| position.rules().gravity()).map(above);
    let under = opened.filter(|cell| own.contains(cell));
    let under = under.map(|cell| of_threats(position, Fact::Under, mover, vec![cell]));
    under.into_iter().chain([of_threats(position, Fact::WinsAtOnce, mover, own)]).collect()
}

/// A move that wins under Renju by leaving x only forbidden cells, where none completes a line.
pub(super) fn stranding_move(position: &Position) -> Option<Cell> {
    let mover = position.to_move();
    let may_strand = position.rules().rule().restricts(!mover);
    may_strand.then(|| position.moves().find(|&it| position.after(it).winner() == Some(mover)))?
}

/// What the side that waits threatens, where the mover cannot win at once.
fn threat_to_mover(position: &Position) -> Option<Reason> {
    let waiter = !position.to_move();
    let cells = wins(position, waiter);
    let (&first, rules) = (cells.first()?, position.rules());
    let is_stacked = rules.gravity()
        && rules.contains(above(first))
        && position.completes_line(waiter, above(first));
    let block = cells.iter().copied().find(|&cell| position.check(cell).is_ok());
    let (fact, cells) = match block {
        _ if cells.len() > 1 => (Fact::Fork, cells),
        _ if is_stacked => (Fact::Stack, vec![first, above(first)]),
        None => (Fact::BlockIsForbidden, cells),
        Some(_) => (Fact::MustBlock, cells),
    };
    let win = cells.iter().copied().find(|&cell| Some(cell) != block);
    let then = block.zip(win).map_or(Vec::new(), |(block, win)| vec![block, win]);
    Some(Reason { then, ..of_threats(position, fact, waiter, cells) })
}

/// The `fact` about threats of `side` on `cells`, with their lines.
pub(super) fn of_threats(position: &Position, fact: Fact, side: Side, cells: Vec<Cell>) -> Reason {
    let lines = lines_through(position, side, &cells);
    Reason { lines, ..Reason::new(position, fact, side, cells) }
}

fn above(cell: Cell) -> Cell {
    Cell::new(cell.column(), cell.row() + 1)
}
