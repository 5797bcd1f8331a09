//! The options of `grade`.

use inarow::judge::Paper;
use inarow::{Record, Rules};
use serde::Deserialize;

use super::graded::Graded;
use super::lineup::{Lineup, Progress, Unfit};
use crate::asked::Asked;
use crate::refusal::{Refusal, within};
use crate::usual;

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
    #[cfg_attr(feature = "clap", arg(skip))]
    #[serde(skip)]
    paper: Option<Paper>,
}

impl GradeRequest {
    /// The grade of each player, in their order. After cancelling, of those that were finished.
    ///
    /// # Errors
    /// If a player or an option is impossible.
    pub fn answer(mut self, asked: &Asked, progress: Progress) -> Result<Vec<Graded>, Refusal> {
        let class = self.lineup.class(asked, progress)?;
        let paper = self.paper.take().map_or_else(|| self.solved(asked), Ok)?;
        let (grades, rules) = (class.grade(&paper)?, class.solver.rules());
        Ok(grades.iter().map(|it| Graded::new(it, &paper, rules, asked.voice)).collect())
    }

    /// Solves the positions ahead of [`answer`](Self::answer), for a front end that asks its
    /// players on another thread.
    ///
    /// # Errors
    /// If an option is impossible.
    pub fn solve(&mut self, asked: &Asked) -> Result<(), Refusal> {
        self.paper = Some(self.solved(asked)?);
        Ok(())
    }

    fn solved(&self, asked: &Asked) -> Result<Paper, Refusal> {
        let count = within("count", self.count.unwrap_or(USUAL_COUNT), 0..=MOST_POSITIONS)?;
        if self.positions.is_some() && self.count.is_some() {
            return Err(Refusal::of(Unfit::OwnPositions { option: "count" }));
        }
        let (solver, mut limits) =
            (asked.solver(asked.setup.rules()?)?, asked.limits_or(usual::UNLIMITED)?);
        let mut paper = Paper::avoiding(&self.avoid);
        if let Some(positions) = &self.positions {
            paper.add(&solver, positions.clone(), &limits);
        } else {
            if limits.time.is_none() && limits.depth.is_none() && is_large(solver.rules()) {
                limits.nodes = limits.nodes.or(Some(NODES));
            }
            paper.add_sample(
                &solver,
                count as usize,
                self.lineup.seed.unwrap_or_default(),
                &limits,
            );
        }
        Ok(paper)
    }
}

fn is_large(rules: Rules) -> bool {
    rules.cells() > if rules.gravity() { Rules::CONNECT4.cells() } else { 25 }
}
