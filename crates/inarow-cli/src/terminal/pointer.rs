//! How a move is chosen: with the cursor, the mouse, or by typing it.

use crossterm::event::KeyCode;
use inarow::{Cell, Position};

use super::input::{Input, stepped};
use super::viewport::Viewport;

/// The longest move that can be typed, as in `z26`.
const LONGEST_MOVE: usize = 3;
/// The cells by which Home, End, Page Up and Page Down move.
const FAR: isize = 5;

pub(super) struct Pointer {
    pub(super) cursor: Cell,
    pub(super) viewport: Viewport,
    /// The move that is being typed.
    pub(super) typed: Option<String>,
}

/// What an input means for the screen.
pub(super) enum Gesture {
    /// A move as it is written, which may be no legal one.
    Move(String),
    /// Enter or Space, with the move at the cursor.
    Confirm(String),
    Command(char),
}

impl Pointer {
    /// Points at the `last` move, or else at the middle of the board.
    pub(super) fn new(position: &Position, last: Option<Cell>) -> Self {
        let rules = position.rules();
        let cursor = last.unwrap_or(Cell::new(rules.width() / 2, rules.height() / 2));
        let mut pointer = Self { cursor, viewport: Viewport::default(), typed: None };
        pointer.shift(position, 0, 0);
        pointer
    }

    pub(super) fn handle(&mut self, input: Input, position: &Position) -> Option<Gesture> {
        let rules = position.rules();
        match input {
            Input::Key(key) if self.typed.is_some() => return self.type_key(key),
            Input::Key(key) => return self.press(key, position),
            Input::Hover(cell) => self.cursor = cell,
            Input::Click(cell) => {
                (self.cursor, self.typed) = (cell, None);
                return Some(Gesture::Move(cell.move_name(rules)));
            }
            Input::Scroll(right, up) => {
                self.viewport.scroll(rules, right, up);
                self.cursor = self.viewport.nearest(self.cursor);
            }
            Input::Row(..) => {}
        }
        None
    }

    /// The view follows the cursor, which therefore goes to a `cell` that is out of sight.
    pub(super) fn reveal(&mut self, cell: Option<Cell>) {
        self.cursor = cell.filter(|&cell| !self.viewport.shows(cell)).unwrap_or(self.cursor);
    }

    fn press(&mut self, key: KeyCode, position: &Position) -> Option<Gesture> {
        let rules = position.rules();
        match key {
            KeyCode::Enter | KeyCode::Char(' ') => {
                return Some(Gesture::Confirm(self.cursor.move_name(rules)));
            }
            KeyCode::Char(digit @ '0'..='9') if rules.gravity() && rules.width() <= 9 => {
                return Some(Gesture::Move(digit.into()));
            }
            KeyCode::Char(digit @ '0'..='9') if rules.gravity() => self.typed = Some(digit.into()),
            KeyCode::Char('t' | 'T' | ':') => self.typed = Some(String::new()),
            KeyCode::Char(letter) => return Some(Gesture::Command(letter.to_ascii_lowercase())),
            KeyCode::Backspace => return Some(Gesture::Command('u')),
            KeyCode::Esc => return Some(Gesture::Command('m')),
            KeyCode::Left => self.shift(position, -1, 0),
            KeyCode::Right => self.shift(position, 1, 0),
            KeyCode::Up => self.shift(position, 0, 1),
            KeyCode::Down => self.shift(position, 0, -1),
            KeyCode::Home => self.shift(position, -FAR, 0),
            KeyCode::End => self.shift(position, FAR, 0),
            KeyCode::PageUp => self.shift(position, 0, FAR),
            KeyCode::PageDown => self.shift(position, 0, -FAR),
            _ => {}
        }
        None
    }

    fn shift(&mut self, position: &Position, right: isize, up: isize) {
        let rules = position.rules();
        let column = stepped(self.cursor.column(), right, rules.width());
        self.cursor = Cell::new(column, stepped(self.cursor.row(), up, rules.height()));
        // With dropped stones the row only steers the view, which should show where they land.
        if rules.gravity() && up == 0 {
            self.cursor = position.drop_in(column).unwrap_or(self.cursor);
        }
    }

    fn type_key(&mut self, key: KeyCode) -> Option<Gesture> {
        let typed = self.typed.as_mut()?;
        match key {
            KeyCode::Char(letter) if typed.chars().count() < LONGEST_MOVE => typed.push(letter),
            KeyCode::Backspace => drop(typed.pop()),
            KeyCode::Esc => self.typed = None,
            KeyCode::Enter => return self.typed.take().map(Gesture::Move),
            _ => {}
        }
        None
    }
}
