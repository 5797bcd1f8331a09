//! The advisor's weights: how they begin, take a step and are stored.

use bytemuck::{cast_slice_mut, zeroed_box};
use inarow::ordering_lab::sight::{HORIZONS, TASKS};
use inarow::ordering_lab::weights::{
    COUNT_UNIT, Chooser, MATRIX_UNIT, Matrix, Row, STATE_UNIT, WIDTH, Weights,
};
use inarow::ordering_lab::{ROLES, School};
use rand::RngExt;
use rand_pcg::Pcg64;

use super::super::descent::{Adam, Scaling, add_scaled};
use super::learner::Class;
use super::rows::{ZERO, orthogonal};

/// The largest weight of a matrix that a byte holds.
const LARGEST: f32 = 127.0 / MATRIX_UNIT;

pub(super) struct Model {
    pub(super) weights: Box<Weights<f32>>,
    /// Only its matrices are kept up.
    back: Box<Weights<f32>>,
    scalings: [Scaling; 2],
    /// For all weights but the matrices that the roles share.
    adam: Adam,
    /// The running sum of the gradients of each of those.
    momenta: Vec<Matrix>,
}

impl Model {
    pub(super) fn untrained(scalings: [Scaling; 2], random: &mut Pcg64) -> Self {
        let mut weights = zeroed_box::<Weights<f32>>();
        let mut scatter = |rows: &mut [Row], most: f32| {
            rows.as_flattened_mut().fill_with(|| random.random_range(-most..most));
        };
        scatter(&mut weights.cells, 0.3);
        scatter(&mut weights.lines, 0.03);
        scatter(&mut weights.head.outputs, 0.5);
        weights.head.bias.fill(0.3);
        matrices(&mut weights).for_each(|matrix| scatter(matrix, 0.15));
        for chooser in weights.choosers.as_flattened_mut() {
            scatter(std::slice::from_mut(&mut chooser.output), 0.2);
            scatter(chooser.counts[0].as_flattened_mut(), 0.15);
            chooser.counts = [chooser.counts[0]; ROLES];
        }
        let of_choosers =
            weights.choosers.as_flattened().iter().flat_map(|it| &it.counts[0]).count();
        let momenta = vec![[ZERO; WIDTH]; matrices(&mut weights).count() + of_choosers];
        let adam = Adam::new(numbers(&mut weights).len());
        Self { weights, back: zeroed_box(), scalings, adam, momenta }
    }

    /// The weights as the learners need them.
    pub(super) fn class<'a>(&'a mut self, school: &'a School) -> Class<'a> {
        for (matrix, back) in matrices(&mut self.weights).zip(matrices(&mut self.back)) {
            *back = std::array::from_fn(|row| std::array::from_fn(|column| matrix[column][row]));
        }
        Class { school, weights: &self.weights, back: &self.back, scalings: &self.scalings }
    }

    /// Takes a step against the `gradient`, and clears that.
    #[inline(always)]
    pub(super) fn step(&mut self, gradient: &mut Weights<f32>, rate: f32) {
        let mut momenta = self.momenta.iter_mut();
        for ((matrix, slopes), momentum) in
            matrices(&mut self.weights).zip(matrices(gradient)).zip(&mut momenta)
        {
            let step = orthogonal_step(momentum, &std::mem::take(slopes));
            for (weight, step) in matrix.as_flattened_mut().iter_mut().zip(step.as_flattened()) {
                *weight = (*weight - rate * (step + 0.03 * *weight)).clamp(-LARGEST, LARGEST);
            }
        }
        let choosers = self.weights.choosers.as_flattened_mut().iter_mut();
        for (chooser, slopes) in choosers.zip(gradient.choosers.as_flattened()) {
            for (half, momentum) in (0..2).zip(&mut momenta) {
                let step = orthogonal_step(momentum, &sum_of_roles(slopes, half));
                let all = sum_of_roles(chooser, half);
                // A role strays from the others only where its examples insist.
                for matrix in chooser.counts.iter_mut().map(|role| role[half].as_flattened_mut()) {
                    matrix.iter_mut().for_each(|weight| *weight *= 1.0 - 0.5 * rate);
                    add_scaled(matrix, all.as_flattened(), 0.47 * rate / ROLES as f32);
                    add_scaled(matrix, step.as_flattened(), -rate);
                }
            }
        }
        self.adam.step(numbers(&mut self.weights), numbers(gradient), rate, 0.05);
        numbers(gradient).fill(0.0);
    }

    /// The weights as the solver takes them.
    pub(super) fn stored(&self) -> Box<Weights<i8>> {
        let (from, mut to) = (&*self.weights, zeroed_box::<Weights<i8>>());
        store_rows(&from.tasks, &mut to.tasks);
        store_rows(&from.cells, &mut to.cells);
        store_rows(&from.lines, &mut to.lines);
        to.down = stored_matrix(&from.down, MATRIX_UNIT);
        for (from, to) in from.rounds.iter().zip(&mut to.rounds) {
            store_rows(&from.kinds, &mut to.kinds);
            [to.out, to.back, to.down] =
                [&from.out, &from.back, &from.down].map(|it| stored_matrix(it, MATRIX_UNIT));
        }
        to.head = from.head;
        for ((from, to), scaling) in from.choosers.iter().zip(&mut to.choosers).zip(&self.scalings)
        {
            *to = from.each_ref().map(|half| stored_chooser(half, scaling));
        }
        to
    }
}

pub(super) fn numbers(weights: &mut Weights<f32>) -> &mut [f32] {
    cast_slice_mut(std::slice::from_mut(weights))
}

/// All but those of the counts.
fn matrices(weights: &mut Weights<f32>) -> impl Iterator<Item = &mut Matrix> {
    let Weights { down, rounds, head, choosers, .. } = weights;
    let rounds = rounds.iter_mut().flat_map(|it| [&mut it.out, &mut it.back, &mut it.down]);
    let choosers = choosers.as_flattened_mut().iter_mut();
    let choosers = choosers.flat_map(|it| it.overview.pooled.iter_mut().chain([&mut it.cell]));
    [down, &mut head.hidden]
        .into_iter()
        .chain(&mut head.overview.pooled)
        .chain(rounds)
        .chain(choosers)
}

#[inline(always)]
fn sum_of_roles(chooser: &Chooser<f32>, half: usize) -> Matrix {
    let mut sum = [ZERO; WIDTH];
    for role in &chooser.counts {
        add_scaled(sum.as_flattened_mut(), role[half].as_flattened(), 1.0);
    }
    sum
}

/// The step of Jordan's optimiser Muon, which moves a matrix equally far in all directions.
#[inline(always)]
fn orthogonal_step(momentum: &mut Matrix, slopes: &Matrix) -> Matrix {
    let mut ahead = *slopes;
    for (sum, slope) in momentum.as_flattened_mut().iter_mut().zip(ahead.as_flattened_mut()) {
        *sum = 0.95 * *sum + *slope;
        *slope += 0.95 * *sum;
    }
    orthogonal(&ahead).map(|row| row.map(|it| 2.0 * it))
}

fn store_rows(from: &[Row], to: &mut [Row<i8>]) {
    for (from, to) in from.as_flattened().iter().zip(to.as_flattened_mut()) {
        *to = (from * STATE_UNIT).round() as i8;
    }
}

fn stored_matrix(from: &Matrix, unit: f32) -> Matrix<i8> {
    let mut to = [[0; WIDTH]; WIDTH];
    for (index, to) in to.as_flattened_mut().iter_mut().enumerate() {
        let (input, output) = (index / (4 * WIDTH) * 4 + index % 4, index / 4 % WIDTH);
        *to = (from[input][output] * unit).round() as i8;
    }
    to
}

/// The solver has plain counts, so their scaling goes into the matrices and the rows of the tasks.
fn stored_chooser(from: &Chooser<f32>, scaling: &Scaling) -> Chooser<i8> {
    let mut overview = from.overview;
    let counts = std::array::from_fn(|role| {
        let mut rows = from.counts[role];
        for (input, row) in rows.as_flattened_mut().iter_mut().enumerate() {
            *row =
                row.map(|it| f32::from((it * scaling.factors[input] * COUNT_UNIT).round() as i8));
            for task in &mut overview.tasks[role * TASKS / ROLES..][..HORIZONS] {
                add_scaled(task, row, -scaling.means[input] / COUNT_UNIT);
            }
        }
        rows.each_ref().map(|half| stored_matrix(half, 1.0))
    });
    Chooser { overview, cell: stored_matrix(&from.cell, MATRIX_UNIT), counts, output: from.output }
}
