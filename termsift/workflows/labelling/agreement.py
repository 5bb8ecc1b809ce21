"""How well the annotators agree. Only what each answered alone counts: no settled label, and no guess."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, compress

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.statistics.agreement import Alpha, alpha_of_class, cohen_kappa, krippendorff_alpha
from termsift.language import listed, tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.answers import ANALYST, IMPORTED, SameAnswers, disputed_ids, read_same_answers
from termsift.storage.project.classes import class_key, read_classes
from termsift.storage.project.file import Project
from termsift.storage.project.label_sets import LabelSet, chosen_set
from termsift.workflows.labelling.annotators import (
    Names,
    answer_key,
    known_annotator,
    majority_of,
    partly_recorded,
    title_of,
)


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
    colleagues: tuple[str, ...]
    documents: int
    """Those with two answers or more. Every figure is about them."""
    unanimous: int
    alpha: Alpha | None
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
        answers, disputed = read_same_answers(connection), disputed_ids(connection)
    known = sorted({each.annotator for each in answers})
    partial = [name for name in partly_recorded(project) if name in known]
    everyone = [name for name in known if name not in partial]
    chosen = everyone if among is None else sorted({known_annotator(title, everyone) for title in among})
    ids, table, labels = _tabulate(answers, known)
    with_majority = _count_majorities(table[:, np.isin(ids, disputed)], labels, label_set.multi)
    table = table[[known.index(name) for name in chosen]]
    is_shared = (table >= 0).sum(axis=0) > 1
    ids, table, (names, membership) = ids[is_shared], table[:, is_shared], _membership(labels, classes)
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
        tuple(name for name in everyone if name not in (ANALYST, IMPORTED)),
        len(ids),
        int(np.all((table < 0) | (table == table.max(axis=0, initial=-1)), axis=0).sum()),
        krippendorff_alpha(table, membership),
        tuple(pairs),
        tuple(_by_class(table, names, membership)),
        tuple(sorted(confusions, key=lambda each: -len(each.ids))),
        len(disputed),
        with_majority,
        (note.format(names=listed(partial, 10)),) * bool(partial),
    )


def _tabulate(answers: Sequence[SameAnswers], annotators: Sequence[str]) -> tuple[Ints, Ints, list[Names]]:
    """The documents, a table of annotators × documents, and the labels that it numbers. -1 is no answer."""
    ids = np.unique(np.concatenate([np.empty(0, np.int64), *(each.ids for each in answers)]))
    table, numbers, labels = np.full((len(annotators), len(ids)), -1), dict[frozenset[str], int](), list[Names]()
    for annotator, names, some in answers:
        if (number := numbers.setdefault(answer_key(names), len(labels))) == len(labels):
            labels.append(names)
        table[annotators.index(annotator), np.searchsorted(ids, some)] = number
    return ids, table, labels


def _membership(labels: Sequence[Names], classes: Sequence[str]) -> tuple[list[str], Bools]:
    """Every class that is named, the project's first, and which of them each label has."""
    spelled: dict[str, str] = {}
    for name in dict.fromkeys([*classes, *(name for names in labels for name in names)]):
        spelled.setdefault(class_key(name), name)
    membership = np.array([[key in label for key in spelled] for label in map(answer_key, labels)], bool)
    return list(spelled.values()), membership.reshape(len(labels), len(spelled))


def _count_majorities(table: Ints, labels: Sequence[Names], multi: bool) -> int:
    alike = Counter(map(tuple, np.sort(table, axis=0).T.tolist()))
    said = (([labels[at] for at in column if at >= 0], count) for column, count in alike.items())
    return sum(count for answers, count in said if majority_of(answers, multi) is not None)


def _by_class(table: Ints, names: Sequence[str], membership: Bools) -> Iterator[ClassAgreement]:
    counts = (table >= 0).sum(axis=0)
    for name, has in zip(names, membership.T, strict=True):
        votes = np.append(has, False)[table].sum(axis=0)
        if documents := int(np.count_nonzero(votes)):
            yield ClassAgreement(name, alpha_of_class(votes, counts), documents, int(np.sum(votes == counts)))


def _differences(
    ids: Ints, ours: Ints, theirs: Ints, names: Sequence[str], membership: Bools, label_set: LabelSet
) -> dict[tuple[str, str], list[int]]:
    @cache
    def written(has: bytes) -> str:
        return label_set.label_of(list(compress(names, has))) if any(has) else ""

    @cache
    def only_in(label: int, other: int) -> str:
        return written((membership[label] > membership[other]).tobytes())

    found, differ = defaultdict(list), ours != theirs
    for key, first, second in zip(*(each[differ].tolist() for each in (ids, ours, theirs)), strict=True):
        found[only_in(first, second), only_in(second, first)].append(key)
    return found
