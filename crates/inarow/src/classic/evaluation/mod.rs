//! The evaluations at the depth limit.

mod checkpoints;
mod explanation;
mod feature;
#[cfg(test)]
mod tests;
mod weights;

use inarow_core::internal::for_each_open;
use inarow_search::{Evaluate, Score};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{Position, Side};
use checkpoints::Survey;
pub use explanation::{Breakdown, Occurrence, Term};
pub use feature::Feature;
use weights::bounded;
pub use weights::{Weights, WeightsError};

/// How a position is scored at the depth limit. A *window* is as many cells in a row as win.
///
/// ```
/// use inarow::classic::Evaluation;
/// use inarow::search::Evaluate;
/// use inarow::{Record, Rules};
///
/// // A stone in the centre lies in four windows, and it is the opponent's.
/// let game = Record::parse(Rules::TICTACTOE, "b2")?;
/// assert_eq!(Evaluation::Lines.evaluate(game.position()), -4);
/// # Ok::<(), inarow::notation::ParseError>(())
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Evaluation {
    /// Always 0.
    None,
    /// Own windows minus the opponent's.
    Lines,
    /// `Lines`, plus threats and progress towards a fork.
    #[default]
    Checkpoints,
}

impl Evaluate<Position> for Evaluation {
    fn evaluate(&self, position: &Position) -> i32 {
        self.score(&Weights::DEFAULT, position)
    }
}

impl Evaluation {
    /// Every evaluation, the simplest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name by which it is chosen.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The estimate for the side to move, with `weights` for the terms.
    pub(super) fn score(self, weights: &Weights, position: &Position) -> i32 {
        let (mover, mut points) = (position.to_move(), [0, 0]);
        match (self, position.winner()) {
            (Self::None, _) => {}
            (_, Some(winner)) => points[winner as usize] = Score::MAX_ESTIMATE.into(),
            (Self::Lines, _) => for_each_open(position, |window| {
                points[window.side as usize] += weights.of_window(window.stones);
            }),
            (Self::Checkpoints, _) => {
                let mut survey = Survey::new(position);
                for_each_open(position, |window| {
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
