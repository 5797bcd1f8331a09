//! What is searched, and how.

use inarow::Position;
use inarow::classic::{Algorithm, Evaluation, Scoring, Settings};
use inarow::search::numbers::Numbers;
use serde::Deserialize;
use ts_rs::TS;

use crate::Refusal;
use crate::route::{one_of, within};

/// The most nodes of a tree, unless more are asked for.
pub const TREE_NODES: usize = 1000;
/// The levels below the root of a random tree of numbers.
pub const TREE_LEVELS: u32 = 3;
/// The bytes in which a count keeps its positions.
pub const COUNT_MEMORY: u64 = 256 << 20;

/// The most nodes of a picture in which nothing is folded away.
pub fn picture_nodes(algorithm: Algorithm) -> usize {
    // A beam's tree is deep and narrow, so more of it fits.
    if algorithm == Algorithm::Beam { 150 } else { 60 }
}

/// What a classic search runs on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a request has just one")]
pub enum Subject {
    /// A position of a game.
    Board(Position),
    /// A tree of numbers.
    Numbers(Numbers),
}

/// A classic search.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct SearchOptions {
    /// By default `alphabeta`.
    pub algorithm: Option<String>,
    /// `checkpoints`, the default, `lines` or `none`.
    pub eval: Option<String>,
    /// Other points for the terms of the evaluation, as in `threats=20,forks=5`.
    pub weights: Option<String>,
    /// `distance`, the default, or `simple`.
    pub scoring: Option<String>,
    /// The lines that a beam keeps; by default 3.
    pub width: Option<u64>,
}

impl SearchOptions {
    /// The settings, with the default for each option that is not given.
    ///
    /// # Errors
    /// If a name is unknown or a number out of range.
    pub fn settings(&self) -> Result<Settings, Refusal> {
        let mut settings = Settings::default();
        if let Some(name) = &self.algorithm {
            settings.algorithm = one_of("algorithm", name, Algorithm::ALL)?;
        }
        if let Some(name) = &self.scoring {
            settings.scoring = one_of("scoring", name, &[Scoring::Simple, Scoring::Distance])?;
        }
        if let Some(name) = &self.eval {
            settings.evaluation = one_of("eval", name, Evaluation::ALL)?;
        }
        if let Some(text) = &self.weights {
            settings.weights = text.parse().map_err(Refusal::Weights)?;
            settings.weights.check(settings.evaluation).map_err(Refusal::Weights)?;
        }
        if let Some(width) = self.width {
            settings.width = within("width", width, 1..=10_000)? as usize;
        }
        Ok(settings)
    }
}
