//! The checkpoints on the way to a win: crossings, forks and threats.

use super::feature::Feature;

use crate::{Cell, Position, Rules, Side};
use inarow_core::internal::{Cells, OpenWindow};

/// The fewest stones that make a window promising: two, or all but three of a long
/// one, or a single one where that leaves only two missing.
pub(super) fn promising(rules: Rules) -> usize {
    rules.win().saturating_sub(3).max((rules.win() - 2).min(2))
}

/// What one side's open windows add up to.
#[derive(Default)]
struct Prospects {
    /// The cells that complete a window.
    threats: Cells,
    /// For each direction, the gaps of the promising windows that are no threats yet.
    promising: [Cells; 4],
    /// A playable cell, and a threat that a stone there makes and could carry out next.
    threat_makers: Vec<(Cell, Cell)>,
}

/// Gathers the windows of a position, and finds the features among them.
pub(super) struct Survey<'a> {
    position: &'a Position,
    playable: Cells,
    sides: [Prospects; 2],
}

impl<'a> Survey<'a> {
    #[inline]
    pub(super) fn new(position: &'a Position) -> Self {
        Self { position, playable: Cells::playable(position), sides: Default::default() }
    }

    #[inline]
    pub(super) fn add(&mut self, window: &OpenWindow) {
        let rules = self.position.rules();
        if window.stones < promising(rules) {
            return;
        }
        let prospects = &mut self.sides[window.side as usize];
        let missing = rules.win() - window.stones;
        let set = if missing == 1 {
            &mut prospects.threats
        } else {
            &mut prospects.promising[window.direction]
        };
        window.gaps().for_each(|gap| set.insert(gap));
        let mut gaps = window.gaps();
        if let (2, Some(one), Some(other)) = (missing, gaps.next(), gaps.next()) {
            for (stone, threat) in [(one, other), (other, one)] {
                let on_top = threat == Cell::new(stone.column(), stone.row() + 1);
                if self.playable.contains(stone) && (on_top || self.playable.contains(threat)) {
                    prospects.threat_makers.push((stone, threat));
                }
            }
        }
    }

    /// Reports the cells that show each feature for `side`.
    #[inline]
    pub(super) fn features(&self, side: Side, mut report: impl FnMut(Feature, Cells)) {
        let forks = self.forks(side);
        let threats = self.threats(side);
        report(Feature::Crossings, self.crossings(side));
        report(Feature::Forks, forks);
        report(Feature::Threats, threats);
        let mut stacked = Cells::default();
        if self.position.rules().gravity() && !threats.is_empty() {
            stacked = threats & threats.below();
            report(Feature::TimelyThreats, self.timely(side, threats - self.playable));
            report(Feature::StackedThreats, stacked);
        }
        let ready = threats & self.playable;
        let is_quicker = (self.sides[!side as usize].threats & self.playable).is_empty();
        if side != self.position.to_move() {
            let is_single = ready.len() < 2 && (ready & stacked).is_empty();
            if is_quicker && (!is_single || self.allowed(!side, ready) != ready) {
                report(Feature::DoubleThreat, ready);
            }
        } else if !ready.is_empty() {
            report(Feature::WinningMove, ready);
        } else if is_quicker {
            report(Feature::WinningFork, forks);
        }
    }

    /// The empty cells where promising windows of two directions cross.
    fn crossings(&self, side: Side) -> Cells {
        let [a, b, c, d] = self.sides[side as usize].promising;
        self.allowed(side, (a & b) | (c & d) | ((a | b) & (c | d)))
    }

    /// Those of the empty `cells` that the rule does not forbid to `side`.
    #[inline]
    fn allowed(&self, side: Side, cells: Cells) -> Cells {
        let (rules, mut forbidden) = (self.position.rules(), Cells::default());
        if rules.rule().restricts(side) {
            let fouls = cells.iter(rules).filter(|&cell| self.position.foul(cell).is_some());
            fouls.for_each(|cell| forbidden.insert(cell));
        }
        cells - forbidden
    }

    /// The playable cells on which a stone makes two threats that are both ready.
    fn forks(&self, side: Side) -> Cells {
        let makers = &self.sides[side as usize].threat_makers;
        let mut forks = Cells::default();
        for (index, &(stone, threat)) in makers.iter().enumerate() {
            if makers[..index].iter().any(|other| other.0 == stone && other.1 != threat) {
                forks.insert(stone);
            }
        }
        if self.position.rules().gravity() {
            // A stone below a threat of the opponent's lets the opponent win first.
            forks = forks - self.sides[!side as usize].threats.below();
        }
        self.allowed(side, forks)
    }

    /// The threats that a stone can reach.
    ///
    /// With gravity, a side has to block the opponent's threat itself, and the
    /// opponent then takes the cell above. A threat of both sides ends its column.
    fn threats(&self, side: Side) -> Cells {
        let (own, other) = (self.sides[side as usize].threats, &self.sides[!side as usize].threats);
        if !self.position.rules().gravity() {
            return own;
        }
        own.map(|column, own| {
            let shared = own & other.0[column];
            own & !(other.0[column] << 1) & (shared ^ shared.wrapping_sub(1))
        })
    }

    /// The `threats` that fall to `side` once all other cells are filled.
    /// On 7x6 those are the odd rows for x and the even rows for o.
    fn timely(&self, side: Side, threats: Cells) -> Cells {
        const EVERY_OTHER_ROW: u32 = 0x5555_5555;
        let position = self.position;
        // So many moves come before the bottom cell of a column that is filled last.
        let wait = position.empty_cells() + position.rules().height();
        let gets_bottom = wait.is_multiple_of(2) == (side == position.to_move());
        threats.map(|_, cells| cells & if gets_bottom { EVERY_OTHER_ROW } else { !EVERY_OTHER_ROW })
    }
}
