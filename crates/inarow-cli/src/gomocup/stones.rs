//! The board as the protocol sees it: stones in any order, at `x,y` from the top left.

use anyhow::{Context, Result, bail, ensure};
use inarow::{Cell, Position, Rule, Rules, Side};

#[derive(Clone, Debug)]
pub(super) struct Stones {
    rules: Rules,
    /// Yixin-Board names the row first.
    rows_first: bool,
    /// The cells in reading order. A stone is `true` if it is the brain's.
    cells: Vec<Option<bool>>,
    brain_moves: bool,
}

impl Stones {
    pub(super) fn new(rules: Rules, rows_first: bool) -> Self {
        Self { rules, rows_first, cells: vec![None; rules.cells()], brain_moves: true }
    }

    pub(super) fn rules(&self, rule: Rule) -> Result<Rules> {
        Ok(self.rules.with_rule(rule)?)
    }

    pub(super) fn cleared(self) -> Self {
        Self::new(self.rules, self.rows_first)
    }

    /// The same stones, for a manager that turns out to have named the row first. Only a square
    /// board can hide that.
    pub(super) fn with_rows_first(self) -> Self {
        let side = self.rules.width();
        if self.rows_first || side != self.rules.height() {
            return self;
        }
        let cells = (0..side * side).map(|at| self.cells[at % side * side + at / side]).collect();
        Self { rows_first: true, cells, ..self }
    }

    /// The same stones, with the brain to move or with the opponent.
    pub(super) fn turned(self, brain_moves: bool) -> Self {
        Self { brain_moves, ..self }
    }

    /// The same stones with the opponent to move: if it is the brain's turn, they change sides.
    pub(super) fn for_opponent(self) -> Self {
        let cells = self.cells.iter().map(|cell| cell.map(|it| it != self.brain_moves)).collect();
        Self { cells, brain_moves: false, ..self }
    }

    /// Adds a stone of the player to move.
    pub(super) fn with(mut self, [x, y]: [usize; 2]) -> Result<Self> {
        let is_brains = self.brain_moves;
        ensure!(self.cell([x, y])?.replace(is_brains).is_none(), "{x},{y} is already taken");
        Ok(self.turned(!is_brains))
    }

    pub(super) fn without(mut self, [x, y]: [usize; 2]) -> Result<Self> {
        let was_brains = self.cell([x, y])?.take();
        Ok(self.turned(was_brains.with_context(|| format!("there is no stone on {x},{y}"))?))
    }

    /// Adds the stone of one line of a `BOARD` command.
    pub(super) fn with_field(self, line: &str) -> Result<Self> {
        match numbers(line)? {
            [x, y, field @ (1 | 2)] => self.turned(field == 1).with([x, y]),
            [x, y, field] => bail!("the field {field} on {x},{y} is not supported: use 1 or 2"),
        }
    }

    pub(super) fn position(&self, rule: Rule) -> Result<Position> {
        let count = |of_brain| self.cells.iter().filter(|&&cell| cell == Some(of_brain)).count();
        let (own, other) = (count(self.brain_moves), count(!self.brain_moves));
        let [who, rival] =
            if self.brain_moves { ["brain", "opponent"] } else { ["opponent", "brain"] };
        ensure!(
            other == own || other == own + 1,
            "it cannot be the {who}'s turn: it has {own} stones and the {rival} {other}"
        );
        let mover = if own == other { Side::X } else { Side::O };
        let side = |is_brains| if is_brains == self.brain_moves { mover } else { !mover };
        let cells = self.cells.iter().map(|cell| cell.map(side));
        Ok(Position::from_cells(self.rules(rule)?, cells, None)?)
    }

    pub(super) fn coordinates(&self, cell: Cell) -> [usize; 2] {
        self.in_order([cell.column(), self.rules.height() - 1 - cell.row()])
    }

    /// Cells as the protocol writes them: `7,7 8,6`.
    pub(super) fn written(&self, cells: &[Cell]) -> String {
        let pairs = cells.iter().map(|&cell| self.coordinates(cell));
        pairs.map(|[x, y]| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
    }

    fn in_order(&self, [x, y]: [usize; 2]) -> [usize; 2] {
        if self.rows_first { [y, x] } else { [x, y] }
    }

    fn cell(&mut self, [x, y]: [usize; 2]) -> Result<&mut Option<bool>> {
        let (width, height) = (self.rules.width(), self.rules.height());
        let [column, row] = self.in_order([x, y]);
        ensure!(column < width && row < height, "{x},{y} is not on the {width}x{height} board");
        Ok(&mut self.cells[row * width + column])
    }
}

/// Exactly `N` numbers with commas between them.
pub(super) fn numbers<const N: usize>(text: &str) -> Result<[usize; N]> {
    let numbers: Option<Vec<usize>> =
        text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).with_context(|| {
        let expected = if N == 1 { "a number".into() } else { format!("{N} numbers with commas") };
        format!("expected {expected}, not \"{:.40}\"", text.trim().escape_debug().to_string())
    })
}
