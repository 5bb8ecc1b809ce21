"""How well the annotators agree. Only what each answered alone counts: no settled label, and no guess."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, compress

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.statistics.agreement import cohen_kappa, krippendorff_alpha
from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.answers import Answer, read_annotators, read_answers
from termsift.storage.project.classes import class_key, read_classes
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import LabelSet, chosen_set
from termsift.workflows.labelling.annotators import annotator_named, answer_key, read_majorities, title_of
from termsift.workflows.labelling.merging import partly_recorded


@dataclass(frozen=True)
class Pair:
    a: str
    b: str
    documents: int
    agreed: int
    kappa: float | None
    """With several labels, two answers agree only if all their classes do."""


@dataclass(frozen=True)
class ClassAgreement:
    """Of that class against the rest."""

    name: str
    alpha: float | None
    documents: int
    """Those to which anyone gave it."""
    unanimous: int


@dataclass(frozen=True)
class Confusion:
    """With several labels, what each said that the other did not."""

    a: str
    a_said: str
    b: str
    b_said: str
    ids: tuple[int, ...]


@dataclass(frozen=True)
class Agreement:
    label_set: LabelSet
    annotators: tuple[str, ...]
    everyone: tuple[str, ...]
    """With those who were not chosen."""
    documents: int
    """Those with two answers or more. Every figure is about them."""
    unanimous: int
    alpha: float | None
    pairs: tuple[Pair, ...]
    classes: tuple[ClassAgreement, ...]
    confusions: tuple[Confusion, ...]
    """Commonest first."""
    disputed: int
    with_majority: int
    """Of the disputed ones."""
    notes: tuple[str, ...]


def measure_agreement(project: Project, among: Collection[str] | None = None, progress: Progress = SILENT) -> Agreement:
    """Between the annotators with these titles, or all."""
    with project.read() as connection:
        label_set, classes = chosen_set(connection), [each.name for each in read_classes(connection)]
        known, answers, majorities = read_annotators(connection), read_answers(connection), read_majorities(connection)
    partial = [name for name in partly_recorded(project) if name in known]
    everyone = [name for name in known if name not in partial]
    chosen = everyone if among is None else _chosen(among, everyone)
    ids, table, names, membership = _tabulate([each for each in answers if each.annotator in chosen], chosen, classes)
    titles = tuple(map(title_of, chosen))
    pairs, confusions = [], list[Confusion]()
    for (a, ours), (b, theirs) in combinations(zip(titles, table, strict=True), 2):
        progress.check()
        if (both := (ours >= 0) & (theirs >= 0)).any():
            ours, theirs = ours[both], theirs[both]
            pairs.append(Pair(a, b, len(ours), int(np.sum(ours == theirs)), cohen_kappa(ours, theirs)))
            found = _differences(ids[both], ours, theirs, names, membership, label_set)
            confusions += [Confusion(a, first, b, second, tuple(keys)) for (first, second), keys in found.items()]
    note = tr("{names}: an older Termsift kept only their disagreements. They count once their file is merged again.")
    return Agreement(
        label_set,
        titles,
        tuple(map(title_of, everyone)),
        len(ids),
        int(np.all((table < 0) | (table == table.max(axis=0, initial=-1)), axis=0).sum()),
        krippendorff_alpha(table, membership) if len(ids) else None,
        tuple(pairs),
        tuple(_by_class(table, names, membership)),
        tuple(sorted(confusions, key=lambda each: -len(each.ids))),
        len(majorities),
        sum(each is not None for each in majorities.values()),
        (note.format(names=listed(partial, 10)),) * bool(partial),
    )


def _chosen(titles: Collection[str], everyone: Sequence[str]) -> list[str]:
    wanted = {annotator_named(title, everyone) for title in titles}
    if unknown := wanted - set(everyone):
        message = tr("Nobody called {name} has answered. The annotators are: {names}.")
        names = listed(list(map(title_of, everyone)), 20) or "–"
        raise Problem(message.format(name=title_of(min(unknown)), names=names), choice="annotator")
    return [name for name in everyone if name in wanted]


def _tabulate(
    answers: Sequence[Answer], annotators: Sequence[str], classes: Sequence[str]
) -> tuple[Ints, Ints, list[str], Bools]:
    """The documents with two answers, their labels by annotator, every class named, and which each label has."""
    ids, columns = np.unique(np.array([each.document_id for each in answers], np.int64), return_inverse=True)
    labels: dict[frozenset[str], int] = {}
    table = np.full((len(annotators), len(ids)), -1)
    rows = np.array([annotators.index(each.annotator) for each in answers], np.int64)
    table[rows, columns] = [labels.setdefault(answer_key(each.names), len(labels)) for each in answers]
    spelled: dict[str, str] = {}
    for name in dict.fromkeys([*classes, *(name for each in answers for name in each.names)]):
        spelled.setdefault(class_key(name), name)
    membership = np.array([[key in label for key in spelled] for label in labels], bool)
    is_shared = (table >= 0).sum(axis=0) > 1
    return ids[is_shared], table[:, is_shared], list(spelled.values()), membership.reshape(len(labels), len(spelled))


def _by_class(table: Ints, names: Sequence[str], membership: Bools) -> Iterator[ClassAgreement]:
    for name, has in zip(names, membership.T, strict=True):
        said = np.where(table < 0, -1, has[table])
        if documents := int(np.any(said > 0, axis=0).sum()):
            alpha = krippendorff_alpha(said, np.eye(2, dtype=bool))
            yield ClassAgreement(name, alpha, documents, int(np.all(said != 0, axis=0).sum()))


def _differences(
    ids: Ints, ours: Ints, theirs: Ints, names: Sequence[str], membership: Bools, label_set: LabelSet
) -> dict[tuple[str, str], list[int]]:
    def only_in(label: int, other: int) -> str:
        own = list(compress(names, membership[label] & ~membership[other]))
        return label_set.label_of(own) if own else ""

    found, differ = defaultdict(list), ours != theirs
    for key, first, second in zip(ids[differ].tolist(), ours[differ], theirs[differ], strict=True):
        found[only_in(first, second), only_in(second, first)].append(key)
    return found
