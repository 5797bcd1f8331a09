//! A line on standard error that shows how long work is going, if that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};

use super::interrupt;
use super::language::tell;

/// Quick work shows no progress at all.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// The line on the screen, which has to make way for other output.
static SHOWN: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Runs `work`, and if that takes a while shows a spinner with the time and `status()`.
/// Waiting for input is not work.
pub(crate) fn with_progress<T>(status: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let (mut since, mut spinner) = (Instant::now(), None);
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if interrupt::is_idle() {
                    (since, spinner) = (Instant::now(), None);
                } else if since.elapsed() >= DELAY {
                    let spinner = spinner.get_or_insert_with(|| {
                        let spinner = ProgressBar::new_spinner().with_elapsed(since.elapsed());
                        show(spinner, "{spinner} {elapsed} {wide_msg}")
                    });
                    spinner.set_message(status());
                    spinner.tick();
                }
            }
        });
        work()
    })
}

/// A bar for `total` steps with an estimate of the time left. It goes away when dropped.
pub(crate) fn progress_bar(total: u64) -> ProgressBar {
    let left = tell!("cli-time-left", time = "{eta_precise}");
    show(ProgressBar::new(total), &format!("{{bar:24}} {{pos}}/{{len}}, {left}  {{wide_msg}}"))
}

fn show(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    *SHOWN.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.downgrade());
    bar
}

fn shown() -> Option<ProgressBar> {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner).as_ref()?.upgrade()
}

/// Lets `write` put its lines above the progress.
pub(super) fn above<T>(write: impl FnOnce() -> T) -> T {
    match shown() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// The same for standard output, which is in the way only if it is a terminal too.
pub(super) fn aside<T>(write: impl FnOnce() -> T) -> T {
    static ON_SCREEN: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    if *ON_SCREEN { above(write) } else { write() }
}

pub(super) fn clear() {
    if let Some(bar) = shown() {
        bar.finish_and_clear();
    }
}
