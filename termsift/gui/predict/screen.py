"""Training or opening a model, and labelling new text with it."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QTabWidget

from termsift.gui.jobs.failure import Failure
from termsift.gui.predict.batch import BatchView
from termsift.gui.predict.card import CardView, recipe_title
from termsift.gui.predict.folder import ModelFolder
from termsift.gui.predict.search import SearchView, use_winner
from termsift.gui.predict.typed import TypedText
from termsift.gui.screen import Screen
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, add_action, button, column, panel, row, scrolling, splitter
from termsift.gui.widgets.files import ask_file, ask_target
from termsift.language import tr
from termsift.storage.changes import Topic
from termsift.storage.readers.layouts import ColumnChoices
from termsift.storage.readers.table import ReadOptions
from termsift.workflows.predicting.card import ModelCard
from termsift.workflows.predicting.labels import Batch, copy_model, predict_file, predict_unlabelled
from termsift.workflows.training.candidates import Request
from termsift.workflows.training.train import Trained, train

_ROWS_NAMED = 10


class PredictScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.model: Path | None = None
        self.trained: Trained | None = None
        """None for a model that was opened from a file, which owes nothing to this project."""
        self._folder = ModelFolder(self)
        self._files: tuple[Path, Path] | None = None
        self._title = ""
        self._is_marked_stale = False
        self._loader, self._labeller = session.job(self, self._fail), session.job(self, self.banner.fail)
        self._loader.cancelled.connect(self._show_state)

        self.card, self.typed, self.search = CardView(), TypedText(session, self.banner), SearchView()
        self._unlabelled = button(tr("Label the unlabelled documents…"), self.label_unlabelled)
        self.batch = BatchView(button(tr("Label a file…"), self.label_file), self._unlabelled)
        self.batch.verdict_chosen.connect(self.typed.show_verdict)
        self.batch.text_column_chosen.connect(self._label_file)
        self._use = button(tr("Use these settings in the project"), self._use_winner, "link")
        self._tried = panel(column(self.search, row(self._use, None), spacing=4))
        self.tabs = QTabWidget()
        self.tabs.addTab(self.batch, tr("Many documents"))
        self.tabs.addTab(self._tried, tr("What was tried"))
        self._side = scrolling(column(self.card), 28 * GRID)
        work = splitter((self.typed, 2), (self.tabs, 3), vertical=True)

        sizes = [(tr("Just enough terms"), None), (tr("All terms"), "all")]
        self.size_choice = Choice(tr("Number of terms"), sizes, tr("All terms is a little more accurate, and larger."))
        self.size_choice.setMinimumWidth(21 * GRID)
        self._save = button(tr("Save the model…"), self.save_model)
        self.lay_out(
            tr("Predict"),
            panel(row(self._side, work, spacing=2 * GRID, stretch=work)),
            button(tr("Open a model…"), self.open_model),
            self._save,
            self.size_choice,
            button(tr("Train"), self.train, "primary", tip=tr("Find the best settings on folds, and train a model")),
        )
        add_action(self, "", self.train, "Ctrl+R")
        add_action(self, "", self.save_model, "Ctrl+E")

    def refresh(self, topics: frozenset[Topic]) -> None:
        self._show_state()

    def train(self) -> None:
        if self.session.overview.trainable_classes < 2:
            advice = tr("Termsift learns from labelled documents of at least two classes, outside the test set.")
            self.banner.tell(advice, "warning")
            return
        path, request = (
            self._folder.new_path(),
            Request(self.session.settings, size="all" if self.size_choice.value() else None),
        )
        work = partial(train, self.session.project, request, path)
        self._loader.compute(tr("Training"), work, partial(self._take_trained, path), self.search.show_trials)
        self.banner.hide()
        self.search.show_trials(())
        self.body.show_content()
        self._show_parts(is_training=True)
        self.tabs.setCurrentWidget(self._tried)

    def open_model(self) -> None:
        kinds = tr("Termsift models") + " (*.model)"
        if path := ask_file(self, tr("Open a model"), self.session.project.path.parent, kinds):
            copy = self._folder.new_path()  # so that nothing can change the file while it is in use
            take = partial(self._take_model, copy, None, path.name)
            self._loader.compute(tr("Opening the model"), partial(copy_model, path, copy), take)

    def save_model(self) -> None:
        kinds = {"model": tr("Termsift models")}
        if self.model and (path := ask_target(self, tr("Save the model"), self.beside_project("classifier"), kinds)):
            told = tr("Saved {path}").format(path=path)
            job = self.session.job(self, self.banner.fail)
            job.compute(tr("Saving the model"), partial(copy_model, self.model, path), lambda _: self.banner.tell(told))

    def label_file(self) -> None:
        source = ask_file(self, tr("Label a file"), self.session.project.path.parent)
        if source and (target := self._ask_output(source.with_name(f"{source.stem}-predicted"))):
            self._files = source, target
            self._label_file(None)

    def label_unlabelled(self) -> None:
        if self.model and (target := self._ask_output(self.beside_project("predicted"))):
            work = partial(predict_unlabelled, self.model, self.session.project, target)
            self._labeller.compute(tr("Labelling documents"), work, partial(self._take_batch, target))

    def _ask_output(self, suggestion: Path) -> Path | None:
        return ask_target(
            self, tr("Save the labels"), suggestion, {"csv": "CSV", "xlsx": "Excel", "jsonl": "JSON Lines"}
        )

    def _label_file(self, text_column: str | None) -> None:
        if self.model and self._files:
            work = partial(predict_file, self.model, *self._files, ReadOptions(), ColumnChoices(text=text_column))
            self._labeller.compute(tr("Labelling documents"), work, partial(self._take_batch, self._files[1]))

    def _take_batch(self, target: Path, batch: Batch) -> None:
        self.batch.show_batch(batch)
        notes = list(batch.notes)
        if skipped := batch.skipped:
            rows = ", ".join(str(skip.row) for skip in skipped[:_ROWS_NAMED]) + "…" * (len(skipped) > _ROWS_NAMED)
            note = tr("Rows that could not be read, and are left out: {count:,} ({rows}).")
            notes.append(f"{note.format(count=len(skipped), rows=rows)} {skipped[0].reason}")
        self.tell_saved(target, notes)

    def _take_trained(self, path: Path, trained: Trained) -> None:
        self._take_model(path, trained, "", trained.card)

    def _take_model(self, path: Path, trained: Trained | None, name: str, card: ModelCard) -> None:
        self._labeller.cancel()
        if self.model:
            with suppress(OSError):  # on Windows a worker may still be reading it
                self.model.unlink()
        self.model, self.trained = path, trained
        self._title = "  ·  ".join(filter(None, [name, recipe_title(card)]))
        self.card.show_card(card)
        self.typed.use_model(path, card)
        self.batch.clear()
        self.banner.hide()
        if trained and trained.notes:
            self.banner.tell(" ".join(trained.notes))
        self._is_marked_stale = False
        self._show_state()
        self.tabs.setCurrentWidget(self.batch)
        self.typed.editor.setFocus()

    def _show_state(self) -> None:
        session, trained = self.session, self.trained
        self._unlabelled.setVisible(bool(session.overview.unlabelled))
        if self._loader.busy:
            return
        self._show_parts(is_training=False)
        if self.model:
            self.body.show_content()
        elif self.has_labels():
            advice = tr(
                "Termsift tries methods, parameters and sizes on folds, and trains the best. Or open a saved model."
            )
            self.body.show_empty(tr("No model yet"), advice, (tr("Find the best settings and train"), self.train))
        if trained:
            self.search.show_choice(trained.choice)
        is_stale = trained is not None and not session.is_current(trained.revisions)
        self.subtitle.setText(tr("{model} (out of date)").format(model=self._title) if is_stale else self._title)
        if is_stale:
            stale = tr("This model is out of date: the documents, labels or lexicon have changed.")
            self.banner.tell(stale, "warning", (tr("Train again"), self.train))
        elif self._is_marked_stale:
            self.banner.hide()
        self._is_marked_stale = is_stale

    def _show_parts(self, is_training: bool) -> None:
        has_model = self.model is not None
        self._save.setEnabled(has_model)
        self._side.setVisible(has_model)
        self.typed.setVisible(has_model)
        self._use.setVisible(not is_training)
        self.tabs.setTabVisible(0, has_model)
        self.tabs.setTabVisible(1, is_training or self.trained is not None)

    def _use_winner(self) -> None:
        if self.trained:
            use_winner(self.session, self.trained.choice)

    def _fail(self, failure: Failure) -> None:
        self._show_state()
        self.banner.fail(failure)
