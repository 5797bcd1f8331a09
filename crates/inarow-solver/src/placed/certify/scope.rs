//! How far a proof reaches: its zone, its length and its work, as the checker finds them.

use super::super::bits::Bits;
use super::super::board::Board;
use super::super::state::{Camp, State};
use super::super::zone::Zone;

#[derive(Clone, Copy)]
pub(super) struct Scope<const C: usize> {
    pub(super) zone: Zone<C>,
    /// The most plies until we complete a line.
    pub(super) plies: usize,
    /// The moves of ours that a checker plays, transpositions counted again.
    pub(super) steps: u64,
}

impl<const C: usize> Scope<C> {
    pub(super) fn of(zone: Zone<C>) -> Self {
        Self { zone, plies: 0, steps: 0 }
    }

    /// That of completing a line on one of `wins`, before the `loser` has one.
    pub(super) fn of_win<const W: usize>(
        wins: Bits<C>,
        loser: &Camp<C, W>,
        state: &State<C, W>,
        board: &Board<C, W>,
    ) -> Self {
        let mut zone = Zone::of(wins);
        zone.keep_beyond(0, loser, state, board);
        Self { zone, plies: 1, steps: 0 }
    }

    /// That of the proof before our move on `cell` in `state`.
    pub(super) fn before<const W: usize>(
        mut self,
        cell: usize,
        state: &State<C, W>,
        board: &Board<C, W>,
    ) -> Self {
        self.zone.reserve(if state.is_precarious(cell, board) {
            board.all()
        } else {
            Bits::of(cell)
        });
        Self { plies: self.plies + 1, steps: self.steps.saturating_add(1), ..self }
    }
}

/// The moves of the opponent that are not refuted yet, and the scope of the refutations so far.
#[derive(Clone, Copy)]
pub(super) struct Cover<const C: usize> {
    pub(super) open: Bits<C>,
    /// The moves that make a threat. No wide defence stands for them.
    pub(super) fours: Bits<C>,
    pub(super) scope: Scope<C>,
}

impl<const C: usize> Cover<C> {
    /// What our threats alone refute.
    pub(super) fn new<const W: usize>(state: &State<C, W>, board: &Board<C, W>) -> Self {
        let mut cover =
            Self { open: state.live, fours: Bits::EMPTY, scope: Scope::of(Zone::EMPTY) };
        // The checker takes two threats, and which depends on how the board is turned.
        for threat in state.gaps(&state.waiter, 1, board).iter() {
            cover.learn(None, true, &Scope::of_win(Bits::of(threat), &state.mover, state, board));
        }
        Self { fours: state.gaps(&state.mover, 2, board), ..cover }
    }

    /// Takes in the refutation of a move or a pass.
    pub(super) fn learn(&mut self, cell: Option<usize>, is_wide: bool, refutation: &Scope<C>) {
        self.open -= cell.into_iter().collect();
        if is_wide {
            self.open &= refutation.zone.core() | self.fours;
        }
        self.scope.zone.include(&refutation.zone, is_wide.into());
        self.scope.plies = self.scope.plies.max(refutation.plies + 1);
        self.scope.steps = self.scope.steps.saturating_add(refutation.steps);
    }

    /// Strikes off the forbidden moves. A further stone anywhere might lift their ban.
    pub(super) fn strike_forbidden<const W: usize>(
        &mut self,
        state: &State<C, W>,
        board: &Board<C, W>,
    ) {
        let forbidden = forbidden(self.open, state, board);
        if !forbidden.is_empty() {
            self.open -= forbidden;
            self.scope.zone.reserve(board.all());
        }
    }
}

/// Those of `cells` that the mover may not play.
pub(super) fn forbidden<const C: usize, const W: usize>(
    cells: Bits<C>,
    state: &State<C, W>,
    board: &Board<C, W>,
) -> Bits<C> {
    let suspects = if state.is_restricted(board) { cells } else { Bits::EMPTY };
    suspects.iter().filter(|&cell| state.forbids(cell, board)).collect()
}
