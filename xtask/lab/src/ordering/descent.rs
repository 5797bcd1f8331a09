//! The loss, and the steps that lower it.

use inarow::ordering_lab::{Choice, Example, INPUTS};

/// The mean of each count, and a factor that brings its spread near 1.
pub(super) struct Scaling {
    pub(super) means: [f32; INPUTS],
    pub(super) factors: [f32; INPUTS],
}

impl Scaling {
    pub(super) fn new(examples: &[Example]) -> Self {
        let some = examples.iter().step_by(examples.len() / 10_000 + 1);
        let choices: Vec<_> = some.flat_map(|it| &it.choices).collect();
        let mean = |of: &dyn Fn(&Choice) -> f32| {
            choices.iter().map(|choice| of(choice)).sum::<f32>() / choices.len() as f32
        };
        let means: [f32; INPUTS] = std::array::from_fn(|at| mean(&|it| it.inputs[at].into()));
        let variance = |at: usize| mean(&|it| (f32::from(it.inputs[at]) - means[at]).powi(2));
        Self { means, factors: std::array::from_fn(|at| (variance(at) + 0.3).sqrt().recip()) }
    }

    #[inline(always)]
    pub(super) fn inputs(&self, choice: &Choice) -> [f32; INPUTS] {
        std::array::from_fn(|at| (f32::from(choice.inputs[at]) - self.means[at]) * self.factors[at])
    }
}

/// The running averages of Kingma and Ba's optimiser.
#[derive(Clone)]
pub(super) struct Adam {
    means: Vec<f32>,
    variances: Vec<f32>,
}

impl Adam {
    pub(super) fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], variances: vec![0.0; weights] }
    }

    #[inline(always)]
    pub(super) fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32, decay: f32) {
        let averages = self.means.iter_mut().zip(&mut self.variances);
        for ((weight, slope), (mean, variance)) in weights.iter_mut().zip(gradient).zip(averages) {
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *variance += 0.01 * (slope * slope + 1e-12 - *variance);
            *weight -= rate * (*mean / variance.sqrt() + decay * *weight);
        }
    }
}

/// How the loss changes with each rank. The loss begins as the cross-entropy to a choice
/// that favours cheap moves, and turns with `greed` into the expected square of the cost.
/// That punishes the rare bad choice, on which most of a search is spent. For cessions it is
/// the plain cost, against that of none: with the square, a model would never dare one.
pub(super) fn slopes(example: &Example, ranks: impl Iterator<Item = f32>, greed: f32) -> Vec<f32> {
    let keep = example.choices.last().expect("an example has choices");
    let loss = |choice: &Choice| {
        if example.cedes {
            (choice.waste - keep.waste).exp()
        } else {
            0.3 * (2.0 * choice.waste).exp()
        }
    };
    let wastes: Vec<f32> = example.choices.iter().map(loss).collect();
    let chances = softmax(ranks.collect());
    let wanted = softmax(wastes.iter().map(|waste| -5.0 * waste).collect());
    let expected = dot(&chances, &wastes);
    // Examples of large searches are scarce, as they are dear to measure.
    let weight = (example.nodes / 30.0).sqrt().sqrt();
    let slope = |index: usize| {
        (1.0 - greed) * (chances[index] - wanted[index])
            + 4.0 * greed * chances[index] * (wastes[index] - expected)
    };
    (0..wastes.len()).map(|index| weight * slope(index)).collect()
}

fn softmax(mut values: Vec<f32>) -> Vec<f32> {
    let most = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - most).max(-30.0).exp());
    let total: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= total);
    values
}

#[inline(always)]
pub(super) fn add_scaled(sum: &mut [f32], terms: &[f32], factor: f32) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

pub(super) fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
