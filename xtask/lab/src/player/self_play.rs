//! Games of the search against itself, and what each of their positions was worth.

use inarow::player::lab::Estimator;
use inarow::{Cell, Game, Position, Rules};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

/// Longer games are nearly all drawn, and teach little for their cost.
const MOST_STONES: usize = 100;
/// How much the next position's label counts in that of a position, beside its own score.
const HINDSIGHT: f32 = 0.7;
/// The chances of a careless move and of a random one. A search meets mostly such positions.
const CARELESS: f64 = 0.05;
const RANDOM: f64 = 0.03;
const OPENING_TRIES: usize = 4;

/// A position with the search's move.
pub(crate) struct Sample {
    pub(crate) position: Position,
    pub(crate) best: Cell,
    /// What the mover can expect, from -1 to 1.
    pub(crate) worth: f32,
    /// Whether the game went on with `best`.
    is_followed: bool,
}

/// The positions of one game with so many `nodes` for each move.
pub(crate) fn game(
    rules: Rules,
    estimator: &mut Estimator,
    nodes: u64,
    rng: &mut Pcg64Mcg,
) -> Vec<Sample> {
    estimator.clear();
    let openings: Vec<_> = (0..OPENING_TRIES).map(|_| opening(rules, rng)).collect();
    let fairest = openings
        .into_iter()
        .min_by_key(|it| estimator.choose(it, nodes / 8).score().points().abs());
    let (mut position, mut samples) = (fairest.expect("there are openings"), Vec::new());
    while position.stones() < MOST_STONES && !position.is_over() {
        let choice = estimator.choose(&position, nodes);
        let Some(best) = choice.best else { break };
        let other = match rng.random::<f64>() {
            chance if chance < RANDOM => near(&position, best, 2, rng),
            chance if chance < RANDOM + CARELESS => estimator.noisy_move(&position, rng.random()),
            _ => None,
        };
        let (played, worth) = (other.unwrap_or(best), choice.score().prospects() as f32);
        samples.push(Sample { position, best, worth, is_followed: played == best });
        position.play(played);
    }
    let mut next = None;
    for sample in samples.iter_mut().rev() {
        if let Some(next) = next.filter(|_| sample.is_followed) {
            sample.worth = (1.0 - HINDSIGHT) * sample.worth - HINDSIGHT * next;
        }
        next = Some(sample.worth);
    }
    samples
}

/// A few stones at random, close together.
fn opening(rules: Rules, rng: &mut Pcg64Mcg) -> Position {
    let mut position = Position::new(rules);
    let [column, row] = [rules.width(), rules.height()].map(|side| rng.random_range(1..side - 1));
    let spread = rng.random_range(2..=5);
    for _ in 0..rng.random_range(2..=6) {
        if let Some(cell) = near(&position, Cell::new(column, row), spread, rng) {
            position.play(cell);
        }
    }
    position
}

/// A legal move at most `distance` from `centre`.
fn near(position: &Position, centre: Cell, distance: usize, rng: &mut Pcg64Mcg) -> Option<Cell> {
    let is_near = |cell: &Cell| {
        cell.column().abs_diff(centre.column()).max(cell.row().abs_diff(centre.row())) <= distance
    };
    position.moves().filter(is_near).choose(rng)
}
