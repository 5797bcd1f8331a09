//! The advisor's network.
//!
//! Each empty cell has a *state*. It begins as the sum of the rows of the cell and of its lines,
//! and takes in the state of the cell above. A *round* then passes the states along the lines and
//! down the columns once more. Ranks and forecasts come from the states and their sums.
//!
//! States are integers, and floats are added in a fixed order, so all processors agree.

use bytemuck::Zeroable;

use super::super::lanes::{Lanes, dense};
use super::Choice;
use super::sight::{PLACES, Sight};
use super::weights::{
    COUNT_UNIT, Chooser, Head, MATRIX_UNIT, Matrix, Overview, POOLING, Round, Row, STATE_UNIT,
    WIDTH, Weights,
};

type State = Row<u8>;
type Sums = Row<i16>;

/// The memory of an evaluation, by the bits of the board. Only `sent` is read where a stone lies.
#[repr(align(64))]
pub(super) struct Scratch {
    sums: [Sums; PLACES],
    /// What each cell sends to its lines. Zero outside a round.
    sent: [Sums; PLACES],
    states: [State; PLACES],
    /// The sum of all states, and that of the playable cells.
    pooled: [Row; 2],
}

impl Scratch {
    pub(super) const EMPTY: Self = Self {
        sums: [[0; WIDTH]; PLACES],
        sent: [[0; WIDTH]; PLACES],
        states: [[0; WIDTH]; PLACES],
        pooled: [[0.0; WIDTH]; 2],
    };
}

/// The work on one sight.
pub(super) struct Pass<'a, L> {
    pub(super) lanes: L,
    pub(super) sight: &'a Sight,
    pub(super) scratch: &'a mut Scratch,
}

impl<L: Lanes> Pass<'_, L> {
    /// Finds the states.
    #[inline(always)]
    pub(super) fn study(&mut self, weights: &Weights<i8>) {
        self.embed(weights);
        self.pass_down(&weights.down);
        for round in &weights.rounds {
            self.pass_along(round);
            self.pass_down(&round.down);
        }
        let mut pooled = [[0; WIDTH]; 2];
        for spot in &self.sight.spots {
            let state = widen(&self.scratch.states[at(spot.place)]);
            let playable = each(|unit| state[unit] & -i16::from(spot.is_playable));
            pooled = [plus(pooled[0], &state), plus(pooled[1], &playable)];
        }
        for (index, sums) in pooled.iter().enumerate() {
            self.scratch.pooled[index] = scaled(sums, POOLING[index] / STATE_UNIT);
        }
    }

    /// Adds the part of one `chooser` to the rank of each choice.
    #[inline(always)]
    pub(super) fn rank(&self, chooser: &Chooser<i8>, choices: &mut [Choice]) {
        let overview = self.overview(&chooser.overview);
        let weights = bytemuck::cast_ref::<_, [_; WIDTH / 2]>(&chooser.counts[self.sight.role]);
        for choice in choices {
            let counts =
                scaled(&dense(self.lanes, weights, |row| choice.counts[row]), 1.0 / COUNT_UNIT);
            let state = choice.place.map_or(&[0; WIDTH], |place| &self.scratch.states[at(place)]);
            let cell = scaled(&self.times(&chooser.cell, state), 1.0 / STATE_UNIT);
            let hidden = each(|unit| overview[unit] + counts[unit] + cell[unit]);
            choice.rank += output(&hidden, &chooser.output);
        }
    }

    /// The outputs of a forecast.
    #[inline(always)]
    pub(super) fn conclude(&self, head: &Head) -> [f32; 3] {
        let first = self.overview(&head.overview);
        let second = layer(head.bias, &head.hidden, &each(|unit| first[unit].max(0.0)));
        let [odds, yes, no] = &head.outputs;
        [output(&second, odds), output(&second, yes), output(&second, no)]
    }

    #[inline(always)]
    fn embed(&mut self, weights: &Weights<i8>) {
        let [horizon, slack] = self.sight.task;
        let task = plus(widen(&weights.tasks[horizon]), &widen(&weights.tasks[slack]));
        for spot in &self.sight.spots {
            let [on, under] = spot.rows;
            let own = widen(&weights.cells[usize::from(on)]);
            let own = plus(own, &widen(&weights.cells[usize::from(under)]));
            self.scratch.sums[at(spot.place)] = plus(task, &own);
        }
        for line in &self.sight.lines {
            self.spread(line.places, &widen(&weights.lines[usize::from(line.row)]));
        }
    }

    #[inline(always)]
    fn spread(&mut self, places: [u8; 4], terms: &Sums) {
        for place in places {
            self.scratch.sums[at(place)] = plus(self.scratch.sums[at(place)], terms);
        }
    }

    /// Turns the sums into states.
    #[inline(always)]
    fn pass_down(&mut self, down: &Matrix<i8>) {
        for spot in &self.sight.spots {
            let mut sums = self.scratch.sums[at(spot.place)];
            if !spot.is_top {
                sums = plus(sums, &self.times(down, &self.scratch.states[at(spot.place + 1)]));
            }
            self.scratch.states[at(spot.place)] = clip(&sums);
        }
    }

    /// Turns the states into sums, with what the lines pass on.
    #[inline(always)]
    fn pass_along(&mut self, round: &Round<i8>) {
        for spot in &self.sight.spots {
            let place = at(spot.place);
            self.scratch.sent[place] = self.times(&round.out, &self.scratch.states[place]);
            self.scratch.sums[place] = [0; WIDTH];
        }
        for line in &self.sight.lines {
            let mut sums = widen(&round.kinds[usize::from(line.kind)]);
            for place in line.places {
                sums = plus(sums, &self.scratch.sent[at(place)]);
            }
            self.spread(line.places, &each(|unit| sums[unit].clamp(0, 127)));
        }
        for spot in &self.sight.spots {
            let place = at(spot.place);
            let received = clip(&each(|unit| self.scratch.sums[place][unit] >> 1));
            let own = widen(&self.scratch.states[place]);
            self.scratch.sums[place] = plus(own, &self.times(&round.back, &received));
            self.scratch.sent[place] = [0; WIDTH];
        }
    }

    #[inline(always)]
    fn overview(&self, weights: &Overview) -> Row {
        let ([horizon, slack], [all, playable]) = (self.sight.task, &self.scratch.pooled);
        let first = layer(weights.tasks[horizon], &weights.pooled[0], all);
        let second = layer(weights.tasks[slack], &weights.pooled[1], playable);
        each(|unit| first[unit] + second[unit])
    }

    #[inline(always)]
    fn times(&self, matrix: &Matrix<i8>, state: &State) -> Sums {
        const UNIT: i16 = MATRIX_UNIT as i16;
        let weights = bytemuck::cast_ref::<_, [_; WIDTH / 4]>(matrix);
        let sums = dense(self.lanes, weights, |row| state.as_chunks().0[row]);
        each(|unit| sums[unit].wrapping_add(UNIT / 2) >> UNIT.ilog2())
    }
}

#[inline(always)]
fn at(place: u8) -> usize {
    usize::from(place) % PLACES
}

/// Like `array::from_fn`, but sure to be compiled for the vectors of its caller.
#[inline(always)]
fn each<T: Zeroable + Copy>(value: impl Fn(usize) -> T) -> Row<T> {
    let mut all = [T::zeroed(); WIDTH];
    for (unit, place) in all.iter_mut().enumerate() {
        *place = value(unit);
    }
    all
}

#[inline(always)]
fn widen<T: Into<i16> + Copy>(row: &Row<T>) -> Sums {
    each(|unit| row[unit].into())
}

#[inline(always)]
fn plus(sums: Sums, terms: &Sums) -> Sums {
    each(|unit| sums[unit].wrapping_add(terms[unit]))
}

#[inline(always)]
fn clip(sums: &Sums) -> State {
    each(|unit| sums[unit].clamp(0, 127) as u8)
}

#[inline(always)]
fn layer(mut sums: Row, matrix: &Matrix, inputs: &Row) -> Row {
    for (row, input) in matrix.iter().zip(inputs) {
        sums = each(|unit| sums[unit] + row[unit] * input);
    }
    sums
}

#[inline(always)]
fn scaled(sums: &Sums, factor: f32) -> Row {
    each(|unit| f32::from(sums[unit]) * factor)
}

/// The weighted sum of the `hidden` units that are above zero.
#[inline(always)]
fn output(hidden: &Row, weights: &Row) -> f32 {
    let (mut terms, mut half) = (each(|unit| hidden[unit].max(0.0) * weights[unit]), WIDTH / 2);
    while half > 0 {
        for unit in 0..half {
            terms[unit] += terms[half + unit];
        }
        half /= 2;
    }
    terms[0]
}
