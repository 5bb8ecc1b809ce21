"""Getting slow first uses out of the way once the window is up, so that neither the launch nor a first click waits."""

import threading
from importlib import import_module
from pkgutil import walk_packages

from termsift import workflows
from termsift.progress import Progress

_loading = threading.Lock()


def load_engine() -> None:
    with _loading:
        for module in walk_packages(workflows.__path__, f"{workflows.__name__}."):
            import_module(module.name)


def warm_worker(progress: Progress) -> None:
    from termsift.engine.text.cutting import cut
    from termsift.engine.text.settings import Cutting

    cut([("热身", ())], Cutting())  # starts numba and reads the segmenter's dictionary
    import_module("termsift.workflows.ranking")
