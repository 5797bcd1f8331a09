"""Sentences for people, from the engine's catalogues."""

from collections.abc import Mapping
from typing import Any

from . import _core


def say(lang: str, message: str, **arguments: object) -> str:
    """The message with this name, in the language `lang`."""
    return _core.say(lang, message, {name: str(it) for name, it in arguments.items()})


def grouped(lang: str, number: int) -> str:
    """A number with its thousands set apart."""
    return f"{number:,}".replace(",", say(lang, "number-group"))


def language_of(options: Mapping[str, Any]) -> str:
    """The language that `options` ask for. An unknown one is refused now, before the work."""
    lang: str = options.get("lang", "en")
    say(lang, "language")
    return lang
