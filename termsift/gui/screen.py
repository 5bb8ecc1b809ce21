"""What every screen has in common."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QWidget

from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import column, label, row
from termsift.gui.widgets.empty import OrEmpty
from termsift.language import tr
from termsift.storage.changes import Topic

T = TypeVar("T")


class View(QWidget):
    """A widget that follows the project, and does no work while it is hidden."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._unseen = frozenset(Topic)
        session.changed.connect(self._note)

    def refresh(self, topics: frozenset[Topic]) -> None:
        """Called with the topics that changed since the last call; the first time, with all."""

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._note(frozenset())

    def _note(self, topics: frozenset[Topic]) -> None:
        self._unseen |= topics
        if self._unseen and self.isVisible():
            unseen, self._unseen = self._unseen, frozenset()
            self.refresh(unseen)


class Screen(View):
    body: OrEmpty

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.banner = Banner()
        self.subtitle = label(role="muted")
        self._exporter = session.job(self, self.banner.fail)

    def lay_out(self, title: str, content: QWidget, *actions: QWidget) -> None:
        """A header with the title, `subtitle` and buttons; then `banner`; then the content, as `body`."""
        self.body = OrEmpty(content)
        self.subtitle.setMinimumWidth(1)
        header = row(label(title, "title"), self.subtitle, *actions, stretch=self.subtitle)
        header.insertSpacing(1, GRID)
        self.setLayout(layout := column(header, self.banner, self.body, stretch=self.body))
        layout.setContentsMargins(2 * GRID, GRID + 4, 2 * GRID, GRID)

    def has_documents(self) -> bool:
        """If not, says so, with the button to import some."""
        if not self.session.overview.documents:
            advice = tr("Drop a file on this window: CSV, a spreadsheet, JSON, text, or a folder for each class.")
            self.body.show_empty(tr("No documents yet"), advice, (tr("Import…"), self.session.import_wanted.emit))
        return bool(self.session.overview.documents)

    def has_labels(self) -> bool:
        """Whether there are training documents of two classes. If not, says so, with the button to get them."""
        if self.has_documents() and self.session.overview.trainable_classes < 2:
            advice = tr("Termsift learns from labelled documents of at least two classes, outside the test set.")
            label_some = tr("Label documents"), partial(self.session.screen_wanted.emit, "label")
            self.body.show_empty(tr("Label some documents first"), advice, label_some)
        return self.session.overview.trainable_classes >= 2

    def beside_project(self, ending: str) -> Path:
        """A name to suggest for an export."""
        return self.session.project.path.with_name(f"{self.session.project.name}-{ending}")

    def export(self, path: Path, work: Callable[..., T], notes: Callable[[T], Sequence[str]] = lambda _: ()) -> None:
        """Writes a file in a worker, beside any other export, and says when it is there."""
        job = self.session.job(self, self.banner.fail) if self._exporter.busy else self._exporter
        job.compute(
            tr("Writing {name}").format(name=path.name), work, lambda result: self.tell_saved(path, notes(result))
        )

    def tell_saved(self, path: Path, notes: Sequence[str] = ()) -> None:
        open_it = tr("Open"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path))
        message = "\n".join([tr("Saved {path}").format(path=path), *notes])
        self.banner.tell(message, "warning" if notes else "note", open_it)
