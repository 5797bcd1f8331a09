//! The weights while they are learnt.
//!
//! Most patterns are too rare to be learnt alone. So each row of the network is a sum of parts:
//! one of its own, and some that it shares with rows like it. The file holds only the sums.

use std::collections::HashMap;

use inarow::player::lab::{
    ARMS, FILE_UNIT, HEADS, MAGIC, PATTERNS, ROWS, Row, WIDTH, cells_of_arm, head, sealed,
    shapes_between,
};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::pass::add;

const ZERO: Row = [0.0; WIDTH];
/// A row's own part learns this much slower than shared ones, and fades at this rate.
const OWN_PACE: f32 = 0.3;
const OWN_DECAY: f32 = 0.1;

/// What rows may have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Likeness {
    Shape {
        role: usize,
        shape: usize,
    },
    Shapes([usize; 2]),
    Arm(usize),
    /// The cells up to two steps away.
    Core([Vec<usize>; 2]),
    /// The cells that one side can use.
    Room {
        role: usize,
        arms: [Vec<usize>; 2],
    },
    Head {
        row: usize,
    },
}

/// A part with Adam's two running means.
#[derive(Clone, Default)]
struct Part {
    weights: Row,
    mean: Row,
    square: Row,
}

pub(super) struct Model {
    pub(super) rows: Vec<Row>,
    start: Vec<Row>,
    /// First each row's own part, then the shared ones.
    parts: Vec<Part>,
    parts_of_row: Vec<Vec<usize>>,
    steps: i32,
}

impl Model {
    /// Goes on from the rows of an earlier network, or starts at random.
    pub(super) fn new(earlier: Option<Vec<Row>>, rng: &mut Pcg64Mcg) -> Self {
        let (mut parts, mut numbers) = (vec![Part::default(); ROWS], HashMap::new());
        let mut number_of = |likeness: Likeness| {
            let is_basic = matches!(likeness, Likeness::Shape { .. } | Likeness::Head { .. });
            let spread = if is_basic && earlier.is_none() { 0.1 } else { 0.0 };
            *numbers.entry(likeness).or_insert_with(|| {
                let weights = ZERO.map(|_| spread * rng.random_range(-1.0..1.0));
                parts.push(Part { weights, ..Part::default() });
                parts.len() - 1
            })
        };
        let patterns =
            (0..ARMS).flat_map(|high| (0..=high).map(move |low| likenesses([high, low])));
        let heads =
            (0..HEADS * head::ROWS).map(|row| vec![Likeness::Head { row: row % head::ROWS }]);
        let parts_of_row = (patterns.chain([Vec::new()]).chain(heads).enumerate())
            .map(|(own, shared)| shared.into_iter().map(&mut number_of).chain([own]).collect())
            .collect();
        let start = earlier.unwrap_or_else(|| vec![ZERO; ROWS]);
        let mut model = Self { rows: start.clone(), start, parts, parts_of_row, steps: 0 };
        model.add_up();
        model
    }

    /// One step of Adam against the `gradient` by the rows.
    pub(super) fn step(&mut self, gradient: &[Row], rate: f32) {
        const KEEP: [f32; 2] = [0.9, 0.998];
        let mut by_part = vec![ZERO; self.parts.len()];
        for (slopes, parts) in gradient.iter().zip(&self.parts_of_row) {
            parts.iter().for_each(|&part| add(&mut by_part[part], slopes, 1.0));
        }
        self.steps += 1;
        let rate =
            rate * (1.0 - KEEP[1].powi(self.steps)).sqrt() / (1.0 - KEEP[0].powi(self.steps));
        for (number, (part, slopes)) in self.parts.iter_mut().zip(by_part).enumerate() {
            let is_own = number < ROWS && number != PATTERNS;
            let (pace, kept) =
                if is_own { (OWN_PACE * rate, 1.0 - OWN_DECAY * rate) } else { (rate, 1.0) };
            for (lane, slope) in slopes.into_iter().enumerate() {
                // The tiny terms keep idle means from becoming subnormal, which is slow.
                part.mean[lane] = KEEP[0] * part.mean[lane] + (1.0 - KEEP[0]) * slope + 1e-20;
                part.square[lane] =
                    KEEP[1] * part.square[lane] + (1.0 - KEEP[1]) * slope * slope + 1e-20;
                let change = part.mean[lane] / (part.square[lane].sqrt() + 1e-2);
                part.weights[lane] = kept * part.weights[lane] - pace * change;
            }
        }
        self.add_up();
    }

    fn add_up(&mut self) {
        for ((row, start), parts) in self.rows.iter_mut().zip(&self.start).zip(&self.parts_of_row) {
            *row = *start;
            parts.iter().for_each(|&part| add(row, &self.parts[part].weights, 1.0));
        }
    }

    /// The file of weights.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let numbers =
            self.rows.as_flattened().iter().map(|weight| (weight * FILE_UNIT).round() as i16);
        sealed::close(MAGIC, &numbers.flat_map(i16::to_le_bytes).collect::<Vec<_>>())
    }
}

/// What the pattern between two arms has in common with others.
fn likenesses(arms: [usize; 2]) -> Vec<Likeness> {
    let cut = |keeps: &dyn Fn(usize, usize) -> bool| {
        let kept =
            |arm| cells_of_arm(arm).enumerate().take_while(|&(steps, cell)| keeps(steps, cell));
        let mut arms = arms.map(|arm| kept(arm).map(|(_, cell)| cell).collect::<Vec<_>>());
        arms.sort();
        arms
    };
    let shapes = shapes_between(arms);
    let mut all = vec![Likeness::Shapes(shapes), Likeness::Core(cut(&|steps, _| steps < 2))];
    for role in 0..2 {
        let room = Likeness::Room { role, arms: cut(&|_, cell| cell != 2 - role) };
        all.extend([
            Likeness::Shape { role, shape: shapes[role] },
            Likeness::Arm(arms[role]),
            room,
        ]);
    }
    all
}
