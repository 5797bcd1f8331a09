"""Keyword options as the fields of a request."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np


def fields_of(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that are set, with Python's own ways to give them turned into those of JSON."""
    fields = {}
    for name, it in options.items():
        it = it.item() if isinstance(it, np.generic) else it
        if isinstance(it, int) and not 0 <= it < 2**64:
            raise ValueError(f"{name} is out of range: {it}")
        if it is None:
            continue
        if name == "time" and not isinstance(it, str):
            name = "seconds"
        elif name == "move_time" and not isinstance(it, str):
            if not 0 < it < 1e9:
                raise ValueError(f"{name} is out of range: {it}")
            it = f"{math.ceil(it * 1e6)}us"
        elif name in ("size", "fit") and isinstance(it, tuple | list):
            it = "x".join(map(str, it))
        elif name == "weights" and isinstance(it, Mapping):
            it = ",".join(f"{term}={points}" for term, points in it.items())
        elif name == "memory":
            it = str(it)
        elif name == "book":
            it = it is not False  # The engine holds a book that is given by its file.
        fields[name] = it
    return fields
