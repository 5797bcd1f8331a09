"""Writes files whole, and never over one of another kind."""

import contextlib
import os
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path


def target(path: "str | os.PathLike[str]", read: Callable[[Path], object]) -> Path:
    """Where to write for `path`, unless `read` refuses its content by a `ValueError` or False."""
    found = Path(path).resolve()
    if found.is_dir():
        raise IsADirectoryError(f"{os.fspath(path)!r} is a folder")
    if found.exists():
        with contextlib.suppress(ValueError):
            if found.is_file() and (not found.stat().st_size or read(found) is not False):
                return found
        raise FileExistsError(f"{os.fspath(path)!r} holds something else: name another file")
    return found


@contextlib.contextmanager
def draft(folder: Path) -> Iterator[Path]:
    """A file of its own in `folder`, which goes unless it is published."""
    path = folder / f"draft-{uuid.uuid4().hex}"
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def publish(written: Path, path: Path) -> None:
    """Moves a draft to `path`, where it appears whole or not at all."""
    with written.open("rb+") as file:
        os.fsync(file.fileno())
    written.replace(path)


def write(path: Path, content: bytes) -> None:
    """Writes a file whole or not at all."""
    with draft(path.parent) as written:
        written.write_bytes(content)
        publish(written, path)
