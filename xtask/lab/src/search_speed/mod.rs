//! `deepening` against the crate `minimax`, on one game with one evaluation.

mod board;
mod race;

pub(crate) use race::run;
