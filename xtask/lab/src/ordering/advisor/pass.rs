//! The advisor's states in floats, forwards and backwards.

use inarow::ordering_lab::sight::{PLACES, Sight};
use inarow::ordering_lab::weights::{
    Matrix, Overview, POOLING, ROUNDS, Round, Row, STATE_UNIT, Weights,
};

use super::rows::{ZERO, add, each, outer, through, times};

/// The largest value of a state.
const TOP: f32 = 127.0 / STATE_UNIT;

/// A row for each empty cell, in the order of the sight.
type Cells = Vec<Row>;

/// What a round has computed on the way.
#[derive(Default)]
struct Between {
    lines: Vec<Row>,
    received: Cells,
}

/// The work on one sight.
#[derive(Default)]
pub(super) struct Pass {
    pub(super) sight: Sight,
    /// After the first pass and after each round.
    states: [Cells; ROUNDS + 1],
    between: [Between; ROUNDS],
    pooled: [Row; 2],
    /// For each bit of the board, the index of its cell if that is empty.
    cells: Vec<Option<usize>>,
    /// For each line, the indices of its empty cells, and their number.
    members: Vec<([usize; 4], usize)>,
    /// How the loss changes with each state, or with the sums that it came from.
    slopes: Cells,
    pooled_slopes: [Row; 2],
    spare: Cells,
}

impl Pass {
    /// Finds the states of the sight.
    #[inline(always)]
    pub(super) fn forwards(&mut self, weights: &Weights<f32>) {
        self.link();
        self.embed(weights);
        self.pass_down(0, &weights.down);
        for (index, round) in weights.rounds.iter().enumerate() {
            self.pass_along(index, round);
            self.pass_down(index + 1, &round.down);
        }
        (self.pooled, self.pooled_slopes) = Default::default();
        for (spot, state) in self.sight.spots.iter().zip(&self.states[ROUNDS]) {
            for (kind, share) in POOLING.iter().enumerate().take(1 + usize::from(spot.is_playable))
            {
                add(&mut self.pooled[kind], &each(|at| state[at] * share));
            }
        }
        clear(&mut self.slopes, self.sight.spots.len());
    }

    /// Adds the `gradient` for the slopes that have been passed back. `back` has the matrices transposed.
    #[inline(always)]
    pub(super) fn backwards(&mut self, back: &Weights<f32>, gradient: &mut Weights<f32>) {
        for (spot, slope) in self.sight.spots.iter().zip(&mut self.slopes) {
            for (kind, share) in POOLING.iter().enumerate().take(1 + usize::from(spot.is_playable))
            {
                add(slope, &each(|at| self.pooled_slopes[kind][at] * share));
            }
        }
        for round in (0..ROUNDS).rev() {
            self.back_up(round + 1, &back.rounds[round].down, &mut gradient.rounds[round].down);
            self.back_along(round, &back.rounds[round], &mut gradient.rounds[round]);
        }
        self.back_up(0, &back.down, &mut gradient.down);
        self.back_to_tables(gradient);
    }

    /// The last state of the cell at `place`.
    #[inline(always)]
    pub(super) fn state(&self, place: Option<u8>) -> Row {
        self.cell(place).map_or(ZERO, |cell| self.states[ROUNDS][cell])
    }

    /// The reverse of `state`.
    #[inline(always)]
    pub(super) fn back_to_state(&mut self, place: Option<u8>, slope: &Row) {
        if let Some(cell) = self.cell(place) {
            add(&mut self.slopes[cell], slope);
        }
    }

    /// What a layer gets from the board as a whole.
    #[inline(always)]
    pub(super) fn overview(&self, weights: &Overview) -> Row {
        let mut sums = ZERO;
        for kind in 0..2 {
            add(&mut sums, &weights.tasks[self.sight.task[kind]]);
            add(&mut sums, &times(&weights.pooled[kind], &self.pooled[kind]));
        }
        sums
    }

    /// The reverse of `overview`.
    #[inline(always)]
    pub(super) fn back_to_overview(
        &mut self,
        slope: &Row,
        back: &Overview,
        gradient: &mut Overview,
    ) {
        for kind in 0..2 {
            add(&mut gradient.tasks[self.sight.task[kind]], slope);
            outer(&mut gradient.pooled[kind], &[self.pooled[kind]], &[*slope]);
            add(&mut self.pooled_slopes[kind], &times(&back.pooled[kind], slope));
        }
    }

    #[inline(always)]
    fn cell(&self, place: Option<u8>) -> Option<usize> {
        self.cells[usize::from(place?)]
    }

    #[inline(always)]
    fn above(&self, cell: usize) -> Option<usize> {
        let spot = &self.sight.spots[cell];
        self.cell((!spot.is_top).then_some(spot.place + 1))
    }

    #[inline(always)]
    fn link(&mut self) {
        self.cells.clear();
        self.cells.resize(PLACES, None);
        for (index, spot) in self.sight.spots.iter().enumerate() {
            self.cells[usize::from(spot.place)] = Some(index);
        }
        self.members.clear();
        for line in &self.sight.lines {
            let (mut cells, mut count) = ([0; 4], 0);
            for cell in line.places.map(|place| self.cell(Some(place))) {
                cells[count % 4] = cell.unwrap_or(0);
                count += usize::from(cell.is_some());
            }
            self.members.push((cells, count));
        }
    }

    #[inline(always)]
    fn embed(&mut self, weights: &Weights<f32>) {
        let [horizon, slack] = self.sight.task.map(|row| &weights.tasks[row]);
        self.states[0].clear();
        for spot in &self.sight.spots {
            let [on, under] = spot.rows.map(|row| &weights.cells[usize::from(row)]);
            self.states[0].push(each(|at| horizon[at] + slack[at] + on[at] + under[at]));
        }
        for (line, (cells, count)) in self.sight.lines.iter().zip(&self.members) {
            for &cell in &cells[..*count] {
                add(&mut self.states[0][cell], &weights.lines[usize::from(line.row)]);
            }
        }
    }

    #[inline(always)]
    fn pass_down(&mut self, stage: usize, down: &Matrix) {
        for cell in 0..self.sight.spots.len() {
            let mut sums = self.states[stage][cell];
            if let Some(above) = self.above(cell) {
                add(&mut sums, &times(down, &self.states[stage][above]));
            }
            self.states[stage][cell] = clip(&sums);
        }
    }

    #[inline(always)]
    fn pass_along(&mut self, index: usize, round: &Round<f32>) {
        let Between { lines, received } = &mut self.between[index];
        let [before, after] = self.states.get_disjoint_mut([index, index + 1]).expect("two stages");
        self.spare.clear();
        for state in &*before {
            self.spare.push(times(&round.out, state));
        }
        clear(received, before.len());
        lines.clear();
        for (line, (cells, count)) in self.sight.lines.iter().zip(&self.members) {
            let mut sums = round.kinds[usize::from(line.kind)];
            for &cell in &cells[..*count] {
                add(&mut sums, &self.spare[cell]);
            }
            let state = clip(&sums);
            for &cell in &cells[..*count] {
                add(&mut received[cell], &state);
            }
            lines.push(state);
        }
        after.clone_from(before);
        for (state, received) in after.iter_mut().zip(received) {
            *received = clip(&each(|at| received[at] / 2.0));
            add(state, &times(&round.back, received));
        }
    }

    /// The reverse of `pass_down`.
    #[inline(always)]
    fn back_up(&mut self, stage: usize, up: &Matrix, gradient: &mut Matrix) {
        clear(&mut self.spare, self.slopes.len());
        for cell in (0..self.slopes.len()).rev() {
            let slope = through(&self.slopes[cell], &self.states[stage][cell], TOP);
            self.slopes[cell] = slope;
            if let Some(above) = self.above(cell) {
                add(&mut self.slopes[above], &times(up, &slope));
                self.spare[above] = slope;
            }
        }
        outer(gradient, &self.states[stage], &self.spare);
    }

    /// The reverse of `pass_along`.
    #[inline(always)]
    fn back_along(&mut self, index: usize, back: &Round<f32>, gradient: &mut Round<f32>) {
        let Between { lines, received } = &mut self.between[index];
        outer(&mut gradient.back, received, &self.slopes);
        for (received, slope) in received.iter_mut().zip(&self.slopes) {
            *received = through(&times(&back.back, &each(|at| slope[at] / 2.0)), received, TOP);
        }
        clear(&mut self.spare, self.slopes.len());
        for ((line, (cells, count)), state) in self.sight.lines.iter().zip(&self.members).zip(lines)
        {
            let mut slope = ZERO;
            for &cell in &cells[..*count] {
                add(&mut slope, &received[cell]);
            }
            let slope = through(&slope, state, TOP);
            add(&mut gradient.kinds[usize::from(line.kind)], &slope);
            for &cell in &cells[..*count] {
                add(&mut self.spare[cell], &slope);
            }
        }
        outer(&mut gradient.out, &self.states[index], &self.spare);
        for (slope, sent) in self.slopes.iter_mut().zip(&self.spare) {
            add(slope, &times(&back.out, sent));
        }
    }

    #[inline(always)]
    fn back_to_tables(&self, gradient: &mut Weights<f32>) {
        let mut all = ZERO;
        for (spot, slope) in self.sight.spots.iter().zip(&self.slopes) {
            add(&mut all, slope);
            for row in spot.rows {
                add(&mut gradient.cells[usize::from(row)], slope);
            }
        }
        for row in self.sight.task {
            add(&mut gradient.tasks[row], &all);
        }
        for (line, (cells, count)) in self.sight.lines.iter().zip(&self.members) {
            for &cell in &cells[..*count] {
                add(&mut gradient.lines[usize::from(line.row)], &self.slopes[cell]);
            }
        }
    }
}

fn clear(cells: &mut Cells, count: usize) {
    cells.clear();
    cells.resize(count, ZERO);
}

#[inline(always)]
fn clip(sums: &Row) -> Row {
    each(|at| sums[at].clamp(0.0, TOP))
}
