//! What `cargo xtask ordering` needs to train the order of dropped stones' moves.

mod sampler;
mod trial;

use std::io;

use rand::RngExt;
use rand_pcg::Pcg64;

use super::lanes::{self, Lanes};
use super::node::Node;
use super::ordering::{features, model};
use super::shape::{Boards, Shape};
use super::{essence, survey};
use crate::{Position, Rules};
use sampler::{Measured, Sampler};
use trial::COLUMNS;

/// The features of a glance.
pub const GLANCE: usize = features::GLANCE;
/// The features of a close look.
pub const CLOSE: usize = features::CLOSE;
/// The hidden units of the network.
pub const HIDDEN: usize = model::HIDDEN;
/// The models, of which each serves one kind of position.
pub const ROLES: usize = model::ROLES;

/// A position that reaches its target, with its moves.
#[derive(Debug)]
pub struct Example {
    /// The model that ranks them.
    pub role: usize,
    /// The nodes to settle it if the cheapest move is tried first.
    pub nodes: f32,
    /// Its safe moves.
    pub choices: Vec<Choice>,
}

/// A move, as the models see it.
#[derive(Debug)]
pub struct Choice {
    /// The features of a glance.
    pub glance: [u8; GLANCE],
    /// The features of a close look.
    pub close: [u8; CLOSE],
    /// The logarithm of how much dearer it is to try this move first than the cheapest.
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
    Ok(sampler.examples.iter().map(|measured| example(&shape, measured)).collect())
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
        let moves = survey::ranked_moves::<_, 1, COLUMNS>(shape, &node);
        if moves.is_empty() || sampler::children(shape, &node).is_empty() {
            return None;
        }
        if node.room <= room {
            return Some(node);
        }
        let place = if random.random_bool(care) { 0 } else { random.random_range(0..moves.len()) };
        node = node.play(shape.single(), moves[place]);
    }
}

fn example(shape: &impl Shape<1>, Measured { node, target, costs }: &Measured) -> Example {
    let (board, nodes) = (shape.single(), costs.iter().copied().fold(f32::MAX, f32::min));
    let choice = |(child, cost): (&Node<u64, 1>, &f32)| Choice {
        glance: features::glance(board, node, child, &essence::prospects(board, child))
            .map(|count| count as u8),
        close: features::close_look(board, node, child, node.horizon(*target))
            .map(|count| count as u8),
        waste: (cost / nodes).ln(),
    };
    let choices = sampler::children(shape, node).iter().zip(costs).map(choice).collect();
    Example { role: model::role(node.room, *target), nodes, choices }
}
