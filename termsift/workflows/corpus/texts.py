"""The one way to read many documents."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from termsift.engine.arrays import Ints
from termsift.engine.text.markup import readable_parts, readable_text, without_markup
from termsift.engine.text.settings import Tokenizer
from termsift.language import shortened
from termsift.progress import SILENT, Progress
from termsift.storage.project.documents import Document, read_texts
from termsift.storage.project.file import Connection, Project
from termsift.storage.project.settings import read_settings

T = TypeVar("T")
BATCH = 4000
_REPORT_EVERY = 200
_SHOWN_CHARACTERS = 20_000


def stream(
    project: Project, ids: Ints, read: Callable[[Connection, Iterable[int]], list[T]], progress: Progress = SILENT
) -> Iterator[T]:
    """What `read` gives for each document, in order. A batch at a time, so that a long job keeps nobody waiting."""
    for start in range(0, len(ids), BATCH):
        with project.read() as connection:
            batch = read(connection, ids[start : start + BATCH].tolist())
        for done, each in enumerate(batch, start):
            if done % _REPORT_EVERY == 0:
                progress.report(done / len(ids))
            yield each


def readable_texts(
    project: Project, ids: Ints, progress: Progress = SILENT, how: Tokenizer | None = None
) -> Iterator[str]:
    """Without markup, and without what is cut: by the project's saved patterns, unless `how` has others."""
    how = how or Tokenizer(cut=cut_patterns(project))
    return (readable_text(text, how) for text in stream(project, ids, read_texts, progress))


def cut_patterns(project: Project) -> tuple[str, ...]:
    """`Settings.cut`. Loading all the settings would import the whole engine, which reading texts does not need."""
    return tuple(read_settings(project).get("cut", ()))


def shown_text(document: Document, as_written: bool = False) -> str:
    """For reading: without markup, and a long text cut short. `as_written` keeps the tags of all but a web page."""
    parts = (
        _page_text(text) if role == "html" else text if as_written else without_markup(text)
        for role, text in document.fields or [("body", document.text)]
    )
    return shortened("\n".join(parts), _SHOWN_CHARACTERS)


def _page_text(markup: str) -> str:
    parts = sorted(readable_parts("html", markup), key=lambda part: part[0] == "anchor")
    return "\n\n".join(" ".join(text.split()) for _, text in parts)
