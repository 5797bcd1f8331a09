//! The module `inarow._core`, on which the Python package in `python/inarow` is built.
//!
//! It converts and calls. Names, defaults and documentation for users are the package's.

mod arena;
mod arguments;
mod batch;
mod book;
mod contest;
mod errors;
mod interrupt;
mod parts;
mod reader;
mod record;
mod solver;
mod training;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::arena::Arena;
    #[pymodule_export]
    use crate::arguments::{move_names, parse_memory, rules};
    #[pymodule_export]
    use crate::batch::read_boards;
    #[pymodule_export]
    use crate::book::BookBuilder;
    #[pymodule_export]
    use crate::contest::{Match, elo};
    #[pymodule_export]
    use crate::interrupt::watch;
    #[pymodule_export]
    use crate::parts::Parts;
    #[pymodule_export]
    use crate::reader::Reader;
    #[pymodule_export]
    use crate::record::Record;
    #[pymodule_export]
    use crate::solver::Solver;
    #[pymodule_export]
    use crate::training::{all_positions, endgames, examples, faulty_value};

    #[pymodule_export]
    const ILLEGAL: i16 = crate::batch::ILLEGAL;
    #[pymodule_export]
    const UNKNOWN: i16 = crate::batch::UNKNOWN;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
