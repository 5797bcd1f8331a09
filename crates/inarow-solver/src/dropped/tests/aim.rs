//! The advisor's guesses against true scores.

use super::super::aim::{next_target, short_win};
use super::*;
use crate::{Position, Query, Solver, SolverOptions};

/// The score of each of some positions without a short win, and the first target after those tests.
fn guesses(weak: bool) -> Vec<(i32, i32)> {
    let (mut random, board) = (seeded(4), AnyBoard::new(0, Rules::CONNECT4).unwrap());
    let options = SolverOptions::default().with_threads(1).with_memory(1 << 20).without_book();
    let solver = Solver::new(Rules::CONNECT4, &options).unwrap();
    let guess = |position: Position| {
        let verdict = solver.solve(&position, &Query::exact()).verdict;
        let score = (-7..=7).find(|&it| crate::score::verdict(&position, it) == verdict)?;
        let node = Node::new(board.single(), &position);
        assert_eq!(short_win(node.room, -8, 8), None);
        Some((score, next_target(board.single(), node, -8..=8, weak)))
    };
    (0..400)
        .filter_map(|_| open_position(Rules::CONNECT4, 26, &mut random))
        .filter_map(guess)
        .collect()
}

#[test]
fn a_weak_search_mostly_tests_the_true_winner_first() {
    let guesses = guesses(true);
    for (sign, target) in [(1, 1), (-1, 0)] {
        let (right, wrong): (Vec<&(i32, i32)>, Vec<_>) =
            guesses.iter().filter(|it| it.0.signum() == sign).partition(|it| it.1 == target);
        assert!(right.len() > 2 * wrong.len(), "{sign}: {right:?} {wrong:?}");
    }
}

#[test]
fn an_exact_search_begins_nearer_the_score_than_the_draw_is() {
    // The two tests that every exact proof needs are those of the score and of one more.
    let miss = |score: i32, target: i32| (score - target).max(target - score - 1);
    let guesses = guesses(false);
    let guessed: i32 = guesses.iter().map(|&(score, target)| miss(score, target)).sum();
    let drawn: i32 = guesses.iter().map(|&(score, _)| miss(score, 1)).sum();
    assert!(5 * guessed < 4 * drawn, "{guessed} against {drawn}");
}
