"""Merging a colleague's labels: theirs fill the gaps, and where the two differ ours stand until the analyst decides."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from termsift.engine.statistics.agreement import cohen_kappa
from termsift.language import tr
from termsift.progress import SILENT, Progress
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
from termsift.workflows.labelling.matching import Match, read_matched


@dataclass(frozen=True)
class Merged:
    added: int
    agreed: int
    disagreed: int
    kappa: float | None
    unmatched: int
    """Rows that are no one document of the project, or that could not be read."""
    ambiguous: int
    """Documents to which the file gives different labels. They are left as they were."""
    new_names: tuple[str, ...] = ()
    """The file's labels that were no class of the project, perhaps for being spelled another way."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """How the file was read and matched, and which of its rows were not."""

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
        return " ".join([*parts, *self.notes])


def merge_labels(project: Project, source: Source, by: Match = Match.AUTO, progress: Progress = SILENT) -> Merged:
    matched = read_matched(project, source, by, progress.part(0, 0.85))
    name = matched.name
    remember_sources(project, [source.path])
    with project.change(tr("Merge the labels of {name}").format(name=name), Topic.LABELS) as change:
        corpus = corpus_within(change)
        # A document may have been deleted meanwhile.
        theirs = {
            row: {class_key(each.label): each.label for each in matched.documents[key] if each.label}
            for row, key in enumerate(corpus.ids.tolist())
            if key in matched.documents
        }
        clear = {row: next(iter(names.values())) for row, names in theirs.items() if len(names) == 1}
        spelled = {
            class_key(each): each
            for label in dict.fromkeys(clear.values())
            for each in corpus.label_set.names_in(label)
        }
        new_names = tuple(each for each in spelled.values() if not find_class(corpus.classes, each))
        unmatched, ambiguous = len(matched.unmatched) + len(matched.skipped), len(theirs) - len(clear)
        return Merged(*_merge(change, corpus, clear, name), unmatched, ambiguous, new_names, tuple(matched.notes))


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
