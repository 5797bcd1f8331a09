use super::super::aim::expects_a_loss;
use super::*;
use inarow_core::Outcome;

use crate::{Query, Solver, SolverOptions};

#[test]
fn a_loss_is_mostly_expected_just_where_there_is_one() {
    let (mut random, mut counts) = (seeded(4), [[0; 2]; 2]);
    let board = AnyBoard::new(0, Rules::CONNECT4).unwrap();
    let options = SolverOptions::default().with_threads(1).with_memory(1 << 20).without_book();
    let solver = Solver::new(Rules::CONNECT4, &options).unwrap();
    for position in (0..300).filter_map(|_| open_position(Rules::CONNECT4, 26, &mut random)) {
        let outcome = solver.solve(&position, &Query::weak()).verdict.outcome().unwrap();
        let is_expected = expects_a_loss(board.single(), Node::new(board.single(), &position));
        if outcome != Outcome::Draw {
            let is_loss = outcome == Outcome::Loss;
            counts[usize::from(is_loss)][usize::from(is_expected == is_loss)] += 1;
        }
    }
    assert!(counts.iter().all(|[wrong, right]| *right > 2 * wrong), "{counts:?}");
}
