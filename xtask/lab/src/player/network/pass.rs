//! The network in floating point, forwards to its losses and backwards to their gradient.

use std::array::from_fn;

use inarow::player::lab::{
    ARMS, CEILING, PATTERNS, POOL_SHARE, ROWS, Row, WIDTH, each_empty_cell, head, views,
};
use inarow::{Cell, Position, Rules};

use super::example::Example;

/// What the order of moves counts for beside the value, whose loss has far less to gain.
const POLICY_SHARE: f32 = 0.15;
const ZERO: Row = [0.0; WIDTH];

/// An empty cell, as the mover sees it and as the opponent does.
struct Spot {
    cell: Cell,
    patterns: [[u16; 2]; 4],
    features: [Row; 2],
}

/// Sums over examples: of the two cross-entropies, and of the best moves that came first.
#[derive(Default)]
pub(super) struct Losses {
    pub(super) value: f64,
    pub(super) policy: f64,
    pub(super) hits: f64,
}

/// The work on batches of examples.
pub(super) struct Pass {
    pub(super) gradient: Vec<Row>,
    pub(super) losses: Losses,
    views: Vec<[u16; 2]>,
}

impl Pass {
    pub(super) fn new() -> Self {
        let views = (0..ARMS * ARMS).map(|code| views(code).map(|pattern| pattern as u16));
        Self { gradient: vec![ZERO; ROWS], losses: Losses::default(), views: views.collect() }
    }

    /// Sets the gradient for a batch, and adds to the losses.
    pub(super) fn run(&mut self, rows: &[Row], batch: &[Example]) {
        self.gradient.fill(ZERO);
        let (mut empty_board, mut spots) = (Vec::new(), Vec::new());
        let empty_pool = self.pool(rows, &Position::new(Rules::GOMOKU), &mut empty_board);
        let mut by_empty_pool = [ZERO; 2];
        for example in batch {
            let mut pool = self.pool(rows, &example.position(), &mut spots);
            (0..2).for_each(|role| add(&mut pool[role], &empty_pool[role], -1.0));
            let by_pool = self.learn(rows, example, &pool, &spots);
            (0..2).for_each(|role| add(&mut by_empty_pool[role], &by_pool[role], -1.0));
        }
        empty_board.iter().for_each(|spot| self.spread(spot, &by_empty_pool));
    }

    /// Fills `spots`, and returns the sum of their features.
    fn pool(&self, rows: &[Row], position: &Position, spots: &mut Vec<Spot>) -> [Row; 2] {
        let mut pool = [ZERO; 2];
        spots.clear();
        each_empty_cell(position, |cell, codes| {
            let patterns = codes.map(|code| self.views[usize::from(code)]);
            let mut features = [rows[PATTERNS]; 2];
            for (role, sum) in features.iter_mut().enumerate() {
                patterns.iter().for_each(|views| add(sum, &rows[usize::from(views[role])], 1.0));
                sum.iter_mut().for_each(|lane| *lane = lane.clamp(0.0, CEILING.into()));
                add(&mut pool[role], sum, 1.0);
            }
            spots.push(Spot { cell, patterns, features });
        });
        pool
    }

    /// Learns from one example, and returns the gradient by its pool.
    fn learn(
        &mut self,
        rows: &[Row],
        example: &Example,
        pool: &[Row; 2],
        spots: &[Spot],
    ) -> [Row; 2] {
        let first = PATTERNS + 1 + usize::from(example.head) * head::ROWS;
        let (rows, slopes) = (&rows[first..], &mut self.gradient[first..]);
        let threats = (0..16).filter(|kind| example.threats >> kind & 1 == 1);
        let inputs = (head::POOLED..).zip(pool.as_flattened().iter().map(|sum| POOL_SHARE * sum));
        let inputs = inputs
            .chain(threats.map(|kind| (head::THREATS + kind, 1.0)))
            .chain([(head::BIAS, 1.0)]);
        let mut hidden = ZERO;
        inputs.clone().for_each(|(row, input)| add(&mut hidden, &rows[row], input));
        let hidden = hidden.map(|unit| unit.max(0.0));

        let logit = dot(&hidden, &rows[head::VALUE]);
        let error = 1.0 / (1.0 + (-logit).exp()) - example.points;
        self.losses.value += f64::from(logit.exp().ln_1p() - example.points * logit);
        add(&mut slopes[head::VALUE], &hidden, error);
        let mut by_hidden = rows[head::VALUE].map(|weight| weight * error);

        let units = || hidden.into_iter().chain([1.0]).enumerate().filter(|&(_, unit)| unit > 0.0);
        let mut weights = [ZERO; 2];
        for (unit, activity) in units() {
            (0..2).for_each(|role| {
                add(&mut weights[role], &rows[head::POLICY + 2 * unit + role], activity)
            });
        }
        let (errors, mut by_weights) =
            (move_errors(example, spots, &weights, &mut self.losses), [ZERO; 2]);
        for (spot, &error) in spots.iter().zip(&errors).filter(|&(_, &error)| error != 0.0) {
            (0..2).for_each(|role| add(&mut by_weights[role], &spot.features[role], error));
        }
        for ((unit, activity), role) in units().flat_map(|unit| [(unit, 0), (unit, 1)]) {
            let row = head::POLICY + 2 * unit + role;
            add(&mut slopes[row], &by_weights[role], activity);
            if let Some(slope) = by_hidden.get_mut(unit) {
                *slope += dot(&rows[row], &by_weights[role]);
            }
        }

        let by_hidden = from_fn(|unit| if hidden[unit] > 0.0 { by_hidden[unit] } else { 0.0 });
        inputs.for_each(|(row, input)| add(&mut slopes[row], &by_hidden, input));
        let by_pool: [Row; 2] = from_fn(|role| {
            from_fn(|lane| POOL_SHARE * dot(&rows[head::POOLED + role * WIDTH + lane], &by_hidden))
        });
        for (spot, error) in spots.iter().zip(errors) {
            let mut by_features = by_pool;
            (0..2).for_each(|role| add(&mut by_features[role], &weights[role], error));
            self.spread(spot, &by_features);
        }
        by_pool
    }

    /// Hands the gradient by a cell's features on to its patterns.
    #[inline(always)]
    fn spread(&mut self, spot: &Spot, by_features: &[Row; 2]) {
        for (role, mut by_sum) in by_features.iter().copied().enumerate() {
            for (slope, &feature) in by_sum.iter_mut().zip(&spot.features[role]) {
                *slope = if (feature > 0.0) & (feature < CEILING.into()) { *slope } else { 0.0 };
            }
            add(&mut self.gradient[PATTERNS], &by_sum, 1.0);
            for views in spot.patterns {
                add(&mut self.gradient[usize::from(views[role])], &by_sum, 1.0);
            }
        }
    }
}

/// The gradient by each cell's logit, for a softmax over the candidates.
fn move_errors(
    example: &Example,
    spots: &[Spot],
    weights: &[Row; 2],
    losses: &mut Losses,
) -> Vec<f32> {
    let odds = |spot: &Spot| {
        let logit = || dot(&spot.features[0], &weights[0]) + dot(&spot.features[1], &weights[1]);
        if example.is_candidate(spot.cell) { logit().clamp(-60.0, 60.0).exp() } else { 0.0 }
    };
    let mut errors: Vec<f32> = spots.iter().map(odds).collect();
    let best = spots.iter().position(|spot| spot.cell == example.best()).expect("a move is empty");
    let total: f32 = errors.iter().sum();
    losses.policy += f64::from(total.ln() - errors[best].ln());
    losses.hits += f64::from(errors.iter().all(|&odds| odds <= errors[best]));
    errors[best] -= total;
    // In a lost position the best move is only the slowest loss.
    let share = POLICY_SHARE * if example.points < 0.01 { 0.2 } else { 1.0 };
    errors.iter_mut().for_each(|error| *error *= share / total);
    errors
}

#[inline(always)]
pub(super) fn add(sum: &mut Row, row: &Row, factor: f32) {
    let (before, row) = (*sum, *row);
    *sum = from_fn(|lane| before[lane] + factor * row[lane]);
}

#[inline(always)]
fn dot(one: &Row, other: &Row) -> f32 {
    let products: Row = from_fn(|lane| one[lane] * other[lane]);
    let eighths: [f32; 8] = from_fn(|lane| (lane..WIDTH).step_by(8).map(|at| products[at]).sum());
    eighths.iter().sum()
}
