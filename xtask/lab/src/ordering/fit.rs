//! Fits the models to examples by gradient descent.

use inarow::ordering_lab::{Choice, Example, HIDDEN, INPUTS, LINEAR, ROLES};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::descent::{Adam, add, dot, slopes};

/// What a weight of 1 in the linear model is stored as.
const SCALE: f32 = 512.0;
const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.012;

type Row = [f32; HIDDEN];
/// A model: a row for each feature of the network, and three more.
type Rows = [Row; INPUTS + 3];
const BIAS: usize = INPUTS;
const OUTPUT: usize = INPUTS + 1;
const LINEAR_ROW: usize = INPUTS + 2;
const ZERO: Rows = [[0.0; HIDDEN]; INPUTS + 3];

/// The weights of each role are the sum of its own and of a last set that all share.
pub(super) struct Models {
    weights: Vec<Rows>,
    /// The mean of each feature, and a factor that brings its spread near 1.
    means: [f32; INPUTS],
    factors: [f32; INPUTS],
}

impl Models {
    pub(super) fn fit(examples: &mut [Example], epochs: usize, random: &mut Pcg64) -> Self {
        let mut models = Self::untrained(examples, random);
        let mut optimisers = vec![Adam::new(ZERO.as_flattened().len()); ROLES + 1];
        let (steps, mut step) = (epochs * examples.len().div_ceil(BATCH), 0);
        for _ in 0..epochs {
            examples.shuffle(random);
            for batch in examples.chunks(BATCH) {
                let progress = step as f32 / steps as f32;
                step += 1;
                let rate = LEARNING_RATE * (1.0 - progress) * (step as f32 / 100.0).min(1.0);
                for (set, gradient) in models.gradient(batch, progress).iter().enumerate() {
                    // A role strays from the shared weights only where its examples insist.
                    let (rate, decay) = if set == ROLES { (rate, 0.02) } else { (rate / 3.0, 0.2) };
                    let weights = models.weights[set].as_flattened_mut();
                    optimisers[set].step(weights, gradient.as_flattened(), rate, decay);
                }
            }
        }
        models
    }

    fn untrained(examples: &[Example], random: &mut Pcg64) -> Self {
        let choices: Vec<_> = examples.iter().take(10_000).flat_map(|it| &it.choices).collect();
        let mean = |of: &dyn Fn(&Choice) -> f32| {
            choices.iter().map(|choice| of(choice)).sum::<f32>() / choices.len() as f32
        };
        let means: [f32; INPUTS] = std::array::from_fn(|at| mean(&|it| it.inputs[at].into()));
        let variance = |at: usize| mean(&|it| (f32::from(it.inputs[at]) - means[at]).powi(2));
        let mut weights = vec![ZERO; ROLES + 1];
        weights[ROLES][..LINEAR_ROW]
            .as_flattened_mut()
            .fill_with(|| random.random_range(-0.2..0.2));
        Self {
            weights,
            means,
            factors: std::array::from_fn(|at| (variance(at) + 0.3).sqrt().recip()),
        }
    }

    fn by_role(&self) -> Vec<Rows> {
        let mut roles = self.weights[..ROLES].to_vec();
        for rows in &mut roles {
            add(rows.as_flattened_mut(), self.weights[ROLES].as_flattened(), 1.0);
        }
        roles
    }

    fn gradient(&self, batch: &[Example], greed: f32) -> Vec<Rows> {
        let (roles, mut gradient) = (self.by_role(), vec![ZERO; ROLES + 1]);
        for example in batch {
            self.learn(&roles[example.role], example, greed, &mut gradient[example.role]);
        }
        let (own, shared) = gradient.split_at_mut(ROLES);
        own.iter().for_each(|own| add(shared[0].as_flattened_mut(), own.as_flattened(), 1.0));
        gradient
    }

    /// The choice that the network ranks first.
    pub(super) fn first_choice<'a>(&self, example: &'a Example) -> &'a Choice {
        let rows = self.by_role()[example.role];
        let rank = |choice: &Choice| dot(&hidden(&rows, &self.inputs(choice)), &rows[OUTPUT]);
        let best = example.choices.iter().max_by(|left, right| rank(left).total_cmp(&rank(right)));
        best.expect("an example has choices")
    }

    fn inputs(&self, choice: &Choice) -> [f32; INPUTS] {
        std::array::from_fn(|at| (f32::from(choice.inputs[at]) - self.means[at]) * self.factors[at])
    }

    /// Adds the gradient for one example.
    fn learn(&self, rows: &Rows, example: &Example, greed: f32, gradient: &mut Rows) {
        let inputs: Vec<_> = example.choices.iter().map(|choice| self.inputs(choice)).collect();
        let layers: Vec<Row> = inputs.iter().map(|inputs| hidden(rows, inputs)).collect();
        let counts: Vec<[f32; LINEAR]> =
            example.choices.iter().map(|it| it.linear.map(f32::from)).collect();
        let network = slopes(example, layers.iter().map(|layer| dot(layer, &rows[OUTPUT])), greed);
        let linear = slopes(example, counts.iter().map(|it| dot(it, &rows[LINEAR_ROW])), greed);
        for (index, layer) in layers.iter().enumerate() {
            add(&mut gradient[LINEAR_ROW], &counts[index], linear[index]);
            if network[index].abs() < 1e-3 {
                continue;
            }
            add(&mut gradient[OUTPUT], layer, network[index]);
            let back: Row = std::array::from_fn(|unit| {
                if layer[unit] > 0.0 { rows[OUTPUT][unit] * network[index] } else { 0.0 }
            });
            add(&mut gradient[BIAS], &back, 1.0);
            gradient.iter_mut().zip(inputs[index]).for_each(|(row, input)| add(row, &back, input));
        }
    }

    /// The file of weights that the solver takes: integers, for features that are plain counts.
    pub(super) fn stored(&self) -> Vec<u8> {
        self.by_role().iter().flat_map(|rows| self.quantize(rows)).collect()
    }

    fn quantize(&self, rows: &Rows) -> Vec<u8> {
        let weight = |at: usize, unit: usize| rows[at][unit] * self.factors[at];
        // Each unit is scaled so that its weights fill a byte, and its output undoes that.
        let scales: Row = std::array::from_fn(|unit| {
            127.0 / (0..INPUTS).map(|at| weight(at, unit).abs()).fold(0.5, f32::max)
        });
        let mut bytes = Vec::new();
        let mut bias: Row = std::array::from_fn(|unit| rows[BIAS][unit] * scales[unit]);
        for first in (0..INPUTS).step_by(4) {
            for (unit, at) in
                (0..HIDDEN).flat_map(|unit| (first..first + 4).map(move |at| (unit, at)))
            {
                let rounded = (weight(at, unit) * scales[unit]).round();
                bias[unit] -= rounded * self.means[at];
                bytes.push(rounded as i8 as u8);
            }
        }
        let output: Row =
            std::array::from_fn(|unit| rows[OUTPUT][unit] * 128.0 * SCALE / scales[unit]);
        let numbers = [bias, output, rows[LINEAR_ROW].map(|weight| weight * SCALE)];
        bytes.extend(
            numbers.as_flattened().iter().flat_map(|number| (number.round() as i16).to_le_bytes()),
        );
        bytes
    }
}

fn hidden(rows: &Rows, inputs: &[f32; INPUTS]) -> Row {
    let mut sums = rows[BIAS];
    rows.iter().zip(inputs).for_each(|(row, &input)| add(&mut sums, row, input));
    sums.map(|sum| sum.max(0.0))
}
