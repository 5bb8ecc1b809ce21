"""Handing a random sample out as a spreadsheet, for colleagues who do not have Termsift."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.statistics.random_order import document_keys
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.own_words import in_language, own_header
from termsift.storage.formats.readers.names import plain_name
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.label_names import none_of_these
from termsift.storage.project.documents import read_documents
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.corpus.label_sets import list_label_sets
from termsift.workflows.corpus.query import EVERYTHING, Query, select_documents
from termsift.workflows.corpus.texts import shown_text, stream
from termsift.workflows.labelling.codebook import load_codebook
from termsift.workflows.labelling.draws import draw_documents, load_sample
from termsift.workflows.labelling.matching import NOTE_COLUMN

MOST_HANDED_OUT = 100_000
_LABEL_COLUMNS = 4
"""For a set with several labels. Any cell also takes several, parted by semicolons."""


class Sample(StrEnum):
    NEW = "new"
    SAME = "same"
    LABELLED = "labelled"


@dataclass(frozen=True)
class LastHandOut:
    ids: Ints
    is_out: bool
    """Whether no colleague's answers to it have come back."""


@dataclass(frozen=True)
class HandedOut:
    ids: tuple[int, ...]
    sample: Sample

    @property
    def summary(self) -> str:
        message = {
            Sample.NEW: tr("It has {count:,} documents, which join the random sample once they are merged back."),
            Sample.SAME: tr("It has the same {count:,} documents as the last hand-out."),
            Sample.LABELLED: tr("It has {count:,} documents that are already labelled, without their labels."),
        }
        return message[self.sample].format(count=len(self.ids))


def last_hand_out(project: Project) -> LastHandOut:
    return _last_hand_out(project, load_corpus(project))


def _last_hand_out(project: Project, corpus: Corpus) -> LastHandOut:
    sample = load_sample(project, corpus)
    ids = np.array(next((draw.handed_out for draw in reversed(sample.draws) if draw.handed_out), ()), np.int64)
    is_drawn = np.isin(corpus.ids, ids)
    is_back = (corpus.truths >= 0) & ~corpus.is_by_hand & is_drawn
    return LastHandOut(ids[np.isin(ids, corpus.ids)], bool(is_drawn.any() and not is_back.any()))


def hand_out(
    project: Project,
    seed: int,
    count: int,
    path: Path,
    sample: Sample | None = None,
    query: Query = EVERYTHING,
    progress: Progress = SILENT,
) -> HandedOut:
    """Unless a `sample` is asked for, one of this size that is still out is given again, so that colleagues overlap."""
    format = chosen_format(path, None, ("xlsx", "csv"))
    corpus = load_corpus(project)
    last = _last_hand_out(project, corpus)
    chosen = None if query == EVERYTHING else np.isin(corpus.ids, select_documents(project, query, progress))
    is_repeat = last.is_out and chosen is None

    def draw(kind: Sample) -> Ints:
        if kind is Sample.NEW:
            return draw_documents(project, corpus, seed, count, chosen, handing_out=True)
        return last.ids[:count] if kind is Sample.SAME else _labelled(corpus, seed, chosen)[:count]

    usual = [Sample.NEW] * (not is_repeat or len(last.ids) != count) + [Sample.SAME] * is_repeat + [Sample.LABELLED]
    for kind in [sample] if sample else usual:
        if len(ids := draw(kind)):
            _write(project, corpus, ids, path, format, progress)
            return HandedOut(tuple(ids.tolist()), kind)
    raise Problem(tr("There are no such documents to hand out. Choose another sample."), choice="sample")


def _labelled(corpus: Corpus, seed: int, chosen: Bools | None) -> Ints:
    rows = np.flatnonzero((corpus.truths >= 0) & (True if chosen is None else chosen))
    return corpus.ids[rows[np.argsort(document_keys(corpus.ids, corpus.fingerprints, seed)[rows])]]


def _write(project: Project, corpus: Corpus, ids: Ints, path: Path, format: str, progress: Progress) -> None:
    codebook, label_set = load_codebook(project), corpus.label_set
    fixed = "id", "text", NOTE_COLUMN
    is_named = len(list_label_sets(project)) > 1 and plain_name(label_set.name) not in fixed
    label = label_set.name if is_named else own_header("label")
    several = min(len(codebook.codes), _LABEL_COLUMNS) * label_set.multi
    asked = [label, *(f"{label} {number}" for number in range(2, several + 1))]
    shown = [name for name in codebook.shown if plain_name(name) not in (*fixed, "label", *map(plain_name, asked))]
    columns = ["id", "text", *shown, *asked, NOTE_COLUMN]
    rows = [
        [each.id, shown_text(each), *(each.columns.get(name, "") for name in shown)] + [""] * (len(asked) + 1)
        for each in stream(project, ids, read_documents, progress)
    ]
    if format == "csv":
        write_table(path, columns, rows, theirs=[*shown, *asked])
        return
    from termsift.storage.formats.writers.coding_sheets import write_coding_sheet

    codes = [(each.name, each.definition, ", ".join(each.seeds)) for each in codebook.codes]
    advice = [tr("Choose a class for each text. Leave the cell empty if you cannot tell.")]
    if label_set.multi:
        codes.append((none_of_these(), tr("None of these classes fits."), ""))
        advice = [
            tr("Choose every class that fits, one in each column, or (none). Leave all empty if you cannot tell.")
        ]
    advice.append(tr("You may sort or delete rows. Leave the id and the text as they are."))
    headers, _ = in_language(columns, (), [*shown, *asked])
    write_coding_sheet(path, headers, rows, range(2 + len(shown), len(columns) - 1), codes, advice)
