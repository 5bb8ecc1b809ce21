"""What some patterns would cut from a project's texts."""

from dataclasses import dataclass, replace

from termsift.engine.text.cuts import kept_and_cut
from termsift.engine.text.markup import parts_read
from termsift.engine.text.settings import Tokenizer
from termsift.language import shortened, tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.documents import read_texts
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.corpus.texts import stream

_EXAMPLES, _SPANS_SHOWN, _EDGE = 30, 5, 50

Excerpt = tuple[tuple[str, bool], ...]
"""Stretches of one text, each with whether it is cut."""


@dataclass(frozen=True)
class CutPreview:
    documents: int
    examples: tuple[Excerpt, ...] = ()
    changed: int | None = None
    """None while they are still being counted."""
    emptied: int = 0

    @property
    def sentence(self) -> str:
        if self.changed is None:
            return tr("Counting…")
        if not self.changed:
            return tr("No document has any of these patterns.")
        told = tr("Text is cut from {changed:,} of {documents:,} documents.")
        if self.emptied:
            told = tr("Text is cut from {changed:,} of {documents:,} documents. Left empty: {emptied:,}.")
        return told.format(changed=self.changed, documents=self.documents, emptied=self.emptied)


def preview_cuts(project: Project, patterns: tuple[str, ...], progress: Progress = SILENT) -> CutPreview:
    """Publishes the examples before it has the counts."""
    ids = find_documents(project, Filter(), progress.quiet())
    preview, changed, emptied, uncut = CutPreview(len(ids)), 0, 0, Tokenizer()
    for text, fields in stream(project, ids, read_texts, progress):
        parts = [part for field in fields or (("body", text),) for _, part in parts_read(*field, uncut)]
        stretches = [kept_and_cut(part, patterns) for part in parts]
        if not (first := next((each for each in stretches if len(each) > 1), None)):
            continue
        changed += 1
        emptied += not any(stretch.strip() for each in stretches for stretch in each[::2])
        if changed <= _EXAMPLES:
            preview = replace(preview, examples=(*preview.examples, _excerpt(first)))
        if changed == _EXAMPLES:
            progress.publish(preview)
    return replace(preview, changed=changed, emptied=emptied)


def _excerpt(stretches: list[str]) -> Excerpt:
    """Only the edges of each cut, and the text beside them."""
    first, *inner, last = (" ".join(f"|{each}|".split())[1:-1] for each in stretches[: 2 * _SPANS_SHOWN + 1])
    inner = [each if len(each) <= 2 * _EDGE else f"{each[:_EDGE]} … {each[-_EDGE:]}" for each in inner]
    short = shortened(first[::-1], _EDGE)[::-1], *inner, shortened(last, _EDGE)
    return tuple((each, bool(at % 2)) for at, each in enumerate(short) if each)
