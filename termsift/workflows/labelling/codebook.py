"""The codebook: what each class means, its seed words, and the columns that are shown beside a text.

A class's seed words are the lexicon's category of the same name.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from termsift.engine.lexicon.entries import Lexicon
from termsift.engine.lexicon.spelling import key_of
from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.project.changes import NothingChanged, Topic
from termsift.storage.project.classes import Class, read_classes, require_class, update_class
from termsift.storage.project.documents import column_names
from termsift.storage.project.file import Connection, Project
from termsift.storage.project.settings import setting_within, write_settings
from termsift.workflows.lexicon.categories import word_of
from termsift.workflows.lexicon.editing import drafting
from termsift.workflows.lexicon_state import matcher_in_use

LONGEST_DEFINITION = 2000
_SHOWN = "labelling_columns"


@dataclass(frozen=True)
class Code:
    name: str
    definition: str
    seeds: tuple[str, ...]


@dataclass(frozen=True)
class Codebook:
    codes: tuple[Code, ...]
    columns: tuple[str, ...]
    """All that the documents have."""
    shown: tuple[str, ...]


def load_codebook(project: Project) -> Codebook:
    lexicon = matcher_in_use(project).lexicon
    with project.read() as connection:
        classes, columns, shown = read_classes(connection), column_names(connection), shown_columns(connection)
    seeded = seeded_classes(lexicon, classes)
    seeds: list[list[str]] = [[] for _ in classes]
    for entry in lexicon.category_words:
        if entry.category in seeded:
            seeds[seeded[entry.category]].append(entry.term)
    codes = (Code(each.name, each.definition, tuple(words)) for each, words in zip(classes, seeds, strict=True))
    return Codebook(tuple(codes), tuple(columns), tuple(name for name in shown if name in columns))


def seeded_classes(lexicon: Lexicon, classes: Sequence[Class]) -> dict[str, int]:
    """For each category that is named like a class, the place of that class."""
    places = {key_of(each.name): place for place, each in enumerate(classes)} if lexicon.categories else {}
    return {name: places[key] for name in lexicon.categories if (key := key_of(name)) in places}


def define_class(project: Project, name: str, definition: str) -> None:
    definition = definition.strip()
    if len(definition) > LONGEST_DEFINITION:
        raise Problem(tr("A definition holds at most {limit:,} characters.").format(limit=LONGEST_DEFINITION))
    with project.change(tr("Define {name}").format(name=name), Topic.NOTES) as change:
        old = require_class(read_classes(change.connection), name)
        if old.definition == definition:
            raise NothingChanged
        update_class(change, replace(old, definition=definition))


def set_seed_words(project: Project, name: str, terms: Sequence[str]) -> None:
    """They take the place of the earlier ones."""
    lexicon = matcher_in_use(project).lexicon
    with project.read() as connection:
        its_class = require_class(read_classes(connection), name)
    categories = seeded_classes(lexicon, [its_class])
    wanted = {entry.key: entry for entry in (word_of(term, its_class.name) for term in terms)}
    with drafting(project, tr("Change the seed words of {name}").format(name=its_class.name)) as draft:
        for entry in lexicon.category_words:
            if entry.category in categories and wanted.pop(entry.key, None) is None:
                draft.withdraw(entry)
        for entry in wanted.values():
            draft.put(entry)


def shown_columns(connection: Connection) -> list[str]:
    return setting_within(connection, _SHOWN) or []


def show_columns(project: Project, names: Sequence[str]) -> None:
    with project.change(tr("Columns to show"), Topic.NOTES) as change:
        known = column_names(change.connection)
        if unknown := [name for name in names if name not in known]:
            message = tr("There is no column called {name} to show. The columns are: {names}.")
            raise Problem(message.format(name=unknown[0], names=listed(known, 30) or "–"))
        write_settings(change, {_SHOWN: list(dict.fromkeys(names))})
