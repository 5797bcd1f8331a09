//! The groups of options that several requests take.
//!
//! Each stands here once, as fields of JSON and as flags of the command.

pub mod takes;

mod game;
mod limits;
mod resources;

pub use game::{GameOptions, ReadingOptions};
pub use limits::LimitOptions;
#[cfg(not(target_family = "wasm"))]
pub(crate) use limits::time;
pub use resources::Resources;
pub use takes::Takes;
