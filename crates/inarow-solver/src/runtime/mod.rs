//! What every engine runs on: memory for tables, a team of threads, and a pool for batches.

pub(crate) mod file;
pub mod job;
pub(crate) mod memory;
pub(crate) mod pool;
#[cfg(feature = "threads")]
mod quota;
pub mod team;
