"""Writing a project's lexicon for other tools and other projects."""

from collections.abc import Iterator
from pathlib import Path

from termsift.engine.lexicon.entries import POLARITY_NAMES, Entry, Kind, Origin, Status
from termsift.engine.text.characters import has_chinese
from termsift.language import tr_later
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.lexicons import write_jieba, write_lists, write_vader
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.project.file import Project
from termsift.workflows.lexicon_state import LexiconState, kept_whole, lexicon_state

LEXICON_FORMATS = {
    "csv": tr_later("CSV table"),
    "xlsx": tr_later("Excel workbook"),
    "tsv": tr_later("Tab-separated table"),
    "lists": tr_later("A positive and a negative list"),
    "vader": tr_later("VADER's layout"),
    "jieba": tr_later("jieba user dictionary"),
}
_COLUMNS = ("term", "polarity", "strength", "source", "status", "note", "kind", "origin")


def export_lexicon(project: Project, path: Path, format: str | None = None, progress: Progress = SILENT) -> list[Path]:
    """The files written. Only a table also carries conflicts, rejections, notes, negators and degree words."""
    format = chosen_format(path, format, LEXICON_FORMATS)
    state = lexicon_state(project)
    entries = sorted(state.lexicon.entries, key=lambda entry: entry.key)
    progress.check()
    if format == "jieba":
        words = {*(entry.term for entry in entries), *kept_whole(project)}
        return write_jieba(path, sorted(word for word in words if has_chinese(word) and " " not in word))
    if format in ("lists", "vader"):
        write = write_lists if format == "lists" else write_vader
        return write(path, [(entry.term, entry.strength) for entry in entries])
    write_table(path, _COLUMNS, [*_decisions(state), *(_row(entry, entry.status) for entry in entries)], format)
    return [path]


def _decisions(state: LexiconState) -> Iterator[tuple[object, ...]]:
    """What the project holds besides its sentiment entries in use."""
    for (kind, _), entry_stack in sorted(state.stacks.items(), key=lambda item: item[0]):
        yield from (_row(entry, "conflict") for entry in entry_stack.conflict)
        yield from (_row(entry, entry.status) for entry in entry_stack.entries if entry.status is Status.REJECTED)
        if kind is not Kind.SENTIMENT and (entry := entry_stack.in_use) and entry.origin is not Origin.BUNDLED:
            yield _row(entry, entry.status)


def _row(entry: Entry, status: str) -> tuple[object, ...]:
    polarity = POLARITY_NAMES.get(entry.polarity, "neutral") if entry.kind is Kind.SENTIMENT else None
    return entry.term, polarity, entry.strength, entry.source, status, entry.note, entry.kind, entry.origin
