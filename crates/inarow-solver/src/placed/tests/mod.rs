//! Random positions with their true scores, and solvers with a choice of techniques.

mod known;
mod parts;
mod proof_numbers;
mod pruning;
mod rules;

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;
use rustc_hash::FxHashMap;

use super::*;
use crate::testing::{Minimax, seeded};
use crate::{Cell, Query, Rule, Side, Solver, SolverOptions, Verdict};

fn game(width: usize, height: usize, win: usize) -> Rules {
    Rules::new(width, height, win, false).unwrap()
}

fn played(rules: Rules, moves: &str) -> Position {
    moves.split_whitespace().fold(Position::new(rules), |position, name| {
        let row: usize = name[1..].parse().unwrap();
        position.after(Cell::new(usize::from(name.as_bytes()[0] - b'a'), row - 1))
    })
}

fn solver_with(rules: Rules, techniques: Techniques, bytes: usize, threads: usize) -> Solver {
    let options = SolverOptions::default().with_threads(threads).with_memory(1 << 10);
    let engine = engine_with(rules, bytes, techniques, 0).unwrap();
    Solver { engine, ..Solver::new(rules, &options).unwrap() }
}

fn solver(rules: Rules) -> Solver {
    solver_with(rules, Techniques::default(), 64 << 20, 1)
}

/// A board that is full but for a patch, in which random moves leave `empty` cells.
/// Either side may have begun. The filling has no three in a row.
fn random_position(rules: Rules, empty: usize, random: &mut Pcg64) -> Option<Position> {
    let mut patch = |length: usize, across: usize| {
        let size = length.min((30 / across).max(6));
        // Often in the last corner, where the last word is.
        let start = random.random_range(0..=2 * (length - size)).min(length - size);
        start..start + size
    };
    let (columns, rows) =
        (patch(rules.width(), rules.height()), patch(rules.height(), rules.width()));
    let mut stones = [[0; Rules::MAX_SIDE]; 2];
    for cell in rules.reading_order() {
        if !columns.contains(&cell.column()) || !rows.contains(&cell.row()) {
            stones[(cell.column() / 2 + cell.row()) % 2][cell.column()] |= 1 << cell.row();
        }
    }
    let first = *[Side::X, Side::O].choose(random).unwrap();
    let mut position = Position::from_columns(rules, stones, first, false);
    while position.empty_cells() > empty {
        let mover = position.to_move();
        let quiet = |cell: &Cell| !position.completes_line(mover, *cell);
        let block = position.winning_moves(!mover).find(quiet);
        position.play(block.or_else(|| position.moves().filter(quiet).choose(random))?);
    }
    let can_win = position.winning_moves(position.to_move()).next().is_some();
    (!can_win && position.winning_cells().is_empty() && !position.is_over()).then_some(position)
}

/// Boards of one row, with sides shorter than the line, and on both sides of each
/// limit of the words for cells (64, 128, 256) and for windows (64, 192, 640).
#[rustfmt::skip]
const GAMES: [(usize, usize, usize); 32] = [
    (1, 1, 2), (2, 2, 2), (1, 7, 2), (9, 1, 3), (1, 26, 3), (14, 1, 4), (7, 2, 3),
    (3, 3, 4), (3, 3, 3), (4, 3, 3), (3, 4, 3), (4, 4, 3), (5, 3, 3), (8, 3, 4),
    (4, 4, 4), (5, 4, 4), (5, 5, 4), (6, 5, 4), (6, 6, 4), (7, 6, 4), (6, 6, 5),
    (8, 8, 6), (13, 5, 6), (8, 8, 4), (9, 9, 4), (16, 8, 6), (13, 10, 4), (16, 16, 6),
    (20, 13, 5), (15, 15, 4), (26, 26, 4), (26, 26, 26),
];

/// Positions of every game whose mover cannot win at once, with up to `empty` cells.
fn random_positions(seed: u64, each: usize, empty: usize) -> Vec<Position> {
    let mut random = seeded(seed);
    let of_game = |(width, height, win)| {
        let rules = game(width, height, win);
        let empty = |attempt: usize| empty.min(rules.cells()).saturating_sub(attempt % 3).max(1);
        let tries =
            (0..40 * each).map(|attempt| random_position(rules, empty(attempt), &mut random));
        let positions: Vec<_> = tries.flatten().take(each).collect();
        assert!(!positions.is_empty(), "no position on {width}x{height}");
        positions
    };
    GAMES.into_iter().flat_map(of_game).collect()
}

/// A position, and the true score of each move.
struct Sample {
    position: Position,
    moves: Vec<(Cell, i32)>,
}

impl Sample {
    fn new(position: Position, mut score: impl FnMut(&Position) -> i32) -> Self {
        let moves = position.moves().map(|cell| (cell, -score(&position.after(cell)))).collect();
        Self { position, moves }
    }

    fn score(&self) -> i32 {
        self.moves.iter().map(|&(_, score)| score).max().unwrap()
    }
}

/// Positions under every rule, scored by plain minimax.
static SMALL: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let sample = |position| {
        let mut minimax = Minimax::default();
        Sample::new(position, |position| minimax.score(position))
    };
    [random_positions(1, 6, 9), rules::planted_positions(1, 24, 9)]
        .concat()
        .into_iter()
        .map(sample)
        .collect()
});

/// Too large for minimax, and so scored by the [`bare`] search.
static LARGE: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let sample = |position: Position| {
        let solver = bare(position.rules());
        Sample::new(position, |position| score(&solver, position))
    };
    [random_positions(2, 4, 15), rules::planted_positions(2, 5, 12)]
        .concat()
        .into_iter()
        .map(sample)
        .collect()
});

/// A search with just the table and forced moves, which are each tested against minimax.
fn bare(rules: Rules) -> Solver {
    solver_with(rules, Techniques::only(&[Technique::Table, Technique::ForcedMoves]), 16 << 20, 1)
}

fn score(solver: &Solver, position: &Position) -> i32 {
    solver.solve(position, &Query::exact()).verdict.pons_score(position).unwrap()
}
