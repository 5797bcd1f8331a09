//! Where a side is one, two or three stones short of a line.

use inarow_core::internal::{Cells, DIRECTIONS, for_each_open};

use super::parity::Parity;
use crate::{Cell, Position, Side};

/// An empty cell on which a stone of one side would complete a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// Whose line it would be.
    pub side: Side,
    /// The cell.
    pub cell: Cell,
    /// With dropped stones: the kind of its row.
    pub parity: Option<Parity>,
    /// Whether the next stone can come to rest there.
    pub is_playable: bool,
    /// The lines, each from one end to the other.
    pub lines: Vec<Vec<Cell>>,
}

/// All threats on the board, x's first; none once the game is over.
///
/// ```
/// use inarow::{Record, Rules, explain};
///
/// let game = Record::parse(Rules::CONNECT4, "44553")?;
/// let threats = explain::threats(game.position());
/// assert_eq!(threats.iter().map(|it| it.cell.to_string()).collect::<Vec<_>>(), ["b1", "f1"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn threats(position: &Position) -> Vec<Threat> {
    let (rules, playable) = (position.rules(), Cells::playable(position));
    let of_side = |side: Side| {
        let cells = Gaps::of(position, side).threats(position, side);
        cells.into_iter().map(move |cell| Threat {
            side,
            cell,
            parity: rules.gravity().then(|| Parity::of(cell)),
            is_playable: playable.contains(cell),
            lines: lines_through(position, side, &[cell]),
        })
    };
    [Side::X, Side::O].into_iter().filter(|_| !position.is_over()).flat_map(of_side).collect()
}

/// The playable cells on which a stone of `side` completes a line.
pub(super) fn wins(position: &Position, side: Side) -> Vec<Cell> {
    Gaps::of(position, side).wins(position, side)
}

/// The lines that a stone of `side` on any one of `cells` would complete.
pub(super) fn lines_through(position: &Position, side: Side, cells: &[Cell]) -> Vec<Vec<Cell>> {
    let rules = position.rules();
    let run = |cell: Cell, (across, up): (isize, isize)| {
        let is_own = |&other: &Cell| other == cell || position.at(other) == Some(side);
        let first = rules.ray(cell, (-across, -up)).take_while(is_own).last().unwrap_or(cell);
        rules.ray(first, (across, up)).take_while(is_own).collect::<Vec<_>>()
    };
    let runs = cells.iter().flat_map(|&cell| DIRECTIONS.map(|step| run(cell, step)));
    runs.filter(|run| rules.run_wins(side, run.len())).collect()
}

/// The empty cells of the windows that hold no stone of the opponent and lack few of one's own.
/// They only say where to look: whether a line counts is for the [`Position`] to say.
#[derive(Clone, Copy, Default)]
pub(super) struct Gaps {
    /// At `n`: those of the windows that lack at most `n + 1` stones.
    pub(super) once: [Cells; 3],
    /// Likewise, those that lie in two or more such windows.
    pub(super) twice: [Cells; 3],
}

impl Gaps {
    /// Those of x and of o.
    pub(super) fn of_both(position: &Position) -> [Self; 2] {
        let (win, mut both) = (position.rules().win(), [Self::default(); 2]);
        for_each_open(position, |window| {
            let gaps = &mut both[window.side as usize];
            for lacking in (win - window.stones).max(1)..=3 {
                for cell in window.gaps() {
                    if gaps.once[lacking - 1].contains(cell) {
                        gaps.twice[lacking - 1].insert(cell);
                    }
                    gaps.once[lacking - 1].insert(cell);
                }
            }
        });
        // Where lines are so short, a window without a stone lacks few too.
        for lacking in win..=3 {
            let playable = Cells::playable(position);
            for gaps in &mut both {
                (gaps.once[lacking - 1], gaps.twice[lacking - 1]) = (playable, playable);
            }
        }
        both
    }

    pub(super) fn of(position: &Position, side: Side) -> Self {
        Self::of_both(position)[side as usize]
    }

    /// The cells that complete a line, playable or not.
    pub(super) fn threats(&self, position: &Position, side: Side) -> Vec<Cell> {
        let cells = self.once[0].iter(position.rules());
        cells.filter(|&cell| position.completes_line(side, cell)).collect()
    }

    /// The playable ones among them.
    pub(super) fn wins(&self, position: &Position, side: Side) -> Vec<Cell> {
        let mut threats = self.threats(position, side);
        threats.retain(|&cell| {
            !position.rules().gravity() || position.height(cell.column()) == cell.row()
        });
        threats
    }
}
