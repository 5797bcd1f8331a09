//! The screen of a review.

use crossterm::event::KeyCode::{self, Char};
use inarow::explain::Reason;
use inarow::review::{Grade, MoveReview, RatedMove, Review};
use inarow::words::{Say, say};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::board::Board;
use super::canvas::{Canvas, HELP, Key, QUIT, spinner, split_off_bottom};
use super::notes::Notes;
use super::stone::label;
use super::theme::{self, ink};
use super::words::draw_words;
use crate::terminal::input::Input;
use crate::terminal::report::remarks;
use crate::terminal::study::Study;

const KEYS: [Key; 8] = [
    (KeyCode::Right, "key-step"),
    (KeyCode::Esc, "key-back"),
    (Char('n'), "key-next-mistake"),
    (Char('l'), "key-line"),
    (Char('w'), "key-why"),
    (Char('p'), "key-try-again"),
    HELP,
    QUIT,
];
/// The lines that are kept for the words about a move, so that the list seldom jumps.
const WORDS_HEIGHT: u16 = 8;

pub(in crate::terminal) fn study(canvas: &mut Canvas, study: &mut Study) {
    let (position, last) = study.shown();
    let room = canvas
        .bars(&say!(study.voice, "review-title", game = position.rules().say(study.voice)), &KEYS);
    let (room, bottom) = split_off_bottom(room, 1);
    canvas.put(bottom, status(study));
    let judged = study.judged(study.selected);
    let words = judged.map(|played| words_on(study, played)).unwrap_or_default();
    let (room, list) = draw_words(canvas, room, position.rules(), words, WORDS_HEIGHT);
    if let Some(list) = list {
        draw_list(canvas, list, study);
    }
    let reasons = judged.filter(|_| study.shows_reasons).map_or(&[][..], |played| &played.reasons);
    let is_bare = study.line_shown == 0 && reasons.is_empty();
    let advised = judged.and_then(|played| played.better).filter(|_| is_bare).map(RatedMove::cell);
    let notes = Notes::of_reasons(reasons, &position);
    let board = Board { last: Some(last), advised, notes, ..Board::new(&position, last) };
    board.draw(canvas, room, &mut study.viewport);
}

fn status(study: &Study) -> Line<'static> {
    let (review, voice) = (study.review.latest(), study.voice);
    let text = match review {
        _ if study.line_shown > 0 => {
            say!(voice, "review-line-shown", shown = study.line_shown, total = study.line().len())
        }
        Some(review) if !study.review.is_running() => match review.turning_point() {
            Some(played) => {
                let (number, is_proven) = (played.number(), review.turning_point_is_proven());
                say!(voice, "review-go-to-turning-point", number, is_proven)
            }
            None => review.say(voice),
        },
        _ => {
            let (done, total) = (review.map_or(0, |it| it.moves.len()), study.steps.len());
            let progress = say!(voice, "review-progress", done, total);
            format!("{} {progress}", spinner(study.review.elapsed()))
        }
    };
    Line::styled(text, theme::ACCENT)
}

fn words_on(study: &Study, played: &MoveReview) -> Vec<Line<'static>> {
    let voice = study.voice;
    let mut lines = vec![Line::styled(played.say(voice), sign_of(played.grade).1)];
    lines.extend(remarks(played, voice).into_iter().map(Line::raw));
    // Always shown, it would leave the list of moves too little room.
    lines.extend(played.say_why_better(voice).filter(|_| study.shows_reasons).map(Line::raw));
    let win = study.review.latest().and_then(Review::proven_win);
    let win = win.filter(|win| win.number.max(1) == played.number());
    lines.extend(win.map(|win| Line::styled(win.say(voice), theme::ACCENT)));
    let threat = study.review.latest().and_then(|review| review.decided_by);
    let threat = threat.filter(|it| played.number() == it.since || played.number() >= it.number);
    lines.extend(threat.map(|threat| Line::styled(threat.say(voice), theme::ACCENT)));
    // A reason says more than the long line does, which `l` plays out anyway.
    let line = played.say_line(voice).filter(|_| !played.reasons.iter().any(Reason::is_conclusive));
    lines.extend(line.map(|line| Line::styled(line, theme::QUIET)));
    lines
}

/// The moves around the selected one.
fn draw_list(canvas: &mut Canvas, area: Rect, study: &Study) {
    let (count, height) = (study.steps.len(), usize::from(area.height));
    let first = study.selected.saturating_sub(height / 2).min(count.saturating_sub(height));
    for (index, row) in (first..count).zip(area.rows()) {
        let (before, cell) = study.steps[index];
        let (side, is_selected) = (before.to_move(), index == study.selected);
        let mut spans = vec![
            Span::styled(if is_selected { "▸" } else { " " }, theme::ACCENT),
            Span::styled(format!("{:>3} ", before.stones() + 1), theme::QUIET),
            Span::styled(
                format!("{side} {:<4}", cell.move_name(before.rules())),
                theme::of_side(side),
            ),
        ];
        if let Some(played) = study.judged(index) {
            let (sign, colour) = sign_of(played.grade);
            let doubt = if played.is_proven() || sign.is_empty() { "" } else { "~" };
            spans
                .push(Span::styled(format!("{:<4}", format!("{doubt}{sign}")), ink(colour).bold()));
            spans.push(Span::styled(
                label(played.after, 9, study.voice),
                theme::of_value(played.after),
            ));
        }
        let ground = Style::new().bg(if is_selected { theme::BAR } else { theme::PAGE });
        canvas.put(row, Line::from(spans).style(ground));
        canvas.spots.add(row, Input::Row(index, 0));
    }
}

/// The signs that chess players know.
fn sign_of(grade: Grade) -> (&'static str, Color) {
    match grade {
        Grade::Inaccuracy => ("?!", theme::WARY),
        Grade::Mistake => ("?", theme::BAD),
        Grade::Blunder => ("??", theme::BAD),
        _ => ("", theme::TEXT),
    }
}
