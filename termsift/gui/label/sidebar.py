"""How far labelling has come, and whether to go on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar

from termsift.engine.validation.learning_curve import Trend
from termsift.gui.figure_dialog import save_figure_button
from termsift.gui.label.controls import key_button
from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import column, label, named, row, scrolling
from termsift.gui.widgets.chart_view import ChartView
from termsift.gui.widgets.class_bars import ClassBars
from termsift.gui.widgets.elided import short
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.storage.project.queries import Filter
from termsift.workflows.labelling.accuracy import ProjectAccuracy
from termsift.workflows.labelling.charts import learning_chart
from termsift.workflows.labelling.queues import Queue


class LabelSidebar(View):
    queue_wanted = Signal(Queue)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._check_queue = Queue.RANDOM
        self.labelled, self._of = label(role="figure"), label(role="muted")
        self._bar = named(QProgressBar(maximum=1000), tr("Labelled"))
        self._predicted = label(role="muted", wrap=True)
        self._classes = ClassBars(tr("Documents in each class"), self._open_class)
        self._classes_heading = label(tr("Classes"), "heading")
        tip = tr(
            "The share of documents that the model guesses right. The true figure is probably within the ± margin."
        )
        self.accuracy, self._basis = label(role="figure", tip=tip), label(role="muted", wrap=True, tip=tip)
        self.plot, self.verdict = (
            ChartView(tr("Accuracy against the number of labels")),
            label(tr("Measuring…"), wrap=True),
        )
        self.plot.setFixedHeight(22 * GRID)
        self._save = save_figure_button(session, self.plot)
        self.check = key_button("", lambda: self.queue_wanted.emit(self._check_queue), "link")
        for each in self.accuracy, self._basis, self.plot, self._save, self.check:
            each.hide()
        content = column(
            row(self.labelled, self._of, stretch=self._of),
            self._bar,
            self._predicted,
            row(label(tr("The project's accuracy"), "heading"), None, self._save),
            row(self.accuracy, self._basis, stretch=self._basis),
            self.plot,
            self.verdict,
            self.check,
            self._classes_heading,
            self._classes,
            None,
        )
        for at in 8, 3:
            content.insertSpacing(at, GRID)
        content.setContentsMargins(3 * GRID, 0, GRID, 0)
        self.setLayout(column(scrolling(content, 39 * GRID)))

    def refresh(self, topics: frozenset[Topic]) -> None:
        counts = self.session.overview
        done = counts.documents - counts.unlabelled
        self.labelled.setText(f"{done:,}")
        self._of.setText(tr("of {count:,} labelled").format(count=counts.documents))
        self._bar.setValue(1000 * done // max(counts.documents, 1))
        self._predicted.setText(tr("Accepted guesses among them: {count:,}").format(count=counts.predicted))
        self._predicted.setVisible(bool(counts.predicted))
        self._classes.show_classes(counts.classes, counts.class_sizes, total=done)
        self._classes_heading.setVisible(bool(counts.classes))

    def show_accuracy(self, measured: ProjectAccuracy) -> None:
        curve = measured.curve
        if curve:
            self.accuracy.setText(f"{curve.accuracies[-1]:.1%}")
            self._basis.setText(f"± {100 * measured.margin:.1f}%\n{measured.basis}")
        for each in self.accuracy, self._basis, self.plot, self._save:
            each.setVisible(curve is not None)
        self.plot.show_chart(learning_chart(measured))
        self.verdict.setText(measured.verdict)
        self._check_queue = Queue.TEST if measured.on_test else Queue.RANDOM
        self.check.setText(tr("Label the test set") if measured.on_test else tr("Label a random sample"))
        self.check.setVisible(measured.more_to_check and (curve is None or curve.trend is Trend.UNCLEAR))

    def _open_class(self, place: int) -> None:
        for each in self.session.overview.classes[place : place + 1]:
            self.session.documents_wanted.emit(
                tr("Labelled {name}").format(name=short(each.name)), Filter(class_id=each.id)
            )
