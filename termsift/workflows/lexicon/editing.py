"""The analyst's changes to the lexicon. Each function is one step of undo."""

import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any

from termsift.engine.lexicon.entries import (
    MAX_STRENGTH,
    USUAL_DEGREE,
    USUAL_STRENGTH,
    Entry,
    Kind,
    Origin,
    Status,
    entry_key,
    sign,
)
from termsift.engine.lexicon.layers import EntryStack, Layers, Slot
from termsift.engine.lexicon.spelling import key_of
from termsift.engine.text.characters import is_chinese
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.project.changes import Change, NothingChanged, Topic
from termsift.storage.project.file import Project
from termsift.storage.project.lexicon import LexiconRow, read_switched_off, replace_rows, write_switched_off
from termsift.storage.project.settings import write_settings
from termsift.workflows.lexicon_state import lexicon_state, read_layers

MAX_TERM_LENGTH = 100

Target = str | Entry
"""A term, or an entry that stands for its term in its category or beside its word."""


class Draft:
    """The lexicon while it is being changed."""

    def __init__(self, before: Layers) -> None:
        self.before = before
        self.touched: dict[Slot, EntryStack] = {}
        """The stacks that differ from those before, in the order of their last change. Rows are saved in that order."""
        self.settings: dict[str, Any] = {}
        """Saved in the same step, if anything else is."""

    @cached_property
    def _categories(self) -> dict[str, str]:
        return {key_of(name): name for name in set(self.before.said.values_of("category"))}

    def stack_in(self, slot: Slot) -> EntryStack:
        return self.touched.get(slot) or self.before.stack(slot)

    def entry_stack(self, term: str, kind: Kind = Kind.SENTIMENT, scope: str = "") -> EntryStack:
        return self.stack_in((kind, entry_key(term, scope)))

    def stack_of(self, entry: Entry) -> EntryStack:
        return self.stack_in((entry.kind, entry.key))

    def forget(self, entry: Entry, *origins: Origin) -> None:
        """What these origins say of the entry's term."""
        self.keep(
            (entry.kind, entry.key), tuple(each for each in self.stack_of(entry).entries if each.origin not in origins)
        )

    def withdraw(self, entry: Entry) -> None:
        """Deletes the analyst's own entry, and rejects one that a list would bring back."""
        self.forget(entry, Origin.ANALYST, Origin.CORPUS)
        if self.stack_of(entry).entries:
            self.put(replace(_as_analysts(entry), status=Status.REJECTED))

    def respell_category(self, name: str) -> None:
        self._categories[key_of(name)] = name

    def put(self, entry: Entry) -> None:
        """In place of what the same voice said before. Each imported file has a voice for each polarity."""
        if entry.category:  # Food and food are one category
            entry = replace(entry, category=self._categories.setdefault(key_of(entry.category), entry.category))
        slot = entry.kind, entry.key
        before = self.stack_in(slot).entries
        if entry not in before:
            self._replace(slot, (*(other for other in before if _voice(other) != _voice(entry)), entry))

    def keep(self, slot: Slot, entries: tuple[Entry, ...]) -> None:
        if entries != self.stack_in(slot).entries:
            self._replace(slot, entries)

    def _replace(self, slot: Slot, entries: tuple[Entry, ...]) -> None:
        self.touched.pop(slot, None)
        self.touched[slot] = EntryStack(entries)


@contextmanager
def drafting(project: Project, description: str, switching_on: Collection[str] = ()) -> Iterator[Draft]:
    """The draft lacks the sources that are off, and so leaves their entries as they are."""
    with project.change(description, Topic.LEXICON) as change:
        has_switched = write_switched_off(change, read_switched_off(change.connection).difference(switching_on))
        with drafting_within(change) as draft:
            yield draft
        if not draft.touched and not has_switched:
            raise NothingChanged


@contextmanager
def drafting_within(change: Change) -> Iterator[Draft]:
    draft = Draft(read_layers(change.connection, read_switched_off(change.connection)))
    yield draft
    old = [number for slot in draft.touched for number in draft.before.ids_in(slot) if number >= 0]
    new = (entry for entry_stack in draft.touched.values() for entry in entry_stack.entries)
    replace_rows(change, old, [_row_of(entry) for entry in new if entry.origin is not Origin.BUNDLED])
    write_settings(change, draft.settings)


def set_flag(project: Project, term: str, polarity: int) -> None:
    """The tick in the Features table: +1, -1, or 0 to clear it."""
    with drafting(project, tr("Set polarity")) as draft:
        blank = _blank(term, Kind.SENTIMENT)
        entry = draft.stack_of(blank).ruling or blank
        draft.forget(blank, Origin.CORPUS)
        draft.put(_as_analysts(_turned(entry, polarity)))


def set_polarity(project: Project, terms: Sequence[Target], polarity: int) -> None:
    """Adds the terms that are new, and settles those in conflict."""
    _revise(project, tr("Set polarity"), terms, Kind.SENTIMENT, lambda entry: _turned(entry, polarity))


def set_strength(project: Project, terms: Sequence[Target], strength: float, kind: Kind = Kind.SENTIMENT) -> None:
    """A signed strength, or a degree word's multiplier."""
    _check_strength(strength, kind)
    description = tr("Set strength")
    _revise(project, description, terms, kind, lambda entry: replace(entry, strength=strength, status=Status.ACCEPTED))


def set_size(project: Project, terms: Sequence[Target], size: float) -> None:
    """Sets how strong the terms are, and leaves each its polarity."""
    _check_strength(size, Kind.SENTIMENT)
    _require_polarity(project, terms)
    description = tr("Set strength")
    _revise(project, description, terms, Kind.SENTIMENT, lambda entry: replace(entry, strength=entry.polarity * size))


def set_note(project: Project, term: Target, note: str, kind: Kind = Kind.SENTIMENT) -> None:
    _require_polarity(project, [term], kind)
    _revise(project, tr("Edit note"), [term], kind, lambda entry: replace(entry, note=note.strip()))


def add_words(project: Project, terms: Sequence[str], kind: Kind) -> None:
    """Adds negators, degree words or words to keep whole."""

    def added(entry: Entry) -> Entry:
        strength = (entry.strength or USUAL_DEGREE) if kind is Kind.DEGREE else 0.0
        return replace(entry, strength=strength, status=Status.ACCEPTED)

    _revise(project, tr("Add to the lexicon"), terms, kind, added)


def rename(project: Project, term: Target, new_term: str, kind: Kind = Kind.SENTIMENT) -> None:
    """Moves an entry to another spelling."""
    with drafting(project, tr("Edit term")) as draft:
        blank = _blank(term, kind)
        entry = draft.stack_of(blank).current or blank
        renamed = replace(_as_analysts(entry), term=checked(new_term), status=Status.ACCEPTED)
        if renamed.key != blank.key:
            draft.withdraw(entry)
        draft.put(renamed)


def decide(project: Project, terms: Sequence[Target], status: Status, kind: Kind = Kind.SENTIMENT) -> None:
    """Accepts or rejects the terms' suggestions or, where there is none to decide, their entries."""
    if status is Status.ACCEPTED:
        _require_polarity(project, terms, kind)
    description = tr("Accept entries") if status is Status.ACCEPTED else tr("Reject entries")
    with drafting(project, description) as draft:
        for term in terms:
            blank = _blank(term, kind)
            entry_stack = draft.stack_of(blank)
            entry = entry_stack.current
            if entry and entry.origin is Origin.CORPUS:
                draft.put(replace(entry, status=status))
            elif entry and (entry.status is not status or entry_stack.conflict):
                draft.put(replace(_as_analysts(entry), status=status))
            elif not entry and (status is Status.REJECTED or blank.category):
                draft.put(replace(blank, status=status))


def revert(project: Project, terms: Sequence[Target], kind: Kind = Kind.SENTIMENT) -> None:
    """Forgets the analyst's edits and the suggestions, so that the imported or bundled entry shows again."""
    with drafting(project, tr("Revert entries")) as draft:
        for term in terms:
            draft.forget(_blank(term, kind), Origin.ANALYST, Origin.CORPUS)


def beside(term: str, word: str) -> Entry:
    """The target for what a term means beside a word, as 高 beside 油耗. With no word, for the term anywhere."""
    return Entry(checked(term), beside=word.strip() and checked(word))


def terms_in(typed: str) -> list[str]:
    """Several may be parted by commas, or by spaces in Chinese."""
    parts = (
        part.split() if is_chinese("".join(part.split())) else [part.strip()]
        for part in re.split("[,，、;；\n]", typed)
    )
    return [term for part in parts for term in part if term]


def fault_of(term: str) -> str:
    """Empty for one that can be an entry's."""
    if 0 < len(key_of(term)) <= MAX_TERM_LENGTH:
        return ""
    return tr("A term needs between 1 and {limit} characters.").format(limit=MAX_TERM_LENGTH)


def checked(term: str) -> str:
    if fault := fault_of(term):
        raise Problem(fault)
    return " ".join(term.split())


def _blank(target: Target, kind: Kind) -> Entry:
    """An entry in the target's slot that says nothing yet."""
    if isinstance(target, str):
        return Entry(checked(target), kind=kind)
    return Entry(target.term, kind=target.kind, category=target.category, beside=target.beside)


def _revise(
    project: Project, description: str, terms: Sequence[Target], kind: Kind, revised: Callable[[Entry], Entry]
) -> None:
    with drafting(project, description) as draft:
        for term in terms:
            blank = _blank(term, kind)
            entry_stack = draft.stack_of(blank)
            before = entry_stack.current or blank
            after = revised(before)
            # A suggestion has seen the labels, and still has when its strength or note is changed.
            if before.origin is Origin.CORPUS and sign(after.strength) == before.polarity:
                draft.put(after)
            elif after != entry_stack.ruling or entry_stack.conflict:
                draft.forget(blank, Origin.CORPUS)
                draft.put(_as_analysts(after))


def _turned(entry: Entry, polarity: int) -> Entry:
    return replace(entry, strength=polarity * (abs(entry.strength) or USUAL_STRENGTH), status=Status.ACCEPTED)


def _as_analysts(entry: Entry) -> Entry:
    return replace(entry, origin=Origin.ANALYST, source="", note="" if entry.origin is Origin.CORPUS else entry.note)


def _voice(entry: Entry) -> tuple[Origin, str, int]:
    return (entry.origin, entry.source, entry.polarity) if entry.origin is Origin.IMPORTED else (entry.origin, "", 0)


def _row_of(entry: Entry) -> LexiconRow:
    return LexiconRow(*(getattr(entry, name) for name in LexiconRow._fields))


def _require_polarity(project: Project, terms: Sequence[Target], kind: Kind = Kind.SENTIMENT) -> None:
    """For edits that keep a term's polarity, and would otherwise settle its conflict by accident."""
    state = lexicon_state(project)
    for term in terms:
        blank = _blank(term, kind)
        entry_stack = state.layers.stack((blank.kind, blank.key))
        if entry_stack.current in entry_stack.conflict:
            message = tr("{term} is in both a positive and a negative list. Make it one or the other first.")
            raise Problem(message.format(term=blank.term))


def _check_strength(strength: float, kind: Kind) -> None:
    lowest = 0.1 if kind is Kind.DEGREE else -MAX_STRENGTH
    if not (math.isfinite(strength) and lowest <= strength <= MAX_STRENGTH):
        raise Problem(tr("Give a number from {lowest:g} to {highest:g}.").format(lowest=lowest, highest=MAX_STRENGTH))
