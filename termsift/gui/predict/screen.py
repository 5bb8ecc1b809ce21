"""Training or opening a model, and predicting new text with it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTabWidget

from termsift.gui.headline import Headline
from termsift.gui.importing.file_dialog import FileDialog
from termsift.gui.jobs.failure import Failure
from termsift.gui.predict.batch import BatchView
from termsift.gui.predict.card import CardView, pipeline_title
from termsift.gui.predict.folder import ModelFolder
from termsift.gui.predict.search import SearchView, use_winner
from termsift.gui.predict.typed import TypedText
from termsift.gui.screen import Screen
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, add_action, button, column, panel, row, scrolling, splitter, widest
from termsift.gui.widgets.files import ask_file, ask_target, table_kinds
from termsift.language import joined, tr
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.project.changes import Topic
from termsift.workflows.corpus.importing import Source
from termsift.workflows.models.card import MODEL_SUFFIX, ModelCard
from termsift.workflows.models.kept import Kept, restore_model, train_and_keep
from termsift.workflows.models.predicting import Batch, copy_model, predict_file, predict_unlabelled
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import Trained

_ROWS_NAMED = 10


class PredictScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.model: Path | None = None
        self.trained: Trained | None = None
        """Only if it was trained since the project was opened."""
        self._revisions: Mapping[Topic, int] | None = None
        """None for a model that was opened from a file, which owes nothing to this project."""
        self._folder = ModelFolder(self)
        self._files: tuple[Source, Path] | None = None
        """The file that was last predicted, and where its copy goes."""
        self._title = ""
        self._loader, self._predictor = self.lasting_job(self._fail), self.lasting_job(self._fail_to_predict)
        self._restorer = session.job(self, self._fail)
        self._loader.cancelled.connect(self._show_state)

        self.card, self.typed, self.search = CardView(), TypedText(session, self.banner), SearchView()
        self._unlabelled = button(
            tr("Predict the unlabelled documents…"),
            self.predict_the_rest,
            tip=tr("Save them to a file with their predictions. The project is not changed."),
        )
        self.batch = BatchView(button(tr("Predict a file…"), self.predict_a_file), self._unlabelled)
        self.batch.verdict_chosen.connect(self.typed.show_verdict)
        self.batch.text_column_chosen.connect(self._use_text_column)
        self.batch.reading_wanted.connect(self._ask_reading)
        self._use = button(tr("Use these settings in the project"), self._use_winner, "link")
        self._tried = panel(column(self.search, row(self._use, None), spacing=4))
        self.tabs = QTabWidget()
        self.tabs.addTab(self.batch, tr("Many documents"))
        self.tabs.addTab(self._tried, tr("What was tried"))
        self._side = scrolling(column(self.card))
        self._one_text = panel(row(self._side, self.typed, spacing=2 * GRID, stretch=self.typed))

        sizes = [(tr("Just enough terms"), None), (tr("All terms"), "all")]
        self.size_choice = Choice(tr("Number of terms"), sizes, tr("All terms is a little more accurate, and larger."))
        self.method_choice = Choice(tr("Method"), tip=tr("Let Termsift choose the method, or train with your formula."))
        self._save = button(
            tr("Save as…"), self.save_model, tip=tr("Save a copy of the model. The last one trained is kept anyway.")
        )
        self.headline, parts = Headline(session), splitter((self._one_text, 4), (self.tabs, 5), vertical=True)
        self.lay_out(
            tr("Predict"),
            panel(column(self.headline, parts, stretch=parts)),
            button(tr("Open…"), self.open_model, tip=tr("Use a model that was saved earlier")),
            self._save,
            self.method_choice,
            self.size_choice,
            button(tr("Train"), self.train, "primary", tip=tr("Find the best settings on folds, and train a model")),
        )
        add_action(self, "", self.train, "Ctrl+R")
        add_action(self, "", self.save_model, "Ctrl+E")
        path = self._folder.new_path()
        self._restorer.compute("", partial(restore_model, session.project, path), partial(self._take_kept, path))
        self._show_parts(is_training=False)
        self.body.show_empty("")

    def refresh(self, topics: frozenset[Topic]) -> None:
        formulas = self.session.settings.formulas
        self.method_choice.set_options([(tr("Best method"), ""), *((name, name) for name in formulas)])
        self.method_choice.setVisible(bool(formulas))
        self._show_state()

    def take_files(self, paths: Sequence[Path]) -> bool:
        if paths[0].suffix.lower() == MODEL_SUFFIX:
            self._open_model(paths[0])
        elif self.model and len(paths) == 1:
            QTimer.singleShot(0, self, partial(self._choose_output, paths[0]))  # once the drop has ended
        else:
            return False
        return True

    def train(self) -> None:
        if self.session.overview.trainable_classes < 2:
            advice = tr("Termsift learns from labelled documents of at least two classes, outside the test set.")
            self.banner.tell(advice, "warning")
            return
        self._restorer.cancel()
        path = self._folder.new_path()
        request = TrainingRequest(self.session.settings, size="all" if self.size_choice.value() else None)
        if formula := str(self.method_choice.value() or ""):
            request = replace(request, settings=replace(request.settings, method=formula), given=frozenset({"method"}))
        work = partial(train_and_keep, self.session.project, request, path)
        self._loader.compute(tr("Training"), work, partial(self._take_trained, path), self.search.show_trials)
        self.banner.hide()
        self.search.show_trials(())
        self.body.show_content()
        self._show_parts(is_training=True)
        self.tabs.setCurrentWidget(self._tried)

    def open_model(self) -> None:
        kinds = f"{tr('Termsift models')} (*{MODEL_SUFFIX})"
        if path := ask_file(self, tr("Open a model"), self.session.project.path.parent, kinds):
            self._open_model(path)

    def save_model(self) -> None:
        kinds = {MODEL_SUFFIX[1:]: tr("Termsift models")}
        if self.model and (
            path := ask_target(self, tr("Save the model"), self.beside_project(tr("classifier")), kinds)
        ):
            self.export(path, partial(copy_model, self.model, path), lambda _: self.tell_saved([path], can_open=False))

    def predict_a_file(self) -> None:
        if source := ask_file(self, tr("Choose the texts to predict"), self.session.project.path.parent):
            self._choose_output(source)

    def predict_the_rest(self) -> None:
        if self.model and (target := self._ask_output(self.beside_project(tr("predicted")))):
            self._files = None
            work = partial(predict_unlabelled, self.model, self.session.project, target)
            self._predictor.compute(tr("Predicting"), self.sparing_sources(work), partial(self._take_batch, target))

    def _open_model(self, path: Path) -> None:
        self._restorer.cancel()
        copy = self._folder.new_path()  # so that nothing can change the file while it is in use
        take = partial(self._take_model, copy, name=path.name)
        self._loader.compute(tr("Opening the model"), partial(copy_model, path, copy), take)

    def _choose_output(self, source: Path) -> None:
        if target := self._ask_output(source.with_name(f"{source.stem}-{tr('predicted')}")):
            self._predict_file(target, Source(source))

    def _ask_output(self, suggestion: Path) -> Path | None:
        return ask_target(self, tr("Save the predictions"), suggestion, table_kinds() | {"jsonl": "JSON Lines"})

    def _predict_file(self, target: Path, source: Source) -> None:
        if self.model:
            self._files = source, target
            work = partial(predict_file, self.model, source.path, target, source.read, source.columns)
            self._predictor.compute(tr("Predicting"), self.sparing_sources(work), partial(self._take_batch, target))

    def _use_text_column(self, name: str) -> None:
        if self._files:
            self._predict_file(self._files[1], replace(self._files[0], columns=ColumnChoices(text=name)))

    def _ask_reading(self) -> None:
        if self._files:
            dialog = FileDialog(self.session, self, tr("How to read the file"), self._files[0], tr("Predict"))
            dialog.chosen.connect(partial(self._predict_file, self._files[1]))
            dialog.open()

    def _fail_to_predict(self, failure: Failure) -> None:
        if self._files and not failure.log:
            self.banner.tell(failure.message, "error", (tr("Read it another way…"), self._ask_reading))
        else:
            self.banner.fail(failure)

    def _take_batch(self, target: Path, batch: Batch) -> None:
        self.batch.show_batch(batch)
        notes = list(batch.notes)
        if skipped := batch.skipped:
            rows = ", ".join(str(skip.row) for skip in skipped[:_ROWS_NAMED]) + "…" * (len(skipped) > _ROWS_NAMED)
            note = tr("Rows that could not be read, and are left out: {count:,} ({rows}).")
            notes.append(joined([note.format(count=len(skipped), rows=rows), skipped[0].reason]))
        self.tell_saved([target], notes)

    def _take_trained(self, path: Path, trained: Trained) -> None:
        self._take_model(path, trained.card, trained.revisions, trained)

    def _take_kept(self, path: Path, kept: Kept | None) -> None:
        if kept:
            self._take_model(path, kept.card, kept.revisions)
        else:
            self._show_state()

    def _take_model(
        self,
        path: Path,
        card: ModelCard,
        revisions: Mapping[Topic, int] | None = None,
        trained: Trained | None = None,
        name: str = "",
    ) -> None:
        self._predictor.cancel()
        if self.model:
            with suppress(OSError):  # on Windows a worker may still be reading it
                self.model.unlink()
        self.model, self.trained, self._revisions = path, trained, revisions
        self._title = "  ·  ".join(filter(None, [name, pipeline_title(card)]))
        self.card.show_card(card)
        names = widest(self, (each.name for each in card.classes))
        self._side.setFixedWidth(min(max(names + 14 * GRID, 36 * GRID), 48 * GRID))
        self.typed.use_model(path, card)
        self.batch.clear()
        self.banner.hide()
        if trained and trained.notes:
            self.banner.tell(joined(trained.notes))
        self._show_state()
        self.tabs.setCurrentWidget(self.batch)
        self.setFocusProxy(self.typed.editor)
        if self.isVisible():
            self.setFocus()

    def _show_state(self) -> None:
        session, trained = self.session, self.trained
        self._unlabelled.setVisible(bool(session.overview.unlabelled))
        if self._loader.busy or self._restorer.busy:
            return
        self._show_parts(is_training=False)
        if self.model:
            self.body.show_content()
        elif self.has_labels():
            advice = tr(
                "Termsift tries methods, parameters and sizes, and trains the best. Or drop a saved model here."
            )
            self.body.show_empty(tr("No model yet"), advice, (tr("Find the best settings and train"), self.train))
        if trained:
            self.search.show_choice(trained.choice)
        is_stale = self._revisions is not None and not session.is_current(self._revisions)
        self.subtitle.setText(tr("{model} (out of date)").format(model=self._title) if is_stale else self._title)
        stale = tr("This model is out of date: the documents, labels or lexicon have changed.")
        self.banner.stand(stale if is_stale else "", action=(tr("Train again"), self.train))

    def _show_parts(self, is_training: bool) -> None:
        has_model = self.model is not None
        self._save.setEnabled(has_model)
        self._one_text.setVisible(has_model)
        self._use.setVisible(not is_training)
        self.tabs.setTabVisible(0, has_model)
        self.tabs.setTabVisible(1, is_training or self.trained is not None)

    def _use_winner(self) -> None:
        if self.trained:
            use_winner(self.session, self.trained.choice)

    def _fail(self, failure: Failure) -> None:
        self._show_state()
        self.banner.fail(failure)
