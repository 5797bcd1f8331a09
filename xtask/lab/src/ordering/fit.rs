//! Fits the models to examples by gradient descent.

use inarow::ordering_lab::{Example, HIDDEN, INPUTS, LINEAR, ROLES, UNIT, USUAL_SIZE};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::descent::{Adam, Scaling, add_scaled, dot, slopes};

/// What a weight of 1 in the linear model is stored as.
const SCALE: f32 = 512.0;
const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.012;
/// How much an error in the size of a search counts beside the ranks.
const SIZE_WEIGHT: f32 = 0.02;

type Row = [f32; HIDDEN];
/// A model: a row for each feature of the network, and four more.
type Rows = [Row; INPUTS + 4];
const BIAS: usize = INPUTS;
const OUTPUT: usize = INPUTS + 1;
const SIZE: usize = INPUTS + 2;
const LINEAR_ROW: usize = INPUTS + 3;
const ZERO: Rows = [[0.0; HIDDEN]; INPUTS + 4];

/// The weights of each role are the sum of its own and of a last set that all share.
pub(super) struct Models {
    weights: Vec<Rows>,
    scaling: Scaling,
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
        let mut weights = vec![ZERO; ROLES + 1];
        weights[ROLES][..SIZE].as_flattened_mut().fill_with(|| random.random_range(-0.2..0.2));
        Self { weights, scaling: Scaling::new(examples) }
    }

    fn by_role(&self) -> Vec<Rows> {
        let mut roles = self.weights[..ROLES].to_vec();
        for rows in &mut roles {
            add_scaled(rows.as_flattened_mut(), self.weights[ROLES].as_flattened(), 1.0);
        }
        roles
    }

    fn gradient(&self, batch: &[Example], greed: f32) -> Vec<Rows> {
        let (roles, mut gradient) = (self.by_role(), vec![ZERO; ROLES + 1]);
        for example in batch {
            self.learn(&roles[example.role], example, greed, &mut gradient[example.role]);
        }
        let (own, shared) = gradient.split_at_mut(ROLES);
        own.iter()
            .for_each(|own| add_scaled(shared[0].as_flattened_mut(), own.as_flattened(), 1.0));
        gradient
    }

    /// The network's rank of each choice of each of the `examples`.
    pub(super) fn ranks(&self, examples: &[Example]) -> Vec<Vec<f32>> {
        let roles = self.by_role();
        let ranks = |example: &Example| {
            let rows = &roles[example.role];
            let rank = |choice| dot(&hidden(rows, &self.scaling.inputs(choice)), &rows[OUTPUT]);
            example.choices.iter().map(rank).collect()
        };
        examples.iter().map(ranks).collect()
    }

    /// Adds the gradient for one example.
    fn learn(&self, rows: &Rows, example: &Example, greed: f32, gradient: &mut Rows) {
        let inputs: Vec<_> =
            example.choices.iter().map(|choice| self.scaling.inputs(choice)).collect();
        let layers: Vec<Row> = inputs.iter().map(|inputs| hidden(rows, inputs)).collect();
        let counts: Vec<[f32; LINEAR]> =
            example.choices.iter().map(|it| it.linear.map(f32::from)).collect();
        let network = slopes(example, layers.iter().map(|layer| dot(layer, &rows[OUTPUT])), greed);
        let linear = slopes(example, counts.iter().map(|it| dot(it, &rows[LINEAR_ROW])), greed);
        for (index, layer) in layers.iter().enumerate() {
            add_scaled(&mut gradient[LINEAR_ROW], &counts[index], linear[index]);
            // Only the size of a likely choice is asked for.
            let (waste, size) =
                (example.choices[index].waste, USUAL_SIZE + dot(layer, &rows[SIZE]));
            let error =
                if waste < 0.5 { SIZE_WEIGHT * (size - example.nodes.ln() - waste) } else { 0.0 };
            if network[index].abs() + error.abs() < 1e-3 {
                continue;
            }
            add_scaled(&mut gradient[OUTPUT], layer, network[index]);
            add_scaled(&mut gradient[SIZE], layer, error);
            let back: Row = std::array::from_fn(|unit| {
                let slope = rows[OUTPUT][unit] * network[index] + rows[SIZE][unit] * error;
                if layer[unit] > 0.0 { slope } else { 0.0 }
            });
            add_scaled(&mut gradient[BIAS], &back, 1.0);
            gradient
                .iter_mut()
                .zip(inputs[index])
                .for_each(|(row, input)| add_scaled(row, &back, input));
        }
    }

    /// The file of weights that the solver takes: integers, for features that are plain counts.
    pub(super) fn stored(&self) -> Vec<u8> {
        self.by_role().iter().flat_map(|rows| self.quantize(rows)).collect()
    }

    fn quantize(&self, rows: &Rows) -> Vec<u8> {
        let weight = |at: usize, unit: usize| rows[at][unit] * self.scaling.factors[at];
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
                bias[unit] -= rounded * self.scaling.means[at];
                bytes.push(rounded as i8 as u8);
            }
        }
        let [output, size]: [Row; 2] = [OUTPUT, SIZE]
            .map(|row| std::array::from_fn(|unit| rows[row][unit] * UNIT / scales[unit]));
        let numbers = [bias, output, size, rows[LINEAR_ROW].map(|weight| weight * SCALE)];
        bytes.extend(
            numbers.as_flattened().iter().flat_map(|number| (number.round() as i16).to_le_bytes()),
        );
        bytes
    }
}

fn hidden(rows: &Rows, inputs: &[f32; INPUTS]) -> Row {
    let mut sums = rows[BIAS];
    rows.iter().zip(inputs).for_each(|(row, &input)| add_scaled(&mut sums, row, input));
    sums.map(|sum| sum.max(0.0))
}
