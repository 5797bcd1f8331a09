"""Turns an answer's JSON into an object, which has every one of its fields."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_type_hints

from ._rules import OfGame

_Result = TypeVar("_Result")


class Report(OfGame):
    """A result that is neither true nor false, so that asserting it cannot pass by mistake."""

    def __bool__(self) -> bool:
        raise TypeError(
            f"a {type(self).__name__} is neither true nor false: test one of its fields"
        )


def build(kind: type[_Result], answer: Mapping[str, Any]) -> _Result:
    """The object of this `kind`, whose annotations say which fields are objects themselves."""
    values, declared = dict(answer), _annotations(cast(type, kind))
    if "at_least" in declared:
        values.setdefault("plies_at_most", values["plies"])
        # Bounds are in the JSON only where the outcome is open.
        values = {"at_least": values["outcome"], "at_most": values["outcome"]} | values
    result = kind(
        **{name: _as(it, values.pop(name)) for name, it in declared.items() if name in values}
    )
    vars(result).update(values)
    return result


def _as(kind: Any, value: Any) -> Any:
    """`value` as an object, where `kind` is one, a list of them, or one or None."""
    inner: Any = (get_args(kind) or [kind])[0]
    if not is_dataclass(inner):
        return value
    if isinstance(value, list):
        return [_as(inner, it) for it in value]
    return build(cast(type, inner), value) if isinstance(value, dict) else value


@cache
def _annotations(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
