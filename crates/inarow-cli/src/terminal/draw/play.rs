//! The screen of a game.

use crossterm::event::KeyCode::{Char, Enter};
use inarow::Duty;
use inarow::review::Values;
use inarow::words::{Say, say};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::board::Board;
use super::canvas::{Canvas, HELP, Key, MENU, PLAY, QUIT, TYPING, spinner, split_off_bottom};
use super::notes::Notes;
use super::theme::{self, ink};
use super::words::{draw_words, of_reasons};
use crate::terminal::play::Play;
use crate::terminal::task::Task;
use crate::terminal::text;

const UNDO: Key = (Char('u'), "key-undo");
const REDO: Key = (Char('r'), "key-redo");
const VALUES: Key = (Char('v'), "key-values");
const SAVE: Key = (Char('s'), "key-save");

pub(in crate::terminal) fn play(canvas: &mut Canvas, play: &mut Play) {
    let room = canvas.bars(&play.rules().say(play.voice()), &keys(play));
    let (room, bottom) = split_off_bottom(room, 1);
    canvas.put(bottom, status(play));
    let (position, advice) = (play.table.position(), play.advised());
    let reasons = advice.map_or(&[][..], |advice| &advice.reasons);
    let words = of_reasons(reasons, play.voice()).collect();
    let (room, panel) = draw_words(canvas, room, play.rules(), words, 0);
    let values = play.values.as_ref().and_then(Task::latest);
    if let Some(panel) = panel {
        draw_panel(canvas, panel, play, values);
    }
    let mut notes = Notes::of_reasons(reasons, position);
    if play.shows_threats {
        notes.add_threats(position);
    }
    let board = Board {
        last: play.table.record.moves().last().copied(),
        falling_row: play.falling_row(),
        cursor: (play.is_waiting() && play.table.has_person()).then_some(play.pointer.cursor),
        advised: advice.and_then(|advice| advice.cell),
        values,
        notes,
        ..Board::new(position, play.pointer.cursor)
    };
    board.draw(canvas, room, &mut play.pointer.viewport);
}

fn keys(play: &Play) -> Vec<Key> {
    let mut keys = match play.table.turn().1 {
        _ if play.pointer.typed.is_some() => return TYPING.into(),
        _ if play.table.position().is_over() => {
            vec![(Char('e'), "key-review"), (Char('n'), "key-new-game"), UNDO, SAVE]
        }
        _ if !play.table.has_person() => {
            let effect = if play.is_paused { "key-resume" } else { "key-pause" };
            vec![(Enter, effect), UNDO, REDO, VALUES, SAVE]
        }
        Duty::Choose { may_add } if play.is_waiting() => {
            let add = may_add.then_some((Char('2'), "key-add-stones"));
            let sides = [(Char('x'), "key-take-x"), (Char('o'), "key-take-o")];
            sides.into_iter().chain(add).chain([UNDO]).collect()
        }
        _ => vec![PLAY, UNDO, REDO, (Char('h'), "key-hint"), (Char('w'), "key-why"), VALUES],
    };
    keys.extend([MENU, HELP, QUIT]);
    keys
}

/// Whose turn it is, and what else needs saying now.
fn status(play: &Play) -> Line<'static> {
    let position = play.table.position();
    let has_side = !position.is_over() && !matches!(play.table.turn().1, Duty::Choose { .. });
    let side = position.winner().or(has_side.then(|| position.to_move()));
    let colour = side.map_or(theme::TEXT, theme::of_side);
    let (news, news_colour) = news(play);
    let turn = Span::styled(text::turn(&play.table), ink(colour).bold());
    Line::from(vec![turn, "   ".into(), Span::styled(news, news_colour)])
}

fn news(play: &Play) -> (String, Color) {
    let voice = play.voice();
    if let Some(typed) = &play.pointer.typed {
        (say!(voice, "terminal-typed", typed), theme::TEXT)
    } else if let Some(news) = &play.news {
        match news {
            Ok(news) => (news.clone(), theme::ACCENT),
            Err(cause) => (format!("{cause:#}"), theme::BAD),
        }
    } else if let Some(task) = &play.thinking {
        let (sign, player) = (spinner(task.elapsed()), play.table.seat_to_act());
        (say!(voice, "terminal-thinking", sign, player), theme::QUIET)
    } else if let Some(task) = &play.advice {
        let looking = || say!(voice, "terminal-looking", sign = spinner(task.elapsed()));
        (task.latest().map_or_else(looking, |advice| advice.headline.clone()), theme::GOOD)
    } else if play.table.position().is_over() && !play.table.record.moves().is_empty() {
        (say!(voice, "terminal-offer-review"), theme::ACCENT)
    } else if let Some(value) = value_at_cursor(play) {
        (value, theme::TEXT)
    } else {
        (if play.is_paused { say!(voice, "terminal-paused") } else { String::new() }, theme::QUIET)
    }
}

fn value_at_cursor(play: &Play) -> Option<String> {
    let name = play.pointer.cursor.move_name(play.rules());
    let cell = play.table.position().parse_move(&name).ok()?;
    Some(format!("{name}: {}", play.values.as_ref()?.latest()?.of(cell)?.say(play.voice())))
}

fn draw_panel(canvas: &mut Canvas, area: Rect, play: &Play, values: Option<&Values>) {
    let mut lines = vec![seat(play, 0), seat(play, 1), Line::default()];
    let room = usize::from(area.height).saturating_sub(lines.len() + 1);
    match values {
        Some(values) => lines.extend(value_list(play, values, room)),
        None => lines.extend(move_list(play, room)),
    }
    for (row, line) in area.rows().zip(lines) {
        canvas.put(row, line);
    }
}

/// A player with its side, or until Swap2 has settled that, its number.
fn seat(play: &Play, player: usize) -> Line<'static> {
    let (position, side) = (play.table.position(), play.table.side_of(player));
    let has_turn = play.table.turn().0 == player && !position.is_over();
    let name = play.table.setup.seats[player].to_string();
    let sign = side.map_or((player + 1).to_string(), |side| side.to_string());
    let ground = side.map_or(theme::QUIET, theme::of_side);
    let has_won = side.is_some() && position.winner() == side;
    let wins = has_won.then(|| say!(play.voice(), "terminal-wins"));
    Line::from(vec![
        Span::styled(if has_turn { "▸ " } else { "  " }, theme::ACCENT),
        Span::styled(format!(" {sign} "), ink(theme::PAGE).bg(ground).bold()),
        " ".into(),
        Span::styled(name, if has_turn { ink(theme::TEXT).bold() } else { ink(theme::QUIET) }),
        Span::styled(format!("  {}", wins.unwrap_or_default()), theme::GOOD),
    ])
}

/// A heading and at most `room` lines: the best moves, and how to read the board's labels.
fn value_list(play: &Play, values: &Values, room: usize) -> Vec<Line<'static>> {
    let legend = say!(play.voice(), "terminal-legend");
    let running = play.values.as_ref().filter(|task| task.is_running());
    let sign = running.map_or(' ', |task| spinner(task.elapsed()));
    let heading = format!("  {} {sign}", say!(play.voice(), "key-values"));
    let mut lines = vec![Line::styled(heading, theme::ACCENT)];
    let ranked = values.ranked().into_iter().take(room.saturating_sub(1 + legend.lines().count()));
    lines.extend(ranked.map(|(cell, value)| {
        let name = format!("  {:<4}", cell.move_name(play.rules()));
        Line::from(vec![name.into(), Span::styled(value.say(play.voice()), theme::of_value(value))])
    }));
    lines.push(Line::default());
    lines.extend(legend.lines().map(|line| Line::styled(format!("  {line}"), theme::FAINT)));
    lines
}

/// A heading and the last moves, two to a line, on at most `room` lines.
fn move_list(play: &Play, room: usize) -> Vec<Line<'static>> {
    let steps: Vec<_> = play.table.record.steps().collect();
    let rows = steps.chunks(2).map(|pair| {
        let spans = pair.iter().flat_map(|(before, cell)| {
            let name = format!(" {:<4}", cell.move_name(play.rules()));
            let number = Span::styled(format!("{:>4}.", before.stones() + 1), theme::FAINT);
            [number, Span::styled(name, theme::of_side(before.to_move()))]
        });
        spans.collect()
    });
    let hidden = rows.len().saturating_sub(room);
    let heading =
        Line::styled(format!("  {}", say!(play.voice(), "terminal-move-list")), theme::ACCENT);
    std::iter::once(heading).chain(rows.skip(hidden)).collect()
}
