//! Plays a plan to the end of every game. Its stones drop, so the rule is `freestyle`.

use std::collections::HashSet;

use crate::board::{Board, Position};
use crate::cells::{Cells, set};
use crate::fault::{Cause, Fault, require};
use crate::read::Step;

const MOST_POSITIONS: usize = 1 << 23;

struct Plan<'a, const W: usize> {
    board: &'a Board<W>,
    side: usize,
    must_win: bool,
    /// Each step's cell, the cells that the opponent must hold, and those that must be empty.
    steps: Vec<[Cells<W>; 3]>,
    /// For each side and cell: the gaps at the start of the open windows that have one there.
    windows: [Vec<Vec<Cells<W>>>; 2],
    seen: HashSet<[Cells<W>; 2]>,
}

pub(crate) fn check<const W: usize>(
    board: &Board<W>,
    position: Position<W>,
    side: usize,
    must_win: bool,
    steps: &[Step],
) -> Result<(), Fault> {
    let windows = [0, 1].map(|side| {
        let through = |cell| board.open_windows(position, side).filter(move |it| it.has(cell));
        board.all.iter().map(|cell| through(cell).collect()).collect()
    });
    let steps = steps.iter().map(|it| [set(&[it.cell]), set(&it.theirs), set(&it.empty)]);
    let steps = steps.filter(|[cell, ..]| cell.meets(board.empty(position))).collect();
    let mut plan = Plan { board, side, must_win, steps, windows, seen: HashSet::new() };
    plan.play(position, [0, 1].map(|side| board.threats(position, side)))
}

impl<const W: usize> Plan<'_, W> {
    /// `threats` are those of x and of o. They may still hold cells that are full by now.
    fn play(&mut self, position: Position<W>, threats: [Cells<W>; 2]) -> Result<(), Fault> {
        let (mover, mut moves) = (position.mover, self.board.playable(position));
        if moves == Cells::NONE {
            return require(!self.must_win, Cause::Drawn);
        } else if mover == self.side {
            if threats[mover].meets(moves) {
                return Ok(());
            }
            moves = self.choose(position, moves, threats[1 - mover]).ok_or(Cause::NoAnswer)?;
        } else if !self.seen.insert(position.stones) {
            return Ok(());
        }
        require(self.seen.len() <= MOST_POSITIONS, Cause::LongPlan)?;
        moves.iter().try_for_each(|cell| {
            let (after, mut grown) = (position.after(Some(cell)), threats);
            let gaps = self.windows[mover][cell].iter().map(|&it| it - after.stones[mover]);
            gaps.filter(|it| it.len() == 1).for_each(|it| grown[mover] = grown[mover] | it);
            let result = require(!threats[mover].has(cell), Cause::Lost);
            result.and_then(|()| self.play(after, grown)).map_err(|mut fault| {
                fault.play.insert(0, Some((cell / self.board.height, cell % self.board.height)));
                fault
            })
        })
    }

    /// A block of one of the opponent's `threats`, or the cell of the first step that applies.
    fn choose(&self, at: Position<W>, moves: Cells<W>, threats: Cells<W>) -> Option<Cells<W>> {
        let (board, opponents) = (self.board, at.stones[1 - self.side]);
        let is_safe = |cell| board.walk(cell, (0, 1), 1).is_none_or(|above| !threats.has(above));
        let applies = |&&[cell, theirs, empty]: &&[Cells<W>; 3]| {
            cell.meets(moves)
                && ((theirs - opponents) | (empty - board.empty(at))) == Cells::NONE
                && cell.iter().all(is_safe)
        };
        let block = (threats & moves).iter().next().map(Cells::of);
        block.or_else(|| self.steps.iter().find(applies).map(|step| step[0]))
    }
}
