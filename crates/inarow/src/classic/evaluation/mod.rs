//! The evaluations at the depth limit.

mod checkpoints;
mod explanation;
#[cfg(test)]
mod tests;
mod windows;

use inarow_search::{Evaluate, Score};

use super::Evaluation;
use crate::{Position, Side};
use checkpoints::Survey;
pub use explanation::{Explanation, Finding, Term};

/// Something that an evaluation gives points for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// Windows with stones of one side only. Each is worth the square of its stones.
    Windows,
    /// Empty cells where two promising windows cross.
    Crossings,
    /// Playable cells where one stone makes two threats that one move cannot both stop.
    Forks,
    /// Empty cells that complete a window, and can be reached.
    Threats,
    /// With gravity: threats in a row, odd or even, that falls to their owner as the board fills.
    TimelyThreats,
    /// With gravity: threats directly below another of the same side.
    StackedThreats,
    /// The side to move has a fork, and no threat to stop first.
    WinningFork,
    /// The side to move faces two threats that it cannot both stop.
    DoubleThreat,
    /// The side to move can complete a window now.
    WinningMove,
    /// The game is won, so nothing else counts. A search never asks: it scores the end itself.
    CompleteLine,
}

impl Feature {
    /// Its name in plain words.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Windows => "windows",
            Self::Crossings => "crossings",
            Self::Forks => "forks",
            Self::Threats => "threats",
            Self::TimelyThreats => "timely threats",
            Self::StackedThreats => "stacked threats",
            Self::WinningFork => "winning fork",
            Self::DoubleThreat => "double threat",
            Self::WinningMove => "winning move",
            Self::CompleteLine => "complete line",
        }
    }

    /// The worth of so many cells with this feature. What all but decides the game counts once.
    #[inline]
    fn points(self, cells: u32) -> i32 {
        let (each, once) = (cells as i32, i32::from(cells > 0));
        match self {
            Self::Windows => 0,
            Self::Crossings => 2 * each,
            Self::Forks => 20 * each,
            Self::Threats => 10 * each,
            Self::TimelyThreats => 40 * each,
            Self::StackedThreats => 80 * each,
            Self::WinningFork => 2000 * once,
            Self::DoubleThreat => 4000 * once,
            Self::WinningMove => 8000 * once,
            Self::CompleteLine => Score::MAX_ESTIMATE * once,
        }
    }
}

impl Evaluate<Position> for Evaluation {
    fn evaluate(&self, position: &Position) -> i32 {
        let mut points = [0, 0];
        match self {
            Self::None => {}
            _ if position.winner().is_some() => return -Feature::CompleteLine.points(1),
            Self::Lines => windows::for_each_open(position, |window| {
                points[window.side as usize] += window.points()
            }),
            Self::Checkpoints => {
                let mut survey = Survey::new(position);
                windows::for_each_open(position, |window| {
                    points[window.side as usize] += window.points();
                    survey.add(&window);
                });
                for side in [Side::X, Side::O] {
                    survey.features(side, |feature, cells| {
                        points[side as usize] += feature.points(cells.len())
                    });
                }
            }
        }
        let mover = position.to_move();
        Score::estimate(points[mover as usize] - points[!mover as usize]).number()
    }
}
