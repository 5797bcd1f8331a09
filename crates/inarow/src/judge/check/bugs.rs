//! Minimax with the usual bugs, whose answers show which bug another program has.

use inarow_core::internal::DIRECTIONS;

use crate::{Cell, Game, Position, Rules, Side};

/// A bug in a minimax.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bug {
    /// The other side makes the first move; the value is for the side that it takes to be moving.
    WrongTurn,
    /// Each side picks the move that is worst for it.
    PicksWorst,
    /// This side picks the move that is worst for it, as if only a maximum were ever taken.
    Helps(Side),
    /// After the first move each side picks its worst, as when the root calls max after max.
    MaxAfterMax,
    /// Negamax without the minus sign.
    NoNegation,
    /// Only the first move is tried, as when no move is taken back.
    FirstMove,
    /// A full board is a draw, before any line is looked for.
    LastCell,
    /// Lines are missed in these directions: rows, columns, rising and falling diagonals.
    Blind([bool; 4]),
}

impl Bug {
    /// What a minimax with this bug gives for the side to move: 1, 0 or -1. It prunes next to
    /// nothing and counts any longer line, so it is for a few empty cells.
    pub(super) fn value(self, position: &Position) -> i8 {
        let side = position.to_move();
        Board::new(self, position).value(if self == Self::WrongTurn { !side } else { side })
    }

    /// The moves that a minimax with this bug may choose.
    pub(super) fn choices(self, position: &Position) -> Vec<Cell> {
        let (mut board, side) = (Board::new(self, position), position.to_move());
        let taste = board.taste(side);
        let rated: Vec<_> =
            position.moves().map(|it| (it, taste * board.value_of_move(side, it))).collect();
        let best = rated.iter().map(|it| it.1).max();
        rated.into_iter().filter(|it| Some(it.1) == best).map(|it| it.0).collect()
    }
}

/// A board of its own, since a `Position` would stop at a line that the bug misses.
struct Board {
    bug: Bug,
    rules: Rules,
    stones: [[Option<Side>; Rules::MAX_SIDE]; Rules::MAX_SIDE],
    /// The cells that were empty at first, and how many of them still are.
    empty: Vec<Cell>,
    left: usize,
}

impl Board {
    fn new(bug: Bug, position: &Position) -> Self {
        let rules = position.rules();
        let mut stones = [[None; Rules::MAX_SIDE]; Rules::MAX_SIDE];
        let mut empty = Vec::new();
        for cell in rules.reading_order() {
            stones[cell.column()][cell.row()] = position.at(cell);
            empty.extend(position.at(cell).is_none().then_some(cell));
        }
        Self { bug, rules, stones, left: empty.len(), empty }
    }

    /// 1 if `side` picks its best move here, and -1 for its worst.
    fn taste(&self, side: Side) -> i8 {
        let is_below_root = self.left < self.empty.len();
        let errs = [Bug::PicksWorst, Bug::Helps(side)].contains(&self.bug);
        if errs || (self.bug == Bug::MaxAfterMax && is_below_root) { -1 } else { 1 }
    }

    fn value(&mut self, side: Side) -> i8 {
        let taste = self.taste(side);
        let mut best = -1;
        for index in 0..self.empty.len() {
            if best < 1 && self.is_playable(self.empty[index]) {
                best = best.max(taste * self.value_of_move(side, self.empty[index]));
                if self.bug == Bug::FirstMove {
                    break;
                }
            }
        }
        taste * best
    }

    fn value_of_move(&mut self, side: Side, cell: Cell) -> i8 {
        self.stones[cell.column()][cell.row()] = Some(side);
        self.left -= 1;
        let is_won = self.has_line(side, cell) && (self.left > 0 || self.bug != Bug::LastCell);
        let for_other = match self.left {
            _ if is_won => -1,
            0 => 0,
            _ => self.value(!side),
        };
        self.stones[cell.column()][cell.row()] = None;
        self.left += 1;
        if self.bug == Bug::NoNegation { for_other } else { -for_other }
    }

    fn at(&self, cell: Cell) -> Option<Side> {
        self.stones[cell.column()][cell.row()]
    }

    fn is_playable(&self, cell: Cell) -> bool {
        let floats = |below| self.at(Cell::new(cell.column(), below)).is_none();
        let floats = self.rules.gravity() && cell.row().checked_sub(1).is_some_and(floats);
        self.at(cell).is_none() && !floats
    }

    fn has_line(&self, side: Side, cell: Cell) -> bool {
        let missed = if let Bug::Blind(missed) = self.bug { missed } else { [false; 4] };
        let run = |step| self.rules.ray(cell, step).take_while(|&at| self.at(at) == Some(side));
        DIRECTIONS.iter().zip(missed).any(|(&(across, up), is_missed)| {
            !is_missed && run((across, up)).count() + run((-across, -up)).count() > self.rules.win()
        })
    }
}

#[test]
fn a_bug_that_misses_nothing_is_plain_minimax() {
    use crate::training::endgames;
    use crate::{Query, Solver, SolverOptions};

    for rules in [Rules::TICTACTOE, Rules::CONNECT4] {
        let solver = Solver::new(rules, &SolverOptions::default().with_memory(1 << 20)).unwrap();
        let games = endgames(rules, 1).take(100);
        let positions = games.flat_map(|game| game.steps().collect::<Vec<_>>());
        let late: Vec<_> = positions.map(|(at, _)| at).filter(|at| at.empty_cells() < 7).collect();
        assert!(late.len() > 100);
        for position in late {
            let outcome = solver.solve(&position, &Query::weak()).verdict.outcome().unwrap();
            assert_eq!(Bug::Blind([false; 4]).value(&position), outcome as i8);
        }
    }
}
