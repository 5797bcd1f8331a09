//! Cells as numbers, and sets of them.

use inarow_core::internal::{Cells, bits};

use crate::{Cell, Rules};

/// The number of [`Point`]s, on the board or not.
pub(crate) const POINTS: usize = 1 << 10;

/// A cell as an index: 32 times its column, plus its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point(pub(crate) u16);

impl Point {
    #[inline]
    pub(crate) fn new(column: usize, row: usize) -> Self {
        Self((column * 32 + row) as u16)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % POINTS
    }

    #[inline]
    pub(crate) fn column(self) -> usize {
        self.index() / 32
    }

    #[inline]
    pub(crate) fn row(self) -> usize {
        self.index() % 32
    }

    /// The point `steps` away along a row, a column, a rising or a falling diagonal.
    #[inline]
    pub(crate) fn step(self, direction: usize, steps: isize) -> Self {
        Self(self.0.wrapping_add_signed([32, 1, 33, 31][direction] * steps as i16))
    }

    /// Whether both lie on one line, less than `length` apart.
    pub(crate) fn is_in_line_with(self, other: Self, length: usize) -> bool {
        let (across, up) =
            (self.column().abs_diff(other.column()), self.row().abs_diff(other.row()));
        (across == 0 || up == 0 || across == up) && across.max(up) < length
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.column(), cell.row())
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::new(point.column(), point.row())
    }
}

/// A set of points that is quick to read when it is sparse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PointSet {
    cells: Cells,
    /// A bit for each column that has a point.
    used: u32,
}

impl PointSet {
    pub(crate) fn from_columns(rules: Rules, rows_of: impl Fn(usize) -> u32) -> Self {
        let mut set = Self::default();
        for column in 0..rules.width() {
            set.cells.0[column] = rows_of(column);
            set.used |= u32::from(set.cells.0[column] != 0) << column;
        }
        set
    }

    /// Adds a point that is missing, or removes one that is there.
    #[inline]
    pub(crate) fn toggle(&mut self, point: Point) {
        let column = point.column();
        self.cells.0[column] ^= 1 << point.row();
        self.used = self.used & !(1 << column) | u32::from(self.cells.0[column] != 0) << column;
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.used == 0
    }

    #[inline]
    pub(crate) fn column(&self, column: usize) -> u32 {
        self.cells.0[column]
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Point> {
        bits(self.used)
            .flat_map(|column| bits(self.cells.0[column]).map(move |row| Point::new(column, row)))
    }
}
