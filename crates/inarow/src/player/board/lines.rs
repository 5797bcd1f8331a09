//! The board as bits along every row, column and diagonal.

use std::sync::OnceLock;

use inarow_core::internal::bits;

use super::grid::Point;
use super::shape::{Line, Shape, gaps_of_windows};
use crate::{Position, Rule, Rules, Side};

/// The longest winning line whose shapes are looked up; longer ones are worked out each time.
const LONGEST_IN_TABLE: usize = 5;
const VERTICAL: usize = 1;

/// For each line and side, the cells that the side can use: its own and the empty ones.
/// So an empty cell has its bit for both sides, and what lies off the board for neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lines {
    usable: [[[u32; 2]; 64]; 4],
    rules: Rules,
    /// The cells of a [`Line`] whose shapes depend on its middle.
    reach: u64,
    table: Option<&'static [u8]>,
}

impl Lines {
    pub(crate) fn new(position: &Position) -> Self {
        let (rules, win) = (position.rules(), position.rules().win());
        let ends = u64::from(rules.rule() == Rule::Freestyle) * (1 | 1 << (2 * win));
        let reach = ((1 << (2 * win + 1)) - 1) & !ends;
        let mut lines = Self { usable: [[[0; 2]; 64]; 4], rules, reach, table: shape_table(rules) };
        for cell in rules.reading_order() {
            for side in [Side::X, Side::O] {
                if position.at(cell) != Some(!side) {
                    lines.toggle(cell.into(), !side);
                }
            }
        }
        lines
    }

    /// Puts a stone of `side` on an empty point, or takes it away again.
    #[inline]
    pub(crate) fn toggle(&mut self, point: Point, side: Side) {
        for direction in 0..4 {
            let (line, place) = locate(point, direction);
            self.usable[direction][line][!side as usize] ^= 1 << place;
        }
    }

    /// The empty rows of a column.
    #[inline]
    pub(crate) fn empty_rows(&self, column: usize) -> u32 {
        let [x, o] = self.usable[VERTICAL][column];
        x & o
    }

    /// The rows of a column that hold a stone.
    #[inline]
    pub(crate) fn taken_rows(&self, column: usize) -> u32 {
        let [x, o] = self.usable[VERTICAL][column];
        x ^ o
    }

    /// The numbers of x's and o's [`Shape`] on an empty point.
    pub(crate) fn shapes(&self, point: Point, direction: usize) -> [u8; 2] {
        self.shapes_in(self.around(point, direction))
    }

    /// Visits the empty points that a stone on `point` matters to, with their direction and
    /// their [`shapes`](Self::shapes). This is most of a move's work, so five in a row has its own.
    #[inline(always)]
    pub(crate) fn each_near(&self, point: Point, visit: impl FnMut(Point, usize, [u8; 2])) {
        match (self.table, self.rules.win(), self.rules.rule()) {
            (Some(table), 5, Rule::Freestyle) => {
                self.sweep(point, |it| plain_shapes(table, it, 5), visit)
            }
            (Some(table), 5, _) => self.sweep(point, |line| exact_shapes(table, line, 5), visit),
            _ => self.sweep(point, |line| self.shapes_in(line), visit),
        }
    }

    #[inline(always)]
    fn sweep(
        &self,
        point: Point,
        shapes: impl Fn(Line) -> [u8; 2],
        mut visit: impl FnMut(Point, usize, [u8; 2]),
    ) {
        let (win, reach) = (self.rules.win(), self.reach);
        for direction in 0..4 {
            let (line, place) = locate(point, direction);
            let cells = self.usable[direction][line];
            let [x, o] = cells.map(|cells| u64::from(cells) << win);
            for near in bits(cells[0] & cells[1] & (reach << place >> win) as u32) {
                let steps = near as isize - place as isize;
                visit(
                    point.step(direction, steps),
                    direction,
                    shapes([x >> near & reach, o >> near & reach]),
                );
            }
        }
    }

    #[inline(always)]
    fn shapes_in(&self, line: Line) -> [u8; 2] {
        match (self.table, self.rules.rule()) {
            (Some(table), Rule::Freestyle) => plain_shapes(table, line, self.rules.win()),
            (Some(table), _) => exact_shapes(table, line, self.rules.win()),
            (None, _) => [Side::X, Side::O].map(|side| Shape::number(line, side, self.rules)),
        }
    }

    /// The points on which `side` would win in one direction, once it has a stone on `point`.
    pub(crate) fn completions(
        &self,
        point: Point,
        direction: usize,
        side: Side,
    ) -> impl Iterator<Item = Point> + use<> {
        let last_gaps = gaps_of_windows(self.around(point, direction), side, self.rules)
            .filter(|gaps| gaps.is_power_of_two())
            .fold(0, |all, gap| all | gap);
        let win = self.rules.win();
        let (_, place) = locate(point, direction);
        bits((last_gaps << place >> win) as u32)
            .map(move |at| point.step(direction, at as isize - place as isize))
    }

    /// What lies around `point` in one direction.
    #[inline]
    pub(crate) fn around(&self, point: Point, direction: usize) -> Line {
        let (line, place) = locate(point, direction);
        self.usable[direction][line]
            .map(|cells| u64::from(cells) << self.rules.win() >> place & self.reach)
    }
}

/// The line through `point` in one direction, and the point's place on it.
#[inline]
fn locate(point: Point, direction: usize) -> (usize, usize) {
    let (column, row) = (point.column(), point.row());
    match direction {
        0 => (row, column),
        VERTICAL => (column, row),
        2 => (column + 31 - row, column),
        _ => (column + row, column),
    }
}

/// Both sides' shapes where the ends of the line do not matter.
#[inline(always)]
fn plain_shapes(table: &[u8], line: Line, win: usize) -> [u8; 2] {
    let both = table[(line[0] << (2 * win - 2) | line[1] >> 1) as usize];
    [both & 15, both >> 4]
}

/// Both sides' shapes where an overline may not win.
#[inline(always)]
fn exact_shapes(table: &[u8], line: Line, win: usize) -> [u8; 2] {
    [table[index(line, Side::X, win)] & 15, table[index(line, Side::O, win)] >> 4]
}

/// The place in the table for the shape of `side` in the empty middle of `line`. The two ends
/// matter only if they hold its stones, and the bits of the middle are free to say so.
#[inline(always)]
fn index(line: Line, side: Side, win: usize) -> usize {
    let span = 2 * win - 1;
    let [x, o] = line.map(|cells| cells >> 1 & ((1 << span) - 1));
    let own = line[side as usize] & !line[!side as usize];
    ((x << span | o) ^ ((own & 1) << span | own >> (2 * win)) << (win - 1)) as usize
}

/// Both sides' shapes, x's in the low half of a byte, for everything that can lie around an empty cell.
fn shape_table(rules: Rules) -> Option<&'static [u8]> {
    const _: () = assert!(2 * Rules::MAX_SIDE < 64, "a cell's surroundings fit into a word");
    static TABLES: [[OnceLock<Vec<u8>>; Rule::ALL.len()]; LONGEST_IN_TABLE + 1] =
        [const { [const { OnceLock::new() }; _] }; _];
    let win = rules.win();
    let build = || {
        let inner = || (0..1_u64 << (2 * win)).step_by(2).filter(|cells| cells >> win & 1 == 1);
        let ends = [0, 1, 1 << (2 * win), 1 | 1 << (2 * win)];
        let ends = &ends[..if rules.rule() == Rule::Freestyle { 1 } else { 4 }];
        let mut table = vec![0; 1 << (4 * win - 2)];
        for (own, other) in inner().flat_map(|own| inner().map(move |other| (own, other))) {
            for own in ends.iter().map(|ends| own | ends) {
                for (line, side) in [([own, other], Side::X), ([other, own], Side::O)] {
                    let shape = Shape::number(line, side, rules);
                    table[index(line, side, win)] |= shape << (4 * side as usize);
                }
            }
        }
        table
    };
    Some(TABLES.get(win)?[rules.rule() as usize].get_or_init(build))
}
