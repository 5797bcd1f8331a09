"""How a classic search is set: its algorithm, its evaluation and its limits."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ._options import limits_of
from ._rules import Rules
from ._scale import Scale

_Result = TypeVar("_Result")


def player_of(algorithm: str, options: Mapping[str, Any]) -> str:
    """The description of a player, with those of `options` that can stand in one."""
    named = {name: options.get(name) for name in ("eval", "scoring", "width")}
    pairs = [f"{name}={it}" for name, it in named.items() if it is not None and not callable(it)]
    weights = options.get("weights") or {}
    pairs += [weights] if isinstance(weights, str) else [f"{k}={it}" for k, it in weights.items()]
    joint = "," if ":" in algorithm else ":"
    return algorithm + joint + ",".join(pairs) if pairs else algorithm


def run(
    search: Callable[[Any], _Result],
    algorithm: str,
    rules: Rules | None,
    options: Mapping[str, Any],
) -> tuple[_Result, Scale | None]:
    """Runs a search of `_core`, and gives the scale of an evaluation that is a function."""
    setting = player_of(algorithm, options), limits_of(options)
    if not callable(evaluation := options.get("eval")):
        return search((*setting, None)), None
    if rules is None or options.get("weights") or "eval=" in algorithm.replace(" ", ""):
        raise ValueError("a function as eval= does not go with numbers, weights or a named one")
    scale, is_symmetric = Scale(evaluation, rules), bool(options.get("symmetric"))
    return scale.run(lambda whole: search((*setting, (whole, is_symmetric)))), scale


def restored(answer: dict[str, Any], scale: Scale | None) -> dict[str, Any]:
    """The JSON of a search, with an estimate as the number that the function gave."""
    if scale is None or answer["outcome"] != "unknown":
        return answer
    return answer | {"score": scale.original(answer["score"])}
