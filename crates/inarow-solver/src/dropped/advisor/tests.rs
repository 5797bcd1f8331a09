use rand::RngExt;

use super::super::board::Masks;
use super::super::node::Node;
use super::*;
use crate::testing::{Minimax, dropped, open_position, seeded};
use crate::{Position, Rules};

/// The outputs for `position` on a board of `K` limbs with columns of `stride` bits.
fn outputs<const K: usize>(position: &Position, stride: usize, with_vectors: bool) -> [f32; 3] {
    let masks = Masks::<u64, K>::new(0, position.rules(), stride);
    let (board, mut outputs) = (masks.board(0, 0), [0.0; 3]);
    let mut advisor = Advisor::of(board).unwrap();
    advisor.sight.look(board, &Question { node: Node::new(board, position), target: 1 });
    let task = Task::Outputs(&mut outputs);
    if with_vectors {
        advisor.run(task)
    } else {
        advisor.run_with(0, task)
    }
    outputs
}

#[test]
fn neither_the_layout_nor_the_vectors_nor_a_mirror_change_an_output() {
    let [position, image] = ["43352276", "45536612"].map(|it| dropped(Rules::CONNECT4, it));
    let usual = outputs::<1>(&position, 8, true);
    assert_eq!(usual, outputs::<1>(&position, 8, false));
    assert_eq!(usual, outputs::<1>(&image, 6, true));
    assert_eq!(usual, outputs::<2>(&position, 18, true));
    assert_ne!(usual, outputs::<1>(&dropped(Rules::CONNECT4, "43352277"), 8, true));
}

#[test]
fn the_forecasts_are_mostly_right() {
    let (mut random, mut counts) = (seeded(9), [[0; 2]; 2]);
    for _ in 0..400 {
        let rules = Rules::CONNECT4.with_size(random.random_range(6..=8), 5).unwrap();
        let Some(position) = open_position(rules, 12, &mut random) else { continue };
        let masks = Masks::<u64, 1>::new(0, rules, 5);
        let board = masks.board(0, 0);
        let question =
            Question { node: Node::new(board, &position), target: random.random_range(0..=1) };
        if question.at_sight(board).is_none() {
            let is_yes = Minimax::default().score(&position) >= question.target;
            let chance = Advisor::of(board).unwrap().forecast(board, &question).chance;
            counts[usize::from(is_yes)][usize::from((chance > 0.5) == is_yes)] += 1;
        }
    }
    assert!(counts.iter().all(|[wrong, right]| *right > 2 * wrong), "{counts:?}");
}

#[test]
fn it_takes_the_longest_columns_and_the_most_lines() {
    for (width, height) in [(4, 26), (26, 4), (16, 8), (11, 11), (1, 4), (4, 1)] {
        let position = Position::new(Rules::new(width, height, 4, true).unwrap());
        assert!(estimator::Estimator::new(&position).unwrap().log_odds().is_finite());
    }
}

#[test]
fn only_a_whole_file_of_this_version_is_read() {
    let file = Weights::loaded().unwrap().to_file();
    assert!(Weights::from_file(&file).is_some());
    assert!(Weights::from_file(&file[..file.len() - 1]).is_none());
    for place in [7, 1000, file.len() - 1] {
        let mut damaged = file.clone();
        damaged[place] ^= 1;
        assert!(Weights::from_file(&damaged).is_none());
    }
}
