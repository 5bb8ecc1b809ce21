"""An open project as the screens share it: its current state, and the way to change it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, QTimer, Signal

from termsift.engine.parameters import Values
from termsift.gui.deletes import Deletes
from termsift.gui.jobs.failure import Failure
from termsift.gui.jobs.job import Job
from termsift.gui.jobs.runner import Runner
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Step, Topic
from termsift.storage.project.file import Project
from termsift.workflows.corpus.label_sets import list_label_sets
from termsift.workflows.corpus.overview import Overview, is_in_fields, overview
from termsift.workflows.settings.schema import Settings, load_settings, save_settings

T = TypeVar("T")

RESULT_TOPICS = frozenset({Topic.DOCUMENTS, Topic.LABELS, Topic.LEXICON})
"""What a ranking, a curve or a model depends on, besides the settings."""
_POLL_MILLISECONDS = 2000
_MOST_IN_A_THREAD = 20_000


@dataclass(frozen=True)
class State:
    revisions: Mapping[Topic, int]
    overview: Overview
    has_fields: bool
    settings: Settings
    undo: Step | None
    redo: Step | None


def read_state(project: Project, known: State | None = None) -> State:
    """On the first label set, if that of `project` has gone."""
    if project.label_set not in {each.id for each in list_label_sets(project)}:
        project = project.on(None)
    revisions = project.revisions()
    same_counts = known and all(known.revisions[each] == revisions[each] for each in (Topic.DOCUMENTS, Topic.LABELS))
    counts = known.overview if known and same_counts else overview(project)
    same_documents = known and known.revisions[Topic.DOCUMENTS] == revisions[Topic.DOCUMENTS]
    has_fields = known.has_fields if known and same_documents else is_in_fields(project)
    return State(revisions, counts, has_fields, load_settings(project), *project.undo_and_redo_steps())


def _to_its_end(work: Callable[[], T], progress: Progress) -> T:
    return work()


class Session(QObject):
    changed = Signal(frozenset)
    """The topics that differ, whoever changed them: a screen, undo, a worker or another program."""
    steps_changed = Signal()
    notified = Signal(str)
    """A passing word for the status bar."""
    screen_wanted = Signal(str)
    import_wanted = Signal()
    queue_wanted = Signal(object)
    """Opens Label on a `Queue`."""
    label_set_wanted = Signal(int)
    """A session is on one label set, so another takes its place."""
    documents_wanted = Signal(str, object)
    """Opens Corpus on some documents: what they are, and a `Filter` or an array of ids."""

    def __init__(self, project: Project, state: State, runner: Runner, deletes: Deletes, parent: QObject) -> None:
        super().__init__(parent)
        self.project = project.on(state.overview.label_set.id)
        self.runner = runner
        self.deletes = deletes
        self.state = state
        self._unsaved_settings = 0
        self._refresh_again = False
        self._refresher = Job(runner, self, lambda failure: None)  # a busy file is simply asked again
        runner.worked.connect(self.refresh)
        poll = QTimer(self, interval=_POLL_MILLISECONDS)
        poll.timeout.connect(self.refresh)
        poll.start()

    @property
    def settings(self) -> Settings:
        return self.state.settings

    @property
    def overview(self) -> Overview:
        return self.state.overview

    def job(self, owner: QObject, failed: Callable[[Failure], None] | None = None) -> Job:
        return Job(self.runner, owner, failed)

    def is_current(self, revisions: Mapping[Topic, int]) -> bool:
        return all(revisions.get(topic) == self.state.revisions[topic] for topic in RESULT_TOPICS)

    def change(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[Failure], None] | None = None,
    ) -> None:
        """Commits changes in the order asked. `done` follows the commit, and `changed` follows that."""
        runner = self.runner

        def finish(result: Any) -> None:
            is_open = shiboken6.isValid(self)
            if isinstance(result, Exception):
                (failed if failed and is_open else runner.failed.emit)(Failure.of(result))
            elif done and is_open:
                done(result)
            if is_open:
                self.refresh()

        runner.submit(work, finish, in_order=True)

    def in_bulk(self, work: partial[T], documents: int | None = None) -> Callable[[], T]:
        """`work` on so many documents, or on all, as a thread should be given it.

        For many, the thread hands it to a worker and waits: one call on a long list would keep the GIL from the window.
        """
        is_brief = (self.overview.documents if documents is None else documents) <= _MOST_IN_A_THREAD
        return work if is_brief else partial(self.runner.in_worker, partial(_to_its_end, work), SILENT, [])

    def update_settings(self, **changed: Any) -> None:
        """Takes effect at once, and is saved behind."""
        settings = replace(self.settings, **changed)
        if settings == self.settings:
            return

        def fail(failure: Failure) -> None:
            settle(None)
            self.runner.failed.emit(failure)

        def settle(_: object) -> None:
            self._unsaved_settings -= 1
            self._refresher.cancel()  # what it has read may be from before this change

        self.state = replace(self.state, settings=settings)
        self._unsaved_settings += 1
        self.change(partial(save_settings, self.project, **changed), settle, fail)
        self.changed.emit(frozenset({Topic.SETTINGS}))

    def update_parameters(self, changed: Values) -> None:
        self.update_settings(parameters={**self.settings.parameters, **changed})

    def undo(self) -> None:
        self.change(self.project.undo, partial(self._tell_step, tr("Undid: {step}")))

    def redo(self) -> None:
        self.change(self.project.redo, partial(self._tell_step, tr("Redid: {step}")))

    def refresh(self) -> None:
        self._refresh_again = self._refresher.busy
        if not self._refresher.busy:
            self._refresher.read(partial(read_state, self.project, self.state), self._take_state)

    def _take_state(self, state: State) -> None:
        before = self.state
        if (chosen := state.overview.label_set.id) != self.project.label_set:
            self.label_set_wanted.emit(chosen)
            return
        self.state = replace(state, settings=before.settings) if self._unsaved_settings else state
        topics = {topic for topic in Topic if state.revisions[topic] != before.revisions[topic]} - {Topic.SETTINGS}
        if self.settings != before.settings:
            topics.add(Topic.SETTINGS)
        if self._refresh_again:
            self.refresh()
        if (state.undo, state.redo) != (before.undo, before.redo):
            self.steps_changed.emit()
        if topics:
            self.changed.emit(frozenset(topics))

    def _tell_step(self, message: str, step: Step | None) -> None:
        if step:
            self.notified.emit(message.format(step=step.description))
