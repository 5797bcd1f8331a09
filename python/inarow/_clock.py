"""Stops a function that takes too long, without moving it to another thread."""

import ctypes
import math
import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

#: A bare `except` may swallow the exception, so it is raised again after so many seconds.
_AGAIN = 0.01


class Overdue(BaseException):
    """The time is up. It is no `Exception`, so that few functions catch it."""


def time_limit(seconds: float) -> AbstractContextManager[None]:
    """Raises `Overdue` in the code that it holds, after so many `seconds`."""
    if seconds == math.inf:
        return nullcontext()
    is_main = threading.current_thread() is threading.main_thread()
    has_alarm = is_main and hasattr(signal, "setitimer")
    # Only a signal also ends a sleep or a wait for input, but it is not always ours to use.
    if has_alarm and not signal.getitimer(signal.ITIMER_REAL)[0]:
        return _by_signal(min(seconds, 1e8))
    return _by_thread(min(seconds, threading.TIMEOUT_MAX))


@contextmanager
def _by_signal(seconds: float) -> Iterator[None]:
    def interrupt(*_: object) -> None:
        if is_running:
            raise Overdue

    is_running, usual = True, signal.signal(signal.SIGALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN)
        yield
    finally:
        is_running = False
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual or signal.SIG_DFL)


@contextmanager
def _by_thread(seconds: float) -> Iterator[None]:
    def interrupt() -> None:
        ended.wait(seconds)
        while is_running:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Overdue))
            ended.wait(_AGAIN)

    is_running, ended, thread = True, threading.Event(), ctypes.c_ulong(threading.get_ident())
    watch = threading.Thread(target=interrupt, daemon=True)
    try:
        watch.start()
        yield
    finally:
        is_running = False
        ended.set()
        watch.join()
