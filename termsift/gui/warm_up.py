"""Getting slow imports out of the way before the analyst needs them."""

import threading
from importlib import import_module

from termsift.progress import Progress

_loading = threading.Lock()


def load_engine() -> None:
    with _loading:
        import_module("termsift.workflows.evaluation")
        import_module("termsift.workflows.ranking")


def warm_worker(progress: Progress) -> None:
    load_engine()
    from termsift.engine.text.cutting import cut
    from termsift.engine.text.settings import Cutting

    cut([("热身", ())], Cutting())  # starts numba and reads the segmenter's dictionary
