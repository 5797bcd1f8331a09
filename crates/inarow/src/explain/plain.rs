//! The reasons that hold in one position and prove its result without the solver.

use inarow_search::Game;

use super::follow_up::follow_up;
use super::forcing;
use super::immediate::immediate_reasons;
use super::pairing::pair_up;
use super::reason::{Fact, Reason};
use super::threats::{lines_through, wins};
use crate::{Cell, Position, Rules, Side};

/// The attacker's moves in the longest run of threats that is looked for.
pub(super) const LONGEST_RUN: usize = 12;
/// The positions that the searches for runs may visit: in one position, and in all together.
const RUN_NODES: (u64, u64) = (20_000, 100_000);
/// What is left for them once the caller's limits are reached: enough for short runs.
const LAST_NODES: u64 = 1_000;

/// Looks for plain reasons in the positions of one game, with bounded effort.
pub(super) struct Plain {
    windows: Vec<Vec<Cell>>,
    nodes: u64,
}

impl Plain {
    pub(super) fn new(rules: Rules) -> Self {
        Self { windows: rules.windows().collect(), nodes: RUN_NODES.1 }
    }

    pub(super) fn hurry(&mut self) {
        self.nodes = self.nodes.min(LAST_NODES);
    }

    /// Why `side` wins `position`, to which `last` has led. A run has at most `moves` of its moves.
    pub(super) fn win(
        &mut self,
        position: &Position,
        last: Option<Cell>,
        side: Side,
        moves: usize,
    ) -> Option<Vec<Reason>> {
        let seen = immediate_reasons(position, last);
        if let Some(first) = seen.first().filter(|reason| reason.is_conclusive()) {
            return (first.side == side).then_some(seen);
        }
        let run = self.run(position, side, moves);
        let zugzwang = || self.follow_up(position, side).filter(|it| it.fact == Fact::Zugzwang);
        Some(vec![run.or_else(zugzwang)?])
    }

    /// Why `side` does not lose: its opponent can complete no line.
    pub(super) fn hold(&self, position: &Position, side: Side) -> Option<Reason> {
        // Under Renju x also loses for lack of a legal move, and the answer that a pairing calls
        // for may be forbidden. Every foul needs a window without a stone of o.
        if position.rules().rule().restricts(side) && self.gaps(position, side).next().is_some() {
            return None;
        }
        let stones_left = (position.empty_cells() + usize::from(position.to_move() != side)) / 2;
        let dangers: Vec<_> =
            self.gaps(position, !side).filter(|it| it.len() <= stones_left).collect();
        if dangers.is_empty() {
            Some(Reason::new(position, Fact::NoRoom, side, Vec::new()))
        } else if position.rules().gravity() {
            self.follow_up(position, side)
        } else {
            let pairs = pair_up(&dangers)?;
            let cells = pairs.as_flattened().to_vec();
            Some(Reason { pairs, ..Reason::new(position, Fact::Pairing, side, cells) })
        }
    }

    /// The empty cells of each window in which the opponent of `side` has no stone.
    fn gaps(&self, position: &Position, side: Side) -> impl Iterator<Item = Vec<Cell>> {
        let is_open =
            move |window: &&Vec<Cell>| window.iter().all(|&it| position.at(it) != Some(!side));
        let gaps = |window: &Vec<Cell>| {
            window.iter().copied().filter(|&it| position.at(it).is_none()).collect()
        };
        self.windows.iter().filter(is_open).map(gaps)
    }

    fn follow_up(&self, position: &Position, side: Side) -> Option<Reason> {
        let applies = position.rules().gravity() && position.to_move() != side;
        applies.then(|| follow_up(position, &self.windows))?
    }

    fn run(&mut self, position: &Position, side: Side, moves: usize) -> Option<Reason> {
        let mut nodes = self.nodes.min(RUN_NODES.0);
        self.nodes -= nodes;
        let line = forcing::run(position, side, moves, &mut nodes);
        self.nodes += nodes;
        let line = line?;
        if let [first, _, _] = line[..] {
            // No win is quicker than this one, so the move that makes the fork is best play.
            let fork = immediate_reasons(&position.after(first), Some(first)).pop()?;
            return Some(fork.seen_from(position, &[first]));
        }
        let mut reason = Reason::new(position, Fact::Fours, side, Vec::new());
        let mut now = *position;
        for &cell in &line {
            if now.to_move() == side {
                reason.cells.push(cell);
                reason.lines = lines_through(&now, side, &[cell]);
            } else if wins(&now, side).is_empty() {
                reason.fact = Fact::Threes;
            }
            now.play(cell);
        }
        Some(Reason { then: line, ..reason })
    }
}
