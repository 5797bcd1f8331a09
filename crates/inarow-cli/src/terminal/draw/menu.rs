//! The screen of the menu.

use crossterm::event::KeyCode;
use inarow::words::{Voice, say};
use inarow::{Cell, Position, Record, Side};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::board::Board;
use super::canvas::{Canvas, split_off_bottom};
use super::theme::{self, ink};
use crate::terminal::input::Input;
use crate::terminal::menu::{FIELDS, Field, Menu, PLAYERS, PUZZLES};
use crate::terminal::viewport::Viewport;

const LOGO: [&str; 3] =
    ["▀ ▄▄▄   ▄▄   ▄ ▄  ▄▄  ▄   ▄", "█ █  █ ▄▄▄█  █▀  █  █ █ ▄ █", "█ █  █ ▀▄▄█  █   ▀▄▄▀ ▀▄▀▄▀"];
const FORM_WIDTH: u16 = 40;
const NAME_WIDTH: u16 = 13;
/// The lines of the form with the logo, gaps and the buttons.
const ROOMY: u16 = 19;

pub(in crate::terminal) fn menu(canvas: &mut Canvas, menu: &Menu, has_game: bool) {
    let keys = [
        (KeyCode::Down, "key-choose"),
        (KeyCode::Right, "key-change"),
        (if menu.takes_text() { PUZZLES } else { KeyCode::Char('p') }, "key-puzzles"),
        (KeyCode::Enter, "key-start"),
        (KeyCode::Esc, if has_game { "key-back" } else { "key-quit" }),
    ];
    let room = canvas.bars(&say!(canvas.voice, "key-new-game"), &keys);
    let (room, bottom) =
        split_off_bottom(room, room.height.saturating_sub(FIELDS.len() as u16).clamp(1, 2));
    let note = match &menu.error {
        Some(error) => Line::styled(error.clone(), theme::BAD),
        None => Line::styled(explanation(menu, canvas.voice), theme::QUIET),
    };
    canvas.paragraph(bottom, note);
    let page = room.centered_horizontally(Constraint::Max(110));
    let [form, preview] =
        page.layout(&Layout::horizontal([Constraint::Length(FORM_WIDTH), Constraint::Fill(1)]));
    if preview.width >= 20 {
        draw_preview(canvas, preview.inner(Margin::new(1, 0)), menu);
    }
    draw_form(canvas, form.inner(Margin::new(1, 0)), menu);
}

fn draw_form(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let is_roomy = area.height >= ROOMY;
    let area = if is_roomy { area.centered_vertically(Constraint::Length(ROOMY)) } else { area };
    let mut y = area.y;
    if is_roomy {
        for (line, y) in LOGO.into_iter().zip(y + 1..) {
            canvas.write(area.x + 2, y, line, ink(theme::ACCENT));
        }
        y += 5;
    }
    // A window that is too low for all fields shows those up to the selected one.
    let rows = usize::from(area.height);
    let first = (menu.selected + 1).saturating_sub(rows);
    for (index, field) in FIELDS.into_iter().enumerate().skip(first).take(rows) {
        y += u16::from(is_roomy && matches!(field, Field::Player(0) | Field::Position));
        draw_field(canvas, Rect { y, height: 1, ..area }, menu, index);
        y += 1;
    }
    if is_roomy {
        for (name, key, offset) in [("key-start", KeyCode::Enter, 0), ("key-puzzles", PUZZLES, 13)]
        {
            let style = ink(theme::PAGE).bg(theme::ACCENT).bold();
            let label = Line::styled(format!(" [ {} ] ", say!(canvas.voice, name)), style);
            let button = Rect::new(area.x + NAME_WIDTH + offset, y + 1, label.width() as u16, 1);
            canvas.put(button, label);
            canvas.spots.add(button, Input::Key(key));
        }
    }
}

fn draw_field(canvas: &mut Canvas, row: Rect, menu: &Menu, index: usize) {
    let (field, is_selected) = (FIELDS[index], index == menu.selected);
    let name = format!("{} {}", if is_selected { '▸' } else { ' ' }, name(field, canvas.voice));
    let style =
        if is_selected { ink(theme::TEXT).bg(theme::BAR).bold() } else { ink(theme::QUIET) };
    canvas.put(row, Line::styled(name, style));
    canvas.spots.add(row, Input::Row(index, 0));
    if let (Field::Player(player), false) = (field, menu.is_swap2) {
        let side = if player == menu.begins { Side::X } else { Side::O };
        let style = ink(theme::of_side(side)).bold();
        canvas.write(row.x + NAME_WIDTH - 1, row.y, &side.to_string(), style);
    }
    let (left, right) = (row.x + NAME_WIDTH + 1, row.right() - 1);
    let room = Rect::new(left + 2, row.y, right.saturating_sub(left + 3), 1);
    let text = match menu.value(field) {
        text if field == Field::Position && is_selected => Span::raw(text + "_"),
        text if field == Field::Position && text.is_empty() => {
            Span::styled(say!(canvas.voice, "menu-empty-board"), theme::FAINT)
        }
        player if field == Field::Begins => {
            let id = if menu.is_swap2 { "menu-player-swap2" } else { "menu-player" };
            Span::styled(say!(canvas.voice, id, player), theme::TEXT)
        }
        text => Span::styled(text, theme::TEXT),
    };
    // Of a text that is too long, the end is shown, where the typing goes on.
    let is_long = text.width() > room.width.into();
    let line = if is_long { text.into_right_aligned_line() } else { text.into_centered_line() };
    canvas.put(room, line);
    if field != Field::Position {
        let style = ink(if is_selected { theme::ACCENT } else { theme::FAINT });
        for (x, arrow, step) in [(left, "‹", -1), (right, "›", 1)] {
            canvas.write(x, row.y, arrow, style);
            canvas.spots.add(Rect::new(x - 1, row.y, 3, 1), Input::Row(index, step));
        }
    }
}

/// The board as the game would begin. It is only for show, so clicks on it mean nothing.
fn draw_preview(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let record = Record::parse(menu.rules, &menu.position);
    let position = record.map_or(Position::new(menu.rules), |record| *record.position());
    let spots = std::mem::take(&mut canvas.spots);
    Board::new(&position, Cell::new(0, 0)).draw(canvas, area, &mut Viewport::default());
    canvas.spots = spots;
}

fn name(field: Field, voice: Voice) -> String {
    let id = match field {
        Field::Game => "menu-game",
        Field::Width => "menu-width",
        Field::Height => "menu-height",
        Field::Win => "menu-win",
        Field::Rule => "menu-rule",
        Field::Player(index) => return say!(voice, "menu-player", player = index + 1),
        Field::Begins => "menu-begins",
        Field::Position => "menu-position",
    };
    say!(voice, id)
}

fn explanation(menu: &Menu, voice: Voice) -> String {
    let (rules, mut player) = (menu.rules, None);
    let id = match menu.field() {
        _ if rules.win() > rules.width().max(rules.height()) => "menu-about-no-room",
        Field::Game if rules.gravity() => "menu-about-dropped",
        Field::Game => "menu-about-placed",
        Field::Width | Field::Height => "menu-about-side",
        Field::Win => "menu-about-win",
        Field::Player(index) => {
            let offered = PLAYERS.into_iter().find(|&name| name == menu.players[index]);
            player = offered.and_then(|name| name.split(':').next());
            "menu-about-player"
        }
        Field::Rule if rules.gravity() => "menu-about-only-rule",
        Field::Rule => "menu-about-rule",
        Field::Begins if menu.is_swap2 => "menu-about-swap2",
        Field::Begins => "menu-about-begins",
        Field::Position => "menu-about-position",
    };
    say!(voice, id, win = rules.win(), rule = rules.rule(), player = player.unwrap_or_default())
}
