"""A line on standard error that says how far a long job is."""

import sys
from time import monotonic


class Progress:
    """Shows nothing in the first second, and then at most one text a second, each over the last."""

    def __init__(self, is_wanted: bool) -> None:
        self._is_wanted, self._width = is_wanted, 0
        self._started = self._shown = monotonic()

    @property
    def seconds(self) -> float:
        """The time since the job began."""
        return monotonic() - self._started

    @property
    def is_due(self) -> bool:
        """Whether a text would be shown now."""
        return self._is_wanted and monotonic() > self._shown + 1

    def show(self, text: str) -> None:
        """Shows `text`, if a second has passed."""
        if self.is_due:
            self._shown, self._width = monotonic(), max(self._width, len(text))
            print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
