//! The list of keys and signs, and the screen for a window that has no room.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Margin};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, QUIT, SMALLEST};
use super::theme;
use crate::terminal::input::Input;

/// A row without a key is a heading.
const ROWS: [(&str, &str); 22] = [
    ("", "in a game"),
    ("arrows", "move the cursor; home, end, page up and page down go further"),
    ("enter space", "play there, or click; 1 to 9 drop a stone; t types a move"),
    ("u r s", "undo, redo, save"),
    ("h w v a", "a hint; who wins and why; every move's value; all threats"),
    ("e n m q", "review the game, new game, menu, quit"),
    ("", "in a review"),
    ("arrows n t", "step through the game; next mistake; turning point"),
    ("l w", "play out the line that punishes a mistake; draw the reason"),
    ("p", "take the move back and try again"),
    ("", "in a puzzle"),
    ("h n", "the solution, the next puzzle"),
    ("", "signs"),
    ("(x) [x]", "the last move, the winning line"),
    (">·< *·*", "the cursor; the hint or the better move"),
    ("!x! #", "a stone of x would complete a line; forbidden to x"),
    ("1 2 3", "the moves of a reason"),
    (":x: A A", "x will get this cell; a pair, of which each answers the other"),
    ("W7 D L4", "proven: wins in 7 moves of both sides, draw, loses in 4"),
    ("~+0.31 +3", "an estimate between -1 and 1, or the same in tenths"),
    ("?! ? ??", "inaccuracy, mistake, blunder; with ~ it is an estimate"),
    ("◂ ▸ ▴ ▾", "the board goes on: move there, click, or turn the wheel"),
];

pub(in crate::terminal) fn help(canvas: &mut Canvas) {
    let room = canvas.bars("help", &[(KeyCode::Esc, "esc", "back"), QUIT]);
    canvas.spots.add(room, Input::Key(KeyCode::Esc));
    let lines = ROWS.map(|(key, effect)| match key {
        "" => Line::styled(effect, theme::ink(theme::TEXT).bold()),
        _ => Line::from(vec![Span::styled(format!("  {key:13}"), theme::ACCENT), effect.into()]),
    });
    let page = room.inner(Margin::new(1, 0)).centered_horizontally(Constraint::Max(76));
    canvas.paragraph(page, lines.to_vec());
}

pub(in crate::terminal) fn too_small(canvas: &mut Canvas) {
    let (width, height) = SMALLEST;
    canvas.paragraph(canvas.area(), format!("The window is too small: it needs {width}x{height}."));
}
