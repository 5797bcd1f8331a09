//! Work that has met its time limit, kept so that the next request can go on with it.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The latest `ROOM` things that were put there. No answer may depend on finding one.
pub(crate) struct Shelf<T, const ROOM: usize>(Mutex<VecDeque<T>>);

impl<T, const ROOM: usize> Shelf<T, ROOM> {
    pub(crate) fn new() -> Self {
        Self(Mutex::default())
    }

    pub(crate) fn put(&self, thing: T) {
        let mut things = self.things();
        things.push_front(thing);
        things.truncate(ROOM);
    }

    /// The latest that is `wanted`.
    pub(crate) fn take(&self, wanted: impl FnMut(&T) -> bool) -> Option<T> {
        let mut things = self.things();
        let index = things.iter().position(wanted)?;
        things.remove(index)
    }

    pub(crate) fn clear(&self) {
        self.things().clear();
    }

    fn things(&self) -> MutexGuard<'_, VecDeque<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
