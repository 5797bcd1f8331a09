//! The screen of the puzzles.

use crossterm::event::KeyCode::{Char, Enter};
use inarow::words::{Say, say};
use ratatui::text::Line;

use super::board::Board;
use super::canvas::{Canvas, HELP, Key, MENU, PLAY, QUIT, TYPING, spinner, split_off_bottom};
use super::notes::Notes;
use super::theme::{self, ink};
use super::words::{draw_words, of_reasons};
use crate::terminal::puzzles::Puzzles;
use crate::terminal::quiz::Stage;

pub(in crate::terminal) fn puzzles(canvas: &mut Canvas, screen: &mut Puzzles) {
    let (quiz, position) = (&screen.quiz, screen.quiz.game.position());
    let title = say!(canvas.voice, "puzzle-title", game = position.rules().say(canvas.voice));
    let room = canvas.bars(&title, &keys(screen));
    let (room, bottom) = split_off_bottom(room, 1);
    canvas.put(bottom, status(screen));
    let colour = match quiz.stage {
        Stage::Asking => theme::TEXT,
        Stage::Refuted => theme::BAD,
        Stage::Over => theme::GOOD,
    };
    let headline = Line::styled(quiz.news.headline.clone(), ink(colour).bold());
    let words = [headline].into_iter().chain(of_reasons(&quiz.news.reasons, canvas.voice));
    let (room, _) = draw_words(canvas, room, position.rules(), words.collect(), u16::MAX);
    let board = Board {
        last: quiz.game.moves().last().copied(),
        cursor: (quiz.stage == Stage::Asking).then_some(screen.pointer.cursor),
        advised: quiz.news.cell,
        notes: Notes::of_reasons(&quiz.news.reasons, position),
        ..Board::new(position, screen.pointer.cursor)
    };
    board.draw(canvas, room, &mut screen.pointer.viewport);
}

fn keys(screen: &Puzzles) -> Vec<Key> {
    let (show, next) = ((Char('h'), "key-solution"), (Char('n'), "key-next"));
    match screen.quiz.stage {
        _ if screen.pointer.typed.is_some() => TYPING.into(),
        Stage::Asking => vec![PLAY, show, next, MENU, HELP, QUIT],
        Stage::Refuted => vec![(Enter, "key-try-again"), show, next, MENU, HELP, QUIT],
        Stage::Over => vec![(Enter, "key-next"), show, MENU, HELP, QUIT],
    }
}

fn status(screen: &Puzzles) -> Line<'static> {
    let voice = screen.quiz.settings.voice;
    if let Some(typed) = &screen.pointer.typed {
        Line::raw(say!(voice, "terminal-typed", typed))
    } else if let Some(refusal) = &screen.refusal {
        Line::styled(refusal.clone(), theme::BAD)
    } else if let Some(task) = &screen.thinking {
        Line::styled(say!(voice, "puzzle-thinking", sign = spinner(task.elapsed())), theme::QUIET)
    } else {
        Line::styled(screen.quiz.score(), theme::ACCENT)
    }
}
