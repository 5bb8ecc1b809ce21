"""Writing a project's lexicon for publishing, for other tools and for other projects."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from termsift.engine.lexicon.entries import POLARITY_NAMES, Entry, Kind, Origin, Status
from termsift.engine.lexicon.spelling import WILDCARD
from termsift.engine.text.characters import has_chinese
from termsift.language import joined, tr, tr_later
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.lexicons import write_jieba, write_lists, write_vader
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.sentiment import score_corpus
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.lexicon_state import LexiconState, lexicon_state

TABLES = ("csv", "xlsx", "tsv")
LEXICON_FORMATS = {
    "csv": tr_later("CSV table"),
    "xlsx": tr_later("Excel workbook"),
    "tsv": tr_later("Tab-separated table"),
    "lists": tr_later("A positive and a negative list"),
    "vader": tr_later("VADER's layout"),
    "jieba": tr_later("jieba user dictionary"),
}
SCOPES = {
    "corpus": tr_later("Those in this corpus's languages"),
    "changes": tr_later("Only my changes"),
    "all": tr_later("All entries"),
}
_COLUMNS = ("term", "polarity", "strength", "source", "status", "note", "kind", "origin", "category", "beside")
_CONFLICT = "conflict"
_SAMPLED_DOCUMENTS, _LEAST_SHARE = 2000, 0.02
_ENGLISH = re.compile("[A-Za-z]{2}")
_OTHER_LANGUAGE = {
    "zh": tr_later("bundled Chinese entries that this corpus does not use"),
    "en": tr_later("bundled English entries that this corpus does not use"),
}
_OTHER_KINDS = {
    Kind.NEGATOR: tr_later("negators"),
    Kind.DEGREE: tr_later("degree words"),
    Kind.WHOLE: tr_later("words kept whole"),
    Kind.CATEGORY: tr_later("words of categories"),
}

Stated = tuple[Entry, str]
"""An entry, and its status as it is written."""


@dataclass(frozen=True)
class LexiconExport:
    paths: list[Path]
    entries: int
    left_out: int
    notes: list[str]
    """They account for all that was left out."""


def export_lexicon(
    project: Project, path: Path, format: str | None = None, scope: str = "corpus", progress: Progress = SILENT
) -> LexiconExport:
    format = chosen_format(path, format, LEXICON_FORMATS)
    state = lexicon_state(project)
    outside = _outside(project, scope, progress)
    unscoped, unfit, chosen = Counter[str](), Counter[str](), list[Stated]()
    for entry, status in _stated(state):
        if reason := outside(entry) or (status == Status.SUGGESTED and tr_later("suggestions that wait for you")):
            unscoped[reason] += 1
        elif reason := _unfit(entry, status, format):
            unfit[reason] += 1
        else:
            chosen.append((entry, status))
    notes = [
        *_account(tr("Left out: {what}."), unscoped),
        *_account(tr("Left out, as only a table can hold them: {what}."), unfit),
    ]
    if state.off:
        notes.append(tr("Left out, as they are switched off: {what}.").format(what=", ".join(sorted(state.off))))
    if not chosen:
        raise Problem(joined([tr("There is no entry to write."), *notes]), choice="entries format")
    if format == "vader" and (unseen := sum(1 for entry, _ in chosen if " " in entry.term or has_chinese(entry.term))):
        message = tr("VADER and NLTK cut text at spaces, so they will miss phrases and Chinese entries: {count:,}.")
        notes.append(message.format(count=unseen))
    progress.check()
    return LexiconExport(_write(path, format, chosen), len(chosen), unscoped.total() + unfit.total(), notes)


def _stated(state: LexiconState) -> Iterator[Stated]:
    """All that the lexicon says of each term, kind by kind. Categories keep their order."""
    kinds, categories = list(Kind), {name: at for at, name in enumerate(state.lexicon.categories)}

    def place(entry: Entry) -> tuple[int, int, str]:
        return kinds.index(entry.kind), categories.get(entry.category, -1), entry.key

    for entry_stack in sorted(state.layers.stacks(), key=lambda each: place(each.entries[0])):
        yield from ((entry, _CONFLICT) for entry in entry_stack.conflict)
        yield from ((entry, entry.status) for entry in entry_stack.entries if entry.status is not Status.ACCEPTED)
        if entry := entry_stack.in_use:
            yield entry, entry.status


def _outside(project: Project, scope: str, progress: Progress) -> Callable[[Entry], str]:
    """Gives what an entry is counted among if it is outside the scope, and otherwise nothing."""
    if scope == "changes":
        return lambda entry: (
            tr_later("bundled and imported entries") * (entry.origin in (Origin.BUNDLED, Origin.IMPORTED))
        )
    absent = _OTHER_LANGUAGE.keys() - _languages(project) if scope == "corpus" else set()
    # "nice" in a Chinese review moves its score, so whoever repeats the study needs that entry.
    used = {*score_corpus(project, progress).hits.entries} if absent else set()

    def reason(entry: Entry) -> str:
        is_foreign = entry.origin is Origin.BUNDLED and (language := _language(entry.term)) in absent
        return _OTHER_LANGUAGE[language] if is_foreign and entry not in used else ""

    return reason


def _languages(project: Project) -> set[str]:
    """Both, for a project with no document in either."""
    ids = load_corpus(project).ids
    counts = Counter(map(_language, readable_texts(project, ids[:: len(ids) // _SAMPLED_DOCUMENTS + 1])))
    found = {language for language, count in counts.items() if language and count >= _LEAST_SHARE * counts.total()}
    return found or {*_OTHER_LANGUAGE}


def _language(text: str) -> str:
    """Emoji and emoticons have none."""
    return "zh" if has_chinese(text) else "en" if _ENGLISH.search(text) else ""


def _unfit(entry: Entry, status: str, format: str) -> str:
    """What the entry is counted among if the format cannot hold it."""
    if format in TABLES:
        return ""
    if status != Status.ACCEPTED:
        return tr_later("inactive, rejected and conflicting entries")
    if entry.beside:
        return tr_later("entries that hold beside a word")
    if entry.term.endswith(WILDCARD) and entry.term[-2:-1].isalnum():
        return tr_later("entries with a wildcard")
    if format == "jieba":
        is_word = has_chinese(entry.term) and " " not in entry.term
        if not is_word:
            return tr_later("entries that are not one Chinese word")
        return "" if entry.kind in (Kind.SENTIMENT, Kind.WHOLE, Kind.CATEGORY) else _OTHER_KINDS[entry.kind]
    if entry.kind is not Kind.SENTIMENT:
        return _OTHER_KINDS[entry.kind]
    return tr_later("neutral entries") if format == "lists" and not entry.strength else ""


def _account(sentence: str, counts: Counter[str]) -> list[str]:
    parts = (f"{tr(reason)} ({count:,})" for reason, count in counts.most_common())
    return [sentence.format(what="; ".join(parts))] * bool(counts)


def _write(path: Path, format: str, chosen: Sequence[Stated]) -> list[Path]:
    if format in TABLES:
        write_table(path, _COLUMNS, (_row(*each) for each in chosen), format)
        return [path]
    if format == "jieba":
        return write_jieba(path, sorted({entry.term for entry, _ in chosen}))
    write = write_lists if format == "lists" else write_vader
    return write(path, [(entry.term, entry.strength) for entry, _ in chosen])


def _row(entry: Entry, status: str) -> tuple[object, ...]:
    polarity = POLARITY_NAMES.get(entry.polarity, "neutral") if entry.kind is Kind.SENTIMENT else None
    strength = entry.strength if entry.kind in (Kind.SENTIMENT, Kind.DEGREE) else None
    provenance = entry.source, status, entry.note, entry.kind, entry.origin
    return entry.term, polarity, strength, *provenance, entry.category, entry.beside
