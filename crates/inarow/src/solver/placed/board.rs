//! The cells and windows of a game, numbered, and how they meet.

use super::bits::Bits;
use crate::{Cell, Rules};
use inarow_core::internal::Symmetry;

/// The geometry of a game whose cells fit into `C` words and whose windows into `W`.
///
/// Cells are numbered row by row from the bottom left.
pub(super) struct Board<const C: usize, const W: usize> {
    pub(super) rules: Rules,
    /// The cells of each window.
    pub(super) cells_of: Vec<Bits<C>>,
    /// The windows through each cell.
    pub(super) through: Vec<Bits<W>>,
    /// For each cell, the steps to the nearest edge across and along, added up.
    pub(super) centrality: Vec<u32>,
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
        let through = vec![Bits::EMPTY; rules.cells()];
        let mut board =
            Self { rules, cells_of: vec![], through, centrality: vec![], turns: vec![] };
        let inset = |index: usize, length: usize| index.min(length - 1 - index) as u32;
        let centrality =
            |cell: Cell| inset(cell.column(), rules.width()) + inset(cell.row(), rules.height());
        board.centrality = (0..rules.cells()).map(|cell| centrality(board.cell(cell))).collect();
        for (window, cells) in rules.windows().enumerate() {
            let cells: Bits<C> = cells.into_iter().map(|cell| board.number(cell)).collect();
            cells.iter().for_each(|cell| board.through[cell].insert(window));
            board.cells_of.push(cells);
        }
        let images = |symmetry: Symmetry| {
            let image = |cell| board.number(symmetry.cell(rules, board.cell(cell))) as u16;
            (0..rules.cells()).map(image).collect()
        };
        let turn = |symmetry| Turn { there: images(symmetry), back: images(symmetry.inverse()) };
        board.turns = Symmetry::all(rules).skip(1).map(turn).collect();
        board
    }

    pub(super) fn number(&self, cell: Cell) -> usize {
        cell.row() * self.rules.width() + cell.column()
    }

    pub(super) fn cell(&self, number: usize) -> Cell {
        Cell::new(number % self.rules.width(), number / self.rules.width())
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
