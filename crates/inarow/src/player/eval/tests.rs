use inarow_search::Game;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use super::network::{Network, Running};
use super::weights::{self, TERMS, WHOLE};
use super::{Evaluator, Shapes};
use crate::player::board::{Board, Moves};
use crate::player::tests::position;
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

#[test]
fn the_network_follows_the_moves() {
    for (width, height, rule) in
        [(15, 15, Rule::Renju), (26, 26, Rule::Standard), (11, 20, Rule::Freestyle)]
    {
        let rules = Rules::GOMOKU.with_size(width, height).unwrap().with_rule(rule).unwrap();
        follows_the_moves(rules, |position, _| {
            Running::new(Network::fitted(rules).unwrap(), position)
        });
    }
}

#[test]
fn the_network_favours_the_side_with_shapes_on_any_size_and_from_any_side() {
    let value = |side, text| {
        let rules = Rules::GOMOKU.with_size(side, side).unwrap();
        let at = position(rules, text);
        Running::new(Network::fitted(rules).unwrap(), &at).value(&Board::new(&at))
    };
    for side in [15, 26] {
        assert!(value(side, "h8 a1 i8 a4") > 300 && value(side, "a1 h8 a4 i8 a9 h9") < -300);
        assert_eq!(value(side, "e7 f7 g9 h6"), value(side, "g5 g6 i7 f8"));
    }
}

#[test]
fn a_damaged_network_is_refused() {
    let mut bytes = include_bytes!("network/weights.bin").to_vec();
    assert!(Network::read(&bytes).is_some() && Network::read(&bytes[..1_000]).is_none());
    bytes[1_000] ^= 1;
    assert!(Network::read(&bytes).is_none() && Network::read(&[]).is_none());
}

#[test]
fn the_advisor_follows_the_moves() {
    let rules = Rules::CONNECT4.with_size(9, 8).unwrap();
    follows_the_moves(rules, |position, board| super::Advised::new(board, position, true));
}
