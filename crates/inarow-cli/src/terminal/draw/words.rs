//! Sentences beside the board, or below it where there is no room for a panel.

use inarow::Rules;
use inarow::explain::Reason;
use inarow::words::{Say, Voice};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::least_width;
use super::canvas::{Canvas, split_off_bottom, split_off_panel};

/// What a line loses on average by breaking between words.
const RAGGED: usize = 4;

pub(super) fn of_reasons(reasons: &[Reason], voice: Voice) -> impl Iterator<Item = Line<'static>> {
    reasons.iter().map(move |reason| Line::raw(reason.say(voice)))
}

/// Draws `words` at the foot of the panel, in at least `least` lines, and gives the room for the
/// board and the rest of the panel. Without a panel they take up to a third of the `room`.
pub(super) fn draw_words(
    canvas: &mut Canvas,
    room: Rect,
    rules: Rules,
    words: Vec<Line>,
    least: u16,
) -> (Rect, Option<Rect>) {
    let height = |width: u16| {
        let width = usize::from(width).saturating_sub(RAGGED).max(1);
        words.iter().map(|line| line.width().div_ceil(width).max(1) as u16).sum::<u16>()
    };
    let (room, panel) = split_off_panel(room, least_width(rules));
    let Some(panel) = panel else {
        let lines = height(room.width).max(least.min(3)).min(room.height / 3);
        let (room, area) = split_off_bottom(room, lines);
        canvas.paragraph(area, words);
        return (room, None);
    };
    let (rest, area) = split_off_bottom(panel, height(panel.width).max(least));
    let gap = u16::from(!area.is_empty());
    let rest = Rect { height: rest.height.saturating_sub(gap), ..rest };
    let y = rest.bottom() + gap.min(rest.height);
    canvas.paragraph(Rect { y, height: area.height + 1, ..panel }, words);
    (room, Some(rest))
}
