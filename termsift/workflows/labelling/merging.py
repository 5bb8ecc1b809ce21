"""Merging a colleague's labels: theirs fill the gaps, and where the two differ ours stand until the analyst decides."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from termsift.engine.statistics.agreement import cohen_kappa
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.readers.given_labels import GivenLabel, given_labels
from termsift.storage.formats.readers.label_cells import plain_label
from termsift.storage.formats.readers.tables import open_table
from termsift.storage.project import annotations
from termsift.storage.project.answers import Answer, put_answers
from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.classes import class_key, find_class
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.file import Project
from termsift.storage.project.sources import remember_sources
from termsift.workflows.corpus.arrays import Corpus, corpus_within
from termsift.workflows.corpus.importing import Source
from termsift.workflows.labelling.classes import class_named


class Match(StrEnum):
    AUTO = "auto"
    TEXT = "text"
    ID = "id"
    SOURCE_ID = "source_id"


@dataclass(frozen=True)
class Merged:
    added: int
    agreed: int
    disagreed: int
    kappa: float | None
    unmatched: int
    """Rows that are no document of the project, or that could not be read."""
    ambiguous: int
    """Documents to which the file gives different labels. They are left as they were."""
    new_names: tuple[str, ...] = ()
    """The file's labels that were no class of the project, perhaps for being spelled another way."""

    @property
    def summary(self) -> str:
        parts = [tr("Labels added: {count:,}.").format(count=self.added)]
        if both := self.agreed + self.disagreed:
            message = tr("You agree on {agreed:,} of the {both:,} that you both labelled.")
            parts.append(message.format(agreed=self.agreed, both=both))
        if self.kappa is not None:
            parts.append(tr("Cohen's κ is {kappa:.2f}.").format(kappa=self.kappa))
        if self.unmatched:
            parts.append(tr("Rows that match no document: {count:,}.").format(count=self.unmatched))
        if self.ambiguous:
            parts.append(tr("Left out, as the file labels them twice: {count:,}.").format(count=self.ambiguous))
        if self.new_names:
            parts.append(tr("Labels that you had no class for: {names}.").format(names=", ".join(self.new_names[:10])))
        return " ".join(parts)


def merge_labels(project: Project, source: Source, by: Match = Match.AUTO, progress: Progress = SILENT) -> Merged:
    with open_table(source.path, source.options, progress.part(0, 0.7, tr("Reading the labels"))) as table:
        given = list(given_labels(table, source.columns))
    name = table.name.encode(errors="replace").decode()
    if not given:
        raise Problem(tr("{name} has no labels to merge. Check that it is the right file.").format(name=name))
    remember_sources(project, [source.path])
    with project.change(tr("Merge the labels of {name}").format(name=name), Topic.LABELS) as change:
        corpus = corpus_within(change)
        matches = _match(given, corpus, annotations.source_ids(change.connection), by)
        if not any(matches):
            message = tr("No row of {name} matches a document of this project. Check its columns, or match by id.")
            raise Problem(message.format(name=name), choice="by")
        progress.report(0.85)
        theirs: defaultdict[int, dict[str, str]] = defaultdict(dict)
        for each, rows in zip(given, matches, strict=True):
            for row in rows:
                theirs[row][class_key(each.label)] = each.label
        clear = {row: next(iter(names.values())) for row, names in theirs.items() if len(names) == 1}
        spelled = {class_key(each): each for each in clear.values()}
        new_names = tuple(each for each in spelled.values() if not find_class(corpus.classes, each))
        unmatched = matches.count([]) + len(table.skipped)
        return Merged(*_merge(change, corpus, clear, name), unmatched, len(theirs) - len(clear), new_names)


def _merge(
    change: Change, corpus: Corpus, theirs: Mapping[int, str], source: str
) -> tuple[int, int, int, float | None]:
    """The numbers of labels added, agreed and disagreed, and κ."""
    numbers = {frozenset(map(class_key, corpus.names_of(label))): label for label in range(len(corpus.combinations))}
    names = {label: corpus.label_set.names_in(label) for label in dict.fromkeys(theirs.values())}
    given = {label: numbers.setdefault(frozenset(map(class_key, each)), len(numbers)) for label, each in names.items()}
    rows, other = np.array(list(theirs), np.int64), np.array([given[label] for label in theirs.values()], np.int64)
    ids, ours = corpus.ids[rows], corpus.truths[rows]
    both, differ = ours >= 0, (ours >= 0) & (ours != other)
    spelled = {number: names[label] for label, number in reversed(given.items())}
    for number in np.unique(other[~both]):
        class_ids = [class_named(change, name) for name in spelled[number]]
        annotations.set_labels(change, ids[~both & (other == number)].tolist(), class_ids, LabelOrigin.IMPORTED)
    each = zip(ids.tolist(), other.tolist(), differ.tolist(), strict=True)
    put_answers(change, [Answer(key, source, spelled[number], disputed=differs) for key, number, differs in each])
    return int(np.sum(~both)), int(np.sum(ours == other)), int(differ.sum()), cohen_kappa(ours[both], other[both])


def _match(given: Sequence[GivenLabel], corpus: Corpus, source_ids: Mapping[int, str], by: Match) -> list[list[int]]:
    """For each given label, the rows of the corpus that it is for."""
    ids, fingerprints = corpus.ids.tolist(), corpus.fingerprints.tolist()
    by_text = _look_up([each.fingerprint for each in given], fingerprints)
    by_id = _look_up([each.id for each in given], list(map(str, ids)))
    by_source = _look_up([each.source_id for each in given], [plain_label(source_ids.get(key, "")) for key in ids])
    if by is not Match.AUTO:
        return {Match.TEXT: by_text, Match.ID: by_id, Match.SOURCE_ID: by_source}[by]
    if given[0].fingerprint is None:
        if any(by_id) and any(by_source) and by_id != by_source:
            message = tr("These ids could be Termsift's own or the imported ones. Choose which to match by.")
            raise Problem(message, choice="by")
        return by_id if any(by_id) else by_source

    def same_text(each: GivenLabel, rows: list[int]) -> list[int]:
        return [row for row in rows if fingerprints[row] == each.fingerprint]

    # Ids from another project would name the wrong documents, so they count only if the texts mostly bear them out.
    agreeing = [(sum(map(bool, map(same_text, given, found))), found) for found in (by_id, by_source)]
    borne_out, found = max(agreeing, key=lambda pair: pair[0])
    if 2 * borne_out <= sum(map(bool, found)):
        return by_text
    # An id whose text is nowhere in the project is that of a document which one of the two has edited.
    return [same_text(each, rows) or text or rows for each, rows, text in zip(given, found, by_text, strict=True)]


def _look_up(wanted: Sequence[object], keys: Sequence[object]) -> list[list[int]]:
    rows: dict[object, list[int]] = {key: [] for key in wanted}
    for row, key in enumerate(keys):
        if key and key in rows:
            rows[key].append(row)
    return [rows[key] for key in wanted]
