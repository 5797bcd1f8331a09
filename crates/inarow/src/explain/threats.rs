//! Where a side is one, two or three stones short of a line.

use inarow_core::internal::{Cells, DIRECTIONS};

use super::reason::Parity;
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
#[derive(Default)]
pub(super) struct Gaps {
    /// At `n`: those of the windows that lack at most `n + 1` stones.
    pub(super) once: [Cells; 3],
    /// Likewise, those that lie in two or more such windows.
    pub(super) twice: [Cells; 3],
}

impl Gaps {
    pub(super) fn of(position: &Position, side: Side) -> Self {
        let (rules, own) = (position.rules(), position.columns(side));
        let board = (1 << rules.height()) - 1;
        let empty = (Cells(*own) | Cells(*position.columns(!side))).map(|_, taken| board & !taken);
        let mut gaps = Self::default();
        for (across, up) in DIRECTIONS {
            let across = across as usize;
            // Each bit of these words stands for the window that begins in its row of `first`.
            for first in 0..rules.width().saturating_sub((rules.win() - 1) * across) {
                let steps =
                    (0..rules.win()).map(|step| (first + step * across, step as isize * up));
                let lacking = steps.clone().fold([board; 4], |lacking, (column, rise)| {
                    let (own, empty) = (lowered(own[column], rise), lowered(empty.0[column], rise));
                    let [none, one, two, three] = lacking.map(|windows| windows & own);
                    let [to_one, to_two, to_three, _] = lacking.map(|windows| windows & empty);
                    [none, one | to_one, two | to_two, three | to_three]
                });
                for (column, rise) in steps.take_while(|_| lacking[3] != 0) {
                    for (index, &windows) in lacking[1..].iter().enumerate() {
                        let cells = lowered(windows, -rise) & empty.0[column];
                        gaps.twice[index].0[column] |= cells & gaps.once[index].0[column];
                        gaps.once[index].0[column] |= cells;
                    }
                }
            }
        }
        gaps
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

/// The cells of a column, moved down by so many `rows`, or up if they are negative.
fn lowered(cells: u32, rows: isize) -> u32 {
    if rows < 0 { cells << -rows } else { cells >> rows }
}
