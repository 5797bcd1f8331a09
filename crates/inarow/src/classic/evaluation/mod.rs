//! The evaluations at the depth limit.

mod checkpoints;
mod explanation;
mod feature;
#[cfg(test)]
mod tests;
mod weights;
mod windows;

use inarow_search::{Evaluate, Score};

use super::Evaluation;
use crate::{Position, Side};
use checkpoints::Survey;
pub use explanation::{Explanation, Finding, Term};
pub use feature::Feature;
use weights::bounded;
pub use weights::{Weights, WeightsError};

impl Evaluate<Position> for Evaluation {
    fn evaluate(&self, position: &Position) -> i32 {
        self.score(&Weights::DEFAULT, position)
    }
}

impl Evaluation {
    /// The estimate for the side to move, with `weights` for the terms.
    pub(super) fn score(self, weights: &Weights, position: &Position) -> i32 {
        let (mover, mut points) = (position.to_move(), [0, 0]);
        match (self, position.winner()) {
            (Self::None, _) => {}
            (_, Some(winner)) => points[winner as usize] = Score::MAX_ESTIMATE.into(),
            (Self::Lines, _) => windows::for_each_open(position, |window| {
                points[window.side as usize] += weights.of_window(window.stones);
            }),
            (Self::Checkpoints, _) => {
                let mut survey = Survey::new(position);
                windows::for_each_open(position, |window| {
                    points[window.side as usize] += weights.of_window(window.stones);
                    survey.add(&window);
                });
                for side in [Side::X, Side::O] {
                    survey.features(side, |feature, cells| {
                        points[side as usize] += weights.of_feature(feature, cells.len());
                    });
                }
            }
        }
        bounded(points[mover as usize] - points[!mover as usize])
    }
}
