"""Suggestions that were accepted in release 0.1.0, whose strengths were regression weights.

They stay until the analyst has kept or withdrawn them.
"""

from collections.abc import Sequence
from dataclasses import replace

from termsift.engine.lexicon.entries import Entry, Kind, Origin
from termsift.language import tr
from termsift.storage.project.file import Project
from termsift.workflows.lexicon.editing import drafting

_REVIEWED = "reviewed"
"""It opens the source of every other suggestion."""


def is_old(entry: Entry) -> bool:
    return entry.origin is Origin.CORPUS and not entry.source.startswith(_REVIEWED)


def as_reviewed(entry: Entry) -> Entry:
    return replace(entry, source=f"{_REVIEWED} {entry.source}".strip())


def keep_old_suggestions(project: Project, terms: Sequence[str]) -> None:
    """As they are. They have seen the labels, so they remain suggestions."""
    with drafting(project, tr("Keep old suggestions")) as draft:
        for term in terms:
            if (entry := draft.entry_stack(term).of(Origin.CORPUS)) and is_old(entry):
                draft.put(as_reviewed(entry))


def withdraw_old_suggestions(project: Project, terms: Sequence[str]) -> None:
    """What they overrode counts again, and the terms can be suggested afresh."""
    with drafting(project, tr("Withdraw old suggestions")) as draft:
        for term in terms:
            entry_stack = draft.entry_stack(term)
            if (entry := entry_stack.of(Origin.CORPUS)) and is_old(entry):
                draft.keep((Kind.SENTIMENT, entry.key), entry_stack.without(Origin.CORPUS).entries)
