//! The moves that Renju forbids to x.

use crate::board::{Board, DIRECTIONS, Position, X};
use crate::cells::Cells;

#[derive(PartialEq, Eq)]
pub(crate) enum Ruling {
    Five,
    Allowed,
    /// Allowed only because a three is false, which a further stone of o might change.
    Barely,
    Forbidden,
}

/// The line through a stone of x.
#[derive(Clone, Copy)]
struct Line<'a, const W: usize> {
    board: &'a Board<W>,
    position: Position<W>,
    cell: usize,
    direction: (isize, isize),
}

/// What the rules say to the mover's stone on the empty `cell`.
pub(crate) fn ruling<const W: usize>(
    board: &Board<W>,
    position: Position<W>,
    cell: usize,
) -> Ruling {
    if !board.is_renju || position.mover != X {
        return Ruling::Allowed;
    }
    let lines = DIRECTIONS.map(|direction| Line { board, position, cell, direction }.with(cell));
    let threes = lines.iter().filter(|line| line.straighteners().next().is_some());
    let is_true = |line: &&Line<W>| {
        line.straighteners()
            .any(|it| matches!(ruling(board, line.position, it), Ruling::Allowed | Ruling::Barely))
    };
    if lines.iter().any(|line| line.length() == 5) {
        Ruling::Five
    } else if lines.iter().any(|line| line.length() > 5)
        || lines.iter().map(Line::fours).sum::<usize>() > 1
    {
        Ruling::Forbidden
    } else if threes.clone().count() < 2 {
        Ruling::Allowed
    } else if threes.filter(is_true).count() < 2 {
        Ruling::Barely
    } else {
        Ruling::Forbidden
    }
}

impl<const W: usize> Line<'_, W> {
    fn with(mut self, cell: usize) -> Self {
        self.position.stones[X] = self.position.stones[X] | Cells::of(cell);
        self
    }

    fn at(&self, steps: isize) -> Option<usize> {
        self.board.walk(self.cell, self.direction, steps)
    }

    /// The steps from the stone to the first cell without one of x, backwards and forwards.
    fn reach(&self) -> [isize; 2] {
        let is_x = |steps| self.at(steps).is_some_and(|cell| self.position.stones[X].has(cell));
        [-1, 1].map(|way| way * (1 + (1..).take_while(|steps| is_x(way * steps)).count() as isize))
    }

    /// The length of the unbroken run through the stone.
    fn length(&self) -> isize {
        self.reach()[1] - self.reach()[0] - 1
    }

    /// The empty cells at the ends of that run.
    fn ends(&self) -> impl Iterator<Item = usize> {
        let ends = self.reach().into_iter().filter_map(|steps| self.at(steps));
        ends.filter(|&cell| self.board.empty(self.position).has(cell))
    }

    fn ways_to_five(&self) -> usize {
        self.ends().filter(|&cell| self.with(cell).length() == 5).count()
    }

    fn is_straight_four(&self) -> bool {
        self.length() == 4 && self.ways_to_five() == 2
    }

    /// A straight four has two ways to five, but is one four.
    fn fours(&self) -> usize {
        self.ways_to_five() - usize::from(self.is_straight_four())
    }

    fn straighteners(&self) -> impl Iterator<Item = usize> {
        self.ends().filter(|&cell| self.with(cell).is_straight_four())
    }
}
