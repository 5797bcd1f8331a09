//! A plan's rules, the steps that spell them out, and the groups in which they are told.

use inarow_solver::certificate::Step;

use crate::{Cell, Rules};

/// The most cells that one sentence names.
pub(super) const CELLS_OF_A_SENTENCE: usize = 6;

/// Rules that win or hold a whole game of dropped stones. The first that applies gives the move.
///
/// After its own rules come three that all plans share: [`Rule::Claim`], the leftmost cell that is
/// not avoided, and the leftmost of all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) rules: Vec<Rule>,
    /// The cells that the shared rules take last.
    pub(crate) avoided: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Take(Cell),
    /// Takes the first cell if the opponent holds the second.
    IfTheirs(Cell, Cell),
    /// Takes the first cell if the second is empty.
    IfEmpty(Cell, Cell),
    /// Takes the leftmost cell that [`is_claimed`] and not avoided.
    Claim,
}

/// Whether `cell` lies in the top row or an even number of rows below it. Those are the cells that
/// a side gets by answering in the same column (Allis's *claimeven*).
pub(super) fn is_claimed(cell: Cell, rules: Rules) -> bool {
    (rules.height() - cell.row()) % 2 == 1
}

impl Plan {
    /// Its steps, for all cells that are `wanted`.
    pub(crate) fn steps(&self, rules: Rules, wanted: impl Fn(Cell) -> bool) -> Vec<Step> {
        let column = |column| (0..rules.height()).map(move |row| Cell::new(column, row));
        let all = || (0..rules.width()).flat_map(column);
        let free = || all().filter(|cell| !self.avoided.contains(cell));
        let take = |cell| Step { cell, theirs: Vec::new(), empty: Vec::new() };
        let spelled = self.rules.iter().chain(&[Rule::Claim]).flat_map(|&rule| match rule {
            Rule::Take(cell) => vec![take(cell)],
            Rule::IfTheirs(cell, other) => vec![Step { theirs: vec![other], ..take(cell) }],
            Rule::IfEmpty(cell, other) => vec![Step { empty: vec![other], ..take(cell) }],
            Rule::Claim => free().filter(|&cell| is_claimed(cell, rules)).map(take).collect(),
        });
        let mut steps = Vec::new();
        for step in spelled.chain(free().chain(all()).map(take)) {
            if wanted(step.cell) && !steps.contains(&take(step.cell)) {
                steps.push(step);
            }
        }
        steps
    }

    /// Its own rules, in runs of one kind that each make a sentence.
    pub(crate) fn groups(&self) -> impl Iterator<Item = &[Rule]> {
        let runs = self.rules.chunk_by(|one, other| one.cells() == other.cells());
        runs.flat_map(|run| run.chunks(CELLS_OF_A_SENTENCE / run[0].cells().max(1)))
    }

    /// How much there is to read: a sentence counts as three cells.
    pub(super) fn length(&self) -> usize {
        3 * self.groups().count() + self.cells()
    }

    /// The number of cells that it names.
    pub(super) fn cells(&self) -> usize {
        self.rules.iter().map(|rule| rule.cells()).sum::<usize>() + self.avoided.len()
    }
}

impl Rule {
    /// The number of cells that it names.
    pub(super) fn cells(self) -> usize {
        match self {
            Self::Claim => 0,
            Self::Take(_) => 1,
            Self::IfTheirs(..) | Self::IfEmpty(..) => 2,
        }
    }
}
