"""The choices beside the ranking."""

from functools import partial

from PySide6.QtCore import Signal

from termsift.engine.weighting.table import WEIGHTINGS
from termsift.gui.formula_dialog import formula_button
from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import (
    Choice,
    add_action,
    button,
    column,
    form,
    label,
    literal,
    menu_button,
    panel,
    row,
    side_panel,
)
from termsift.gui.widgets.bound import bound_number
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.methods import MethodChoice, terms_choice, weighting_choice
from termsift.gui.widgets.parameters import ParameterPanel
from termsift.language import tr
from termsift.storage.project.changes import Topic


class RankingControls(View):
    view_changed = Signal()
    """A choice that is not one of the project's settings."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.method = MethodChoice(session)
        self._help = label(role="muted", wrap=True)
        self.parameters = ParameterPanel(session, sliders=True)
        self.weights = ParameterPanel(session)
        self._shortage = label(role="muted", wrap=True)
        self._admit_rare = button(tr("Count rare terms too"), partial(session.update_settings, min_df=1), "link")
        self._too_few = panel(column(self._shortage, self._admit_rare, spacing=0))
        self._too_few.hide()
        self.top = bound_number(session, "top", 1, 10**7, tr("How many of the best terms are selected and exported."))
        self.top.setSingleStep(50)
        self.only_class = Choice("", tip=tr("Rank the terms that set one class apart from all the rest."))
        explanation = tr("Rank each fold on its own, and show the share of folds that select each term.")
        self.stability = check_box(tr("Check on folds"), explanation)
        self.only_class.activated.connect(self.view_changed)
        self.stability.toggled.connect(self.view_changed)
        self.banned = menu_button("")
        self.banned.menu().aboutToShow.connect(self._list_banned)
        fields = form(
            (tr("Select top"), self.top),
            (tr("For class"), self.only_class),
            (tr("Terms"), terms_choice(session)),
            (tr("Weighting"), weighting_choice(session)),
        )
        self.formula = formula_button(session, self, lambda _, name: {"method": name})
        heading = row(label(tr("Method"), "heading"), None, self.formula)
        method = column(heading, self.method, self._help, spacing=6)
        fields.insertRow(1, self._too_few)
        self.setLayout(
            side_panel(method, self.parameters, fields, self.weights, self.stability, self.banned, spacing=GRID + 4)
        )

    def refresh(self, topics: frozenset[Topic]) -> None:
        settings = self.session.settings
        method = settings.method_table[settings.method]
        self._help.setText(tr(method.help))
        self.parameters.show_parameters([(method.name, each, tr(each.title)) for each in method.parameters])
        weighting = WEIGHTINGS[settings.weighting or method.weighting]
        own = [each for each in weighting.parameters if weighting.name != method.name or each not in method.parameters]
        self.weights.show_parameters([(weighting.name, each, tr(each.title)) for each in own])
        self.weights.setVisible(bool(own))
        self.banned.setText(tr("Banned terms: {count:,}").format(count=len(settings.banned)))
        self.banned.setVisible(bool(settings.banned))
        if Topic.LABELS in topics:
            names = [name for name, size in self.session.overview.labels.items() if size]
            self.only_class.set_options([(tr("All classes"), ""), *((name, name) for name in names)])

    def save(self) -> None:
        """Saves what is still being changed."""
        self.parameters.save()
        self.weights.save()

    def show_vocabulary(self, terms: int) -> None:
        """Says why fewer terms are selected than were asked for, if a setting is the cause."""
        settings = self.session.settings
        sentence = tr("Terms in at least {fewest} labelled documents: only {terms:,}.")
        self._shortage.setText(sentence.format(fewest=settings.min_df, terms=terms))
        self._too_few.setVisible(terms < settings.top and settings.min_df > 1 and terms != settings.max_terms)

    def class_name(self) -> str:
        name = str(self.only_class.value() or "")
        return name if self.session.overview.labels.get(name) else ""

    def _list_banned(self) -> None:
        menu, banned = self.banned.menu(), self.session.settings.banned
        menu.clear()
        add_action(menu, tr("Allow all"), partial(self.session.update_settings, banned=()))
        menu.addSeparator()
        for term in banned[:-41:-1]:
            allow = partial(self.session.update_settings, banned=tuple(each for each in banned if each != term))
            add_action(menu, literal(tr("Allow {term}").format(term=short(term))), allow)
