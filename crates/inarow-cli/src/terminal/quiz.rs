//! A round of puzzles, whose length follows the player.

use std::sync::Arc;

use anyhow::Result;
use inarow::puzzle::{Ladder, Puzzle, Puzzles, Ruling, Wish, attempt};
use inarow::words::{Say, say};
use inarow::{Cell, Limits, Record, Solver};

use super::advice::Advice;
use super::table::Settings;

/// What the player asks for.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Next,
    Try(Cell),
    Solution,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// A move is wanted.
    Asking,
    /// A wrong try is on the board.
    Refuted,
    /// The puzzle is solved, or there is none.
    Over,
}

/// Each step may search, so a copy takes it on another thread.
#[derive(Clone)]
pub(crate) struct Quiz {
    pub(super) game: Record,
    pub(super) stage: Stage,
    /// The task, or what has come of the last step.
    pub(super) news: Advice,
    /// The puzzles that were solved without a wrong try or help, and all that were posed.
    pub(super) solved: usize,
    pub(super) posed: usize,
    pub(super) settings: Settings,
    pub(super) solver: Arc<Solver>,
    puzzle: Option<Puzzle>,
    /// What was said when the position on the board came up.
    task: String,
    /// The plies that are left for the win.
    plies: usize,
    is_flawless: bool,
    wish: Wish,
    ladder: Ladder,
}

impl Quiz {
    /// Begins with puzzles like `wish`, at the first [`Step::Next`].
    pub(crate) fn new(solver: Arc<Solver>, mut wish: Wish, settings: &Settings) -> Self {
        wish.nearest = true;
        Self {
            game: Record::new(solver.rules()),
            stage: Stage::Over,
            news: Advice::default(),
            solved: 0,
            posed: 0,
            settings: settings.clone(),
            solver,
            puzzle: None,
            task: String::new(),
            plies: 0,
            is_flawless: false,
            wish,
            ladder: Ladder { plies: wish.plies, run: 0 },
        }
    }

    pub(super) fn take(&mut self, step: Step, limits: &Limits) {
        self.take_back();
        let done = match step {
            Step::Next => self.pose(limits),
            Step::Try(cell) => self.judge(cell, limits),
            Step::Solution => self.show(limits),
        };
        if let Err(cause) = done {
            self.tell(cause.to_string());
        }
    }

    /// Takes a wrong try off the board.
    pub(super) fn take_back(&mut self) {
        if self.stage == Stage::Refuted {
            self.game.undo();
            self.stage = Stage::Asking;
            self.tell(self.task.clone());
        }
    }

    pub(super) fn score(&self) -> String {
        say!(self.settings.voice, "puzzle-score", solved = self.solved, posed = self.posed)
    }

    fn pose(&mut self, limits: &Limits) -> Result<()> {
        let (rules, seed) = (self.solver.rules(), self.settings.seed);
        self.settings.seed = seed.wrapping_add(1);
        self.wish.plies = self.ladder.plies;
        let puzzle = Puzzles::new(rules, self.wish, seed)?.find(limits)?;
        (self.puzzle, self.is_flawless) = (Some(puzzle), true);
        self.posed += 1;
        self.set_up();
        Ok(())
    }

    /// Puts the start of the puzzle on the board.
    fn set_up(&mut self) {
        let Some(puzzle) = &self.puzzle else { return };
        (self.game, self.plies, self.stage) = (puzzle.game.clone(), puzzle.plies, Stage::Asking);
        self.task = puzzle.say(self.settings.voice);
        self.tell(self.task.clone());
    }

    fn judge(&mut self, cell: Cell, limits: &Limits) -> Result<()> {
        let judged = attempt(&self.solver, self.game.position(), self.plies, Some(cell), limits)?;
        self.game.play(cell)?;
        self.tell(judged.say(self.settings.voice));
        match judged.progress {
            Ruling::Right => {
                judged.reply.iter().try_for_each(|&reply| self.game.play(reply))?;
                (self.plies, self.task) = (judged.plies, judged.say(self.settings.voice));
            }
            Ruling::Solved => self.conclude(limits)?,
            _ => {
                (self.stage, self.news.reasons) = (Stage::Refuted, judged.reasons);
                self.count(false);
            }
        }
        Ok(())
    }

    /// Counts the solved puzzle, and explains it from its start.
    fn conclude(&mut self, limits: &Limits) -> Result<()> {
        self.stage = Stage::Over;
        self.count(true);
        let Some(puzzle) = &self.puzzle else { return Ok(()) };
        let shown = attempt(&self.solver, puzzle.game.position(), puzzle.plies, None, limits)?;
        self.news.headline = format!("{} {}", self.news.headline, shown.say(self.settings.voice));
        self.news.reasons = shown.reasons;
        Ok(())
    }

    /// Shows the move to play; once the puzzle is solved, from its start again.
    fn show(&mut self, limits: &Limits) -> Result<()> {
        if self.stage == Stage::Over {
            self.set_up();
        }
        let shown = attempt(&self.solver, self.game.position(), self.plies, None, limits)?;
        let headline = shown.say(self.settings.voice);
        self.news = Advice { headline, cell: shown.reply, reasons: shown.reasons };
        self.count(false);
        Ok(())
    }

    /// Only the first result of a puzzle counts.
    fn count(&mut self, is_solved: bool) {
        if let Some(puzzle) = self.puzzle.as_ref().filter(|_| self.is_flawless) {
            self.ladder = self.ladder.after(self.solver.rules(), puzzle.plies, is_solved);
            (self.solved, self.is_flawless) = (self.solved + usize::from(is_solved), false);
        }
    }

    fn tell(&mut self, headline: String) {
        self.news = Advice { headline, ..Advice::default() };
    }
}
