//! The stones within four steps of an empty cell along one line, as a number.

use crate::player::board::{POINTS, Point};
use crate::player::eval::weights::pair_number;
use crate::{Position, Side};

/// What can lie on one side of a cell: up to four cells before the edge, each in one of three
/// states. Shorter arms come first, and the nearest cell is the lowest ternary digit.
pub const ARMS: usize = 121;
const EMPTY_ARMS: [u16; 5] = [0, 1, 4, 13, 40];
/// The patterns that are not mirror images of each other.
pub const PATTERNS: usize = ARMS * (ARMS + 1) / 2;

/// For each step from a stone, what that stone adds to the code of the cell there.
const STEPS: [(isize, u16); 8] = {
    let far = ARMS as u16;
    [(-4, 27), (-3, 9), (-2, 3), (-1, 1), (1, far), (2, 3 * far), (3, 9 * far), (4, 27 * far)]
};

/// The code of each empty cell in each direction: [`ARMS`] times one arm, plus the other.
pub(crate) struct Patterns {
    codes: [[u16; 4]; POINTS],
    is_empty: [bool; POINTS],
}

impl Patterns {
    pub(crate) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let mut patterns = Self { codes: [[0; 4]; POINTS], is_empty: [false; POINTS] };
        for cell in rules.reading_order() {
            let (left, down) = (cell.column(), cell.row());
            let (right, up) = (rules.width() - 1 - left, rules.height() - 1 - down);
            let rising = (left.min(down), right.min(up));
            let room = [(left, right), (down, up), rising, (left.min(up), right.min(down))];
            let arm = |room: usize| EMPTY_ARMS[room.min(4)];
            let index = Point::from(cell).index();
            patterns.codes[index] = room.map(|(back, on)| arm(back) * ARMS as u16 + arm(on));
            patterns.is_empty[index] = true;
        }
        for cell in rules.reading_order() {
            if let Some(side) = position.at(cell) {
                patterns.toggle(cell.into(), side, |_, _, _| {});
            }
        }
        patterns
    }

    /// The four codes of a point, if it is an empty cell.
    #[inline]
    pub(crate) fn codes(&self, point: Point) -> Option<[u16; 4]> {
        self.is_empty[point.index()].then(|| self.codes[point.index()])
    }

    /// Puts a stone on an empty point or takes the last one away, and tells `changed`
    /// of each empty cell in line with it, with its old code and its new one.
    #[inline(always)]
    pub(crate) fn toggle(
        &mut self,
        point: Point,
        side: Side,
        mut changed: impl FnMut(Point, u16, u16),
    ) {
        let digit = side as u16 + 1;
        let digit = if self.is_empty[point.index()] { digit } else { digit.wrapping_neg() };
        self.is_empty[point.index()] ^= true;
        for direction in 0..4 {
            for (steps, place) in STEPS {
                let near = point.step(direction, steps);
                if self.is_empty[near.index()] {
                    let code = &mut self.codes[near.index()][direction];
                    let old = std::mem::replace(code, code.wrapping_add(digit.wrapping_mul(place)));
                    changed(near, old, *code);
                }
            }
        }
    }
}

/// The cells of an arm from the nearest: 0 is empty, 1 a stone of x and 2 one of o.
pub fn cells_of_arm(arm: usize) -> impl DoubleEndedIterator<Item = usize> {
    let length = EMPTY_ARMS.iter().rposition(|&first| usize::from(first) <= arm).unwrap_or(0);
    let digits = arm - usize::from(EMPTY_ARMS[length]);
    (0..length as u32).map(move |place| digits / 3_usize.pow(place) % 3)
}

/// The pattern that x sees in a code, and the one that o sees, to whom the colours are swapped.
pub fn views(code: usize) -> [usize; 2] {
    let swapped = |arm: usize| {
        let digits = cells_of_arm(arm).rev().fold(0, |digits, cell| 3 * digits + (3 - cell) % 3);
        usize::from(EMPTY_ARMS[cells_of_arm(arm).count()]) + digits
    };
    let arms = [code / ARMS, code % ARMS];
    [arms, arms.map(swapped)].map(pair_number)
}
