//! Trains the advisor: its ranks on measured examples, and its forecasts on lessons that it makes
//! for itself. The lessons reach the largest boards, and teach the states what the ranks need too.

mod learner;
mod model;
mod pass;
mod rows;

use std::collections::VecDeque;
use std::io;

use inarow::ordering_lab::{Example, Lesson, School};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::descent::{Scaling, add_scaled};
use super::{BOARDS, on_two_threads};
use learner::Learner;
use model::{Model, numbers};
use rows::with_vectors;

/// The new lessons of a term on each board.
const LESSONS: usize = 1280;
/// The terms whose lessons are kept.
const KEPT: usize = 32;
/// The steps of a term, and the lessons and the examples that each thread takes for one.
const STEPS: usize = 48;
const BATCH: usize = 192;
const LEARNING_RATE: f32 = 0.003;
/// The advisor is not asked about smaller searches.
const LEAST_NODES: f32 = 10.0;

/// An advisor in training.
pub(super) struct Training<'a> {
    school: &'a School,
    examples: Vec<&'a Example>,
    lessons: VecDeque<Lesson>,
    model: Model,
    threads: [(Learner, Pcg64); 2],
}

impl<'a> Training<'a> {
    /// The start, with `examples` of moves and of cessions.
    pub(super) fn new(
        school: &'a School,
        examples: &'a [Vec<Example>; 2],
        random: &mut Pcg64,
    ) -> Self {
        Self {
            school,
            examples: examples.iter().flatten().filter(|it| it.nodes >= LEAST_NODES).collect(),
            lessons: VecDeque::new(),
            model: Model::untrained(examples.each_ref().map(|it| Scaling::new(it)), random),
            threads: std::array::from_fn(|_| (Learner::new(), Pcg64::from_rng(random))),
        }
    }

    /// Makes new lessons and learns, in the `term`-th of so many `terms`.
    pub(super) fn term(&mut self, term: usize, terms: usize) -> io::Result<()> {
        self.make_lessons(KEPT.min(2 + term / 4))?;
        let progress = term as f32 / terms as f32;
        let rate = LEARNING_RATE * (1.0 - progress) * ((term + 1) as f32 / 4.0).min(1.0);
        for _ in 0..STEPS {
            self.step(rate, progress);
        }
        Ok(())
    }

    /// Adds the lessons of a term, and keeps those of so many `terms`.
    fn make_lessons(&mut self, terms: usize) -> io::Result<()> {
        let (school, weights) = (self.school, self.model.stored());
        let made = on_two_threads(&mut self.threads, |(_, random)| {
            let of_board = |board| school.lessons(board, &weights, LESSONS / 2, random);
            (0..BOARDS.len()).map(of_board).collect::<io::Result<Vec<_>>>()
        });
        for lessons in made {
            self.lessons.extend(lessons?.concat());
        }
        self.lessons.drain(..self.lessons.len().saturating_sub(terms * LESSONS * BOARDS.len()));
        Ok(())
    }

    fn step(&mut self, rate: f32, greed: f32) {
        let (class, lessons, examples) =
            (self.model.class(self.school), &self.lessons, &self.examples);
        on_two_threads(&mut self.threads, |(learner, random)| {
            with_vectors(
                #[inline(always)]
                || {
                    for _ in 0..BATCH {
                        learner.forecast(class, &lessons[random.random_range(0..lessons.len())]);
                        learner.choose(
                            class,
                            examples.choose(random).expect("there are examples"),
                            greed,
                        );
                    }
                },
            );
        });
        let [(first, _), (second, _)] = &mut self.threads;
        with_vectors(
            #[inline(always)]
            || {
                add_scaled(numbers(&mut first.gradient), numbers(&mut second.gradient), 1.0);
                numbers(&mut second.gradient).fill(0.0);
                self.model.step(&mut first.gradient, rate);
            },
        );
    }

    /// The rank of each choice of each of the `examples`.
    pub(super) fn ranks(&mut self, examples: &[Example]) -> Vec<Vec<f32>> {
        let (class, mut ranks) = (self.model.class(self.school), Vec::new());
        with_vectors(
            #[inline(always)]
            || {
                for example in examples {
                    ranks.push(self.threads[0].0.ranks(class, example));
                }
            },
        );
        ranks
    }

    /// The file of weights that the solver takes.
    pub(super) fn stored(&self) -> Vec<u8> {
        self.model.stored().to_file()
    }
}
