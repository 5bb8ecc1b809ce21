"""The lexicon as rows: one for each term, whatever its status."""

from collections import defaultdict
from typing import NamedTuple

from termsift.engine.lexicon.entries import Entry
from termsift.engine.lexicon.spelling import key_of
from termsift.storage.project.file import Project
from termsift.workflows.lexicon_state import lexicon_state


class Listed(NamedTuple):
    key: str
    entry: Entry
    in_conflict: bool
    is_used: bool
    """Whether some entry for the term counts, as one may while a correction to it waits."""
    categories: tuple[str, ...] = ()
    """Those that have the term."""


def list_entries(project: Project) -> list[Listed]:
    """The project's own in the order of their making, so suggestions keep their rank; then the bundled ones."""
    state = lexicon_state(project)
    slots = dict.fromkeys([*((entry.kind, entry.key) for entry in state.own), *state.stacks])
    stacks = ((key, state.stacks[kind, key]) for kind, key in slots)
    categories: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for word in state.lexicon.category_words:
        categories[key_of(word.term)] += (word.category,)
    return [
        Listed(key, entry, bool(entry_stack.conflict), entry_stack.in_use is not None, categories.get(key, ()))
        for key, entry_stack in stacks
        if (entry := entry_stack.current)
    ]
