//! Paints the screens. Nothing is told by colour alone: each colour has a sign or a word with it.

mod board;
mod canvas;
mod help;
mod menu;
mod notes;
mod play;
mod puzzles;
mod stone;
mod study;
mod theme;
mod words;

pub(super) use canvas::Canvas;
pub(super) use help::{help, too_small};
pub(super) use menu::menu;
pub(super) use play::play;
pub(super) use puzzles::puzzles;
pub(super) use study::study;
