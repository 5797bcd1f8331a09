//! One cell of the board, large or small.

use inarow::Side;
use inarow::review::Value;
use inarow::words::{Voice, say};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::notes::Note;
use super::theme::{self, ink};

const CROSS: [&str; 3] = ["▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"];
const RING: [&str; 3] = ["▄▀▀▀▄", "█   █", " ▀▀▀ "];
const DISC: [&str; 3] = ["▄███▄", "█████", " ▀▀▀ "];

/// Why a cell stands out. Each reason has its own pair of signs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Winning,
    Last,
    Advised,
    Cursor,
}

/// What a cell shows.
pub(super) struct Stone {
    pub(super) side: Option<Side>,
    pub(super) mark: Option<Mark>,
    pub(super) value: Option<Value>,
    pub(super) note: Option<Note>,
    /// Whether the cursor is on it, or on its column of a rack.
    pub(super) is_lit: bool,
    pub(super) is_in_rack: bool,
    /// Whether it has to stand out from values in the cells around it.
    pub(super) is_among_values: bool,
}

impl Stone {
    /// Draws it in `area`. `has_gap` says that there is room between the cells.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, has_gap: bool) {
        let ground = match (self.is_in_rack, self.is_lit) {
            (true, _) if self.mark == Some(Mark::Winning) => theme::WON,
            (false, _) if self.mark == Some(Mark::Winning) => theme::LIT,
            (true, true) => theme::LIT_RACK,
            (true, false) => theme::RACK,
            (false, true) => theme::LIT,
            (false, false) => theme::BAR,
        };
        canvas.fill(area, Style::new().bg(ground));
        let is_large = area.height > 1;
        // Holes that touched each other would leave nothing of the rack.
        if self.is_in_rack && canvas.has_colour && (is_large || has_gap || self.side.is_some()) {
            self.draw_disc(canvas, area);
        } else {
            self.draw_flat(canvas, area);
        }
        self.draw_note(canvas, area);
    }

    /// A note takes the place of the dot. One of three signs hides those of a small cell's mark.
    fn draw_note(&self, canvas: &mut Canvas, area: Rect) {
        let Some((signs, colour)) = &self.note else { return };
        let x = area.x + (area.width - signs.len() as u16).div_ceil(2);
        canvas.write(x, area.y + area.height / 2, signs, ink(*colour).bg(theme::PAGE).bold());
    }

    /// A disc with its letter, or the hole for one.
    fn draw_disc(&self, canvas: &mut Canvas, area: Rect) {
        let colour = self.side.map_or(theme::PAGE, theme::of_side);
        if area.height > 1 {
            draw_shape(canvas, area, DISC, colour);
        }
        let text = ink(if self.side.is_some() { theme::PAGE } else { theme::GOOD }).bold();
        let is_small_winner = area.height == 1 && self.mark == Some(Mark::Winning);
        let style = text.bg(if is_small_winner { theme::WON } else { colour });
        let (x, y) = (area.x + (area.width - 3) / 2, area.y + area.height / 2);
        let (left, right) = self.mark.map_or((" ", " "), Mark::signs);
        let letter = self.side.map_or(" ".to_owned(), |side| side.to_string());
        canvas.write(x, y, &format!("{left}{letter}{right}"), style);
    }

    /// A cross, a ring, a value or a dot, with the signs of its mark at the edges.
    fn draw_flat(&self, canvas: &mut Canvas, area: Rect) {
        let line = Rect { y: area.y + area.height / 2, height: 1, ..area };
        let is_large = area.height > 1;
        let dot = if self.is_in_rack { theme::ACCENT } else { theme::FAINT };
        let colour = self.side.map_or(dot, theme::of_side);
        match (self.side, self.value) {
            (Some(Side::X), _) if is_large => draw_shape(canvas, area, CROSS, colour),
            (Some(Side::O), _) if is_large => draw_shape(canvas, area, RING, colour),
            (_, Some(value)) => {
                let text =
                    Line::styled(label(value, line.width, canvas.voice), theme::of_value(value));
                canvas.put(line, if is_large { text.centered() } else { text.right_aligned() });
            }
            _ => {
                let letter = self.side.map_or("·".to_owned(), |side| side.to_string());
                canvas.write(line.x + line.width / 2, line.y, &letter, ink(colour).bold());
            }
        }
        if let Some(mark) = self.mark.filter(|_| self.value.is_none()) {
            let style = ink(if mark == Mark::Advised { theme::GOOD } else { theme::TEXT }).bold();
            let (left, right) = mark.signs();
            canvas.write(line.x, line.y, left, style);
            canvas.write(line.right() - 1, line.y, right, style);
        }
        let is_crowded = self.is_among_values && self.side.is_some();
        if !is_large && (self.mark == Some(Mark::Winning) || is_crowded) {
            canvas.fill(area, ink(theme::PAGE).bg(colour));
        }
        // Where a value or another mark leaves no room for the signs, the cell is reversed.
        let has_no_room = self.mark.is_some() && self.value.is_some();
        if has_no_room || (self.is_lit && !self.is_in_rack && !is_large) {
            canvas.fill(line, ink(theme::TEXT).bg(theme::PAGE).reversed());
        }
    }
}

impl Mark {
    fn signs(self) -> (&'static str, &'static str) {
        match self {
            Self::Winning => ("[", "]"),
            Self::Last => ("(", ")"),
            Self::Advised => ("*", "*"),
            Self::Cursor => (">", "<"),
        }
    }
}

fn draw_shape(canvas: &mut Canvas, area: Rect, shape: [&str; 3], colour: Color) {
    for (y, line) in (area.y..).zip(shape) {
        canvas.write(area.x + 1, y, line, ink(colour));
    }
}

/// A value in `width` columns: "win 7" or "W7", "draw" or "D", "~+0.31" or "+3".
pub(super) fn label(value: Value, width: u16, voice: Voice) -> String {
    let is_wide = width >= 7;
    let name = match (value.verdict().outcome(), value.estimate()) {
        (None, Some(estimate)) if is_wide => return format!("~{estimate:+.2}"),
        (None, Some(estimate)) => return format!("{:+}", (estimate * 10.0) as i8),
        (None, None) => return "…".to_owned(),
        (Some(outcome), _) if is_wide => say!(voice, "terminal-outcome", outcome),
        (Some(outcome), _) => say!(voice, "terminal-outcome-letter", outcome),
    };
    let plies = value.verdict().plies().map(|plies| plies.to_string()).unwrap_or_default();
    // A full-width label would run into the next.
    let has_gap = is_wide && !plies.is_empty() && name.len() + plies.len() + 1 < width.into();
    let full = if has_gap { format!("{name} {plies}") } else { format!("{name}{plies}") };
    if full.len() <= width.into() { full } else { name }
}
