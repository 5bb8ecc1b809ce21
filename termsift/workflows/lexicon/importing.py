"""Merging lexicon files into a project, and showing first what that would do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from termsift.engine.lexicon.entries import USUAL_DEGREE, USUAL_STRENGTH, Entry, Kind, Origin, Status, entry_key, sign
from termsift.engine.lexicon.layers import EntryStack
from termsift.engine.text.characters import has_chinese
from termsift.language import joined, tr, tr_later
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.lexicons.reading import read_lexicon
from termsift.storage.formats.readers.lexicons.words import LexiconOptions, Word, WordList
from termsift.storage.formats.readers.table import Skip
from termsift.storage.project.file import Project
from termsift.storage.project.lexicon import read_switched_off
from termsift.storage.project.sources import remember_sources
from termsift.workflows.lexicon.doubts import DOUBT_TITLES, Doubt, Doubter
from termsift.workflows.lexicon.editing import Draft, drafting, fault_of
from termsift.workflows.lexicon_state import read_layers
from termsift.workflows.settings.schema import load_settings
from termsift.workflows.settings.stop_words import save_stop_list, stop_list, tidy_words

STOP = "stop"
LIST_KINDS = (*(str(kind) for kind in Kind if kind is not Kind.CATEGORY), STOP)
_POLARITY_TITLES = {1: tr_later("Positive"), -1: tr_later("Negative"), 0: tr_later("Neutral")}
_KIND_TITLES: dict[str, str] = {
    Kind.NEGATOR: tr_later("Negators"),
    Kind.DEGREE: tr_later("Degree words"),
    Kind.WHOLE: tr_later("Kept whole"),
    Kind.CATEGORY: tr_later("In categories"),
    STOP: tr_later("Stop words"),
}
_ABOVE_IMPORTS = Origin.CORPUS, Origin.ANALYST


@dataclass(frozen=True)
class LexiconFile:
    path: Path
    options: LexiconOptions = field(default_factory=LexiconOptions)
    all_active: bool = False
    """Take the file as published, with no entry held back."""


class ReadEntry(NamedTuple):
    row: int
    term: str
    kind: str
    strength: float
    scope: str
    """Its category, or the word beside which it holds."""
    inactive: bool = False
    remark: str = ""
    """Why it will not count, if it will not."""

    @property
    def sort(self) -> str:
        return _POLARITY_TITLES[sign(self.strength)] if self.kind == Kind.SENTIMENT else _KIND_TITLES[self.kind]

    @property
    def meaning(self) -> str:
        if self.scope and self.kind == Kind.SENTIMENT:
            return tr("{polarity} beside {word}").format(polarity=tr(self.sort), word=self.scope)
        return tr("In the category {name}").format(name=self.scope) if self.scope else tr(self.sort)

    @property
    def shown_strength(self) -> str:
        if self.kind == Kind.DEGREE:
            return f"×{self.strength:g}"
        return f"{self.strength:+.1f}" if self.strength else ""


@dataclass(frozen=True)
class ReadFile:
    name: str
    layout: str
    entries: list[ReadEntry]
    skipped: list[Skip]
    notes: list[str]

    @cached_property
    def tally(self) -> str:
        counts = Counter(entry.sort for entry in self.entries)
        return " · ".join(f"{tr(sort)} {count:,}" for sort, count in counts.most_common())


@dataclass(frozen=True)
class LexiconImport:
    added: int = 0
    """Terms that are new to the project or override a bundled entry, the inactive among them."""
    inactive: int = 0
    conflicts: tuple[str, ...] = ()
    """Terms that are now in both a positive and a negative list."""
    kept: int = 0
    """The analyst's own entries that a file disagrees with."""
    files: list[ReadFile] = field(default_factory=list)

    @property
    def skipped(self) -> int:
        return sum(len(file.skipped) for file in self.files)

    @property
    def summary(self) -> str:
        counts = tr("Added: {added:,}. In conflict: {conflicts:,}. Skipped: {skipped:,}.")
        parts = [counts.format(added=self.added, conflicts=len(self.conflicts), skipped=self.skipped)]
        if self.inactive:
            parts.append(tr("Of those added, inactive until you accept them: {count:,}.").format(count=self.inactive))
        if self.kept:
            parts.append(tr("Your own entries were kept where a file disagrees: {count:,}.").format(count=self.kept))
        return joined(parts)


Read = Sequence[tuple[LexiconFile, WordList]]


def read_files(files: Sequence[LexiconFile], progress: Progress = SILENT) -> Read:
    return [(file, read_lexicon(file.path, file.options)) for file in progress.over(files)]


def import_lexicons(project: Project, files: Sequence[LexiconFile], progress: Progress = SILENT) -> LexiconImport:
    """All files or none, as one step of undo. A stop list is a setting, and takes a step of its own."""
    read = read_files(files, progress.part(0, 0.5))
    with drafting(project, tr("Import lexicon"), switching_on=[file.path.name for file in files]) as draft:
        result = _merge(draft, read, progress.part(0.5, 1))
    result = _with_stop_words(project, result)
    if new := _new_stop_words(project, result):
        settings = load_settings(project)
        save_stop_list(project, stop_list(settings) | new, settings.stop_list)
    remember_sources(project, [file.path for file in files])
    return result


def rehearse_import(project: Project, read: Read, progress: Progress = SILENT) -> LexiconImport:
    """What `import_lexicons` would give. Nothing is changed."""
    with project.read() as connection:
        before = read_layers(connection, read_switched_off(connection) - {file.path.name for file, _ in read})
    result = _merge(Draft(before), read, progress)
    return _with_stop_words(project, result)


def _new_stop_words(project: Project, result: LexiconImport) -> frozenset[str]:
    words = tidy_words(entry.term for file in result.files for entry in file.entries if entry.kind == STOP)
    return words and words - stop_list(load_settings(project))


def _with_stop_words(project: Project, result: LexiconImport) -> LexiconImport:
    """Counts the new ones among those added."""
    new = _new_stop_words(project, result)
    if new and not load_settings(project).stop_words:
        result.files[-1].notes.append(tr("Stop words are dropped only while Drop stop words is ticked on Corpus."))
    return replace(result, added=result.added + len(new))


def _merge(draft: Draft, read: Read, progress: Progress) -> LexiconImport:
    merged = [list(_put_words(draft, file, found)) for file, found in progress.over(read)]
    changes = [(draft.before.stack(slot), new) for slot, new in draft.touched.items()]
    conflicts = tuple(new.conflict[0].term for old, new in changes if new.conflict and not old.conflict)
    news = [new for old, new in changes if not new.conflict and not old.of(Origin.ANALYST)]
    if not conflicts and all(_meaning(old) == _meaning(new) for old, new in changes):
        news = []  # the files only repeat the lexicon
    entries = [entry for words in merged for _, entry, _ in words]
    return LexiconImport(
        len(news),
        sum(new.entries[-1].status is Status.INACTIVE for new in news),
        conflicts,
        len({entry.key for entry in entries if _is_overruled(entry, draft.stack_of(entry))}),
        [_described(file, found, words, draft) for (file, found), words in zip(read, merged, strict=True)],
    )


def _meaning(entry_stack: EntryStack) -> tuple[object, ...]:
    entry = entry_stack.current
    return (entry.strength, entry.status, entry.note) if entry else ()


def _is_overruled(entry: Entry, entry_stack: EntryStack) -> bool:
    own = entry_stack.of(Origin.ANALYST)
    return own is not None and own.polarity != entry.polarity


def _put_words(draft: Draft, file: LexiconFile, found: WordList) -> Iterator[tuple[int, Entry, Doubt | None]]:
    """Of a repeated word the last counts, unless it has the other polarity: that is a conflict."""
    words = {
        (entry_key(w.term, w.category or w.beside), w.polarity, w.kind, w.origin, w.source): w
        for w in found.words
        if w.kind != STOP and not _fault(w)
    }.values()
    doubter = Doubter(word.term for word in words if word.kind == Kind.SENTIMENT)
    for word in words:
        entry_stack = draft.entry_stack(word.term, Kind(word.kind), word.category or word.beside)
        entry = _entry_of(word, file.path.name, entry_stack)
        is_settled = file.all_active or word.origin or _was_accepted(entry, entry_stack)
        if doubt := None if is_settled else doubter.doubt(entry):
            entry = replace(entry, status=Status.INACTIVE)
        if _is_news(entry, entry_stack):
            draft.put(entry)
        yield word.line, entry, doubt


def _described(
    file: LexiconFile, found: WordList, words: Sequence[tuple[int, Entry, Doubt | None]], draft: Draft
) -> ReadFile:
    entries = [ReadEntry(word.line, word.term, STOP, 0, "") for word in found.words if word.kind == STOP]
    for row, entry, doubt in words:
        remark = tr(DOUBT_TITLES[doubt]) if doubt else _remark(entry, draft.stack_of(entry))
        scope, is_inactive = entry.category or entry.beside, entry.status is Status.INACTIVE
        entries.append(ReadEntry(row, entry.term, str(entry.kind), entry.strength, scope, is_inactive, remark))
    faulty = {Skip(word.line, reason) for word in found.words if word.kind != STOP and (reason := _fault(word))}
    return ReadFile(
        file.path.name,
        found.layout,
        sorted(entries, key=lambda entry: entry.row),
        sorted([*found.skipped, *faulty]),
        found.notes,
    )


def _remark(entry: Entry, entry_stack: EntryStack) -> str:
    if entry.status is Status.REJECTED:
        return tr("Rejected")
    if _is_overruled(entry, entry_stack):
        return tr("Your own entry is kept")
    return tr("In conflict") if len(entry_stack.entries) > 1 and entry_stack.conflict else ""


def _fault(word: Word) -> str:
    if fault := fault_of(word.term):
        return fault
    if (".." in word.term or "…" in word.term) and has_chinese(word.term) and not word.origin:
        return tr("It is a pattern with a gap, and would never match.")
    if word.kind == Kind.CATEGORY and not word.category:
        return tr("It has no category.")
    if word.kind not in Kind.__members__.values() or (word.origin and word.origin not in tuple(Origin)):
        return tr("Its kind or origin is not one that Termsift writes.")
    return ""


def _entry_of(word: Word, file: str, entry_stack: EntryStack) -> Entry:
    kind, term = Kind(word.kind), " ".join(word.term.split())
    category, beside = word.category * (kind is Kind.CATEGORY), word.beside * (kind is Kind.SENTIMENT)
    strength = _strength_of(word, kind, entry_stack)
    entry = Entry(term, strength, kind, Origin.IMPORTED, file, Status.ACCEPTED, word.note, category, beside)
    if not word.origin and not word.status:
        return entry
    status = Status(word.status) if word.status in tuple(Status) else Status.ACCEPTED
    if word.origin in _ABOVE_IMPORTS:
        return replace(entry, origin=Origin(word.origin), source=word.source, status=status)
    if status in (Status.REJECTED, Status.SUGGESTED):  # decided in a spreadsheet
        return replace(entry, origin=Origin.ANALYST, source="", status=Status.REJECTED)
    bundled = entry_stack.of(Origin.BUNDLED)
    if word.origin == Origin.BUNDLED and bundled and bundled.says_the_same(entry):
        return bundled
    return replace(entry, source=(word.origin == Origin.IMPORTED and word.source) or file, status=status)


def _strength_of(word: Word, kind: Kind, entry_stack: EntryStack) -> float:
    """A word with no strength of its own keeps the one that it had."""
    if kind in (Kind.NEGATOR, Kind.WHOLE, Kind.CATEGORY):
        return 0.0
    if kind is Kind.DEGREE:
        return word.size or (entry_stack.ruling.strength if entry_stack.ruling else USUAL_DEGREE)
    polarity = word.polarity or 0
    listed = (each for each in reversed(entry_stack.entries) if each.origin in (Origin.BUNDLED, Origin.IMPORTED))
    known = next((abs(each.strength) for each in listed if each.polarity == polarity), USUAL_STRENGTH)
    return polarity * round(word.size or known, 4) + 0.0


def _was_accepted(entry: Entry, entry_stack: EntryStack) -> bool:
    """After an earlier import of the same file."""
    voice = entry.origin, entry.source, entry.polarity, Status.ACCEPTED
    return any((each.origin, each.source, each.polarity, each.status) == voice for each in entry_stack.entries)


def _is_news(entry: Entry, entry_stack: EntryStack) -> bool:
    """Each file keeps its own entry for a term, which stays when another file is removed."""
    if entry.origin is Origin.BUNDLED:
        return False
    if entry.origin is not Origin.IMPORTED:
        return not entry_stack.of(Origin.ANALYST) and not entry_stack.of(entry.origin)
    ruling = entry_stack.in_use
    # An exported suggestion must not come back as a plain entry: it would then count in every fold.
    return not (ruling and ruling.origin is Origin.CORPUS and ruling.polarity == entry.polarity)
