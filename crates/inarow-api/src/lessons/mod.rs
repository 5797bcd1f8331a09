//! The classic searches for every front end: their options, their defaults and their answers.
//!
//! An answer serializes to the JSON of its command, and displays as that command's text.

mod chart;
mod compared;
mod counted;
mod evaluated;
mod options;
mod swept;
mod table;
mod task;

pub use compared::Compared;
pub use counted::Counted;
pub use evaluated::{Evaluated, EvaluatedTerm};
pub use inarow::classic::json::TreeJson as Traced;
pub use options::{COUNT_MEMORY, SearchOptions, Subject, TREE_LEVELS, TREE_NODES, picture_nodes};
pub use swept::{Sweep, Swept};
pub use task::Task;
