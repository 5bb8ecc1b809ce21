"""A term in its contexts, in the documents outside the test set."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.lexicon.contexts import Context, entry_finder, literal_finder
from termsift.progress import SILENT, Progress
from termsift.storage.project.classes import Class
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.lexicon_state import matcher_in_use
from termsift.workflows.settings.schema import load_settings

MAX_LINES = 2000


@dataclass(frozen=True, slots=True)
class Line:
    document_id: int
    label: int
    """A place in the classes, or -1."""
    context: Context


@dataclass(frozen=True)
class Concordance:
    term: str
    classes: tuple[Class, ...]
    lines: tuple[Line, ...]
    is_complete: bool
    """Otherwise the lines are a sample."""


def find_contexts(project: Project, term: str, as_entry: bool = False, progress: Progress = SILENT) -> Concordance:
    """With `as_entry`, only the places where the lexicon would count it; otherwise wherever it is written."""
    corpus, matcher = load_corpus(project), matcher_in_use(project)
    if as_entry:
        contexts_in = entry_finder(matcher, term)
    else:
        contexts_in = literal_finder(matcher, term, any_form=load_settings(project).forms != "exact")
    rows = np.flatnonzero(~corpus.is_test)
    if len(rows) > MAX_LINES:  # files are often sorted by label, and the first lines must not all be of one class
        rows = rows[np.argsort(corpus.fingerprints[rows], kind="stable")]
    lines: list[Line] = []
    labels = corpus.truths
    for row, text in zip(rows.tolist(), readable_texts(project, corpus.ids[rows], progress), strict=True):
        for context in contexts_in(text):
            if len(lines) == MAX_LINES:
                return Concordance(term, corpus.classes, tuple(lines), is_complete=False)
            lines.append(Line(int(corpus.ids[row]), int(labels[row]), context))
    return Concordance(term, corpus.classes, tuple(lines), is_complete=True)
