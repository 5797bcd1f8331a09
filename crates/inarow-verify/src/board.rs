//! The rules: which cells can be played, and which complete a line.

use crate::cells::Cells;
use crate::read::Claim;

pub(crate) const X: usize = 0;
/// Any number of gaps.
pub(crate) const ANY: usize = 4;
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Position<const W: usize> {
    /// Those of x, and of o. A cell in both is dead: it is full, and serves nobody.
    pub(crate) stones: [Cells<W>; 2],
    pub(crate) mover: usize,
    /// The moves and passes since the position of the claim.
    pub(crate) plies: usize,
}

impl<const W: usize> Position<W> {
    /// The position after a move, or after a pass.
    pub(crate) fn after(mut self, cell: Option<usize>) -> Self {
        self.stones[self.mover] = self.stones[self.mover] | cell.map_or(Cells::NONE, Cells::of);
        Self { mover: 1 - self.mover, plies: self.plies + 1, ..self }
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
    win: usize,
    ways: Vec<Way<W>>,
}

/// The windows of one direction, which are runs of as many cells as it takes to win.
struct Way<const W: usize> {
    /// What the number of a cell grows by from one to the next.
    step: usize,
    /// The first cell of each.
    starts: Cells<W>,
    /// Those of them that have a cell before them, and those whose window has one after it.
    has_more: [Cells<W>; 2],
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
            win: claim.win,
            ways: vec![],
        };
        for (across, up) in DIRECTIONS {
            let reaches = |steps| {
                board
                    .all
                    .iter()
                    .filter(|&it| board.walk(it, (across, up), steps).is_some())
                    .collect()
            };
            let step = (across * height as isize + up) as usize;
            board.ways.push(Way {
                step,
                starts: reaches(win - 1),
                has_more: [-1, win].map(reaches),
            });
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
        let position =
            Position { stones: [x, o], mover: usize::from(claim.to_move == "o"), plies: 0 };
        let floats = self.has_gravity && (empty.plus(1) - self.bottom).meets(x | o);
        let has_line = |side| self.span(position, side, 0) != Cells::NONE;
        ((x | o | empty) == self.all && !floats && !has_line(0) && !has_line(1)).then_some(position)
    }

    pub(crate) fn empty(&self, position: Position<W>) -> Cells<W> {
        self.all - position.stones[0] - position.stones[1]
    }

    pub(crate) fn playable(&self, position: Position<W>) -> Cells<W> {
        let empty = self.empty(position);
        if self.has_gravity { empty - (empty.plus(1) - self.bottom) } else { empty }
    }

    /// The first cells of the windows along `way` that `side` could still fill and win with, and
    /// that have at most so many `gaps`.
    #[inline(always)]
    fn starts(&self, way: &Way<W>, position: Position<W>, side: usize, gaps: usize) -> Cells<W> {
        let free = self.all - position.stones[1 - side];
        let stones = position.stones[side] & free;
        let (filled, gaps) = if gaps == ANY { (free, 0) } else { (stones, gaps) };
        // At `n`, the first cells of the runs with at most `n` gaps. They grow a cell at a time.
        let mut runs = [filled, free, free, free];
        for _ in 1..self.win {
            let mut fewer = Cells::NONE;
            for run in &mut runs[..=gaps] {
                let shorter = run.minus(way.step);
                (*run, fewer) = (shorter & filled | fewer & free, shorter);
            }
            if runs[gaps] == Cells::NONE {
                return Cells::NONE;
            }
        }
        if self.is_freestyle || self.is_renju && side != X {
            return runs[gaps] & way.starts;
        }
        let beyond = (0..self.win).fold(stones, |cells, _| cells.minus(way.step));
        (runs[gaps] & way.starts)
            - (stones.plus(way.step) & way.has_more[0] | beyond & way.has_more[1])
    }

    /// The cells of the windows along `way` that begin at `starts`.
    fn cells(&self, way: &Way<W>, starts: Cells<W>) -> Cells<W> {
        (1..self.win).fold(starts, |cells, _| cells | cells.plus(way.step))
    }

    /// The cells of the windows that are open to `side` and have at most so many `gaps`.
    #[inline(always)]
    fn span(&self, position: Position<W>, side: usize, gaps: usize) -> Cells<W> {
        let mut span = Cells::NONE;
        for way in &self.ways {
            let starts = self.starts(way, position, side, gaps);
            if starts != Cells::NONE {
                span = span | self.cells(way, starts);
            }
        }
        span
    }

    /// The empty ones of them.
    #[inline(always)]
    pub(crate) fn gaps(&self, position: Position<W>, side: usize, gaps: usize) -> Cells<W> {
        self.span(position, side, gaps) & self.empty(position)
    }

    /// The empty cells on which `side` would complete a line.
    pub(crate) fn threats(&self, position: Position<W>, side: usize) -> Cells<W> {
        self.gaps(position, side, 1)
    }

    /// The empty cells of each window that is open to `side`.
    pub(crate) fn open_windows(
        &self,
        position: Position<W>,
        side: usize,
    ) -> impl Iterator<Item = Cells<W>> {
        self.ways.iter().flat_map(move |way| {
            let gaps = move |start| self.cells(way, Cells::of(start)) & self.empty(position);
            self.starts(way, position, side, ANY).iter().map(gaps)
        })
    }

    /// Marks the cells that lie in no open window. Where a further stone never hurts, they change
    /// nothing, and positions that differ only in them become one.
    pub(crate) fn without_dead_cells(&self, position: Position<W>) -> Position<W> {
        if self.has_gravity || !self.is_freestyle {
            return position;
        }
        let dead = self.all - self.span(position, 0, ANY) - self.span(position, 1, ANY);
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
