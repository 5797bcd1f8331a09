//! What `cargo xtask ordering` needs to train the choices of the search for dropped stones.

mod choices;
mod costs;
mod sampler;
mod trial;

use std::io;

use rand::RngExt;
use rand_pcg::Pcg64;

use super::lanes::{self, Lanes};
use super::node::Node;
use super::ordering::{features, model};
use super::shape::{Boards, Shape};
use super::survey;
use crate::{Position, Rules};
use sampler::Sampler;
use trial::COLUMNS;

/// The features of the linear model.
pub const LINEAR: usize = features::LINEAR;
/// The features of the network.
pub const INPUTS: usize = features::INPUTS;
/// The hidden units of the network.
pub const HIDDEN: usize = model::HIDDEN;
/// The kinds of position, each with a model for its moves and one for its cessions.
pub const ROLES: usize = model::ROLES;

/// A position with its choices.
#[derive(Debug)]
pub struct Example {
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
    /// The logarithm of how much dearer it is to try this first than the cheapest.
    pub waste: f32,
}

/// Examples from solving a random position with `room` empty cells; none if its game ends sooner.
///
/// # Errors
/// If there is no memory for the tables.
///
/// # Panics
/// Unless the game is four in a row on at most 64 cells and 16 columns.
pub fn examples(rules: Rules, room: i32, random: &mut Pcg64) -> io::Result<Vec<Example>> {
    #[cfg(target_arch = "x86_64")]
    return match lanes::x86::Avx2::detect() {
        Some(lanes) => examples_with(lanes, rules, room, random),
        None => Err(io::Error::other("training needs a processor with AVX2")),
    };
    #[cfg(not(target_arch = "x86_64"))]
    examples_with(lanes::BASELINE, rules, room, random)
}

fn examples_with<L: Lanes>(
    lanes: L,
    rules: Rules,
    room: i32,
    random: &mut Pcg64,
) -> io::Result<Vec<Example>> {
    let shape = Boards::<L, 1, 0, 4>::new(lanes, rules).expect("the game fits into one word");
    let Some(root) = opening(&shape, rules, room, random) else { return Ok(Vec::new()) };
    let mut sampler = Sampler::new(&shape, random)?;
    sampler.explore(&root);
    Ok(sampler.examples)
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
        let moves = survey::ranked_moves::<_, 1, COLUMNS>(shape, &node, 1);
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
