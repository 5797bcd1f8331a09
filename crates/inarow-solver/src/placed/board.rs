//! The cells and windows of a game, numbered, and how they meet.

use inarow_core::internal::{DIRECTIONS, Symmetry};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::bits::Bits;
use crate::{Cell, Rule, Rules};

/// The geometry of a game whose cells fit into `C` words and whose windows into `W`.
///
/// Cells are numbered row by row from the bottom left, and windows along their lines.
pub(super) struct Board<const C: usize, const W: usize> {
    pub(super) rules: Rules,
    /// The cells of each window.
    pub(super) cells_of: Vec<Bits<C>>,
    /// The windows through each cell.
    pub(super) through: Vec<Bits<W>>,
    /// The cells that share a window with each cell.
    pub(super) in_line: Vec<Bits<C>>,
    /// The windows that begin or end next to each cell, in line with it.
    pub(super) flanked: Vec<Bits<W>>,
    /// The windows that are the one before them, moved by a cell.
    sequels: Bits<W>,
    /// The windows of each direction.
    pub(super) along: [Bits<W>; 4],
    /// For each cell, the steps to the nearest edge across and along, added up.
    pub(super) centrality: Vec<u32>,
    /// For each cell, how many 256ths to add to its rating. Empty for the usual order of moves.
    pub(super) favour: Vec<u32>,
    /// The rotations and reflections other than the identity.
    pub(super) turns: Vec<Turn>,
}

/// Where a symmetry takes each cell, and where it brings each from.
pub(super) struct Turn {
    pub(super) there: Vec<u16>,
    pub(super) back: Vec<u16>,
}

impl<const C: usize, const W: usize> Board<C, W> {
    pub(super) fn new(rules: Rules) -> Self {
        let mut board = Self {
            rules,
            cells_of: vec![],
            through: vec![Bits::EMPTY; rules.cells()],
            flanked: vec![Bits::EMPTY; rules.cells()],
            in_line: vec![],
            sequels: Bits::EMPTY,
            along: [Bits::EMPTY; 4],
            centrality: vec![],
            favour: vec![],
            turns: vec![],
        };
        let inset = |index: usize, length: usize| index.min(length - 1 - index) as u32;
        let centrality =
            |cell: Cell| inset(cell.column(), rules.width()) + inset(cell.row(), rules.height());
        board.centrality = (0..rules.cells()).map(|cell| centrality(board.cell(cell))).collect();
        for (direction, (across, up)) in DIRECTIONS.into_iter().enumerate() {
            let begins_line = |&cell: &Cell| rules.ray(cell, (-across, -up)).nth(1).is_none();
            for start in rules.reading_order().filter(begins_line) {
                let line = rules.ray(start, (across, up)).map(|cell| board.number(cell));
                board.add_windows(&line.collect::<Vec<_>>(), direction);
            }
        }
        board.in_line = board.through.iter().map(|windows| board.span(windows)).collect();
        let images = |symmetry: Symmetry| {
            let image = |cell| board.number(symmetry.cell(rules, board.cell(cell))) as u16;
            (0..rules.cells()).map(image).collect()
        };
        let turn = |symmetry| Turn { there: images(symmetry), back: images(symmetry.inverse()) };
        board.turns = Symmetry::all(rules).skip(1).map(turn).collect();
        board
    }

    /// Favours cells at random, by up to an eighth, unless `order` is 0.
    pub(super) fn in_order(mut self, order: u64) -> Self {
        if order != 0 {
            let mut random = Pcg64::seed_from_u64(order);
            self.favour = self.through.iter().map(|_| random.random_range(0..32)).collect();
        }
        self
    }

    fn add_windows(&mut self, line: &[usize], direction: usize) {
        for (offset, cells) in line.windows(self.rules.win()).enumerate() {
            let window = self.cells_of.len();
            self.cells_of.push(cells.iter().copied().collect());
            self.along[direction].insert(window);
            cells.iter().for_each(|&cell| self.through[cell].insert(window));
            if offset > 0 {
                self.sequels.insert(window);
                self.flanked[line[offset - 1]].insert(window);
            }
            if let Some(&after) = line.get(offset + cells.len()) {
                self.flanked[after].insert(window);
            }
        }
    }

    /// Whether one more stone never hurts its owner. Under the other rules it can turn a
    /// line of its own into an overline, or forbid a cell.
    #[inline]
    pub(super) fn stones_never_hurt(&self) -> bool {
        self.rules.rule() == Rule::Freestyle
    }

    pub(super) fn all(&self) -> Bits<C> {
        (0..self.rules.cells()).collect()
    }

    pub(super) fn number(&self, cell: Cell) -> usize {
        cell.row() * self.rules.width() + cell.column()
    }

    pub(super) fn cell(&self, number: usize) -> Cell {
        Cell::new(number % self.rules.width(), number / self.rules.width())
    }

    /// The first and the last windows of each run of neighbours among `windows`.
    #[inline]
    pub(super) fn ends_of_runs(&self, windows: &Bits<W>) -> [Bits<W>; 2] {
        let sequels = *windows & windows.successors() & self.sequels;
        [*windows - sequels, *windows - sequels.predecessors()]
    }

    /// The cells that lie in any of `windows`.
    #[inline]
    pub(super) fn span(&self, windows: &Bits<W>) -> Bits<C> {
        windows.iter().fold(Bits::EMPTY, |cells, window| cells | self.cells_of[window])
    }
}

/// The image of `cells` under one direction of a [`Turn`].
pub(super) fn image<const C: usize>(cells: &Bits<C>, images: &[u16]) -> Bits<C> {
    cells.iter().map(|cell| usize::from(images[cell])).collect()
}
