import os
import re
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).parents[2]
#: `.ci/released` names the copy of a released manual.
MANUAL = Path(os.environ.get("INAROW_MANUAL", ROOT))
PAGES = [*MANUAL.glob("README.md"), *MANUAL.glob("python/README.md"), *MANUAL.glob("docs/**/*.md")]
PAGES = sorted(page for page in PAGES if "```python" in page.read_text())


@pytest.mark.parametrize("page", PAGES, ids=lambda it: str(it.relative_to(MANUAL)))
def test_the_examples_of_the_manual_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", page.read_text(), re.S)
    assert examples
    exec("\n".join(examples), {"__name__": "__main__"})
    if page.name == "python-jobs.md":
        assert (tmp_path / "labels.csv").read_text().splitlines()[
            1
        ] == "2,4455,x,win,3,,connect4,7x6,4,freestyle"
        assert (tmp_path / "5x4.book").is_file()


def outputs(name):
    """What each cell of a notebook shows, in each form."""
    notebook = nbformat.read(ROOT / "python/notebooks" / name, 4)
    nbclient.execute(notebook)
    shown = (it for cell in notebook.cells for it in cell.get("outputs", []))
    return [it.data for it in shown if it.output_type == "execute_result"]


def test_the_notebook_on_minimax_shows_what_its_text_says():
    first, second, right, board, tree, *_, match = outputs("minimax.ipynb")
    assert "last cell" in first["text/html"] and "diagonal" in second["text/html"]
    assert "Right in all" in right["text/html"]
    assert "image/svg+xml" in board and "image/svg+xml" in tree
    assert re.search(r"Elo \+\d+ ± \d+", match["text/plain"])


def test_the_notebook_on_training_gives_a_model_that_has_learnt():
    *_, grade, rating = (it["text/plain"] for it in outputs("training.ipynb"))
    (total,) = (line for line in grade.splitlines() if line.startswith("total"))
    *_, at_least, by_chance = map(int, re.findall(r"(\d+)(?:-\d+)?%", total))
    assert at_least > by_chance
    assert re.search(r"against random .* \+\d+ ± \d+ Elo", rating)
