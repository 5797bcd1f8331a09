//! The list of keys and signs, and the screen for a window that has no room.

use crossterm::event::KeyCode;
use inarow::words::say;
use ratatui::layout::{Constraint, Margin};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, QUIT, SMALLEST};
use super::theme;
use crate::terminal::input::Input;

pub(in crate::terminal) fn help(canvas: &mut Canvas) {
    let voice = canvas.voice;
    let room = canvas.bars(&say!(voice, "key-help"), &[(KeyCode::Esc, "key-back"), QUIT]);
    canvas.spots.add(room, Input::Key(KeyCode::Esc));
    let text = say!(voice, "terminal-help");
    let lines = text.lines().map(|row| match row.split_once(" | ") {
        None => Line::styled(row, theme::ink(theme::TEXT).bold()),
        Some((keys, effect)) => {
            Line::from(vec![Span::styled(format!("  {keys:13}"), theme::ACCENT), effect.into()])
        }
    });
    let page = room.inner(Margin::new(1, 0)).centered_horizontally(Constraint::Max(76));
    canvas.paragraph(page, lines.collect::<Vec<_>>());
}

pub(in crate::terminal) fn too_small(canvas: &mut Canvas) {
    let (width, height) = SMALLEST;
    canvas.paragraph(canvas.area(), say!(canvas.voice, "terminal-too-small", width, height));
}
