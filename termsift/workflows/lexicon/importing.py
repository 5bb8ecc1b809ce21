"""Merging lexicon files into a project."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from termsift.engine.lexicon.entries import (
    MAX_STRENGTH,
    USUAL_DEGREE,
    USUAL_STRENGTH,
    Entry,
    Kind,
    Origin,
    Status,
    entry_key,
)
from termsift.engine.lexicon.layers import NOTHING, EntryStack
from termsift.engine.lexicon.spelling import key_of
from termsift.engine.text.characters import has_chinese
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.lexicon_tables import Word
from termsift.storage.formats.readers.lexicons import read_lexicon
from termsift.storage.project.file import Project
from termsift.storage.project.sources import remember_sources
from termsift.workflows.lexicon.editing import MAX_TERM_LENGTH, Draft, drafting

_TOP_OF_SCALE = 4.0
_ABOVE_IMPORTS = Origin.CORPUS, Origin.ANALYST


class _NoPolarity(Problem):
    """A plain list of words whose name does not tell what they are."""


@dataclass(frozen=True)
class Skipped:
    file: str
    row: int
    reason: str


@dataclass(frozen=True)
class LexiconImport:
    added: int
    """Terms that are new to the project, or override a bundled entry."""
    conflicts: tuple[str, ...]
    """Terms that are now in both a positive and a negative list."""
    kept: int
    """The analyst's own entries that a file disagrees with."""
    skipped: tuple[Skipped, ...]


def import_lexicons(
    project: Project,
    paths: Sequence[Path],
    polarity: int | None = None,
    kind: Kind = Kind.SENTIMENT,
    encoding: str | None = None,
    progress: Progress = SILENT,
) -> LexiconImport:
    """All files or none, as one step of undo."""
    skipped: list[Skipped] = []
    files = [(path.name, list(_words(path, polarity, kind, encoding, skipped))) for path in progress.over(paths)]
    with drafting(project, tr("Import lexicon")) as draft:
        before = dict(draft.stacks)
        overruled = set()
        for name, words in files:
            progress.check()
            for word in _last_of_each(words):
                entry = _entry_of(word, name, draft)
                entry_stack = draft.entry_stack(entry.term, entry.kind, entry.category or entry.beside)
                if (own := entry_stack.of(Origin.ANALYST)) and own.polarity != entry.polarity:
                    overruled.add(own.key)
                if _is_news(entry, word.size is not None, entry_stack):
                    draft.put(entry)
        changes = [(before.get(slot, NOTHING), draft.stacks[slot]) for slot in draft.touched]
    remember_sources(project, paths)
    conflicts = tuple(new.conflict[0].term for old, new in changes if new.conflict and not old.conflict)
    # Files that only repeat the lexicon in use add nothing.
    is_repeat = not conflicts and all(old.ruling == new.ruling for old, new in changes)
    added = 0 if is_repeat else sum(not new.conflict and not old.of(Origin.ANALYST) for old, new in changes)
    return LexiconImport(added, conflicts, len(overruled), tuple(skipped))


def import_or_ask(
    project: Project, paths: Sequence[Path], polarity: int | None, kind: Kind, progress: Progress = SILENT
) -> LexiconImport | str:
    """For the window, where a list without a polarity is not a failure: it gives the question to ask."""
    try:
        return import_lexicons(project, paths, polarity, kind, progress=progress)
    except _NoPolarity as question:
        return question.message


def _words(
    path: Path, polarity: int | None, kind: Kind, encoding: str | None, skipped: list[Skipped]
) -> Iterator[Word]:
    found = read_lexicon(path, polarity if kind is Kind.SENTIMENT else 1, encoding)
    if not found.words and not found.skipped:
        raise Problem(tr("{name} holds no words. Choose a lexicon file.").format(name=path.name))
    skipped += (Skipped(path.name, *skip) for skip in found.skipped)
    largest = max((word.size or 0 for word in found.words), default=0)
    for word in found.words:
        word = replace(word, kind=word.kind or kind, term=" ".join(word.term.split()))
        if word.polarity is None and word.kind == Kind.SENTIMENT:
            message = tr("Nothing in {name} or its name tells whether its words are positive or negative. Say which.")
            raise _NoPolarity(message.format(name=path.name), choice="polarity")
        if reason := _fault(word):
            skipped.append(Skipped(path.name, word.line, reason))
        elif word.size and largest > MAX_STRENGTH:  # another scale, such as 0 to 100
            yield replace(word, size=round(word.size * _TOP_OF_SCALE / largest, 4))
        else:
            yield word


def _last_of_each(words: Sequence[Word]) -> Iterable[Word]:
    """A word that is repeated with the other polarity stays, to become a conflict."""
    return {
        (entry_key(w.term, w.category or w.beside), w.polarity, w.kind, w.origin, w.source): w for w in words
    }.values()


def _fault(word: Word) -> str:
    if not 0 < len(key_of(word.term)) <= MAX_TERM_LENGTH:
        return tr("A term needs between 1 and {limit} characters.").format(limit=MAX_TERM_LENGTH)
    if has_chinese(word.term) and (".." in word.term or "…" in word.term) and not word.origin:
        return tr("It is a pattern with a gap, and would never match.")
    if word.kind == Kind.CATEGORY and not word.category:
        return tr("It has no category.")
    if word.kind not in tuple(Kind) or (word.origin and word.origin not in tuple(Origin)):
        return tr("Its kind or origin is not one that Termsift writes.")
    return ""


def _entry_of(word: Word, file: str, draft: Draft) -> Entry:
    kind = Kind(word.kind)
    entry_stack = draft.entry_stack(word.term, kind, word.category or word.beside)
    status = Status(word.status) if word.status in tuple(Status) else Status.ACCEPTED
    entry = Entry(
        word.term,
        _strength_of(word, kind, entry_stack),
        kind,
        Origin.IMPORTED,
        file,
        status,
        word.note,
        word.category,
        word.beside,
    )
    if word.origin in _ABOVE_IMPORTS:
        return replace(entry, origin=Origin(word.origin), source=word.source)
    if status is not Status.ACCEPTED:  # decided in a spreadsheet
        return replace(entry, origin=Origin.ANALYST, source="", status=Status.REJECTED)
    if word.origin == Origin.IMPORTED:
        return replace(entry, source=word.source or file)
    bundled = entry_stack.of(Origin.BUNDLED)
    return bundled if word.origin and bundled and bundled.says_the_same(entry) else entry


def _strength_of(word: Word, kind: Kind, entry_stack: EntryStack) -> float:
    """A word with no strength of its own keeps the one that it had."""
    if kind in (Kind.NEGATOR, Kind.WHOLE, Kind.CATEGORY):
        return 0.0
    if kind is Kind.DEGREE:
        return word.size or (entry_stack.ruling.strength if entry_stack.ruling else USUAL_DEGREE)
    polarity = word.polarity or 0
    listed = (each for each in reversed(entry_stack.entries) if each.origin in (Origin.BUNDLED, Origin.IMPORTED))
    known = next((abs(each.strength) for each in listed if each.polarity == polarity), USUAL_STRENGTH)
    return polarity * (word.size or known) + 0.0


def _is_news(entry: Entry, has_strength: bool, entry_stack: EntryStack) -> bool:
    if entry.origin is Origin.BUNDLED:
        return False
    if entry.origin is not Origin.IMPORTED:
        return not entry_stack.of(Origin.ANALYST) and not entry_stack.of(entry.origin)
    ruling = entry_stack.in_use
    # An exported suggestion must not come back as a plain entry: it would then count in every fold.
    if ruling and ruling.polarity == entry.polarity and (entry_stack.conflict or ruling.origin in _ABOVE_IMPORTS):
        return False
    return not any(
        each.says_the_same(entry if has_strength else replace(entry, strength=each.strength))
        for each in entry_stack.entries
        if each.origin is Origin.IMPORTED and each.polarity == entry.polarity
    )
