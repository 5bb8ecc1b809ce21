"""The `termsift` command: a job if one is named, and otherwise the window."""

import atexit
import gc
import os
import signal
import sys
from pathlib import Path


def main() -> None:
    from termsift.cli.root import run

    if wants_window(sys.argv[1:]):
        open_window()
    # A command's objects are modules and arrays, not cycles, so looking for garbage would only slow it.
    gc.set_threshold(1_000_000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are cleared, as on Ctrl+C
    statuses: list[int] = []
    atexit.register(_end_at_once, statuses)  # the first to be registered is the last to run
    try:
        run(sys.argv[1:])
    except SystemExit as ending:
        statuses.append(int(ending.code or 0))
        raise


def wants_window(arguments: list[str]) -> bool:
    from termsift.cli.root import COMMANDS

    return not arguments or (len(arguments) == 1 and arguments[0] not in COMMANDS and _is_path(arguments[0]))


def open_window() -> None:
    from termsift.gui.launch import launch

    sys.exit(launch([Path(argument) for argument in sys.argv[1:]]))


def _end_at_once(statuses: list[int]) -> None:
    """Python would spend a tenth of a second on freeing what the system takes back anyway. All else has been done."""
    if statuses:
        sys.stderr.flush()
        os._exit(statuses[0])


def _is_path(argument: str) -> bool:
    """A mistyped command should get the list of commands, not a window."""
    return not argument.startswith("-") and (bool(Path(argument).suffix) or Path(argument).exists())


if __name__ == "__main__":
    main()
