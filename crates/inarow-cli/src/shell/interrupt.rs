//! Ctrl-C: the first stops the searches so that they can report, the second ends the program.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicIsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use inarow::{Cancel, Limits};

use super::Status;

static CANCEL: OnceLock<Cancel> = OnceLock::new();
/// The things that the program has yet to report on. The command itself is one, unless it waits.
static BUSY: AtomicIsize = AtomicIsize::new(1);

/// The switch that Ctrl-C uses. Until this is first called, Ctrl-C simply ends the program.
pub(crate) fn interrupt() -> &'static Cancel {
    CANCEL.get_or_init(|| {
        // Without a handler Ctrl-C still ends the program, only without a report.
        let _ = ctrlc::set_handler(handle);
        Cancel::new()
    })
}

/// No limit but Ctrl-C.
pub(crate) fn until_interrupted() -> Limits {
    Limits::none().with_cancel(interrupt())
}

pub(super) fn has_happened() -> bool {
    CANCEL.get().is_some_and(Cancel::is_cancelled)
}

/// Whether the program has answered everything and waits for input.
pub(super) fn is_idle() -> bool {
    BUSY.load(SeqCst) <= 0
}

/// Runs a read that may block, during which Ctrl-C ends the program.
pub(super) fn while_waiting<T>(read: impl FnOnce() -> T) -> T {
    BUSY.fetch_sub(1, SeqCst);
    let result = read();
    BUSY.fetch_add(1, SeqCst);
    result
}

/// An answer that is still to be printed, for which Ctrl-C waits even during a read.
pub(super) struct Owed(());

impl Owed {
    pub(super) fn new() -> Self {
        BUSY.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Owed {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, SeqCst);
    }
}

fn handle() {
    if has_happened() {
        super::exit(Ok(Status::Done));
    }
    interrupt().cancel();
    thread::spawn(|| {
        while !is_idle() {
            thread::sleep(Duration::from_millis(5));
        }
        super::exit(Ok(Status::Done))
    });
}
