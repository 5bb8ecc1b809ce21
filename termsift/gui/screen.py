"""What every screen has in common."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QWidget

from termsift.gui.jobs.failure import Failure
from termsift.gui.jobs.job import Job
from termsift.gui.label_sets import LabelSetChooser
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import column, label, row
from termsift.gui.widgets.elided import ElidedLabel, short
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.files import saved_notice
from termsift.language import tr
from termsift.progress import Progress
from termsift.storage.formats.writers.targets import writing_for
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project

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
        self.subtitle = ElidedLabel()
        self._lasting_jobs: list[Job] = []

    def lay_out(self, title: str, content: QWidget, *actions: QWidget) -> None:
        """A header with the title, `subtitle` and buttons; then `banner`; then the content, as `body`.

        Where a banner would push controls from under the pointer, put it in the content instead.
        """
        self.body = OrEmpty(content)
        self.label_sets = LabelSetChooser(self.session)
        header = row(label(title, "title"), self.subtitle, self.label_sets, *actions, stretch=self.subtitle)
        header.insertSpacing(1, GRID)
        self.setLayout(layout := column(header, self.body, stretch=self.body))
        self.label_sets.list_sets()
        if self.banner.parent() is None:
            layout.insertWidget(1, self.banner)
        layout.setContentsMargins(2 * GRID, GRID + 4, 2 * GRID, GRID)

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Whether the screen has a use of its own for files dropped on it. If not, they are imported."""
        return False

    def lasting_job(self, failed: Callable[[Failure], None]) -> Job:
        """For work that the analyst is asked about before it is stopped by closing the project."""
        self._lasting_jobs.append(job := self.session.job(self, failed))
        return job

    @property
    def has_unfinished_work(self) -> bool:
        return any(job.busy for job in self._lasting_jobs)

    def has_documents(self) -> bool:
        """If not, says so, with the button to import some."""
        if not self.session.overview.documents:
            advice = tr("Drop a file on this window: CSV, a spreadsheet, JSON, text, or a folder for each class.")
            self.body.show_empty(tr("No documents yet"), advice, (tr("Import…"), self.session.import_wanted.emit))
        return bool(self.session.overview.documents)

    def has_labels(self) -> bool:
        """Whether there are training documents of two classes. If not, says so, with the button to get them."""
        counts = self.session.overview
        if self.has_documents() and counts.trainable_classes < 2:
            advice = tr("Termsift learns from labelled documents of at least two classes, outside the test set.")
            if counts.unlabelled or counts.predicted:
                label_some = tr("Label documents"), partial(self.session.screen_wanted.emit, "label")
                self.body.show_empty(tr("Label some documents first"), advice, label_some)
            else:
                add_some = tr("Import…"), self.session.import_wanted.emit
                self.body.show_empty(tr("Add documents of another class"), advice, add_some)
        return counts.trainable_classes >= 2

    def beside_project(self, ending: str) -> Path:
        """A name to suggest for an export."""
        return self.session.project.path.with_name(f"{self.session.project.name}-{ending}")

    def export(self, path: Path, work: Callable[..., T], done: Callable[[T], object] | None = None) -> None:
        """Writes a file in a worker, beside any other export. Unless `done` is given, it then says that it is there."""
        title = tr("Writing {name}").format(name=short(path.name))
        self.lasting_job(self.banner.fail).compute(
            title, self.sparing_sources(work), done or (lambda _: self.tell_saved([path]))
        )

    def sparing_sources(self, work: Callable[..., T]) -> Callable[..., T]:
        return partial(_write_for, self.session.project, work)

    def tell_saved(
        self, paths: Sequence[Path], notes: Sequence[str] = (), *, can_open: bool = True, detail: str = ""
    ) -> None:
        """`can_open` says whether the system is likely to have a program for the file."""
        title, target = (
            (tr("Open"), paths[0]) if can_open and len(paths) == 1 else (tr("Open the folder"), paths[0].parent)
        )
        message = "\n".join(filter(None, [saved_notice(*paths), detail, *notes]))
        open_it = title, lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(target))
        self.banner.tell(message, "warning" if notes else "note", open_it)


def _write_for(project: Project, work: Callable[..., T], progress: Progress) -> T:
    with writing_for(project):
        return work(progress=progress)
