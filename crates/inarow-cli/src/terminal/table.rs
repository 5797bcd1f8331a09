//! A game and who sits at it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use inarow::player::{Decision, Forfeit};
use inarow::words::{Say, Voice, say};
use inarow::{Cell, Duty, Limits, Pick, Position, Record, Seating, Side, Solver, Swap2Error};

use super::seat::{Computer, Seat};
use crate::shell::SolverArgs;

/// The least time for a move of the computer on the screen, so that the eye can follow.
pub(crate) const PACE: Duration = Duration::from_millis(400);

/// What stays the same from game to game.
#[derive(Clone)]
pub(crate) struct Settings {
    /// For each move of the computer, each hint and each position of a review.
    pub(crate) limits: Limits,
    /// For each move of a program, in place of the time of those limits.
    pub(crate) move_time: Option<Duration>,
    pub(crate) solver: SolverArgs,
    pub(crate) seed: u64,
    pub(crate) pace: Duration,
    pub(crate) voice: Voice,
}

/// How a game begins.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(super) record: Record,
    /// The first has x, or in Swap2 places the first stones.
    pub(super) seats: [Seat; 2],
    seating: Seating,
}

impl Setup {
    pub(crate) fn new(record: Record, seats: [Seat; 2], is_swap2: bool) -> Result<Self> {
        let rules = record.position().rules();
        seats.iter().filter_map(Seat::spec).try_for_each(|spec| spec.check(rules))?;
        let has_program = seats.iter().any(|seat| matches!(seat, Seat::Program(..)));
        ensure!(!(is_swap2 && has_program), Swap2Error::Agent);
        let seating = if is_swap2 { Seating::swap2(record.position())? } else { Seating::FIXED };
        Ok(Self { record, seats, seating })
    }

    pub(super) fn is_swap2(&self) -> bool {
        self.seating != Seating::FIXED
    }
}

/// A game with its two players.
pub(crate) struct Table {
    pub(super) setup: Setup,
    pub(super) record: Record,
    pub(super) solver: Arc<Solver>,
    pub(super) settings: Settings,
    /// The seating after each choice of Swap2, with the stones at that time. Those from
    /// `choices_made` on were taken back.
    choices: Vec<(usize, Seating)>,
    choices_made: usize,
    computers: [Option<Computer>; 2],
    /// Why the side to move has lost without a move, if it has.
    pub(super) forfeit: Option<Forfeit>,
}

impl Table {
    pub(crate) fn new(setup: Setup, solver: Arc<Solver>, settings: &Settings) -> Self {
        let computers = [0, 1].map(|player| {
            let seed = settings.seed.rotate_left(1) ^ player as u64;
            let time = settings.move_time.or(settings.limits.time);
            setup.seats[player]
                .contestant(solver.rules(), time)
                .map(|it| Computer::new(it, &solver, seed))
        });
        let (record, settings) = (setup.record.clone(), settings.clone());
        Self {
            setup,
            record,
            solver,
            settings,
            choices: Vec::new(),
            choices_made: 0,
            computers,
            forfeit: None,
        }
    }

    pub(super) fn position(&self) -> &Position {
        self.record.position()
    }

    /// The side of a player, unless Swap2 has yet to settle it.
    pub(super) fn side_of(&self, player: usize) -> Option<Side> {
        self.seating().side_of(player)
    }

    fn seating(&self) -> Seating {
        self.choices[..self.choices_made].last().map_or(self.setup.seating, |&(_, seating)| seating)
    }

    /// The player whose turn it is, and to do what.
    pub(super) fn turn(&self) -> (usize, Duty) {
        self.seating().turn(self.position())
    }

    pub(super) fn seat_to_act(&self) -> &Seat {
        &self.setup.seats[self.turn().0]
    }

    pub(super) fn has_person(&self) -> bool {
        self.setup.seats.iter().any(Seat::is_person)
    }

    /// The computer whose turn it is, if the game goes on.
    pub(super) fn computer_to_act(&self) -> Option<&Computer> {
        self.computers[self.turn().0]
            .as_ref()
            .filter(|_| !self.position().is_over() && self.forfeit.is_none())
    }

    /// Who has forfeited and why, if so.
    pub(super) fn forfeited(&self) -> Option<String> {
        let (voice, side) = (self.settings.voice, self.position().to_move());
        Some(say!(voice, "judge-gives-up", side, cause = self.forfeit.as_ref()?.cause.say(voice)))
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<()> {
        self.forfeited().map_or(Ok(()), |it| Err(anyhow!(it)))?;
        ensure!(!matches!(self.turn().1, Duty::Choose { .. }), Swap2Error::ChoiceDue);
        self.record.play(cell)?;
        self.choices.truncate(self.choices_made);
        Ok(())
    }

    pub(super) fn pick(&mut self, pick: Pick) -> Result<()> {
        let seating = self.seating().after(pick, self.position())?;
        self.choices.truncate(self.choices_made);
        self.choices.push((self.position().stones(), seating));
        self.choices_made += 1;
        Ok(())
    }

    pub(super) fn carry_out(&mut self, decision: &Decision) -> Result<()> {
        decision.pick.iter().try_for_each(|&pick| self.pick(pick))?;
        decision.moves.iter().try_for_each(|&cell| self.play(cell))
    }

    /// Goes back to a person's last turn, or by one step if no person plays.
    pub(super) fn undo(&mut self) -> Result<()> {
        let before = (self.record.clone(), self.choices_made);
        while self.step_back() {
            if self.is_resting_point() {
                return Ok(());
            }
        }
        (self.record, self.choices_made) = before;
        bail!(say!(self.settings.voice, "terminal-nothing-to-undo"))
    }

    /// Plays again what one [`undo`](Self::undo) took back.
    pub(super) fn redo(&mut self) -> Result<()> {
        ensure!(self.step_forward(), say!(self.settings.voice, "terminal-nothing-to-redo"));
        while !self.is_resting_point() && self.step_forward() {}
        Ok(())
    }

    /// Takes moves back until so many are left. They can be redone.
    pub(super) fn rewind_to(&mut self, moves: usize) {
        while self.record.moves().len() > moves && self.step_back() {}
    }

    fn step_back(&mut self) -> bool {
        self.forfeit = None;
        let last = self.choices[..self.choices_made].last();
        let is_choice = last.is_some_and(|&(stones, _)| stones == self.position().stones());
        self.choices_made -= usize::from(is_choice);
        is_choice || self.record.undo().is_some()
    }

    fn step_forward(&mut self) -> bool {
        if !matches!(self.turn().1, Duty::Choose { .. }) {
            return self.record.redo().is_some();
        }
        let is_there = self.choices_made < self.choices.len();
        self.choices_made += usize::from(is_there);
        is_there
    }

    fn is_resting_point(&self) -> bool {
        self.seat_to_act().is_person() || !self.has_person()
    }
}
