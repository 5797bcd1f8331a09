//! The screen that is being drawn, and the parts that all screens have.

use std::time::Duration;

use crossterm::event::KeyCode;
use inarow::words::{Voice, say};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::theme::{self, ink};
use crate::terminal::input::{Input, Spots};

pub(super) const SMALLEST: (u16, u16) = (24, 10);
const PANEL_WIDTH: u16 = 29;

/// A key, and the message that says what it does.
pub(super) type Key = (KeyCode, &'static str);

pub(super) const MENU: Key = (KeyCode::Char('m'), "key-menu");
pub(super) const HELP: Key = (KeyCode::Char('?'), "key-help");
pub(super) const QUIT: Key = (KeyCode::Char('q'), "key-quit");
pub(super) const PLAY: Key = (KeyCode::Enter, "key-play");
/// All that counts while a move is typed.
pub(super) const TYPING: [Key; 2] = [PLAY, (KeyCode::Esc, "key-cancel")];

pub(in crate::terminal) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(in crate::terminal) spots: Spots,
    /// Without colour, shapes that are only told apart by it give way to others.
    pub(super) has_colour: bool,
    pub(super) voice: Voice,
}

impl<'a> Canvas<'a> {
    pub(in crate::terminal) fn new(buffer: &'a mut Buffer, has_colour: bool, voice: Voice) -> Self {
        buffer.set_style(buffer.area, ink(theme::TEXT).bg(theme::PAGE));
        Self { buffer, spots: Spots::default(), has_colour, voice }
    }

    pub(super) fn area(&self) -> Rect {
        self.buffer.area
    }

    pub(in crate::terminal) fn is_too_small(&self) -> bool {
        self.area().width < SMALLEST.0 || self.area().height < SMALLEST.1
    }

    /// Draws `widget` in as much of `area` as is on the screen.
    pub(super) fn put(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    pub(super) fn write(&mut self, x: u16, y: u16, text: &str, style: Style) {
        self.put(Rect::new(x, y, text.chars().count() as u16, 1), Span::styled(text, style));
    }

    pub(super) fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub(super) fn paragraph<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        self.put(area, Paragraph::new(text).wrap(Wrap { trim: false }));
    }

    /// Draws the title bar and the bar of `keys`, and returns the room between them.
    pub(super) fn bars(&mut self, title: &str, keys: &[Key]) -> Rect {
        let heights = [Length(1), Fill(1), Length(1)];
        let [top, middle, bottom] = self.area().layout(&Layout::vertical(heights));
        let name = Span::styled(" inarow  ", ink(theme::ACCENT).bold());
        self.put(top, Line::from(vec![name, title.into()]).style(Style::new().bg(theme::BAR)));
        self.fill(bottom, Style::new().bg(theme::BAR));
        self.keys(bottom, keys);
        middle
    }

    /// Where room is short, the last two keys stay, since they lead to help and out.
    fn keys(&mut self, bar: Rect, keys: &[Key]) {
        let label = |&(code, effect): &Key| {
            let name = Span::styled(key_name(code), ink(theme::ACCENT).bold());
            let effect = Span::styled(say!(self.voice, effect), theme::QUIET);
            (code, Line::from(vec![name, " ".into(), effect]))
        };
        let width = |(_, label): &(KeyCode, Line)| label.width() as u16 + 2;
        let mut keys: Vec<_> = keys.iter().map(label).collect();
        while keys.len() > 2 && keys.iter().map(width).sum::<u16>() > bar.width {
            keys.remove(keys.len() - 3);
        }
        let mut x = bar.x + 1;
        for (code, label) in keys {
            let area = Rect::new(x, bar.y, label.width() as u16, 1);
            self.put(area, label);
            self.spots.add(area, Input::Key(code));
            x += area.width + 2;
        }
    }
}

/// An arrow stands for both of its directions.
fn key_name(code: KeyCode) -> String {
    match code {
        KeyCode::Down => "↑↓".to_owned(),
        KeyCode::Right => "←→".to_owned(),
        // macOS would call it Return.
        KeyCode::Enter => "enter".to_owned(),
        _ => code.to_string().to_lowercase(),
    }
}

/// Takes `height` lines off the bottom of `area`, with a margin at the sides.
pub(super) fn split_off_bottom(area: Rect, height: u16) -> (Rect, Rect) {
    let [rest, bottom] = area.layout(&Layout::vertical([Fill(1), Length(height)]));
    (rest, bottom.inner(Margin::new(1, 0)))
}

/// The room for a board, and beside it for a panel if that leaves the board `board_width`.
pub(super) fn split_off_panel(area: Rect, board_width: u16) -> (Rect, Option<Rect>) {
    if area.width < board_width + PANEL_WIDTH {
        return (area, None);
    }
    let [board, panel] = area.layout(&Layout::horizontal([Fill(1), Length(PANEL_WIDTH)]));
    (board, Some(panel.inner(Margin::new(1, 1))))
}

pub(super) fn spinner(elapsed: Duration) -> char {
    const FRAMES: [char; 4] = ['▖', '▘', '▝', '▗'];
    FRAMES[(elapsed.as_millis() / 140) as usize % FRAMES.len()]
}
