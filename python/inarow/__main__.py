"""The `inarow` command, from the same build as the package."""

import signal
import sys

from . import _core


def main() -> int:
    """Runs the command, and gives its exit status."""
    # Python's own handler would keep Ctrl-C waiting until the command has ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _core.command(["inarow", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
