//! The options of `grade`.

use inarow::judge::Paper;
use inarow::{Record, Rules};
use serde::Deserialize;

use super::graded::Graded;
use super::lineup::{Lineup, Progress, Unfit};
use crate::asked::Asked;
use crate::refusal::{Refusal, within};

const USUAL_COUNT: u64 = 300;
const MOST_POSITIONS: u64 = 10_000_000;
/// The nodes for a sampled position on a board that is too large to solve, unless there is a limit.
const NODES: u64 = 200_000;

/// Asks players for their moves in many positions, and compares each with perfect play.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct GradeRequest {
    /// Who is graded.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub lineup: Lineup,
    /// The number of positions, a third from each phase of the game [default: 300]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub count: Option<u64>,
    /// The positions to ask in place of a sample, which the front end has read.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[serde(skip)]
    pub positions: Option<Vec<Record>>,
    /// Positions to leave out, with their mirror images.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[serde(skip)]
    pub avoid: Vec<Record>,
}

impl GradeRequest {
    /// The grade of each player, in their order. After cancelling, of those that were finished.
    ///
    /// # Errors
    /// If a player or an option is impossible.
    pub fn answer(self, asked: &Asked, progress: Progress) -> Result<Vec<Graded>, Refusal> {
        let count = within("count", self.count.unwrap_or(USUAL_COUNT), 0..=MOST_POSITIONS)?;
        if self.positions.is_some() && self.count.is_some() {
            return Err(Refusal::of(Unfit::OwnPositions { option: "count" }));
        }
        let class = self.lineup.class(asked, progress)?;
        let (rules, mut paper, mut limits) =
            (class.solver.rules(), Paper::avoiding(&self.avoid), class.limits.clone());
        if let Some(positions) = self.positions {
            paper.add(&class.solver, positions, &limits);
        } else {
            if limits.time.is_none() && limits.depth.is_none() && is_large(rules) {
                limits.nodes = limits.nodes.or(Some(NODES));
            }
            paper.add_sample(&class.solver, count as usize, class.seed, &limits);
        }
        let grades = class.grade(&paper)?;
        Ok(grades.iter().map(|it| Graded::new(it, &paper, rules, asked.voice)).collect())
    }
}

fn is_large(rules: Rules) -> bool {
    rules.cells() > if rules.gravity() { Rules::CONNECT4.cells() } else { 25 }
}
