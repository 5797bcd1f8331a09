//! The module `inarow._core`, on which the Python package in `python/inarow` is built.
//!
//! `Engine.ask` answers any request of `inarow-api`. The rest is what has no JSON: positions,
//! arrays of many boards, and the state of long jobs. `.ci/python` generates the stubs.

mod agent;
mod arena;
mod arguments;
mod batch;
mod book;
mod command;
mod contest;
mod engine;
mod errors;
mod evaluation;
mod interrupt;
mod judging;
mod parts;
mod reader;
mod record;
mod training;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        agent::{Program, is_command, legal_at_best},
        arena::Arena,
        arguments::{any_seed, move_names, parse_memory, rules, say},
        batch::{best_moves, read_boards, solve_boards},
        book::{BookBuilder, is_book},
        command::command,
        contest::{elo, is_classic, play_match, unheeded},
        engine::{Engine, tree_warning, verify},
        interrupt::watch,
        judging::{board_svg, check, grade, tournament},
        parts::{Parts, solve_part},
        reader::Reader,
        record::Record,
        training::{all_positions, endgames, examples, sample},
    };

    #[pymodule_export]
    const ILLEGAL: i16 = crate::batch::ILLEGAL;
    #[pymodule_export]
    const UNKNOWN: i16 = crate::batch::UNKNOWN;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
