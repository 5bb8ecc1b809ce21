"""The tabs that list entries: all of them, the suggestions, those with a finding, and the other word lists."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox, QWidget

from termsift.engine.lexicon.entries import Kind, Origin, Status
from termsift.engine.lexicon.spelling import key_of
from termsift.gui.lexicon.columns import Columns, Sorted
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, Item, button, label, menu_button, named, padded, row
from termsift.gui.widgets.elided import ElidedLabel
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.fields import search_box
from termsift.language import tr, tr_later
from termsift.workflows.lexicon import editing
from termsift.workflows.lexicon.findings import FAULT_TITLES, Finding, Health
from termsift.workflows.lexicon.listing import Listed

_FILTERS: dict[str, Callable[[Listed], bool]] = {
    tr_later("All entries"): lambda listed: True,
    tr_later("Positive"): lambda listed: listed.entry.polarity > 0,
    tr_later("Negative"): lambda listed: listed.entry.polarity < 0,
    tr_later("Edited by you"): lambda listed: listed.entry.origin is Origin.ANALYST,
    tr_later("Imported"): lambda listed: listed.entry.origin is Origin.IMPORTED,
    tr_later("From suggestions"): lambda listed: listed.entry.origin is Origin.CORPUS,
    tr_later("In conflict"): lambda listed: listed.in_conflict,
    tr_later("Rejected"): lambda listed: listed.entry.status is Status.REJECTED,
}


class Page(QWidget):
    """Subclasses say which rows and columns, and what to show when there are no rows."""

    def __init__(self, table: EntryTable) -> None:
        super().__init__()
        self.table, self.body = table, OrEmpty(table)
        self.everything: Sequence[Listed] = ()
        self.health: Health | None = None
        self.make = Columns(table, lambda: self.health)
        self._columns: list[Sorted] = []
        self._order: tuple[str, bool] = "", False
        self._is_behind = False
        table.header_clicked.connect(self._sort_by)
        table.editing_ended.connect(self._catch_up)
        self.setFocusProxy(table)

    def columns(self) -> list[Sorted]:
        raise NotImplementedError

    def rows(self) -> list[Listed]:
        raise NotImplementedError

    def show_nothing(self) -> None:
        raise NotImplementedError

    def lay_out(self, *controls: Item, stretch: Item = None) -> None:
        selection = menu_button(tr("Selection"))
        selection.setMenu(self.table.menu)
        self.setLayout(padded(row(*controls, selection, stretch=stretch), self.body, stretch=self.body))

    def take(self, everything: Sequence[Listed], health: Health | None) -> None:
        # The first evidence brings the order that matters, so the selection goes back to the top.
        is_first = self.health is None and health is not None and self.table.current_row <= 0
        self.everything, self.health = everything, health
        self.arrange(from_top=is_first)

    def arrange(self, *, from_top: bool = False) -> None:
        self._is_behind = self.table.is_editing  # rows must not move under an open cell
        if self._is_behind:
            return
        before, self._columns = self._columns, self.columns()
        if [each.column.title for each in before] != [each.column.title for each in self._columns]:
            self.table.set_columns([each.column for each in self._columns], self.table.rows)
        rows, (title, backwards) = self.rows(), self._order
        for each in self._columns:
            if each.column.title == title:
                rows.sort(key=each.key, reverse=backwards)
        self.table.show_listed(rows, from_top=from_top)
        if not rows:
            self.show_nothing()
        elif self.body.is_empty:
            self.body.show_content()
            if not isinstance(QApplication.focusWidget(), QLineEdit):
                self.table.setFocus()

    def start_again(self) -> None:
        self.arrange(from_top=True)

    def _catch_up(self) -> None:
        if self._is_behind:
            self.arrange()

    def _sort_by(self, place: int) -> None:
        title = self._columns[place].column.title
        self._order = title, self._order == (title, False)
        self.start_again()


class _SearchedPage(Page):
    """With a box that both finds a term and, if it is not there, adds it."""

    def __init__(self, table: EntryTable) -> None:
        super().__init__(table)
        self.search = search_box(tr("Find or add a term"), self.start_again)
        self.search.returnPressed.connect(table.setFocus)

    def matching(self, kind: Kind) -> list[Listed]:
        wanted = key_of(self.search.text())
        return [each for each in self.everything if each.entry.kind is kind and wanted in each.key]

    def add_typed(self, workflow: Callable[..., None], *arguments: object) -> None:
        if self.search.text().strip():
            self.table.change(workflow, [self.search.text()], *arguments)
            self.table.setFocus()
        else:
            self.search.setFocus()


class EntriesPage(_SearchedPage):
    def __init__(self, session: Session) -> None:
        super().__init__(EntryTable(session, tr("Entries")))
        self.filter = Choice(
            tr("Which entries"), ((tr(title), title) for title in _FILTERS), tr("Show only some entries.")
        )
        self.filter.setMinimumWidth(20 * GRID)
        self.filter.activated.connect(self.start_again)
        self.lay_out(
            self.search,
            button(tr("Add as positive"), partial(self.add_typed, editing.set_polarity, 1)),
            button(tr("Add as negative"), partial(self.add_typed, editing.set_polarity, -1)),
            self.filter,
            stretch=self.search,
        )

    def columns(self) -> list[Sorted]:
        make = self.make
        evidence = make.documents(), *make.classes(), make.negated()
        return [
            make.term(),
            make.polarity(),
            make.strength(),
            *evidence,
            make.source(),
            make.status(),
            make.note(),
        ]

    def rows(self) -> list[Listed]:
        passes, commonest, typed = (
            _FILTERS[str(self.filter.value())],
            self.make.documents().key,
            key_of(self.search.text()),
        )
        return sorted(
            filter(passes, self.matching(Kind.SENTIMENT)), key=lambda each: (each.key != typed, commonest(each))
        )

    def show_nothing(self) -> None:
        typed = self.search.text().strip()
        self.body.show_empty(
            "", tr("No such entry. Add it as positive or negative.") if typed else tr("No such entry.")
        )
        self.table.term_chosen.emit(typed)


class SuggestionsPage(Page):
    def __init__(self, session: Session, suggest: Callable[[], object]) -> None:
        super().__init__(EntryTable(session, tr("Suggestions"), moves_on=True))
        self._suggest = suggest
        most = tr("The most suggestions to make")
        self.top = named(QSpinBox(minimum=10, maximum=2000, singleStep=50), most, most)
        self.top.setValue(100)
        hint = ElidedLabel(tr("A accepts, R rejects for good, P and N set the polarity."))
        accept_all = button(tr("Accept all"), self.accept_all)
        self.lay_out(hint, label(tr("Suggest up to"), "muted"), self.top, accept_all, stretch=hint)

    def accept_all(self) -> None:
        self.table.change(editing.decide, [each.entry.term for each in self.table.listed], Status.ACCEPTED)

    def columns(self) -> list[Sorted]:
        make = self.make
        reason = make.text(tr("Reason"), lambda listed: listed.entry.note)
        return [make.term(), make.polarity(), make.strength(), make.documents(), make.negated(), reason]

    def rows(self) -> list[Listed]:
        return [each for each in self.everything if each.entry.status is Status.SUGGESTED]

    def show_nothing(self) -> None:
        advice = tr("Termsift finds words that lean one way in your documents, and entries that they contradict.")
        self.body.show_empty(tr("No suggestions are waiting"), advice, (tr("Suggest"), self._suggest))
        self.table.term_chosen.emit("")


class HealthPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(EntryTable(session, tr("Findings"), moves_on=True))
        self._findings: dict[str, Finding] = {}
        self.fault = Choice(tr("Which findings"), tip=tr("Show only one kind of finding."))
        self.fault.setMinimumWidth(28 * GRID)
        self.fault.activated.connect(self.start_again)
        hint = ElidedLabel(tr("P and N set the polarity, 0 makes neutral, R rejects, W keeps whole."))
        self.lay_out(self.fault, hint, stretch=hint)

    def take(self, everything: Sequence[Listed], health: Health | None) -> None:
        counts = Counter(each.fault for each in (health.findings if health else ()))
        faults = ((f"{tr(title)} ({counts[fault]:,})", fault) for fault, title in FAULT_TITLES.items() if counts[fault])
        self.fault.set_options([(tr("All findings"), None), *faults])
        super().take(everything, health)

    def columns(self) -> list[Sorted]:
        make = self.make
        fault = make.text(tr("Finding"), lambda listed: tr(FAULT_TITLES[self._findings[listed.key].fault]), 168)
        detail = make.text(tr("Why"), lambda listed: self._findings[listed.key].detail)
        return [make.term(), make.polarity(), make.strength(), make.documents(), fault, detail]

    def rows(self) -> list[Listed]:
        """A term with several findings is listed under the gravest."""
        self._findings = {}
        for finding in self.health.findings if self.health else ():
            if self.fault.value() in (None, finding.fault):
                self._findings.setdefault(finding.key, finding)
        by_key = {each.key: each for each in self.everything if each.entry.kind is Kind.SENTIMENT}
        return [by_key[key] for key in self._findings if key in by_key]

    def show_nothing(self) -> None:
        healthy = tr("No entry conflicts or points the wrong way, and all of your own occur in the documents.")
        self.body.show_empty("", healthy if self.health else tr("Reading the documents with the lexicon"))
        self.table.term_chosen.emit("")


class ListsPage(_SearchedPage):
    def __init__(self, session: Session) -> None:
        super().__init__(EntryTable(session, tr("Word lists"), of_sentiment=False))
        kinds = (tr("Negators"), Kind.NEGATOR), (tr("Degree words"), Kind.DEGREE), (tr("Kept whole"), Kind.WHOLE)
        self.kind = Choice(
            tr("Which list"),
            kinds,
            tr("Negators, such as “not”, turn a word round. Degree words, such as “very”, scale it."),
        )
        self.kind.setMinimumWidth(20 * GRID)
        self.kind.activated.connect(self.start_again)
        add = button(tr("Add"), lambda: self.add_typed(editing.add_words, self._kind))
        self.lay_out(self.kind, self.search, add, stretch=self.search)

    @property
    def _kind(self) -> Kind:
        return Kind(str(self.kind.value()))

    def columns(self) -> list[Sorted]:
        make = self.make
        multiplier = (
            [make.strength(tr("Multiplier"), tr("The strength of the next sentiment term is multiplied by this."))]
            if self._kind is Kind.DEGREE
            else []
        )
        return [make.term(), *multiplier, make.source(), make.status(), make.note()]

    def rows(self) -> list[Listed]:
        return self.matching(self._kind)

    def show_nothing(self) -> None:
        whole = tr("Add the words that should never be cut apart. They apply to this project only.")
        self.body.show_empty("", whole if self._kind is Kind.WHOLE else tr("No such word. Add it to the list."))
        self.table.term_chosen.emit(self.search.text().strip())
