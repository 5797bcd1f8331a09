import signal

import pytest


@pytest.fixture
def ctrl_c_raises():
    # A process that a script starts in the background ignores SIGINT, and Python leaves it so.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)
