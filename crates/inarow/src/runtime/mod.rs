//! What every engine runs on: memory for tables, a share of the cores, and a pool for batches.

pub(crate) mod job;
pub(crate) mod memory;
pub(crate) mod pool;
