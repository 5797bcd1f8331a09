//! Searches that leave the GIL to others and stop on Ctrl-C.

use std::cell::{Cell, RefCell};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use inarow::Cancel;
use pyo3::prelude::*;

/// How often Python gets to look for a signal.
const PATIENCE: Duration = Duration::from_millis(20);
/// As much as a main thread has.
const STACK: usize = 8 << 20;

thread_local! {
    static WATCHER: RefCell<Option<Py<PyAny>>> = const { RefCell::new(None) };
    /// While this thread searches itself: when it last looked for a signal, and what was raised.
    static LOOKED: Cell<Option<Instant>> = const { Cell::new(None) };
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Has `watcher` called during this thread's searches, to stop them by raising as Ctrl-C does.
/// It serves the threads of a cluster, which no signal reaches.
#[pyfunction]
pub(crate) fn watch(watcher: Option<Py<PyAny>>) {
    WATCHER.set(watcher);
}

fn check(py: Python<'_>) -> PyResult<()> {
    py.check_signals()?;
    let watcher = WATCHER.with_borrow(|watcher| watcher.as_ref().map(|it| it.clone_ref(py)));
    watcher.map_or(Ok(()), |watcher| watcher.call0(py).map(drop))
}

/// [`interruptible`], unless `work` is known to be brief: then a thread would cost more than it.
pub(crate) fn interruptible_unless<T: Send>(
    is_brief: bool,
    py: Python<'_>,
    work: impl FnOnce(&Cancel) -> T + Send,
) -> PyResult<T> {
    if is_brief { Ok(py.detach(|| work(&Cancel::new()))) } else { interruptible(py, work) }
}

/// Runs `work` on a thread of its own, because only the calling thread can handle
/// Python's signals. If a handler raises, `work` is cancelled.
pub(crate) fn interruptible<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Cancel) -> T + Send,
) -> PyResult<T> {
    check(py)?;
    let cancel = Cancel::new();
    py.detach(|| {
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, || {
                let _running = running;
                work(&cancel)
            })?;
            while ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                Python::try_attach(check).transpose().inspect_err(|_| cancel.cancel())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

/// Runs `work` that [calls back](call_back), and stops it at the first exception. It stays on
/// this thread, so that the function sees the caller's context and Ctrl-C reaches into it.
pub(crate) fn on_this_thread<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Cancel) -> T + Send,
) -> PyResult<T> {
    // The function may start a search of its own.
    let outer = LOOKED.replace(Some(Instant::now()));
    let answer = py.detach(|| work(&Cancel::asking(has_raised)));
    LOOKED.set(outer);
    RAISED.take().map_or(Ok(answer), Err)
}

/// Calls into Python, unless that has raised before.
pub(crate) fn call_back<T>(call: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
    if RAISED.with_borrow(Option::is_some) {
        return None;
    }
    Python::try_attach(call)?.map_err(|cause| RAISED.set(Some(cause))).ok()
}

pub(crate) fn has_raised() -> bool {
    if LOOKED.get().is_some_and(|time| time.elapsed() > PATIENCE) {
        LOOKED.set(Some(Instant::now()));
        call_back(check);
    }
    RAISED.with_borrow(Option::is_some)
}
