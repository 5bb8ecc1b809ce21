"""Two to five rankings side by side, with their overlap."""

from collections import Counter
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from termsift.engine.selection.table import method_title
from termsift.gui.jobs.failure import Failure
from termsift.gui.screen import View
from termsift.gui.session import RESULT_TOPICS, Session
from termsift.gui.theme import GRID, series_colour
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import Choice, button, column, named, padded, row
from termsift.gui.widgets.elided import ElidedLabel
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.table import Column, Table, muted
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.corpus.query import EVERYTHING, Query, within
from termsift.workflows.features.comparison import Shortlist, shortlists
from termsift.workflows.settings.schema import EvaluationSettings, Settings

FEWEST, MOST = 2, 5
_SUGGESTED = ("ig_chi", "mrmr", "tfidf", "chi", "dfs")


class _Side(QWidget):
    """One method's terms, under the list from which the method is chosen."""

    def __init__(self, method: str, settings: Settings) -> None:
        super().__init__()
        self.shortlist: Shortlist | None = None
        self.choice = Choice(tr("Method"), tip=tr("How terms are scored."))
        self.list_methods(settings)
        self.choice.set_value(method)
        self.remove = named(button("✕", role="link"), tr("Remove this ranking"), tr("Remove this ranking"))
        self.remove.setFixedWidth(3 * GRID)
        self.table = Table(tr("Ranking"), multiple=False)
        self.setLayout(column(row(self.choice, self.remove, spacing=4, stretch=self.choice), self.table))

    @property
    def method(self) -> str:
        return str(self.choice.value())

    def list_methods(self, settings: Settings) -> None:
        methods = settings.method_table
        self.choice.set_options((method_title(name), name) for name in methods)
        self.choice.set_tips(tr(each.help) for each in methods.values())

    def show_terms(self, shortlist: Shortlist | None, alone: set[str]) -> None:
        """`alone` holds the terms that only one ranking has."""
        self.shortlist = shortlist
        terms, leans_to = (shortlist.terms, shortlist.leans_to) if shortlist else ([], [])
        rank_width = 3 * GRID + self.fontMetrics().horizontalAdvance(f"{len(terms):,}")
        columns = [
            Column("#", lambda at: f"{at + 1:,}", rank_width, numeric=True, colour=muted),
            Column(
                tr("Term"),
                terms.__getitem__,
                tip=tr("The dot shows the class that the term points to."),
                dot=lambda at: series_colour(leans_to[at].colour),
                bar=lambda at: terms[at] in alone,
            ),
        ]
        self.table.set_columns(columns, len(terms))

    def point_to(self, term: str) -> None:
        with QSignalBlocker(self.table):
            self.table.choose_row(self.shortlist.places.get(term, -1) if self.shortlist else -1)


class Comparison(View):
    term_chosen = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.sides: list[_Side] = []
        self._known: dict[str, Shortlist] = {}
        self._query = EVERYTHING
        self._basis: Settings | None = None
        self.banner = Banner()
        self._job = session.job(self, self._fail)
        self._job.cancelled.connect(self._offer_rerun)
        self.summary, self.detail = ElidedLabel(), ElidedLabel()
        self.add = button(tr("Add a ranking"), self._add_another)
        self.overlap = Table(tr("Overlap"))
        self.overlap.hide()
        with_overlap = check_box(tr("Overlap"), tr("Show the share of terms that each pair of rankings has in common."))
        with_overlap.toggled.connect(self.overlap.setVisible)
        self._across = row()
        header = row(self.summary, with_overlap, self.add, stretch=self.summary)
        self.setLayout(
            padded(header, self.banner, self._across, self.detail, self.overlap, spacing=4, stretch=self._across)
        )
        wanted = dict.fromkeys([session.settings.method, *session.settings.methods, *_SUGGESTED])
        for method in list(wanted)[: min(max(len(session.settings.methods), 3), MOST)]:
            self._add_side(method)

    def set_query(self, query: Query) -> None:
        if query != self._query:
            self._query, self._basis = query, None
            self._note(frozenset({Topic.SETTINGS}))

    def refresh(self, topics: frozenset[Topic]) -> None:
        # What only the curves read, and the method of the main ranking, change nothing here.
        basis = replace(self.session.settings.without(EvaluationSettings), method="")
        if topics & RESULT_TOPICS or basis != self._basis:
            self._basis, self._known = basis, {}
            for side in self.sides:
                side.list_methods(basis)
            self._rank_missing()

    def _add_side(self, method: str) -> None:
        side = _Side(method, self.session.settings)
        side.choice.activated.connect(self._rank_missing)
        side.remove.clicked.connect(lambda: self._remove_side(side))
        side.table.row_chosen.connect(lambda at: self._follow(side, at))
        self.sides.append(side)
        self._across.addWidget(side, 1)

    def _add_another(self) -> None:
        shown = {side.method for side in self.sides}
        self._add_side(next(method for method in _SUGGESTED if method not in shown))
        self.sides[-1].choice.setFocus()
        self._rank_missing()

    def _remove_side(self, side: _Side) -> None:
        self.sides.remove(side)
        side.hide()
        side.deleteLater()
        self._rank_missing()

    def _rank_missing(self) -> None:
        self.banner.hide()
        missing = list(dict.fromkeys(side.method for side in self.sides if side.method not in self._known))
        if missing and self.session.overview.trainable_classes >= 2:
            work = partial(shortlists, self.session.project, self.session.settings, missing)
            work = partial(within, self.session.project, self._query, work)
            self._job.compute(tr("Comparing rankings"), work, self._take, self._take)
        else:
            self._job.cancel()
        self._show()

    def _take(self, arrived: list[Shortlist]) -> None:
        if new := {each.method: each for each in arrived if each.method not in self._known}:
            self._known |= new
            self._show()

    def _fail(self, failure: Failure) -> None:
        self.banner.fail(failure)
        self._show()

    def _offer_rerun(self) -> None:
        self.banner.tell(tr("The comparison was cancelled."), "warning", (tr("Run again"), self._rank_missing))
        self._show()

    def _show(self) -> None:
        ready = [self._known[side.method] for side in self.sides if side.method in self._known]
        times = Counter(term for each in ready for term in each.terms)
        alone = {term for term, count in times.items() if count == 1 < len(ready)}
        for side in self.sides:
            side.show_terms(self._known.get(side.method), alone)
            side.remove.setVisible(len(self.sides) > FEWEST)
        self.add.setEnabled(len(self.sides) < MOST)
        if len(ready) == len(self.sides):
            summary = tr("Terms from each method: {top:,}. In every ranking: {shared:,}.")
            shared = sum(count == len(ready) for count in times.values())
            self.summary.setText(summary.format(top=max(len(each.terms) for each in ready), shared=shared))
        else:
            self.summary.setText(tr("Ranking terms…") if self._job.busy else "")
        self.detail.setText(tr("A shaded term is in one ranking only. Choose a term to find it in the others."))
        self._show_overlap(ready)

    def _show_overlap(self, ready: list[Shortlist]) -> None:
        titles = [method_title(each.method) for each in ready]
        tip = tr("The share of the row's terms that the column's method has too.")

        def against(other: Shortlist, title: str) -> Column:
            shares = [None if each is other else each.overlap(other) for each in ready]
            texts = ["–" if share is None else f"{share:.0%}" for share in shares]
            return Column(title, texts.__getitem__, numeric=True, tip=tip, bar=lambda at: shares[at] or 0)

        names = Column(tr("Terms in common"), titles.__getitem__, 20 * GRID, tip=tip)
        self.overlap.set_columns([names, *map(against, ready, titles)], len(ready))
        self.overlap.setFixedHeight(self.overlap.height_for(len(self.sides)))

    def _follow(self, chosen: _Side, at: int) -> None:
        if at < 0 or not chosen.shortlist:
            return
        term, ranks = chosen.shortlist.terms[at], []
        for side in self.sides:
            if side is not chosen:
                side.point_to(term)
            if side.shortlist:
                place = side.shortlist.places.get(term)
                ranks.append(f"{method_title(side.method)} {'–' if place is None else f'#{place + 1:,}'}")
        detail = tr("{term} points to {label}: {ranks}")
        self.detail.setText(detail.format(term=term, label=chosen.shortlist.leans_to[at].name, ranks=" · ".join(ranks)))
        self.term_chosen.emit(term)
