"""What the results that are tables have in common."""

from abc import ABC, abstractmethod
from typing import Any


class Table(ABC):
    """A result that prints as a table, in a notebook too, and converts to pandas."""

    def __init_subclass__(cls) -> None:
        # IPython prefers a dataclass's own `__repr__` to a method that it has only inherited.
        cls._repr_pretty_ = Table._repr_pretty_  # type: ignore[method-assign]

    @abstractmethod
    def records(self) -> list[dict[str, Any]]:
        """A dictionary for each row."""

    def to_pandas(self) -> Any:
        """The rows as a `pandas.DataFrame`, with the game in its last columns."""
        import pandas

        game = {name: getattr(self, name) for name in ("game", "size", "win", "rule")}
        return pandas.DataFrame(self.records()).assign(**game)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def aligned(rows: list[list[str]]) -> str:
    """Rows as text: the first column to the left, the others to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ([head.ljust(first), *map(str.rjust, rest, widths)] for head, *rest in rows)
    return "\n".join("  ".join(line).rstrip() for line in lines)
