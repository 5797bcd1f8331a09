//! What every engine runs on: memory for tables, a team of threads, and a pool for batches.

pub(crate) mod file;
pub mod job;
pub(crate) mod memory;
pub(crate) mod pool;
#[cfg(feature = "threads")]
mod quota;
pub mod sealed;
pub mod team;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic is passed on when the threads are joined, so a poisoned lock needs no handling.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
