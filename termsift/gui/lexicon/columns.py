"""What the tables of entries show, and how each column sorts."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtGui import QColor

from termsift.engine.lexicon.entries import Kind, Origin, Status
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.theme import colours, polarity_colour
from termsift.gui.widgets.table import Column
from termsift.language import tr, tr_later
from termsift.workflows.lexicon.findings import Evidence, Health
from termsift.workflows.lexicon.listing import Listed

_POLARITIES = {1: tr_later("Positive"), -1: tr_later("Negative"), 0: tr_later("Neutral")}
_STATUSES = {
    Status.ACCEPTED: tr_later("Accepted"),
    Status.SUGGESTED: tr_later("Suggested"),
    Status.REJECTED: tr_later("Rejected"),
    Status.INACTIVE: tr_later("Inactive"),
}
_SOURCES = {Origin.ANALYST: tr_later("You"), Origin.CORPUS: tr_later("Suggestion")}
_MOST_CLASSES = 4
_LAST = chr(sys.maxunicode)


@dataclass(frozen=True)
class Sorted:
    column: Column
    key: Callable[[Listed], Any]


class Columns:
    """Makes columns over one table's rows. They keep to this `health`, though a newer one may have other classes."""

    def __init__(self, table: EntryTable, health: Health | None) -> None:
        self._table, self._health = table, health

    def text(self, title: str, text: Callable[[Listed], str], width: int = 0, **more: Any) -> Sorted:
        column = Column(title, lambda at: text(self._table.listed[at]), width, colour=self._ink, **more)
        return Sorted(column, lambda listed: text(listed).casefold() or _LAST)

    def term(self) -> Sorted:
        return self.text(tr("Term"), lambda listed: listed.entry.term, 136, edit=self._table.edit_term)

    def beside(self) -> Sorted:
        tip = tr("The entry holds only near this word. Select a term and press B to give it one.")
        return self.text(tr("Beside"), lambda listed: listed.entry.beside, tip=tip)

    def categories(self) -> Sorted:
        return self.text(tr("Categories"), lambda listed: ", ".join(listed.categories), 104)

    def polarity(self) -> Sorted:
        def colour(at: int) -> QColor:
            listed = self._table.listed[at]
            return polarity_colour(0 if _is_undecided(listed) else listed.entry.polarity)

        def name(listed: Listed) -> str:
            return tr("Both") if _is_undecided(listed) else tr(_POLARITIES[listed.entry.polarity])

        return self.text(tr("Polarity"), name, 100, dot=colour, tip=tr("Whether the term is praise or blame."))

    def strength(self, title: str = "", tip: str = "") -> Sorted:
        def text(listed: Listed) -> str:
            if _is_undecided(listed):
                return ""
            return format(listed.entry.strength, "+.1f" if listed.entry.polarity else ".1f")

        tip = tip or tr("How strongly the term counts: 1 is mild, and 4 is extreme.")
        column = self.text(
            title or tr("Strength"), text, 72, numeric=True, tip=tip, edit=self._table.edit_strength
        ).column
        return Sorted(column, lambda listed: -listed.entry.strength)

    def source(self, width: int = 124) -> Sorted:
        return self.text(tr("Source"), _source_of, width)

    def status(self) -> Sorted:
        return self.text(tr("Status"), _status_of, 88)

    def standing(self) -> Sorted:
        """For a narrow table: the source of an entry in use, and the status of any other."""
        return self.text(tr("Source"), lambda listed: (_source_of if listed.is_used else _status_of)(listed), 104)

    def note(self) -> Sorted:
        return self.text(tr("Note"), lambda listed: listed.entry.note, edit=self._table.edit_note)

    def documents(self) -> Sorted:
        tip = tr(
            "Documents outside the test set with a lexicon hit. Unlike a search, the lexicon also counts other forms "
            "of the entry, and leaves it out where a longer entry covers it."
        )
        return self._figure(tr("Hit in"), lambda evidence: evidence.documents, ",", tip)

    def classes(self) -> list[Sorted]:
        """Among many classes, only those that have a polarity."""
        health = self._health
        if health is None:
            return []
        places = list(range(len(health.classes)))
        if len(places) > _MOST_CLASSES:
            places = [place for place in places if _polarity_of(health, place)]
        tip = tr("The documents of the class {name} in which the entry counts")
        return [
            self._figure(name, partial(_in_class, place), ",", tip.format(name=name))
            for place in places[:_MOST_CLASSES]
            if (name := health.classes[place].name)
        ]

    def negated(self) -> Sorted:
        tip = tr("The share of its uses that are negated")
        return self._figure(tr("Negated"), lambda evidence: evidence.negated / evidence.uses, ".0%", tip)

    def figure(self, title: str, figure: Callable[[Listed], float | None], style: str, tip: str) -> Sorted:
        def text(listed: Listed) -> str:
            return "" if (value := figure(listed)) is None else format(value, style)

        return Sorted(self.text(title, text, 80, numeric=True, tip=tip).column, lambda each: -(figure(each) or 0))

    def _figure(self, title: str, read: Callable[[Evidence], float], style: str, tip: str) -> Sorted:
        def figure(listed: Listed) -> float | None:
            health = self._health
            evidence = health.evidence.get(listed.key) if health and listed.entry.kind is Kind.SENTIMENT else None
            return read(evidence) if evidence else None

        return self.figure(title, figure, style, tip)

    def _ink(self, at: int) -> QColor | None:
        is_idle = self._table.listed[at].entry.status in (Status.REJECTED, Status.INACTIVE)
        return QColor(colours().muted) if is_idle else None


def _source_of(listed: Listed) -> str:
    entry = listed.entry
    if entry.origin is Origin.BUNDLED:
        return tr(entry.source)
    return tr(_SOURCES[entry.origin]) if entry.origin in _SOURCES else entry.source


def _status_of(listed: Listed) -> str:
    return tr("In conflict") if listed.in_conflict else tr(_STATUSES[listed.entry.status])


def _is_undecided(listed: Listed) -> bool:
    return listed.in_conflict and not listed.is_used and listed.entry.status is not Status.SUGGESTED


def _polarity_of(health: Health, place: int) -> int:
    return health.class_polarities.of_class(health.classes[place].name)


def _in_class(place: int, evidence: Evidence) -> int:
    return evidence.by_class[place]
