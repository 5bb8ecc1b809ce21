"""The `termsift` command: a job if one is named, and otherwise the window."""

import atexit
import gc
import signal
import sys
from pathlib import Path


def main() -> None:
    from termsift.cli.root import run

    if wants_window(sys.argv[1:]):
        open_window()
    # A command's objects are modules and arrays, not cycles, so looking for garbage would only slow its start and end.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are cleared, as on Ctrl+C
    run(sys.argv[1:])


def wants_window(arguments: list[str]) -> bool:
    from termsift.cli.root import COMMANDS

    return not arguments or (len(arguments) == 1 and arguments[0] not in COMMANDS and _is_path(arguments[0]))


def open_window() -> None:
    from termsift.gui.launch import launch

    sys.exit(launch([Path(argument) for argument in sys.argv[1:]]))


def _is_path(argument: str) -> bool:
    """A mistyped command should get the list of commands, not a window."""
    return not argument.startswith("-") and (bool(Path(argument).suffix) or Path(argument).exists())


if __name__ == "__main__":
    main()
