"""Finds out what each parameter of somebody's search is for."""

import ast
import inspect
import math
import re
import textwrap
from collections.abc import Callable, Mapping
from typing import Any

from ._words import say

_DEPTH = re.compile(r"depth|^d$|^pl(y|ies)|level|limit|steps|ahead|horizon|tiefe|profo?u?nd", re.I)
_MAXIMISES = re.compile(r"maximi|^is_?max|^max_?turn|^is_?(ai|computer)", re.I)
_SIDE = re.compile(r"player|side|turn|mark|symbol|piece|colou?r|stone|^me$", re.I)
_BOUNDS = {"alpha": -math.inf, "beta": math.inf}


def takes(function: Callable[..., Any], arguments: int) -> bool:
    """Whether `function` can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:
        pass  # A built-in function may have no signature.
    return True


def is_depth(name: str) -> bool:
    """Whether a parameter of this name is a depth."""
    return bool(_DEPTH.search(name))


class Call:
    """Calls a function with a board and whatever else it needs.

    Raises:
        ValueError: if a parameter is in doubt, and is not among the `arguments`.
    """

    def __init__(
        self, function: Callable[..., Any], arguments: Mapping[str, Any], has_maximiser: bool
    ) -> None:
        self._function, self._fixed = function, dict(arguments)
        #: For each parameter that changes from call to call: "board", "side" or "maximises".
        self.roles: dict[str, str] = {}
        try:
            self._parameters = list(inspect.signature(function).parameters.values())
        except ValueError:
            self._parameters = []
        if unknown := self._fixed.keys() - {it.name for it in self._parameters}:
            raise ValueError(say("en", "adapter-no-parameter", name=min(unknown)))
        named = [
            it for it in self._parameters if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)
        ]
        self._parameters = named
        for it in named:
            if it.name not in arguments:
                self._place(it.name, it.default is it.empty, has_maximiser)

    def _place(self, name: str, is_needed: bool, has_maximiser: bool) -> None:
        counted = f"{name} + 1", f"{name} - 1"
        maximises = bool(_MAXIMISES.search(name))
        if not self.roles and not (is_depth(name) and len(self._parameters) > 1):
            self.roles[name] = "board"
        elif maximises and has_maximiser:
            self.roles[name] = "maximises"
        elif not is_needed:
            return
        elif name.lower() in _BOUNDS:
            self._fixed[name] = _BOUNDS[name.lower()]
        elif maximises:
            raise ValueError(say("en", "adapter-maximises", name=name))
        elif is_depth(name) or (not _SIDE.search(name) and passes(self._function, *counted)):
            raise ValueError(say("en", "adapter-depth", name=name))
        elif "side" in self.roles.values():
            raise ValueError(say("en", "adapter-parameter", name=name))
        else:
            self.roles[name] = "side"

    def __call__(self, **values: Any) -> Any:
        given = self._fixed | {name: values[role] for name, role in self.roles.items()}
        pairs = [(it, given.get(it.name, it.default)) for it in self._parameters]
        by_name = {it.name: value for it, value in pairs if it.kind == it.KEYWORD_ONLY}
        in_order = [value for it, value in pairs if it.kind != it.KEYWORD_ONLY]
        return self._function(*(in_order if self.roles else [values["board"]]), **by_name)


def passes(function: Callable[..., Any], *arguments: str) -> bool:
    """Whether the source of `function` has a call with one of these `arguments`."""
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        return False
    passed = (it for call in ast.walk(tree) if isinstance(call, ast.Call) for it in call.args)
    return any(ast.unparse(it) in arguments for it in passed)
