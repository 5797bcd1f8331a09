//! What `cargo xtask ordering` needs to train the choices of the search for dropped stones.

mod choices;
mod costs;
mod outline;
mod rollouts;
mod sampler;
mod trial;

use std::io;

use rand::RngExt;
use rand_pcg::Pcg64;

pub use super::advisor::{Forecast, sight, weights};
use super::lanes;
use super::node::Node;
use super::ordering::{features, model};
use super::question::{self, Question};
use super::shape::{Boards, Shape};
use crate::{Position, Rules};
use rollouts::Rollouts;
use sampler::Sampler;
use sight::Sight;
use weights::Weights;

/// The features of the linear model.
pub const LINEAR: usize = features::LINEAR;
/// The features of the network.
pub const INPUTS: usize = features::INPUTS;
/// The hidden units of the network.
pub const HIDDEN: usize = model::HIDDEN;
/// The kinds of position, each with a model for its moves and one for its cessions.
pub const ROLES: usize = question::ROLES;

/// What 1 is in an output of the network.
pub const UNIT: f32 = model::UNIT as f32;
/// The logarithm of the nodes of a search, if the network adds nothing.
pub const USUAL_SIZE: f32 = model::USUAL_SIZE as f32;

/// A question on one of the boards of a [`School`].
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    board: usize,
    question: Question<1>,
}

/// A question, and what should have been forecast.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The question.
    pub subject: Subject,
    /// Each cost counts as much as its answer is likely.
    pub forecast: Forecast,
}

/// A position with its choices.
#[derive(Debug)]
pub struct Example {
    /// The question.
    pub subject: Subject,
    /// Whether the choices are columns to cede, with a last one to keep all. Else they are safe moves.
    pub cedes: bool,
    /// The model that ranks them.
    pub role: usize,
    /// The nodes to settle it if the cheapest choice is tried first.
    pub nodes: f32,
    /// Two or more.
    pub choices: Vec<Choice>,
}

/// A choice, as the models see it.
#[derive(Debug)]
pub struct Choice {
    /// The features of the linear model.
    pub linear: [u8; LINEAR],
    /// The features of the network.
    pub inputs: [u8; INPUTS],
    /// The bit of the playable cell in its column. The choice to cede nothing has none.
    pub place: Option<u8>,
    /// The logarithm of how much dearer it is to try this first than the cheapest.
    pub waste: f32,
}

#[cfg(target_arch = "x86_64")]
type Game = Boards<lanes::x86::Avx2, 1, 0, 4>;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
type Game = Boards<lanes::neon::Neon, 1, 0, 4>;
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
)))]
type Game = Boards<u64, 1, 0, 4>;

/// The boards to learn from.
pub struct School(Vec<(Rules, Game)>);

impl School {
    /// One for these games.
    ///
    /// # Errors
    /// On an x86-64 processor without AVX2.
    ///
    /// # Panics
    /// Unless each is four in a row on at most 64 cells and 16 columns.
    pub fn new(games: &[Rules]) -> io::Result<Self> {
        #[cfg(target_arch = "x86_64")]
        let lanes = lanes::x86::Avx2::detect().ok_or(io::Error::other("training needs AVX2"))?;
        #[cfg(not(target_arch = "x86_64"))]
        let lanes = lanes::BASELINE;
        let game = |&rules| (rules, Game::new(lanes, rules).expect("the game fits into one word"));
        Ok(Self(games.iter().map(game).collect()))
    }

    /// Puts `subject` into `sight`.
    pub fn show(&self, subject: &Subject, sight: &mut Sight) {
        sight.look(self.0[subject.board].1.single(), &subject.question);
    }

    /// Examples from solving a random position of a `board`; none if its game ends too soon.
    ///
    /// # Errors
    /// If there is no memory for the tables.
    pub fn examples(&self, board: usize, random: &mut Pcg64) -> io::Result<Vec<Example>> {
        let (rules, shape) = &self.0[board];
        let room = random.random_range(29..=40).min(rules.cells() - 3)
            + if rules.cells() > 50 { 3 } else { 0 };
        let Some(root) = opening(shape, *rules, room as i32, random) else { return Ok(Vec::new()) };
        let mut sampler = Sampler::new((board, shape), random)?;
        sampler.explore(&root);
        Ok(sampler.examples)
    }

    /// At least `count` lessons on a `board`, for an advisor with these `weights`.
    ///
    /// # Errors
    /// If there is no memory for the tables.
    pub fn lessons(
        &self,
        board: usize,
        weights: &Weights<i8>,
        count: usize,
        random: &mut Pcg64,
    ) -> io::Result<Vec<Lesson>> {
        let (rules, shape) = &self.0[board];
        let mut rollouts = Rollouts::new((board, shape), weights, random)?;
        while rollouts.lessons.len() < count {
            rollouts.start(*rules);
        }
        Ok(rollouts.lessons)
    }
}

/// Plays down to `room` empty cells, with a random share of the moves that the ordering likes best.
fn opening(
    shape: &impl Shape<1>,
    rules: Rules,
    room: i32,
    random: &mut Pcg64,
) -> Option<Node<u64, 1>> {
    let (mut node, care) =
        (Node::new(shape.single(), &Position::new(rules)), random.random_range(0.0..0.9));
    loop {
        let moves = trial::ranked_moves(shape, &node, 1);
        if moves.is_empty() || choices::children(shape, &node).is_empty() {
            return None;
        }
        if node.room <= room {
            return Some(node);
        }
        let place = if random.random_bool(care) { 0 } else { random.random_range(0..moves.len()) };
        node = node.play(shape.single(), moves[place]);
    }
}
