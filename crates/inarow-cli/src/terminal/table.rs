//! A game and who sits at it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use inarow::player::Swap2;
use inarow::words::Voice;
use inarow::{Cell, Limits, Position, Record, Side, Solver};

use super::seat::{Computer, Deed, Seat};
use super::seating::{Duty, Pick, Seating};
use crate::shell::SolverArgs;

/// The least time for a move of the computer on the screen, so that the eye can follow.
pub(crate) const PACE: Duration = Duration::from_millis(400);

/// What stays the same from game to game.
#[derive(Clone)]
pub(crate) struct Settings {
    /// For each move of the computer, each hint and each position of a review.
    pub(crate) limits: Limits,
    pub(crate) solver: SolverArgs,
    pub(crate) seed: u64,
    pub(crate) pace: Duration,
    /// For reasons, reviews and puzzles.
    pub(crate) voice: Voice,
}

/// How a game begins.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(super) record: Record,
    /// The first has x, or in Swap2 places the first stones.
    pub(super) seats: [Seat; 2],
    pub(super) is_swap2: bool,
}

impl Setup {
    pub(crate) fn new(record: Record, seats: [Seat; 2], is_swap2: bool) -> Result<Self> {
        let position = record.position();
        if is_swap2 {
            Swap2::check(position.rules())?;
            let is_start =
                matches!((position.stones(), position.to_move()), (0, Side::X) | (3, Side::O));
            ensure!(is_start, "Swap2 starts from the empty board, or from 3 stones with o to move");
        }
        Ok(Self { record, seats, is_swap2 })
    }
}

/// A game with its two players.
pub(crate) struct Table {
    pub(super) setup: Setup,
    pub(super) record: Record,
    pub(super) solver: Arc<Solver>,
    pub(super) settings: Settings,
    seating: Seating,
    computers: [Option<Computer>; 2],
}

impl Table {
    pub(crate) fn new(setup: Setup, solver: Arc<Solver>, settings: &Settings) -> Self {
        let computers = [0, 1].map(|player| match &setup.seats[player] {
            Seat::Person => None,
            Seat::Computer(spec) => {
                Some(Computer::new(spec, &solver, settings.seed.rotate_left(1) ^ player as u64))
            }
        });
        let (record, seating) = (setup.record.clone(), Seating::new(setup.is_swap2));
        Self { setup, record, solver, settings: settings.clone(), seating, computers }
    }

    pub(super) fn position(&self) -> &Position {
        self.record.position()
    }

    /// The side of a player, unless Swap2 has yet to settle it.
    pub(super) fn side_of(&self, player: usize) -> Option<Side> {
        [Side::X, Side::O].into_iter().find(|&side| self.seating.player_of(side) == Some(player))
    }

    /// The player whose turn it is, and to do what.
    pub(super) fn turn(&self) -> (usize, Duty) {
        self.seating.turn(self.position())
    }

    pub(super) fn seat_to_act(&self) -> &Seat {
        &self.setup.seats[self.turn().0]
    }

    pub(super) fn has_person(&self) -> bool {
        self.setup.seats.iter().any(Seat::is_person)
    }

    /// The computer whose turn it is, if the game goes on.
    pub(super) fn computer_to_act(&self) -> Option<&Computer> {
        self.computers[self.turn().0].as_ref().filter(|_| !self.position().is_over())
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<()> {
        ensure!(!matches!(self.turn().1, Duty::Choose { .. }), "a side has to be chosen first");
        self.record.play(cell)?;
        self.seating.forget_undone();
        Ok(())
    }

    pub(super) fn pick(&mut self, pick: Pick) -> Result<()> {
        let Duty::Choose { may_add } = self.turn().1 else {
            bail!("there is no side to choose now")
        };
        ensure!(may_add || pick != Pick::Add, "no more stones may be added: take x or o");
        self.seating.pick(pick);
        Ok(())
    }

    pub(super) fn carry_out(&mut self, deed: &Deed) -> Result<()> {
        deed.pick.iter().try_for_each(|&pick| self.pick(pick))?;
        deed.moves.iter().try_for_each(|&cell| self.play(cell))
    }

    /// Goes back to a person's last turn, or by one step if no person plays.
    pub(super) fn undo(&mut self) -> Result<()> {
        let before = (self.record.clone(), self.seating.clone());
        while self.step_back() {
            if self.is_resting_point() {
                return Ok(());
            }
        }
        (self.record, self.seating) = before;
        bail!("there is no move to take back")
    }

    /// Plays again what one [`undo`](Self::undo) took back.
    pub(super) fn redo(&mut self) -> Result<()> {
        ensure!(self.step_forward(), "there is no move to play again");
        while !self.is_resting_point() && self.step_forward() {}
        Ok(())
    }

    /// Takes moves back until so many are left. They can be redone.
    pub(super) fn rewind_to(&mut self, moves: usize) {
        while self.record.moves().len() > moves && self.step_back() {}
    }

    fn step_back(&mut self) -> bool {
        self.seating.undo(self.record.position()) || self.record.undo().is_some()
    }

    fn step_forward(&mut self) -> bool {
        match self.turn().1 {
            Duty::Choose { .. } => self.seating.redo(),
            _ => self.record.redo().is_some(),
        }
    }

    fn is_resting_point(&self) -> bool {
        self.seat_to_act().is_person() || !self.has_person()
    }
}
