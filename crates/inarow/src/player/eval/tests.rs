use inarow_search::Game;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use super::weights::{self, TERMS, WHOLE};
use super::{Evaluator, Shapes};
use crate::player::board::{Board, Moves};
use crate::{Position, Rule, Rules};

/// The value, and the urgency of each move.
fn opinion(evaluator: &mut impl Evaluator, board: &Board) -> (i32, Vec<i32>) {
    let mut moves = Moves::default();
    board.playable().iter().for_each(|point| moves.push(point, 0));
    evaluator.order(board, &mut moves);
    (evaluator.value(board), moves.iter().map(|(_, urgency)| urgency).collect())
}

/// Plays and undoes at random, and now and then compares with an evaluator that is new.
fn follows_the_moves<E: Evaluator>(rules: Rules, new: impl Fn(&Position, &Board) -> E) {
    let (mut rng, mut trail) = (Pcg64Mcg::seed_from_u64(5), vec![Position::new(rules)]);
    let mut board = Board::new(&trail[0]);
    let mut running = new(&trail[0], &board);
    for step in 0..200 {
        let position = trail[trail.len() - 1];
        if step % 3 == 0 {
            let fresh = Board::new(&position);
            assert_eq!(opinion(&mut running, &board), opinion(&mut new(&position, &fresh), &fresh));
        }
        let moves = position.moves().filter(|&cell| !position.after(cell).is_over());
        if let Some(cell) = moves.choose(&mut rng).filter(|_| step % 7 < 4) {
            board.play(cell.into());
            trail.push(position.after(cell));
        } else {
            board.undo();
            running.take_back(&board);
            trail.pop();
        }
    }
}

#[test]
fn the_sum_over_shapes_follows_the_moves() {
    for rules in [Rules::CONNECT4, Rules::GOMOKU.with_rule(Rule::Renju).unwrap()] {
        follows_the_moves(rules, |_, board| Shapes::new(board));
    }
}

#[test]
fn the_files_of_weights_are_complete() {
    for text in [include_str!("placed.txt"), include_str!("dropped.txt")] {
        assert_eq!(weights::parse(text).len(), WHOLE + TERMS);
    }
}
