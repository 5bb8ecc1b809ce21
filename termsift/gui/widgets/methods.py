"""The engine's tables as the window offers them."""

from functools import partial

from PySide6.QtGui import QColor, QStandardItemModel
from PySide6.QtWidgets import QPushButton

from termsift.engine.selection.method import Method
from termsift.engine.selection.table import METHODS
from termsift.engine.text.settings import TERM_KINDS
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.gui.session import Session
from termsift.gui.theme import series_colour
from termsift.gui.widgets.basics import Choice, add_action, menu_button, plain_tip
from termsift.gui.widgets.bound import bound_choice
from termsift.language import tr
from termsift.workflows.settings.presets import PRESETS, apply_preset


def families() -> dict[str, list[Method]]:
    grouped: dict[str, list[Method]] = {}
    for method in METHODS.values():
        grouped.setdefault(tr(method.family), []).append(method)
    return grouped


def method_colour(name: str) -> QColor:
    return series_colour(list(METHODS).index(name))


def method_choice(session: Session) -> Choice:
    """Methods under the headings of their families."""
    rows: list[str | Method] = []
    for family, methods in families().items():
        rows += [family, *methods]
    options = [(each, None) if isinstance(each, str) else (f"  {tr(each.title)}", each.name) for each in rows]
    choice = bound_choice(session, "method", options, tr("How terms are scored."))
    choice.set_tips("" if isinstance(each, str) else tr(each.help) for each in rows)
    model, bold = choice.model(), choice.font()
    assert isinstance(model, QStandardItemModel)
    bold.setBold(True)
    for at, each in enumerate(rows):
        if isinstance(each, str):
            model.item(at).setEnabled(False)
            model.item(at).setFont(bold)
    return choice


def terms_choice(session: Session) -> Choice:
    titles = {"plain": tr("Plain words"), "words": tr("Words"), "phrases": tr("Phrases"), "rich": tr("Rich terms")}
    options = [(tr("Method's own"), ""), *((titles[name], name) for name in TERM_KINDS)]
    choice = bound_choice(session, "terms", options, tr("What counts as a term."))
    choice.set_tips([tr("Rich terms for Sift, and words for the others."), *map(tr, TERM_KINDS.values())])
    return choice


def weighting_choice(session: Session) -> Choice:
    options = [(tr("Method's own"), ""), *((tr(each.title), each.name) for each in WEIGHTINGS.values())]
    choice = bound_choice(session, "weighting", options, tr("The value that a selected term gets in each document."))
    choice.set_tips(
        [tr("TF-IDF, unless the method has a weighting of its own."), *(tr(each.help) for each in WEIGHTINGS.values())]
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
