"""What holds for every call: its options have an effect, and its result is the command's JSON."""

import dataclasses
import inspect
import json
import os
import subprocess
import typing

import gymnasium
import numpy as np
import pytest

import inarow
import inarow.dask
import inarow.gymnasium
from inarow import Position, Rules, kaggle, openspiel, pettingzoo

RULES = Rules("tictactoe", size="4x3", rule="standard")
POSITION = Position(RULES, "a1b1b2")


def first(position):
    return position.legal_moves[0]


def zero(position):
    return 0


AGENTS = {it.make_agent: it for it in (kaggle, openspiel, pettingzoo)}
#: Every call that takes options, with arguments on which it is quick.
CALLS = {
    **dict.fromkeys(
        [inarow.solve, inarow.analyze, inarow.explain, inarow.hint, inarow.review, inarow.search],
        ("tictactoe", "a1b1b2"),
    ),
    **dict.fromkeys(
        [
            inarow.best_move,
            inarow.tree,
            inarow.compare,
            inarow.sweep,
            inarow.count,
            inarow.evaluate,
        ],
        ("tictactoe", "a1b1b2"),
    ),
    **dict.fromkeys(
        [inarow.solve_batch, inarow.analyze_batch, inarow.best_moves, inarow.to_planes],
        ("tictactoe", ["a1b1b2"]),
    ),
    **dict.fromkeys([inarow.Solver, inarow.all_positions, inarow.sample_positions], ("tictactoe",)),
    Position: ("tictactoe", "a1b1b2"),
    inarow.puzzles: ("tictactoe",),
    inarow.exercise: ("tictactoe", "xox/.oo/.x."),
    inarow.check: (zero, "tictactoe"),
    inarow.grade: ("best", "tictactoe", ["a1b1"]),
    inarow.grade_evaluation: (zero, "tictactoe", ["a1b1"]),
    inarow.match: ("best", first, "tictactoe"),
    inarow.tournament: (["best", first], "tictactoe"),
    inarow.rate: (first, "tictactoe"),
    inarow.dataset: ("tictactoe", 3),
    inarow.label: ("tictactoe", "games.txt", "labels.csv"),
    inarow.prove: ("tictactoe", "a1b1b2"),
    inarow.verify: ("won.cert",),
    inarow.read_positions: ("tictactoe", "games.txt"),
    inarow.gymnasium.VectorEnv: (1, "tictactoe"),
    **dict.fromkeys(AGENTS, ()),
}
#: Nobody can heed "?" or these, so a call that does not complain has ignored its option.
IMPOSSIBLE = {"seed": [1], "output": ".", "journal": ".", "avoid": ["?"]}
#: Any value counts as true or false here. What they do is tested with their calls.
SWITCHES = {"composed", "symmetric", "batched", "progress", "moves"}


def options_of(call):
    function = call.__init__ if inspect.isclass(call) else call
    name = inspect.getfullargspec(function).varkw
    (kind,) = typing.get_args(function.__annotations__[name])
    return sorted((kind.__optional_keys__ | {"misspelt"}) - SWITCHES)


def test_the_table_has_every_call_with_options():
    public = (getattr(inarow, name) for name in inarow.__all__)
    functions = [it for it in public if inspect.isfunction(it)]
    assert [it for it in functions if it not in CALLS] == [inarow.load]


@pytest.mark.parametrize("call", CALLS, ids=lambda it: f"{it.__module__}.{it.__name__}")
def test_every_option_is_looked_at(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games.txt").write_text("id,moves\n1,a1b1\n")
    if call is inarow.verify:
        inarow.prove(POSITION, save="won.cert")
    needed = {"save": "new.cert"} if call is inarow.prove else {}
    ignored = []
    for option in options_of(call):
        try:
            result = call(*CALLS[call], **needed, **{option: IMPOSSIBLE.get(option, "?")})
            if call is inarow.read_positions:
                list(result)
            elif call in AGENTS:
                AGENTS[call].adapt(result)(Position("connect4", "121212"))
        except (ValueError, TypeError, OSError):
            continue
        ignored.append(option)
    assert ignored == []


@pytest.mark.parametrize(
    ("option", "call"),
    [
        ("notation", lambda: inarow.solve(POSITION, notation="moves0")),
        ("notation", lambda: Position("tictactoe", np.zeros((3, 3)), notation="moves")),
        ("notation", lambda: kaggle.make_agent(notation="moves0")),
        ("threads", lambda: inarow.Solver(RULES).solve(threads=1)),
        ("size", lambda: inarow.Solver(RULES).solve_batch([], size="3x3")),
        ("threads", lambda: inarow.tree(POSITION, threads=1)),
        ("book", lambda: inarow.search(POSITION, algorithm="alphabeta", book=False)),
        ("width", lambda: inarow.search(POSITION, algorithm="alphabeta", width=2)),
        ("symmetric", lambda: inarow.search(POSITION, algorithm="table", symmetric=True)),
        ("eval", lambda: inarow.search(POSITION, eval=zero)),
        ("weights", lambda: inarow.tree(POSITION, eval=zero, weights={"forks": 1})),
        ("eval", lambda: inarow.evaluate(POSITION, eval=zero)),
        ("eval", lambda: inarow.tree("numbers", [1, 2], eval=zero)),
        ("size", lambda: inarow.tree("numbers", [1, 2], size="3x3")),
        ("levels", lambda: inarow.tree(POSITION, levels=2)),
        ("time", lambda: inarow.best_move(POSITION, algorithm="random", time=1)),
        ("nodes", lambda: inarow.best_moves(RULES, [], algorithm="level1", nodes=1)),
        ("depth", lambda: kaggle.make_agent("level2", depth=1)),
        ("count", lambda: inarow.grade(first, RULES, [POSITION], count=1)),
        ("seed", lambda: inarow.grade(first, RULES, [POSITION], seed=1)),
        ("to_move", lambda: inarow.grade(first, RULES, to_move="o")),
        ("batched", lambda: inarow.grade("random", RULES, batched=True)),
        ("batched", lambda: inarow.match("random", "random", batched=True)),
        ("time", lambda: inarow.match(first, first, time=1)),
        ("threads", lambda: inarow.match(first, first, threads=1)),
        ("seconds", lambda: inarow.check(zero, seconds=0)),
        ("nodes", lambda: gymnasium.make("inarow/Connect4-v0", nodes=1)),
        ("render_mode", lambda: inarow.gymnasium.Env(render_mode="human")),
        ("board", lambda: inarow.gymnasium.Env().reset(options={"board": "4"})),
        ("board", lambda: inarow.gymnasium.VectorEnv().reset(options={"board": "4"})),
        ("workers", lambda: inarow.dask.solve(POSITION, scheduler="unused", workers=1)),
    ],
)
def test_an_option_without_an_effect_is_refused(option, call):
    with pytest.raises((ValueError, TypeError), match=option):
        call()


RESULTS = {
    "solve": lambda **it: inarow.solve(POSITION, **it),
    "analyze": lambda **it: inarow.analyze(POSITION, **it),
    "explain": lambda **it: inarow.explain(POSITION, **it),
    "search": lambda **it: inarow.search(POSITION, **it),
    "hint": lambda **it: inarow.hint(POSITION, **it),
    "review": lambda **it: inarow.review(POSITION, **it),
    "puzzle": lambda **it: inarow.puzzles(RULES, seed=1, **it)[0],
    "tree": lambda **it: inarow.tree(POSITION, depth=2, **it),
    "compare": lambda **it: inarow.compare(POSITION, depth=2, **it),
    "sweep": lambda **it: inarow.sweep(POSITION, depth=1, positions=10, **it),
    "eval": lambda **it: inarow.evaluate(POSITION, **it),
    "count": lambda **it: inarow.count(POSITION, **it),
    "batch": lambda **it: inarow.solve_batch(RULES, [POSITION], **it),
    "check": lambda **it: inarow.check(zero, RULES, **it),
    "grade": lambda **it: inarow.grade(first, RULES, count=9, **it),
    "match": lambda **it: inarow.match(first, "random", RULES, games=4, seed=1, **it),
    "tournament": lambda **it: inarow.tournament([first, "random"], RULES, games=2, **it),
    "rate": lambda **it: inarow.rate(first, RULES, games=4, seed=1, nodes=100, **it),
    "dataset": lambda **it: inarow.dataset(RULES, 3, **it),
}


@pytest.mark.parametrize("name", RESULTS)
def test_every_result_names_its_game_and_has_its_sentences_in_german(name):
    result = RESULTS[name]()
    assert {it: getattr(result, it) for it in RULES.fields()} == RULES.fields()
    if hasattr(result, "to_pandas"):
        assert result.to_pandas().iloc[0].to_dict().items() >= RULES.fields().items()
    if name not in ("solve", "analyze", "search", "batch", "dataset"):
        words = [
            getattr(it, "summary", None) or str(it) for it in (result, RESULTS[name](lang="de"))
        ]
        assert words[0] != words[1]


def test_no_report_is_true_by_default():
    assert not RESULTS["check"]() and not RESULTS["grade"]()
    assert inarow.grade("best", RULES, count=9) and not inarow.grade("best", RULES, [])
    for name in "solve", "analyze", "explain", "search", "hint", "review", "batch", "match", "rate":
        with pytest.raises(TypeError, match="neither true nor false"):
            bool(RESULTS[name]())


def plain(value):
    if isinstance(value, Position):
        return value.text()
    if dataclasses.is_dataclass(value):
        return {name: plain(it) for name, it in vars(value).items()}
    return [plain(it) for it in value] if isinstance(value, list) else value


def differences(ours, theirs, path=""):
    """Where `ours` lacks a field of `theirs`, or has another value that is no cost."""
    if isinstance(theirs, dict):
        for name, it in theirs.items():
            if name not in ours:
                yield f"{path}.{name}"
            elif "seconds" not in name:
                yield from differences(ours[name], it, f"{path}.{name}")
    elif isinstance(theirs, list) and len(ours) == len(theirs):
        for pair in zip(ours, theirs, strict=True):
            yield from differences(*pair, path)
    elif ours != theirs:
        yield f"{path}: {ours} and {theirs}"


@pytest.mark.skipif("INAROW" not in os.environ, reason="$INAROW does not name the command")
@pytest.mark.parametrize(
    ("command", "call", "options"),
    [
        ("solve", inarow.solve, {"threads": 1, "memory": "1M"}),
        ("analyze", inarow.analyze, {"threads": 1, "memory": "2M"}),
        ("explain", inarow.explain, {"threads": 1, "memory": "3M", "lang": "de"}),
        ("review", inarow.review, {"threads": 1, "memory": "4M"}),
        ("search", inarow.search, {"algorithm": "table", "depth": 3}),
        ("tree", inarow.tree, {"depth": 2}),
        ("eval", inarow.evaluate, {}),
        ("count", inarow.count, {}),
    ],
)
def test_a_result_has_every_field_of_the_commands_json(command, call, options):
    flags = [f"--{name}={it}" for name, it in options.items()]
    arguments = [command, "connect4", "22334", "--size=5x4", "--output=json", *flags]
    theirs = json.loads(subprocess.check_output([os.environ["INAROW"], *arguments]))
    ours = plain(call("connect4", "22334", size="5x4", **options))
    assert list(differences(ours, theirs)) == []
