//! A search that runs while the screen stays live.

use std::panic;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use inarow::{Cancel, Limits};

/// Work on another thread, with its latest result. Dropping it cancels the work.
pub(super) struct Task<T> {
    latest: Option<T>,
    news: Receiver<T>,
    thread: Option<JoinHandle<T>>,
    cancel: Cancel,
    started: Instant,
}

impl<T: Clone + Send + 'static> Task<T> {
    /// Runs `work` with `limits` and a function to which it may report results so far.
    pub(super) fn start(
        limits: &Limits,
        work: impl FnOnce(&Limits, &dyn Fn(&T)) -> T + Send + 'static,
    ) -> Self {
        let (cancel, (outbox, news)) = (Cancel::new(), mpsc::channel());
        let limits = limits.clone().with_cancel(&cancel);
        let report = move |so_far: &T| drop(outbox.send(so_far.clone()));
        let thread = Some(thread::spawn(move || work(&limits, &report)));
        Self { latest: None, news, thread, cancel, started: Instant::now() }
    }

    /// Takes in what the thread has reported.
    pub(super) fn poll(&mut self) {
        if let Some(thread) = self.thread.take_if(|thread| thread.is_finished()) {
            self.latest = Some(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        } else if self.is_running() {
            self.latest = self.news.try_iter().last().or(self.latest.take());
        }
    }

    pub(super) fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    pub(super) fn is_running(&self) -> bool {
        self.thread.is_some()
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
