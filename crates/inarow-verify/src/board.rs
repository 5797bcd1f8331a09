//! The rules: which cells can be played, and which complete a line.

use crate::cells::Cells;
use crate::read::Claim;

pub(crate) const X: usize = 0;
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Position<const W: usize> {
    /// Those of x, and of o. A cell in both is dead: it is full, and serves nobody.
    pub(crate) stones: [Cells<W>; 2],
    pub(crate) mover: usize,
}

impl<const W: usize> Position<W> {
    /// The position after a move, or after a pass.
    pub(crate) fn after(mut self, cell: Option<usize>) -> Self {
        self.stones[self.mover] = self.stones[self.mover] | cell.map_or(Cells::NONE, Cells::of);
        Self { mover: 1 - self.mover, ..self }
    }
}

pub(crate) struct Board<const W: usize> {
    width: usize,
    pub(crate) height: usize,
    pub(crate) has_gravity: bool,
    pub(crate) is_freestyle: bool,
    pub(crate) is_renju: bool,
    pub(crate) all: Cells<W>,
    bottom: Cells<W>,
    /// Each run of as many cells as it takes to win, and the cells just beyond its ends.
    windows: Vec<(Cells<W>, Cells<W>)>,
}

impl<const W: usize> Board<W> {
    pub(crate) fn new(claim: &Claim) -> Self {
        let (width, height, win) = (claim.width, claim.height, claim.win as isize);
        let mut board = Self {
            width,
            height,
            has_gravity: claim.game == "connect4",
            is_freestyle: claim.rule == "freestyle",
            is_renju: claim.rule == "renju",
            all: (0..width * height).collect(),
            bottom: (0..width).map(|column| column * height).collect(),
            windows: vec![],
        };
        for (start, direction) in board.all.iter().flat_map(|cell| DIRECTIONS.map(|it| (cell, it)))
        {
            let at = |steps| board.walk(start, direction, steps);
            if let Some(cells) = (0..win).map(at).collect::<Option<_>>() {
                board.windows.push((cells, [-1, win].into_iter().filter_map(at).collect()));
            }
        }
        board
    }

    /// The cell so many `steps` from `cell`, if that is on the board.
    pub(crate) fn walk(
        &self,
        cell: usize,
        (across, up): (isize, isize),
        steps: isize,
    ) -> Option<usize> {
        let column = (cell / self.height).checked_add_signed(across * steps)?;
        let row = (cell % self.height).checked_add_signed(up * steps)?;
        (column < self.width && row < self.height).then(|| column * self.height + row)
    }

    /// The position of a diagram, if no stone floats and nobody has a line.
    pub(crate) fn position(&self, claim: &Claim) -> Option<Position<W>> {
        let rows: Vec<_> = claim.position.as_bytes().rsplit(|&it| it == b'/').collect();
        if rows.len() != self.height || rows.iter().any(|row| row.len() != self.width) {
            return None;
        }
        let symbol = |cell: usize| rows[cell % self.height][cell / self.height];
        let [x, o, empty]: [Cells<W>; 3] = [b'x', b'o', b'.']
            .map(|it| self.all.iter().filter(|&cell| symbol(cell) == it).collect());
        let position = Position { stones: [x, o], mover: usize::from(claim.to_move == "o") };
        let floats = self.has_gravity && (empty.successors() - self.bottom).meets(x | o);
        let has_line = |side| self.open_windows(position, side).any(|gaps| gaps == Cells::NONE);
        ((x | o | empty) == self.all && !floats && !has_line(0) && !has_line(1)).then_some(position)
    }

    pub(crate) fn empty(&self, position: Position<W>) -> Cells<W> {
        self.all - position.stones[0] - position.stones[1]
    }

    pub(crate) fn playable(&self, position: Position<W>) -> Cells<W> {
        let empty = self.empty(position);
        if self.has_gravity { empty - (empty.successors() - self.bottom) } else { empty }
    }

    /// The empty cells of each window that `side` could still fill and win with.
    pub(crate) fn open_windows(
        &self,
        position: Position<W>,
        side: usize,
    ) -> impl Iterator<Item = Cells<W>> {
        let (own, others) = (position.stones[side], position.stones[1 - side]);
        let overline_wins = self.is_freestyle || self.is_renju && side != X;
        let spoilers = if overline_wins { Cells::NONE } else { own };
        let open = self
            .windows
            .iter()
            .filter(move |(cells, ends)| !cells.meets(others) && !ends.meets(spoilers));
        open.map(move |&(cells, _)| cells - own)
    }

    /// The empty cells on which `side` would complete a line.
    pub(crate) fn threats(&self, position: Position<W>, side: usize) -> Cells<W> {
        let gaps = self.open_windows(position, side).filter(|gaps| gaps.len() == 1);
        gaps.fold(Cells::NONE, |all, gap| all | gap)
    }

    /// Marks the cells that lie in no open window. Where a further stone never hurts, they change
    /// nothing, and positions that differ only in them become one.
    pub(crate) fn without_dead_cells(&self, position: Position<W>) -> Position<W> {
        if self.has_gravity || !self.is_freestyle {
            return position;
        }
        let is_open = |cells: &Cells<W>| position.stones.iter().any(|stones| !cells.meets(*stones));
        let dead =
            self.windows.iter().map(|it| it.0).filter(is_open).fold(self.all, |dead, it| dead - it);
        Position { stones: position.stones.map(|stones| stones | dead), ..position }
    }

    /// Where a symmetry takes `cell`. Its bit 0 flips the columns, bit 1 the rows, and then bit 2
    /// swaps columns and rows.
    pub(crate) fn image(&self, symmetry: u8, cell: usize) -> usize {
        let (column, row) = (cell / self.height, cell % self.height);
        let column = if symmetry & 1 == 0 { column } else { self.width - 1 - column };
        let row = if symmetry & 2 == 0 { row } else { self.height - 1 - row };
        if symmetry & 4 == 0 { column * self.height + row } else { row * self.height + column }
    }

    pub(crate) fn images(&self, symmetry: u8, cells: Cells<W>) -> Cells<W> {
        if symmetry == 0 {
            cells
        } else {
            cells.iter().map(|it| self.image(symmetry, it)).collect()
        }
    }
}

/// The symmetry that undoes `symmetry`. Only the two quarter turns do not undo themselves.
pub(crate) fn inverse(symmetry: u8) -> u8 {
    [0, 1, 2, 3, 4, 6, 5, 7][usize::from(symmetry)]
}
