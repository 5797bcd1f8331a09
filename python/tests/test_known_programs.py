"""The programs of $INAROW_DATA, each with its first fault."""

import os
import runpy
import shlex
from pathlib import Path

import pytest

import inarow
from inarow import Adapter, Position

DATA = Path(os.environ.get("INAROW_DATA", Path(__file__).parents[3] / "shared/data")) / "programs"

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason=f"there is no folder {DATA}")

#: Gives a module with `minimax(cells, side)` the lines of `run:`.
FRAME = """
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const cells = [...line.slice(0, -2).replaceAll("/", "").toUpperCase()];
  const side = line.at(-1).toUpperCase();
  const best = require(process.argv[1]).minimax(cells.map((it) => it.replace(".", "")), side);
  console.log(`move ${best.index} value ${best.score}`);
});
"""


def names(file):
    return runpy.run_path(str(DATA / f"{file}-a.py"))


def own_game():
    found = names("gameobject")
    return Adapter(found["negamax"], board=found["Noughts"])


PLAYERS = {
    "action": lambda: Adapter(names("action")["minimax"], empty=None),
    "action, loaded": lambda: inarow.load(DATA / "action-a.py"),
    "raises": lambda: Adapter(names("raises")["minimax"], empty=None),
    "from1": lambda: Adapter(names("from1")["choose"], board="flat", first=1),
    "gameobject": own_game,
    "gameobject, loaded": lambda: inarow.load(DATA / "gameobject-a.py"),
    "otherlang": lambda: (
        "run:" + shlex.join(["node", "-e", FRAME, str(DATA.resolve() / "otherlang-a.js")])
    ),
}
BUGS = {"action": "side", "raises": "exception", "otherlang": "last_cell"}


@pytest.mark.parametrize("name", PLAYERS)
def test_the_first_fault_is_found(name):
    file, result = name.split(",")[0], inarow.check(PLAYERS[name](), move_time=300)
    rows = (DATA / "expected.tsv").read_text().splitlines()
    (row,) = (it for it in rows if it.startswith(f"{file}-a."))
    assert f"first at {9 - result.counterexample.stones} empty cell" in row
    assert result.bug == BUGS.get(file, result.bug)


def test_a_depth_is_not_given_a_symbol():
    minimax = names("deptharg")["minimax"]
    options = {"board": "flat", "x": 1, "o": 2, "empty": 0, "plays": "x"}
    with pytest.raises(ValueError, match="depth"):
        Adapter(minimax, **options)
    assert inarow.check(Adapter(minimax, arguments={"depth": 0}, **options), empty_cells=5)


def test_a_column_with_a_score_is_right_within_its_depth():
    program = inarow.load(DATA / "colscore-a.py", depth=2)
    assert program(Position("connect4", "17171")) == "1"
    assert inarow.check(program, empty_cells=5, seconds=300, move_time=300)


def test_a_board_of_columns():
    options = {"x": "dark", "o": "light", "empty": None, "plays": "x"}
    pick = names("bycolumn")["pick"]
    assert Adapter(pick, by_column=True, **options)(Position("connect4", "53535")) == 4
    assert inarow.check(Adapter(pick, **options), "connect4").reading.ways == ["board_transposed"]
