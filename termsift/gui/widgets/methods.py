"""The engine's tables as the window offers them."""

from functools import partial

from PySide6.QtGui import QColor, QStandardItemModel
from PySide6.QtWidgets import QPushButton

from termsift.engine.selection.method import Method
from termsift.engine.selection.table import method_title
from termsift.engine.text.settings import TERM_KIND_TITLES, TERM_KINDS
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.gui.session import Session
from termsift.gui.theme import series_colour
from termsift.gui.widgets.basics import Choice, add_action, menu_button, plain_tip
from termsift.gui.widgets.bound import bound_choice
from termsift.language import tr
from termsift.workflows.settings.presets import PRESETS, apply_preset
from termsift.workflows.settings.schema import Settings


def families(settings: Settings) -> dict[str, list[Method]]:
    """The analyst's own formulas come first, where they are easy to find."""
    grouped: dict[str, list[Method]] = {}
    for method in sorted(settings.method_table.values(), key=lambda each: each.name not in settings.formulas):
        grouped.setdefault(tr(method.family), []).append(method)
    return grouped


def method_colour(name: str, settings: Settings) -> QColor:
    return series_colour(list(settings.method_table).index(name))


class MethodChoice(Choice):
    """The project's method, among the others under the headings of their families."""

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Method"), tip=tr("How terms are scored."))
        self._session = session
        self._formulas: object = None
        self.activated.connect(lambda: session.update_settings(method=self.value()))
        session.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        settings = self._session.settings
        if settings.formulas != self._formulas:
            self._formulas = settings.formulas
            self._list(families(settings))
        self.set_value(settings.method)

    def _list(self, grouped: dict[str, list[Method]]) -> None:
        rows: list[str | Method] = []
        for family, methods in grouped.items():
            rows += [family, *methods]
        self.set_options(
            (each, None) if isinstance(each, str) else (f"  {method_title(each.name)}", each.name) for each in rows
        )
        self.set_tips("" if isinstance(each, str) else tr(each.help) for each in rows)
        model, bold = self.model(), self.font()
        assert isinstance(model, QStandardItemModel)
        bold.setBold(True)
        for at, each in enumerate(rows):
            if isinstance(each, str):
                model.item(at).setEnabled(False)
                model.item(at).setFont(bold)


def terms_choice(session: Session) -> Choice:
    options = [(tr(title), name) for name, title in TERM_KIND_TITLES.items()]
    choice = bound_choice(session, "terms", options, tr("What counts as a term."))
    choice.set_tips(map(tr, TERM_KINDS.values()))
    return choice


def weighting_choice(session: Session) -> Choice:
    options = [(tr("Default"), ""), *((tr(each.title), each.name) for each in WEIGHTINGS.values())]
    choice = bound_choice(session, "weighting", options, tr("The value that a selected term gets in each document."))
    choice.set_tips(
        [
            tr("TF-IDF, but for CWSTF and NTF-IDF, whose papers include a weighting."),
            *(tr(each.help) for each in WEIGHTINGS.values()),
        ]
    )
    return choice


def preset_button(session: Session) -> QPushButton:
    made = menu_button(tr("Presets"))
    made.setToolTip(plain_tip(tr("Use a paper's text settings, methods, sizes and classifiers")))
    made.menu().setToolTipsVisible(True)
    for preset in PRESETS.values():
        apply = partial(session.change, partial(apply_preset, session.project, preset.name))
        add_action(made.menu(), tr(preset.title), apply).setToolTip(plain_tip(tr(preset.help)))
    return made
