"""Runs a file for its definitions, and leaves out the game that it would play with a person."""

import __future__

import ast
import importlib.util
import sys
import traceback
from collections.abc import Iterator
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from ._clock import Overdue, time_limit

#: These would open a window, so stand-ins take their place.
_SCREENS = {"pygame", "tkinter", "turtle", "curses", "matplotlib", "PyQt5", "PyQt6", "IPython"}
#: A notebook uses it to try its agent, which seldom needs it.
_KAGGLE = "kaggle_environments"
#: A statement that comes to one of these plays or shows a game.
_TALK = {"input", "print", "exit", "quit", "play", "mainloop"}
#: The seconds for a statement that defines nothing.
_PATIENCE = 3
_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


class _StandIns(MetaPathFinder, Loader):
    def __init__(self) -> None:
        self._names = _SCREENS | (set() if importlib.util.find_spec(_KAGGLE) else {_KAGGLE})

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return (
            ModuleSpec(name, self, is_package=True) if name.split(".")[0] in self._names else None
        )

    def create_module(self, spec: ModuleSpec) -> Any:
        from unittest.mock import MagicMock  # It is slow to import.

        return MagicMock()

    def exec_module(self, module: ModuleType) -> None:
        pass


def run_definitions(path: Path) -> tuple[dict[str, Any], ast.Module]:
    """The names that the file defines, and its syntax. It changes how this process imports."""
    tree, module = ast.parse(path.read_bytes(), path), ModuleType("__loaded__")
    module.__file__, sys.modules[module.__name__] = str(path), module
    root = next(it for it in path.resolve().parents if not (it / "__init__.py").exists())
    sys.path[:0], sys.dont_write_bytecode = [str(path.resolve().parent), str(root)], True
    sys.meta_path.insert(0, _StandIns())
    talk, flags, lazy = _talkers(tree), 0, __future__.annotations.compiler_flag
    for statement in tree.body:
        code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & lazy
        if isinstance(statement, ast.Import | ast.ImportFrom | _DEFINITIONS) or _imports(statement):
            exec(code, vars(module))
        elif not isinstance(statement, ast.While) and talk.isdisjoint(_names(statement)):
            try:
                with time_limit(_PATIENCE):
                    exec(code, vars(module))
            except (Exception, SystemExit, Overdue):
                # It may rest on one that was left out. If the search needs it, this shows why.
                traceback.print_exc(limit=-1)
    return vars(module), tree


def _imports(statement: ast.stmt) -> bool:
    """Whether it is a `try` around an import."""
    return isinstance(statement, ast.Try) and isinstance(
        statement.body[0], ast.Import | ast.ImportFrom
    )


def _names(node: ast.AST) -> Iterator[str]:
    for it in ast.walk(node):
        if isinstance(it, ast.Name | ast.Attribute):
            yield it.id if isinstance(it, ast.Name) else it.attr


def _talkers(tree: ast.Module) -> set[str]:
    """The names that lead to a person or a screen, if only through the file's own functions."""
    talk, uses = set(_TALK), dict[str, set[str]]()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for it in node.names:
                if (getattr(node, "module", None) or it.name).split(".")[0] in _SCREENS | {_KAGGLE}:
                    talk.add(it.asname or it.name.split(".")[0])
        elif isinstance(node, ast.FunctionDef):
            uses.setdefault(node.name, set()).update(_names(node))
        elif isinstance(node, ast.ClassDef):
            starts = (it for it in node.body if getattr(it, "name", None) == "__init__")
            uses[node.name] = {name for it in starts for name in _names(it)}
    uses.pop("__init__", None)
    while more := {name for name, used in uses.items() if used & talk} - talk:
        talk |= more
    return talk
