//! The screen on which a game is reviewed, move by move.

use std::sync::Arc;

use crossterm::event::KeyCode;
use inarow::review::{Grade, MoveReview, Review, review};
use inarow::words::Voice;
use inarow::{Cell, Game, Position};

use super::input::{Input, stepped};
use super::request::Request;
use super::table::Table;
use super::task::Task;
use super::viewport::Viewport;

pub(super) struct Study {
    /// Each move with the position in which it was played. There is at least one.
    pub(super) steps: Vec<(Position, Cell)>,
    pub(super) review: Task<Review>,
    pub(super) selected: usize,
    /// How many moves of the punishing line are on the board.
    pub(super) line_shown: usize,
    /// Whether the reasons are drawn on the board.
    pub(super) shows_reasons: bool,
    pub(super) voice: Voice,
    pub(super) viewport: Viewport,
    /// Until the user chooses a move, the selection follows the turning point.
    is_steered: bool,
}

impl Study {
    pub(super) fn new(table: &Table) -> Self {
        let (solver, record) = (Arc::clone(&table.solver), table.record.clone());
        let steps: Vec<_> = record.steps().collect();
        Self {
            selected: steps.len() - 1,
            steps,
            review: Task::start(&table.settings.limits, move |limits, report| {
                review(&solver, &record, limits, report)
            }),
            line_shown: 0,
            shows_reasons: false,
            voice: table.settings.voice,
            viewport: Viewport::default(),
            is_steered: false,
        }
    }

    pub(super) fn tick(&mut self) {
        self.review.poll();
        if !self.is_steered {
            self.selected = self.turning_point().unwrap_or(self.selected);
        }
    }

    /// The review of the move at `index`, once it is done.
    pub(super) fn judged(&self, index: usize) -> Option<&MoveReview> {
        let moves = &self.review.latest()?.moves;
        moves.get(index.checked_sub(self.steps.len() - moves.len())?)
    }

    pub(super) fn turning_point(&self) -> Option<usize> {
        Some(self.review.latest()?.turning_point()?.position.stones() - self.steps[0].0.stones())
    }

    pub(super) fn line(&self) -> &[Cell] {
        self.judged(self.selected).map_or(&[], |played| &played.line)
    }

    /// The position on the board, and the move that led to it.
    pub(super) fn shown(&self) -> (Position, Cell) {
        let (before, cell) = self.steps[self.selected];
        let line = self.line().iter().take(self.line_shown);
        line.fold((before.after(cell), cell), |(position, _), &cell| (position.after(cell), cell))
    }

    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        let by = |step: isize| stepped(self.selected, step, self.steps.len());
        match input {
            Input::Key(KeyCode::Left | KeyCode::Up) => self.select(by(-1)),
            Input::Key(KeyCode::Right | KeyCode::Down) => self.select(by(1)),
            Input::Key(KeyCode::Home) => self.select(0),
            Input::Key(KeyCode::End) => self.select(by(isize::MAX)),
            Input::Key(KeyCode::Esc) => return Some(Request::Game(None)),
            Input::Key(KeyCode::Enter) => return self.command('l'),
            Input::Key(KeyCode::Char(letter)) => return self.command(letter.to_ascii_lowercase()),
            Input::Row(index, _) => self.select(index),
            Input::Scroll(right, up) => self.viewport.scroll(self.steps[0].0.rules(), right, up),
            _ => {}
        }
        None
    }

    fn command(&mut self, letter: char) -> Option<Request> {
        match letter {
            'l' | ' ' => {
                self.line_shown = (self.line_shown + 1) % (self.line().len() + 1);
                self.is_steered = true;
            }
            'w' => (self.shows_reasons, self.line_shown) = (!self.shows_reasons, 0),
            't' => self.select(self.turning_point()?),
            'n' => self.select(self.next_mistake()?),
            'p' => return Some(Request::Game(Some(self.selected))),
            '?' => return Some(Request::Help),
            'q' => return Some(Request::Quit),
            _ => {}
        }
        None
    }

    /// The first mistake after the selected move, going round to the start.
    fn next_mistake(&self) -> Option<usize> {
        let count = self.steps.len();
        let mut later = (1..=count).map(|step| (self.selected + step) % count);
        later.find(|&index| self.judged(index).is_some_and(|it| it.grade >= Grade::Mistake))
    }

    fn select(&mut self, index: usize) {
        (self.selected, self.line_shown, self.is_steered) = (index, 0, true);
    }
}
