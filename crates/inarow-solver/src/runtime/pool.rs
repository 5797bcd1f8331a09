//! Works through a stream of items on several threads, and keeps their order.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex};

use super::lock;

/// Calls `work` for each item on `workers` threads, and `sink` for each result in the items' order.
///
/// A result goes to `sink` as soon as those before it have, even while `items` blocks,
/// so the items may come from someone who waits for each answer. The workers run
/// ahead of a slow item by at most `window` items, which bounds the memory. With one
/// worker, or without the `threads` feature, everything runs on the calling thread.
///
/// ```
/// let mut squares = Vec::new();
/// inarow_solver::map_in_order(1..=4, 2, 1000, |n| n * n, |square| {
///     squares.push(square);
///     Ok::<(), ()>(())
/// })?;
/// assert_eq!(squares, [1, 4, 9, 16]);
/// # Ok::<(), ()>(())
/// ```
///
/// # Errors
/// The first error of `sink`, once the items that were begun are finished.
pub fn map_in_order<T, R: Send, E: Send>(
    items: impl Iterator<Item = T> + Send,
    workers: usize,
    window: usize,
    work: impl Fn(T) -> R + Sync,
    sink: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    if workers <= 1 || !cfg!(feature = "threads") {
        return items.map(work).try_for_each(sink);
    }
    let source = Mutex::new(items.fuse());
    let state = State { waiting: VecDeque::new(), delivered: 0, sink, error: None, closed: false };
    let queue = Queue { state: Mutex::new(state), room: Condvar::new(), window: window.max(1) };
    let run = || {
        let _closer = CloseOnPanic(&queue);
        while let Some((index, item)) = queue.take(&source) {
            queue.deliver(index, work(item));
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..workers {
            // If the system has no more threads to give, fewer do the work.
            let _ = std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, run);
        }
        run();
    });
    lock(&queue.state).error.take().map_or(Ok(()), Err)
}

/// Calls `work` for each of `items` on `workers` threads, none of which waits for another.
pub(crate) fn for_each<T: Sync, E: Send>(
    items: &[T],
    workers: usize,
    work: impl Fn(&T) -> Result<(), E> + Sync,
) -> Result<(), E> {
    map_in_order(items.iter(), workers, usize::MAX, work, |result| result)
}

/// As much as a main thread has, so that `work` can recurse as deeply on any worker.
const STACK: usize = 8 << 20;

struct Queue<R, S, E> {
    state: Mutex<State<R, S, E>>,
    /// Signalled when a full window moves on, or the queue closes.
    room: Condvar,
    window: usize,
}

struct State<R, S, E> {
    /// A slot for each item that was taken and whose result is not yet delivered.
    waiting: VecDeque<Option<R>>,
    delivered: usize,
    sink: S,
    error: Option<E>,
    closed: bool,
}

impl<R, S: FnMut(R) -> Result<(), E>, E> Queue<R, S, E> {
    /// The next item and its number, once the window has room.
    fn take<T>(&self, source: &Mutex<impl Iterator<Item = T>>) -> Option<(usize, T)> {
        let mut source = lock(source);
        let is_full =
            |state: &mut State<R, S, E>| !state.closed && state.waiting.len() >= self.window;
        let mut state = self.room.wait_while(lock(&self.state), is_full).ok()?;
        if state.closed {
            return None;
        }
        let index = state.delivered + state.waiting.len();
        state.waiting.push_back(None);
        // The source may block, and meanwhile the others have to deliver.
        drop(state);
        let item = source.next();
        if item.is_none() {
            lock(&self.state).closed = true;
        }
        Some((index, item?))
    }

    fn deliver(&self, index: usize, result: R) {
        let state = &mut *lock(&self.state);
        let was_full = state.waiting.len() >= self.window;
        state.waiting[index - state.delivered] = Some(result);
        while state.error.is_none()
            && let Some(result) = state.waiting.front_mut().and_then(Option::take)
        {
            state.waiting.pop_front();
            state.delivered += 1;
            state.error = (state.sink)(result).err();
            state.closed |= state.error.is_some();
        }
        if was_full {
            self.room.notify_all();
        }
    }
}

/// Releases the other workers, who would wait for ever for the result of one that panicked.
struct CloseOnPanic<'a, R, S, E>(&'a Queue<R, S, E>);

impl<R, S, E> Drop for CloseOnPanic<'_, R, S, E> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(&self.0.state).closed = true;
            self.0.room.notify_all();
        }
    }
}

#[cfg(all(test, feature = "threads"))]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::sync::mpsc;

    use super::map_in_order;

    #[test]
    fn workers_fill_the_window_behind_a_slow_item_and_go_no_further() {
        let (begun, mut results) = (AtomicUsize::new(0), Vec::new());
        let work = |item: usize| {
            begun.fetch_add(1, SeqCst);
            while item == 0 && begun.load(SeqCst) < 50 {
                std::thread::yield_now();
            }
            item
        };
        let sink = |item| {
            results.push(item);
            if begun.load(SeqCst) <= item + 50 { Ok(()) } else { Err(item) }
        };
        assert_eq!(map_in_order(0..1000, 3, 50, work, sink), Ok(()));
        assert!(results.into_iter().eq(0..1000));
    }

    #[test]
    fn a_source_may_wait_for_each_result() {
        let (answer, answers) = mpsc::channel();
        answer.send(0).unwrap();
        let mut last = 0;
        let sink = |count| {
            last = count;
            answer.send(count)
        };
        map_in_order(answers.into_iter().take(100), 2, 10, |count| count + 1, sink).unwrap();
        assert_eq!(last, 100);
    }

    #[test]
    fn the_first_error_ends_an_endless_stream() {
        let sink = |item| if item < 20 { Ok(()) } else { Err(item) };
        assert_eq!(map_in_order(0.., 2, 4, |item| item, sink), Err(20));
    }

    #[test]
    #[should_panic]
    fn a_panic_is_passed_on_and_leaves_no_worker_waiting() {
        let _ = map_in_order(0.., 2, 4, |item| assert_ne!(item, 7), Ok::<(), ()>);
    }
}
