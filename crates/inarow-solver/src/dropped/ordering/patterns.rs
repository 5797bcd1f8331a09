//! Learns during a search which column to choose among which stones.
//!
//! A position shows several *patterns*: the stones of each three columns side by side, the threats,
//! and the heights. Each has a weight for every column, and a column's merit is their sum (an
//! n-tuple network). The longer a proof runs, the better this knows its kind of position.

use arrayvec::ArrayVec;

use super::super::bits::Bits;
use super::super::board::Board;
use super::super::question::{Question, role};
use super::hash::{below, key, mix};
use super::model::UNIT;

/// Columns that are this far apart share their weights.
const COLUMNS: usize = 16;
/// What 1 is in a weight. As in a rank, it multiplies the odds of being best by e.
const MERIT: i16 = 1024;
/// A merit moves towards these after a success and after a failure: of a move, and of a cession.
const OUTCOMES: [[i16; 2]; 2] = [[2 * MERIT, -9 * MERIT], [4 * MERIT, -9 * MERIT]];
/// Each weight takes up one in so many parts of an error.
const INERTIA: i32 = 32;
/// This near the horizon a search is not worth the trips to memory, and would crowd out the larger ones.
const PLIES: i32 = 16;

type Row = [i16; COLUMNS];
/// The row of each pattern.
type Slots = ArrayVec<usize, { COLUMNS + 2 }>;

/// The choice of a move, or of a column that the side that waits `cedes`.
#[derive(Clone, Copy)]
pub(super) struct Decision<const K: usize> {
    pub(super) question: Question<K>,
    pub(super) cedes: bool,
}

pub(super) struct Patterns<const K: usize> {
    /// By a hash of a pattern.
    rows: Box<[Row]>,
    /// The cells of each column and its neighbours.
    windows: ArrayVec<Bits<u64, K>, COLUMNS>,
    /// For each bit of the board, its place in a row.
    columns: Vec<u8>,
}

impl<const K: usize> Patterns<K> {
    /// Takes about so many `bytes`.
    pub(super) fn new(board: Board<u64, K>, bytes: usize) -> Self {
        let window = |column| board.columns_around(column, 1);
        Self {
            rows: vec![[0; COLUMNS]; (bytes / size_of::<Row>()).max(1)].into(),
            windows: (0..board.masks.width.min(COLUMNS)).map(window).collect(),
            columns: (0..64 * K).map(|place| (place / board.stride % COLUMNS) as u8).collect(),
        }
    }

    /// What the column of a cell gains in rank, if the `decision` is worth a look.
    #[inline(always)]
    pub(super) fn bonuses(&self, decision: &Decision<K>) -> Option<impl Fn(Bits<u64, K>) -> i32> {
        let merits = self.merits(&self.slots(decision)?);
        Some(move |cell| i32::from(merits[self.column(cell)]) * (UNIT / i32::from(MERIT)))
    }

    /// Learns from the choices that were `tried`: a cell of each column, and whether it has worked.
    #[inline(always)]
    pub(super) fn learn(
        &mut self,
        decision: &Decision<K>,
        tried: impl IntoIterator<Item = (Bits<u64, K>, bool)>,
    ) {
        let Some(slots) = self.slots(decision) else { return };
        let (merits, mut steps) = (self.merits(&slots), [0; COLUMNS]);
        for (cell, has_worked) in tried {
            let outcome = OUTCOMES[usize::from(decision.cedes)][usize::from(!has_worked)];
            let error = i32::from(outcome) - i32::from(merits[self.column(cell)]);
            steps[self.column(cell)] = (error / INERTIA) as i16;
        }
        for slot in slots {
            self.rows[slot] = sum(self.rows[slot], steps);
        }
    }

    #[inline(always)]
    fn merits(&self, slots: &Slots) -> Row {
        slots.iter().fold([0; COLUMNS], |merits, &slot| sum(merits, self.rows[slot]))
    }

    #[inline(always)]
    fn slots(&self, decision: &Decision<K>) -> Option<Slots> {
        let Question { node, target } = &decision.question;
        if node.horizon(*target) <= PLIES {
            return None;
        }
        let (kind, mut slots) =
            (2 * role(node.room, *target) + usize::from(decision.cedes), Slots::new());
        let mut add = |first, second| {
            let name = (kind * slots.capacity() + slots.len()) as i32;
            slots.push(below(mix(key(first, second, name)), self.rows.len()));
        };
        add(node.mover_threats, node.waiter_threats);
        add(node.empty, Bits::NONE);
        self.windows.iter().for_each(|&window| add(node.mover & window, node.waiter & window));
        Some(slots)
    }

    #[inline(always)]
    fn column(&self, cell: Bits<u64, K>) -> usize {
        usize::from(self.columns[cell.first()]) % COLUMNS
    }
}

/// It saturates. A merit that wrapped would drive its weights further out, and in a long proof
/// that spreads until the whole column is noise.
#[inline(always)]
fn sum(left: Row, right: Row) -> Row {
    std::array::from_fn(|column| left[column].saturating_add(right[column]))
}
