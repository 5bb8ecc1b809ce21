"""Merging a colleague's labels: theirs fill the gaps, and where the two differ ours stand until the analyst decides."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from termsift.engine.statistics.agreement import cohen_kappa
from termsift.language import joined, listed, tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.annotations import set_note
from termsift.storage.project.answers import ANALYST, IMPORTED, disputed_ids, read_annotators
from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.classes import MAX_CLASSES, class_key, find_class, read_classes, too_many_classes
from termsift.storage.project.documents import existing_ids, read_documents
from termsift.storage.project.file import Connection, Project
from termsift.storage.project.label_sets import LabelSet, chosen_set
from termsift.storage.project.provenance import read_true_labels
from termsift.storage.project.sources import remember_sources
from termsift.workflows.corpus.importing import Source
from termsift.workflows.labelling.annotators import (
    LONGEST_NAME,
    Names,
    annotator_named,
    answer_key,
    answers_by_document,
    merged_files,
    note_merged_file,
    record_answers,
    title_of,
)
from termsift.workflows.labelling.class_names import match_name
from termsift.workflows.labelling.matching import Match, Matched, read_matched


@dataclass(frozen=True)
class TheirName:
    name: str
    documents: int
    meaning: Names | None
    """The classes that it is taken for. None leaves it out."""


@dataclass(frozen=True)
class Returned:
    """A colleague's file, read and matched. Nothing has been changed."""

    path: Path
    matched: Matched
    label_set: LabelSet
    names: tuple[TheirName, ...]
    """Commonest first."""
    annotators: tuple[str, ...]
    """Those that the project has."""

    def meanings(self, said: Mapping[str, str]) -> dict[str, Names | None]:
        """By the key of each name. `said` overrules the guesses: it maps their names to our labels, or to nothing."""
        found = {class_key(each.name): each.meaning for each in self.names}
        return found | {class_key(name): self.label_set.names_in(to) if to else None for name, to in said.items()}

    def renamed(self, said: Mapping[str, str]) -> dict[str, str | None]:
        meanings = self.meanings(said)
        return {
            each.name: None if meaning is None else self.label_set.label_of(meaning)
            for each in self.names
            if (meaning := meanings[class_key(each.name)]) is None or answer_key(meaning) != answer_key((each.name,))
        }


@dataclass(frozen=True)
class Merged:
    added: int
    agreed: int
    disagreed: int
    kappa: float | None
    """These three compare with the analyst's own answers and imported labels, and never with another colleague's."""
    unmatched: int
    """Rows that are no one document of the project, or that could not be read."""
    ambiguous: int
    """Documents to which the file gives different labels. They are left as they were."""
    new_names: tuple[str, ...] = ()
    """The file's labels that were no class of the project."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """How the file was read and matched, and which of its rows were not."""
    annotator: str = field(default="", compare=False)
    answers: int = field(default=0, compare=False)
    revised: int = field(default=0, compare=False)
    disputed: int = field(default=0, compare=False)
    """All the project's disagreements that are now to be settled."""
    renamed: dict[str, str | None] = field(default_factory=dict, compare=False)
    """Its names that were taken for another label, or left out."""

    @property
    def summary(self) -> str:
        parts = [
            tr("Answers by {name}: {count:,}.").format(name=self.annotator, count=self.answers),
            tr("Labels added: {count:,}.").format(count=self.added),
        ]
        if both := self.agreed + self.disagreed:
            message = tr("You agree on {agreed:,} of the {both:,} that you both labelled.")
            parts.append(message.format(agreed=self.agreed, both=both))
        if self.kappa is not None:
            parts.append(tr("Cohen's κ is {kappa:.2f}.").format(kappa=self.kappa))
        for message, count in (
            (tr("Earlier answers of theirs that changed: {count:,}."), self.revised),
            (tr("Disagreements to settle: {count:,}."), self.disputed),
            (tr("Rows that match no document: {count:,}."), self.unmatched),
            (tr("Left out, as the file labels them twice: {count:,}."), self.ambiguous),
        ):
            parts += [message.format(count=count)] * bool(count)
        for message, names in (
            (tr("Matched to your classes: {names}."), [f"“{old}” → {new}" for old, new in self.renamed.items() if new]),
            (tr("Taken as no answer: {names}."), [old for old, new in self.renamed.items() if not new]),
            (tr("Labels that were none of your classes: {names}."), self.new_names),
        ):
            parts += [message.format(names=listed(names, 10))] * bool(names)
        return joined([*parts, *self.notes])


def read_returned(project: Project, source: Source, by: Match = Match.AUTO, progress: Progress = SILENT) -> Returned:
    matched = read_matched(project, source, by, progress)
    with project.read() as connection:
        label_set, ours = chosen_set(connection), [each.name for each in read_classes(connection)]
        annotators = tuple(read_annotators(connection))
    spelled: dict[str, str] = {}
    sizes: Counter[str] = Counter()
    labels = Counter(label for rows in matched.documents.values() for label in {row.label or "" for row in rows})
    for label, times in labels.most_common():
        sizes.update({spelled.setdefault(class_key(name), name): times for name in label_set.names_in(label)})
    if len(sizes) > MAX_CLASSES:
        raise too_many_classes()
    names = (TheirName(name, size, match_name(name, ours, label_set.multi)) for name, size in sizes.most_common())
    return Returned(source.path, matched, label_set, tuple(names), annotators)


def merge_returned(
    project: Project, returned: Returned, annotator: str | None, said: Mapping[str, str], progress: Progress = SILENT
) -> Merged:
    """The answers are kept under the name of the `annotator`, or else of the file."""
    name = annotator_named(
        returned.matched.name[:LONGEST_NAME] if annotator is None else annotator, returned.annotators
    )
    files, path = merged_files(project), str(returned.path.absolute())
    if annotator is None and name in returned.annotators and files.get(name) not in (None, path):
        message = tr("Another file called {name} was merged before. Say whose labels these are.")
        raise Problem(message.format(name=name), choice="annotator")
    with project.change(tr("Merge the labels of {name}").format(name=title_of(name)), Topic.LABELS) as change:
        given, ambiguous = _answers_in(change.connection, returned, said)
        compared, new_names = _compare(change.connection, name, given), _new_names(change.connection, given)
        recorded = record_answers(change, name, given)
        disputed = len(disputed_ids(change.connection))
        _keep_remarks(change, title_of(name), returned.matched.remarks)
    remember_sources(project, [returned.path])
    note_merged_file(project, name, path)
    matched = returned.matched
    return Merged(
        recorded.added,
        *compared,
        len(matched.unmatched) + len(matched.skipped),
        ambiguous,
        new_names,
        tuple(matched.notes),
        title_of(name),
        len(given),
        recorded.revised,
        disputed,
        returned.renamed(said),
    )


def _answers_in(connection: Connection, returned: Returned, said: Mapping[str, str]) -> tuple[dict[int, Names], int]:
    """Each document's answer in our names, and the number that have two."""
    meanings, documents = returned.meanings(said), returned.matched.documents

    @cache
    def meant(label: str) -> Names | None:
        parts = [meanings[class_key(name)] for name in returned.label_set.names_in(label)]
        if parts and all(part is None for part in parts):
            return None
        return tuple({class_key(name): name for part in parts for name in part or ()}.values())

    given, ambiguous = {}, 0
    for key in sorted(existing_ids(connection, documents)):  # one may have been deleted meanwhile
        distinct = {answer_key(names): names for row in documents[key] if (names := meant(row.label or "")) is not None}
        ambiguous += len(distinct) > 1
        if len(distinct) == 1:
            (given[key],) = distinct.values()
    return given, ambiguous


def _new_names(connection: Connection, given: Mapping[int, Names]) -> Names:
    classes, names = read_classes(connection), dict.fromkeys(name for each in given.values() for name in each)
    return tuple(name for name in names if not find_class(classes, name))


def _compare(connection: Connection, annotator: str, given: Mapping[int, Names]) -> tuple[int, int, float | None]:
    """How often the analyst agrees and disagrees, and κ."""
    labels, answers = read_true_labels(connection, given), answers_by_document(connection, given)
    ours = {key: each.names for key, each in labels.items() if each.came_with_document and key not in answers}
    for own in [each for each in (IMPORTED, ANALYST) if each != annotator]:
        ours |= {key: said[own].names for key, said in answers.items() if own in said}
    numbers: dict[frozenset[str], int] = {}
    first, second = (
        np.array([numbers.setdefault(answer_key(side[key]), len(numbers)) for key in ours], np.int64)
        for side in (ours, given)
    )
    return int(np.sum(first == second)), int(np.sum(first != second)), cohen_kappa(first, second)


def _keep_remarks(change: Change, name: str, remarks: Mapping[int, str]) -> None:
    for document in read_documents(change.connection, remarks):
        if (remark := f"{name}: {' '.join(remarks[document.id].split())}") not in document.note:
            change.touch(Topic.NOTES)
            set_note(change, document.id, "  ·  ".join(filter(None, [document.note, remark])))
