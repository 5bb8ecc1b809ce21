"""Where a model waits between training and saving. Workers share it by its path, as it is too large to pass around."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject


class ModelFolder:
    """A private folder that goes when its owner does."""

    def __init__(self, owner: QObject) -> None:
        self._folder = folder = TemporaryDirectory(prefix="termsift-", ignore_cleanup_errors=True)
        self._made = 0
        owner.destroyed.connect(lambda: folder.cleanup())

    def new_path(self) -> Path:
        """Never the same twice, so that a cancelled job cannot replace the model in use."""
        self._made += 1
        return Path(self._folder.name) / f"{self._made}.model"
