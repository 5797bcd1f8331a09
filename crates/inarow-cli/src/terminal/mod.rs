//! Playing in a terminal: full screen, or line by line.
//!
//! Both ways play at a [`Table`], or solve the puzzles of a [`Quiz`]. The full-screen [`App`] is
//! one of four screens (`menu`, `play`, `study`, `puzzles`), each of which takes an `Input`, may
//! answer with a `Request`, and holds no drawing code. `draw` paints them and notes which input
//! a click on each spot stands for. Searches run as `task`s.

mod advice;
mod app;
mod draw;
mod input;
mod lines;
mod menu;
mod play;
mod pointer;
mod prompt;
mod puzzles;
mod quiz;
mod report;
mod request;
mod saver;
mod seat;
mod study;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod text;
mod tty;
mod viewport;

pub(crate) use app::App;
pub(crate) use lines::{play_by_lines, puzzle_by_lines};
pub(crate) use quiz::Quiz;
pub(crate) use report::review_text;
pub(crate) use saver::Saver;
pub(crate) use seat::Seat;
pub(crate) use table::{PACE, Settings, Setup, Table};
pub(crate) use tty::is_available;
