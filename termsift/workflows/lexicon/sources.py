"""The lists that a lexicon is made of. Each can be switched off, and an imported one removed."""

from collections.abc import Sequence
from dataclasses import dataclass

from termsift.engine.lexicon.entries import Status
from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.project import lexicon as stored
from termsift.storage.project.changes import NothingChanged, Topic
from termsift.storage.project.file import Project
from termsift.workflows.lexicon_state import count_bundled


@dataclass(frozen=True)
class LexiconSource:
    name: str
    bundled: bool
    on: bool
    entries: int
    inactive: int = 0


def list_sources(project: Project) -> list[LexiconSource]:
    """The bundled ones, and then the imported in the order of their coming."""
    with project.read() as connection:
        off, imported = stored.read_switched_off(connection), stored.count_imported(connection, Status.INACTIVE)
    return [
        *(LexiconSource(name, True, name not in off, count) for name, count in count_bundled().items()),
        *(LexiconSource(name, False, name not in off, count, inactive) for name, count, inactive in imported),
    ]


def switch_sources(project: Project, names: Sequence[str], on: bool) -> None:
    """One that is off keeps its entries, but they do not count. The analyst's own edits always count."""
    chosen = {source.name for source in find_sources(project, names)}
    with project.change(tr("Switch on a source") if on else tr("Switch off a source"), Topic.LEXICON) as change:
        off = stored.read_switched_off(change.connection)
        if not stored.write_switched_off(change, off - chosen if on else off | chosen):
            raise NothingChanged


def remove_sources(project: Project, names: Sequence[str]) -> None:
    """A bundled one comes with the program, so it can only be switched off."""
    sources = find_sources(project, names)
    bundled, imported = ({each.name for each in sources if each.bundled is which} for which in (True, False))
    with project.change(tr("Remove a source"), Topic.LEXICON) as change:
        stored.delete_imported(change, imported)
        off = stored.read_switched_off(change.connection)
        if not stored.write_switched_off(change, (off - imported) | bundled) and not imported:
            raise NothingChanged


def activate_sources(project: Project, names: Sequence[str]) -> None:
    """Accepts all their inactive entries, so that they count as published."""
    waiting = {source.name for source in find_sources(project, names) if source.inactive}
    if waiting:
        with project.change(tr("Accept entries"), Topic.LEXICON) as change:
            stored.restate_imported(change, waiting, Status.INACTIVE, Status.ACCEPTED)


def find_sources(project: Project, names: Sequence[str]) -> list[LexiconSource]:
    sources = list_sources(project) if names else []
    found = []
    for name in names:
        alike = [source for source in sources if source.name.casefold() == name.casefold()]
        if not alike:
            message = tr("The lexicon has no source called {name}. Choose from: {names}.")
            raise Problem(message.format(name=name, names=listed([source.name for source in sources], 30)))
        found += [source for source in alike if source.name == name] or alike
    return found
