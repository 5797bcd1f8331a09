//! What the network sees of a question: its empty cells, and the open lines through them.
//!
//! Each is named by rows in the network's tables. No name depends on the size of the board or
//! tells left from right, so one network serves all boards and both mirror images.

use std::iter::successors;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::super::bits::Bits;
use super::super::board::Board;
use super::super::canonical::{self, Prospects};
use super::super::node::Node;
use super::super::question::{Question, ROLES, role};
use crate::Rules;

/// The most bits of a board.
pub const PLACES: usize = 128;
/// The rows for a question as a whole: by the plies that it looks ahead, and by those that it leaves.
pub const TASKS: usize = ROLES * (HORIZONS + SLACKS);
/// The rows for cells: by what lies on them, and by what lies under them.
pub const CELLS: usize = ROLES * (ON + UNDER);
/// The rows for lines, by their owners and their empty cells.
pub const LINES: usize = ROLES * OWNERS * SHAPES;
/// The kinds of lines, by their owners and the number of their empty cells.
pub const KINDS: usize = ROLES * OWNERS * 4;

/// The first rows of each role, of which a question has exactly one.
pub const HORIZONS: usize = 32;
const SLACKS: usize = 16;
const FURTHEST_MEASURED: usize = 24;
const ON: usize = 8 * 2 * 4;
const UNDER: usize = 6 * 16;
/// A line is open to the mover, to the side that waits, or to both.
const OWNERS: usize = 3;
/// A cell of a line holds a stone, or is even or odd and has up to three empty cells under it.
const CLASSES: usize = 1 + 2 * 4;
/// The ways to choose four classes, in no order.
const SHAPES: usize = 495;

/// The shape for the four classes of a line, read as the digits of a number.
static SHAPE_OF: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let (mut shapes, mut fresh) = (Vec::new(), 0..);
    for number in 0..CLASSES.pow(4) {
        let mut digits = [3, 2, 1, 0].map(|place| number / CLASSES.pow(place) % CLASSES);
        tiny_sort::stable::sort(&mut digits);
        let sorted = digits.iter().fold(0, |sum, digit| sum * CLASSES + digit);
        shapes.push(shapes.get(sorted).copied().or_else(|| fresh.next()).unwrap_or(0));
    }
    shapes
});

/// An empty cell.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// Its bit in the board.
    pub place: u8,
    /// Whether a stone can be played on it now.
    pub is_playable: bool,
    /// Whether it ends its column.
    pub is_top: bool,
    /// Two of the [`CELLS`].
    pub rows: [u16; 2],
}

/// An open line along a row or a diagonal.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// The bits of its cells, empty or not.
    pub places: [u8; 4],
    /// One of the [`LINES`].
    pub row: u16,
    /// One of the [`KINDS`].
    pub kind: u16,
}

/// A question about four in a row, on a board of at most [`PLACES`] bits.
#[derive(Clone, Debug, Default)]
pub struct Sight {
    /// Two of the [`TASKS`].
    pub task: [usize; 2],
    /// The kind of position, as the small network has it too.
    pub role: usize,
    /// The deepest first and the playable last, so that few have to wait for the one before.
    pub spots: ArrayVec<Spot, PLACES>,
    /// In no order that matters.
    pub lines: ArrayVec<Line, { 3 * PLACES }>,
}

impl Sight {
    /// Replaces what it holds by `question`.
    #[inline(always)]
    pub(in super::super) fn look<const K: usize>(
        &mut self,
        board: Board<u64, K>,
        question: &Question<K>,
    ) {
        let Question { node, target } = question;
        let (role, horizon) = (role(node.room, *target), node.horizon(*target).max(0) as usize);
        let slack = (node.room as usize - horizon) / 2;
        let task = [(horizon / 2).min(HORIZONS - 1), HORIZONS + slack.min(SLACKS - 1)];
        self.task = task.map(|row| role * (HORIZONS + SLACKS) + row);
        self.role = role;
        self.spots.clear();
        self.lines.clear();
        let (prospects, mut classes) = (canonical::prospects(board, node), [0; PLACES]);
        self.add_spots(board, node, &prospects, role, &mut classes);
        for index in 0..3 {
            let open = [prospects[0].sideways[index], prospects[1].sideways[index]];
            self.add_lines(open, board.sideways(index).step, role, &classes);
        }
    }

    /// Lets a far horizon pass for the furthest of which there are many measured examples.
    pub fn foreshorten(&mut self) {
        self.task[0] = self.task[0].min(self.role * (HORIZONS + SLACKS) + FURTHEST_MEASURED / 2);
    }

    #[inline(always)]
    fn add_spots<const K: usize>(
        &mut self,
        board: Board<u64, K>,
        node: &Node<u64, K>,
        [mover, waiter]: &[Prospects<u64, K>; 2],
        role: usize,
        classes: &mut [u8; PLACES],
    ) {
        let (playable, threats) = (node.playable(board), [node.mover_threats, node.waiter_threats]);
        // Under a playable cell may lie stones of an open line, and under another a threat.
        let under = |side: &Prospects<u64, K>, threats| {
            side.upwards << 1 & playable
                | side.upwards << 2 & playable
                | !board.up_to_lowest(threats)
        };
        let two_stones = (mover.upwards | waiter.upwards) << 2 & playable;
        let below = [playable, two_stones, under(mover, threats[0]), under(waiter, threats[1])];
        let layers = successors(Some(playable), |&layer| Some(board.above(layer)));
        let layers: ArrayVec<_, { Rules::MAX_SIDE }> = layers.take_while(|it| it.any()).collect();
        for (depth, layer) in layers.iter().enumerate().rev() {
            for place in layer.places() {
                let above = board.masks.top.from(place).trailing_zeros() as usize;
                let on = (depth.min(7) * 2 + above % 2) * 4 + code(&threats, place);
                let rows = [on, ON + above.min(5) * 16 + code(&below, place)];
                self.spots.push(Spot {
                    place: place as u8,
                    is_playable: depth == 0,
                    is_top: above == 0,
                    rows: rows.map(|row| (role * (ON + UNDER) + row) as u16),
                });
                classes[place % PLACES] = (1 + depth.min(3) * 2 + above % 2) as u8;
            }
        }
    }

    /// Adds the lines that are `open` to the mover and to the side that waits, whose cells lie `step` apart.
    #[inline(always)]
    fn add_lines<const K: usize>(
        &mut self,
        open: [Bits<u64, K>; 2],
        step: usize,
        role: usize,
        classes: &[u8; PLACES],
    ) {
        let shapes = &SHAPE_OF[..];
        for start in (open[0] | open[1]).places() {
            let owner = role * OWNERS + code(&open, start) - 1;
            let (mut places, mut number, mut stones) = ([0; 4], 0, 0);
            for (index, place) in places.iter_mut().enumerate() {
                *place = (start + index * step) as u8;
                let class = usize::from(classes[usize::from(*place) % PLACES]);
                (number, stones) = (number * CLASSES + class, stones + usize::from(class == 0));
            }
            let (row, kind) = ((owner * SHAPES) as u16 + shapes[number], owner * 4 + stones);
            self.lines.push(Line { places, row, kind: kind as u16 });
        }
    }
}

/// The bits that `boards` have at `place`, as the digits of a number.
#[inline(always)]
fn code<const K: usize>(boards: &[Bits<u64, K>], place: usize) -> usize {
    boards.iter().fold(0, |code, board| 2 * code + (board.from(place) & 1) as usize)
}
