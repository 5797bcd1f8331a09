//! The advisor's outputs in floats, and the gradients of their losses.

use bytemuck::zeroed_box;
use inarow::ordering_lab::weights::{Chooser, Row, Weights};
use inarow::ordering_lab::{Example, Forecast, Lesson, School};

use super::super::descent::{Scaling, slopes};
use super::pass::Pass;
use super::rows::{ZERO, add, each, outer, through, times};

/// A cost counts as at most so many times its forecast.
const OUTLIER: f32 = 6.0;
/// How much the chance of a forecast counts beside the ranks, and how much its costs do.
const CHANCE: f32 = 6.0;
const COSTS: f32 = 0.2;

/// What a learner works with.
#[derive(Clone, Copy)]
pub(super) struct Class<'a> {
    pub(super) school: &'a School,
    pub(super) weights: &'a Weights<f32>,
    /// The same with the matrices transposed.
    pub(super) back: &'a Weights<f32>,
    /// For the counts of moves, and for those of cessions.
    pub(super) scalings: &'a [Scaling; 2],
}

/// One thread of the training.
pub(super) struct Learner {
    pub(super) gradient: Box<Weights<f32>>,
    pass: Pass,
    /// For each choice: the two halves of its counts, and the state of its cell.
    inputs: [Vec<Row>; 3],
    /// For each half of the chooser, a row for each choice.
    hidden: [Vec<Row>; 2],
}

impl Learner {
    pub(super) fn new() -> Self {
        let (inputs, hidden) = Default::default();
        Self { gradient: zeroed_box(), pass: Pass::default(), inputs, hidden }
    }

    /// Adds the gradient for the forecast of a `lesson`.
    #[inline(always)]
    pub(super) fn forecast(&mut self, class: Class, lesson: &Lesson) {
        class.school.show(&lesson.subject, &mut self.pass.sight);
        self.pass.forwards(class.weights);
        let (head, back, gradient) =
            (&class.weights.head, &class.back.head, &mut self.gradient.head);
        let first = self.pass.overview(&head.overview);
        let first = each(|at| first[at].max(0.0));
        let second = times(&head.hidden, &first);
        let second = each(|at| (second[at] + head.bias[at]).max(0.0));
        let outputs =
            head.outputs.each_ref().map(|row| each(|at| row[at] * second[at]).iter().sum());

        let mut slope = ZERO;
        for (index, error) in errors(outputs, lesson.forecast).into_iter().enumerate() {
            add(&mut gradient.outputs[index], &each(|at| second[at] * error));
            add(&mut slope, &each(|at| head.outputs[index][at] * error));
        }
        let slope = through(&slope, &second, f32::MAX);
        add(&mut gradient.bias, &slope);
        outer(&mut gradient.hidden, &[first], &[slope]);
        let slope = through(&times(&back.hidden, &slope), &first, f32::MAX);
        self.pass.back_to_overview(&slope, &back.overview, &mut gradient.overview);
        self.pass.backwards(class.back, &mut self.gradient);
    }

    /// The rank of each choice of an `example`.
    #[inline(always)]
    pub(super) fn ranks(&mut self, class: Class, example: &Example) -> Vec<f32> {
        let kind = usize::from(example.cedes);
        class.school.show(&example.subject, &mut self.pass.sight);
        self.pass.sight.foreshorten();
        self.pass.forwards(class.weights);
        self.inputs.iter_mut().chain(&mut self.hidden).for_each(Vec::clear);
        for choice in &example.choices {
            let [first, second]: [Row; 2] =
                bytemuck::must_cast(class.scalings[kind].inputs(choice));
            let rows = [first, second, self.pass.state(choice.place)];
            self.inputs.iter_mut().zip(rows).for_each(|(all, row)| all.push(row));
        }
        let mut ranks = vec![0.0; example.choices.len()];
        for (chooser, hidden) in class.weights.choosers[kind].iter().zip(&mut self.hidden) {
            let (overview, [first, second]) =
                (self.pass.overview(&chooser.overview), &chooser.counts[example.role]);
            for (index, rank) in ranks.iter_mut().enumerate() {
                let mut sums = overview;
                for (matrix, inputs) in [first, second, &chooser.cell].into_iter().zip(&self.inputs)
                {
                    add(&mut sums, &times(matrix, &inputs[index]));
                }
                hidden.push(each(|at| sums[at].max(0.0)));
                *rank += each(|at| hidden[index][at] * chooser.output[at]).iter().sum::<f32>();
            }
        }
        ranks
    }

    /// Adds the gradient for the choices of an `example`.
    #[inline(always)]
    pub(super) fn choose(&mut self, class: Class, example: &Example, greed: f32) {
        let (kind, ranks) = (usize::from(example.cedes), self.ranks(class, example));
        let errors = slopes(example, ranks.into_iter(), greed);
        for (half, hidden) in self.hidden.iter_mut().enumerate() {
            let (output, back) =
                (&class.weights.choosers[kind][half].output, &class.back.choosers[kind][half]);
            let Chooser { overview, cell, counts, output: to_output } =
                &mut self.gradient.choosers[kind][half];
            let mut all = ZERO;
            // Each hidden row turns into its slope.
            for ((row, error), choice) in hidden.iter_mut().zip(&errors).zip(&example.choices) {
                add(to_output, &each(|at| row[at] * error));
                *row = through(&each(|at| output[at] * error), row, f32::MAX);
                add(&mut all, row);
                self.pass.back_to_state(choice.place, &times(&back.cell, row));
            }
            for (matrix, inputs) in counts[example.role].iter_mut().chain([cell]).zip(&self.inputs)
            {
                outer(matrix, inputs, hidden);
            }
            self.pass.back_to_overview(&all, &back.overview, overview);
        }
        self.pass.backwards(class.back, &mut self.gradient);
    }
}

/// How the loss changes with each of the `outputs` of a forecast.
fn errors(outputs: [f32; 3], wanted: Forecast) -> [f32; 3] {
    // Unlike the error of the logarithm, this one is zero at the mean cost. An unlikely cost
    // still counts a little, so that it stays sane.
    let error = |output: f32, cost: f32, chance: f32| {
        COSTS * (chance + 0.02) * (1.0 - (cost / output.exp()).min(OUTLIER))
    };
    [
        CHANCE * (Forecast::from_logarithms(outputs).chance - wanted.chance),
        error(outputs[1], wanted.yes, wanted.chance),
        error(outputs[2], wanted.no, 1.0 - wanted.chance),
    ]
}
