"""What to evaluate."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QListWidget, QListWidgetItem

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.table import method_title
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.gui.formula_dialog import formula_button
from termsift.gui.jobs.failure import Failure
from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import form, label, named, plain_tip, row, side_panel
from termsift.gui.widgets.bound import bound_choice, bound_number
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.methods import families, terms_choice, weighting_choice
from termsift.gui.widgets.parameters import ParameterPanel
from termsift.language import captioned, tr
from termsift.problems import Problem
from termsift.storage.project.changes import Topic
from termsift.workflows.settings.overrides import MOST_REPEATS, SETTING_PARSERS, parameters_in_play, with_method


class EvaluationControls(View):
    failed = Signal(Failure)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._heading = label(role="heading")
        self._list = named(QListWidget(), tr("Methods"))
        self._list.setFixedHeight(24 * GRID)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.methods: dict[str, QListWidgetItem] = {}
        self._formulas: object = None
        self.formula = formula_button(session, self, lambda now, name: {"methods": with_method(now, name).methods})
        self._list.itemChanged.connect(self._save_ticks)
        self.classifiers = {name: check_box(tr(each.title), tr(each.help)) for name, each in CLASSIFIERS.items()}
        grid = QGridLayout()
        for at, check in enumerate(self.classifiers.values()):
            grid.addWidget(check, at // 2, at % 2)
            check.clicked.connect(self._save_ticks)
        self.sizes = named(
            QLineEdit(), tr("Numbers of terms"), tr("Numbers of terms, shares of the vocabulary such as 50%, or all.")
        )
        self.sizes.editingFinished.connect(self._save_sizes)
        explanation = tr("Folds reuse the training documents. Keep the test set for a last, honest check.")
        self.on = bound_choice(session, "on", [(tr("Folds"), "folds"), (tr("Test set"), "test")], explanation)
        self._group = bound_choice(
            session, "group_by", [], tr("Documents with the same value in this column stay in one fold.")
        )
        explanation = tr("Deal the folds several times. It takes that much longer, and tests differences more sharply.")
        self.repeats = bound_number(session, "repeats", 1, MOST_REPEATS, explanation)
        self.parameters = ParameterPanel(session)
        fields = form(
            (tr("Score on"), self.on),
            (
                tr("Fold count"),
                bound_number(
                    session,
                    "folds",
                    2,
                    100,
                    tr("How many parts the training documents are split into. Each in turn is left out and guessed."),
                ),
            ),
            (tr("Repeats"), self.repeats),
            (tr("Group by"), self._group),
            (tr("Terms"), terms_choice(session)),
            (tr("Weighting"), weighting_choice(session)),
        )
        ticks = self._heading, self._list, row(self.formula, None), label(tr("Classifiers"), "heading"), grid
        sizes = label(tr("Numbers of terms"), "heading"), self.sizes
        self.setLayout(side_panel(*ticks, *sizes, fields, self.parameters))

    def refresh(self, topics: frozenset[Topic]) -> None:
        settings = self.session.settings
        self._heading.setText(tr("Methods ({count} ticked)").format(count=len(settings.methods)))
        self.repeats.setEnabled(settings.on == "folds")
        if settings.formulas != self._formulas:
            self._list_methods()
        if set(self._ticked_methods()) != set(settings.methods):  # by a preset or by undo
            self._list.scrollToItem(self.methods[settings.methods[0]])
        with QSignalBlocker(self._list):
            for name, item in self.methods.items():
                item.setCheckState(Qt.CheckState.Checked if name in settings.methods else Qt.CheckState.Unchecked)
        self._list.viewport().update()
        for name, check in self.classifiers.items():
            check.setChecked(name in settings.classifiers)
        if not self.sizes.isModified():
            self.sizes.setText(", ".join(map(str, settings.sizes)))
            self.sizes.setCursorPosition(0)
        columns = dict.fromkeys(filter(None, [*self.session.overview.columns, settings.group_by]))
        self._group.set_options([(tr("Same text"), ""), *((name, name) for name in columns)])
        self._group.set_value(settings.group_by)
        owners = WEIGHTINGS | CLASSIFIERS | settings.method_table
        self.parameters.show_parameters(
            [
                (owner, each, captioned(tr(owners[owner].title), tr(each.title)))
                for owner, each in parameters_in_play(settings)
            ]
        )

    def save(self) -> bool:
        """Saves what is still being typed, and says whether all is well."""
        self.parameters.save()
        return self._save_sizes()

    def _list_methods(self) -> None:
        self._formulas, self.methods = self.session.settings.formulas, {}
        with QSignalBlocker(self._list):
            self._list.clear()
            for family, methods in families(self.session.settings).items():
                QListWidgetItem(family, self._list).setFlags(Qt.ItemFlag.NoItemFlags)
                for method in methods:
                    self.methods[method.name] = item = QListWidgetItem(method_title(method.name), self._list)
                    item.setToolTip(plain_tip(tr(method.help)))

    def _save_sizes(self) -> bool:
        if self.sizes.isModified():
            try:
                sizes = SETTING_PARSERS["sizes"]("sizes", self.sizes.text())
            except Problem as problem:
                self.failed.emit(Failure.of(problem))
                return False
            self.sizes.setModified(False)
            self.session.update_settings(sizes=sizes)
        return True

    def _ticked_methods(self) -> list[str]:
        return [name for name, item in self.methods.items() if item.checkState() == Qt.CheckState.Checked]

    def _save_ticks(self) -> None:
        # The slow methods last, so that they keep no other curve waiting.
        table = self.session.settings.method_table
        methods = tuple(sorted(self._ticked_methods(), key=lambda name: table[name].select is not None))
        classifiers = tuple(name for name, check in self.classifiers.items() if check.isChecked())
        if methods and classifiers:
            self.session.update_settings(methods=methods, classifiers=classifiers)
        else:
            self.session.notified.emit(tr("Tick another one first: a curve needs a method and a classifier."))
            self.refresh(frozenset())
