//! The evaluation for four in a row on large boards: the solver's advisor judges, and shapes order.

use inarow_solver::internal::Estimator;

use super::{Evaluator, LARGEST, Shapes};
use crate::player::board::{Board, Moves};
use crate::{Position, Rules};

/// The sum over shapes, with the advisor's value where there is one.
pub(crate) struct Advised {
    shapes: Shapes,
    estimator: Option<Estimator>,
    /// The key of the last position that was judged, and its value. A search often asks twice.
    last: Option<(u64, i32)>,
}

impl Advised {
    /// Whether the advisor has learnt the game and is at hand, and proofs are not soon enough in reach.
    pub(crate) fn suits(rules: Rules) -> bool {
        Estimator::knows(rules)
            && rules.cells() > Rules::CONNECT4.cells()
            && Estimator::is_at_hand()
    }

    /// For a `board` on which nothing has been played since `position`. It `asks` the advisor, or does without.
    pub(crate) fn new(board: &Board, position: &Position, asks: bool) -> Self {
        let estimator = asks.then(|| Estimator::new(position)).flatten();
        Self { shapes: Shapes::new(board), estimator, last: None }
    }
}

impl Evaluator for Advised {
    const IS_SHARP: bool = Shapes::IS_SHARP;

    fn value(&mut self, board: &Board) -> i32 {
        let Some(estimator) = &mut self.estimator else { return self.shapes.value(board) };
        if let Some((_, value)) = self.last.filter(|it| it.0 == board.key()) {
            return value;
        }
        for played in &board.played()[estimator.moves()..] {
            estimator.play(played.point.into());
        }
        let value = ((300.0 * estimator.log_odds()) as i32).clamp(-LARGEST, LARGEST);
        self.last = Some((board.key(), value));
        value
    }

    #[inline]
    fn order(&mut self, board: &Board, moves: &mut Moves) {
        self.shapes.order(board, moves);
    }

    #[inline]
    fn take_back(&mut self, board: &Board) {
        self.shapes.take_back(board);
        if let Some(estimator) = &mut self.estimator {
            estimator.keep(board.played().len());
        }
    }
}
