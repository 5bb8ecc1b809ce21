"""Each person's answers, and how they become the project's labels."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.label_names import class_key
from termsift.storage.project import annotations
from termsift.storage.project.answers import (
    ANALYST,
    IMPORTED,
    Answer,
    disputed_ids,
    put_answers,
    read_annotators,
    read_answers,
    withdraw_answers,
)
from termsift.storage.project.changes import Change, NothingChanged, Topic
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.file import Connection, Project
from termsift.storage.project.label_sets import chosen_set
from termsift.storage.project.provenance import TrueLabel, read_true_labels
from termsift.storage.project.settings import own_key, read_bookmark, write_bookmark
from termsift.workflows.labelling.classes import class_named

Names = tuple[str, ...]
"""The classes of one answer."""
LONGEST_NAME = 100
_FILES = "annotators' files"


class Recorded(NamedTuple):
    added: int
    """Documents that had no true label."""
    revised: int
    """Answers that took the place of a different one by the same person."""


class Opinions(NamedTuple):
    """What everyone said of one document."""

    labels: dict[str, str]
    """By the annotator's title."""
    majority: str | None
    rival: str | None
    """The first answer that disputes the document's label."""


def title_of(annotator: str) -> str:
    return {ANALYST: tr("analyst"), IMPORTED: tr("imported")}.get(annotator, annotator)


def annotator_named(name: str, known: Iterable[str]) -> str:
    """One of the `known` in any case, or a new one. The analyst goes by their title."""
    name = " ".join(name.encode(errors="replace").decode().split())
    if not 0 < len(name) <= LONGEST_NAME:
        message = tr("A colleague's name needs between 1 and {limit} characters.")
        raise Problem(message.format(limit=LONGEST_NAME), choice="annotator")
    titles = {"analyst": ANALYST} | {class_key(title_of(each)): each for each in (*known, ANALYST, IMPORTED)}
    return titles.get(class_key(name), name)


def known_annotator(title: str, known: Sequence[str]) -> str:
    if (name := annotator_named(title, known)) not in known:
        message = tr("Nobody called {name} has answered. The annotators are: {names}.")
        names = listed(list(map(title_of, known)), 20) or "–"
        raise Problem(message.format(name=title_of(name), names=names), choice="annotator")
    return name


def merged_files(project: Project) -> dict[str, str | None]:
    """Where each colleague's latest file lay. It is None for those of whom format 1 kept only disagreements."""
    return read_bookmark(project, own_key(project, _FILES)) or {}


def note_merged_file(project: Project, annotator: str, path: str) -> None:
    write_bookmark(project, own_key(project, _FILES), merged_files(project) | {annotator: path})


def partly_recorded(project: Project) -> list[str]:
    """The colleagues of whom only the disagreements are known, until their file is merged again."""
    return [name for name, path in merged_files(project).items() if path is None]


def rename_annotator(project: Project, title: str, new_title: str, progress: Progress = SILENT) -> None:
    """Given the name of another, the two become one person, whose later answer to a document stands."""
    with project.change(tr("Rename {name} to {new}").format(name=title, new=new_title), Topic.LABELS) as change:
        known = read_annotators(change.connection)
        if (old := known_annotator(title, known)) in (ANALYST, IMPORTED):
            raise Problem(tr("Only a colleague can be renamed."), choice="annotator")
        new = annotator_named(new_title, (name for name in known if name != old))
        if new == old:
            raise NothingChanged
        everyone = answers_by_document(change.connection)
        theirs = {key: said[old] for key, said in everyone.items() if old in said}
        later = [each for key, each in theirs.items() if each.at >= everyone[key].get(new, each).at]
        progress.check()
        withdraw_answers(change, theirs, old)
        put_answers(change, [replace(each, annotator=new) for each in later])


@lru_cache(maxsize=10_000)
def answer_key(names: Names) -> frozenset[str]:
    """Equal for answers that mean the same."""
    return frozenset(map(class_key, names))


def answers_by_document(connection: Connection, ids: Iterable[int] | None = None) -> dict[int, dict[str, Answer]]:
    found: dict[int, dict[str, Answer]] = {}
    for each in read_answers(connection, ids):
        found.setdefault(each.document_id, {})[each.annotator] = each
    return found


def record_answers(change: Change, annotator: str, given: Mapping[int, Names]) -> Recorded:
    """An answer fills a gap, and corrects a label that rests on that person alone. Any other label it can only dispute.

    An answer that is already on record changes nothing, so a file can be merged again without undoing what was settled.
    """
    labels, earlier = read_true_labels(change.connection, given), answers_by_document(change.connection, given)
    taken: defaultdict[Names, list[int]] = defaultdict(list)
    answers: list[Answer] = []
    revised = 0
    for key, names in given.items():
        label, others = labels.get(key), earlier.get(key, {})
        if label and label.came_with_document and not others:
            answers.append(Answer(key, IMPORTED, label.names))
        before = others.pop(annotator, None)
        is_same = before is not None and answer_key(before.names) == answer_key(names)
        revised += before is not None and not is_same
        if label is None or (before and not is_same and _rests_on(label, before, others.values())):
            taken[names].append(key)
            answers.append(Answer(key, annotator, names))
            answers += [replace(each, disputed=answer_key(each.names) != answer_key(names)) for each in others.values()]
        elif not is_same:
            answers.append(Answer(key, annotator, names, disputed=answer_key(names) != answer_key(label.names)))
    _set_labels(change, taken, LabelOrigin.HAND if annotator == ANALYST else LabelOrigin.IMPORTED)
    put_answers(change, answers)
    return Recorded(len(given) - len(labels), revised)


def majority_of(answers: Sequence[Names], multi: bool) -> Names | None:
    """What more than half said. With several labels each class is voted on, and a tie on any leaves no majority.

    Nor is one answer alone a majority, against a label that is nobody's on record.
    """
    if len(answers) < 2:
        return None
    spelled = {class_key(name): name for names in answers for name in names}
    votes = Counter(key for names in answers for key in answer_key(names))
    won = tuple(name for key, name in spelled.items() if 2 * votes[key] > len(answers))
    if not multi:
        return won or None
    is_tied = any(2 * count == len(answers) for count in votes.values())
    # Three people who each name another class have not agreed that none fits.
    return None if is_tied or (not won and 2 * answers.count(()) <= len(answers)) else won


def accept_majority(project: Project) -> tuple[int, int]:
    """Settles each disagreement that has a majority. Returns how many did, and how many are left."""
    with project.change(tr("Accept the majority"), Topic.LABELS) as change:
        disputed = answers_by_document(change.connection, disputed_ids(change.connection))
        majority = cache(partial(majority_of, multi=chosen_set(change.connection).multi))
        majorities = {key: majority(tuple(each.names for each in said.values())) for key, said in disputed.items()}
        won = {key: names for key, names in majorities.items() if names is not None}
        if not won:
            raise NothingChanged
        labels, changed = read_true_labels(change.connection, won), defaultdict(list)
        for key, names in won.items():
            if key not in labels or answer_key(labels[key].names) != answer_key(names):
                changed[names].append(key)
        _set_labels(change, changed, LabelOrigin.IMPORTED)
        annotations.confirm(change, list(won))
    return len(won), len(majorities) - len(won)


def read_opinions(connection: Connection, ids: Iterable[int]) -> dict[int, Opinions]:
    """For those of these documents that have more than the analyst's answer."""
    label_set, found = chosen_set(connection), {}

    def label_of(names: Names) -> str:
        return label_set.label_of(sorted(names, key=class_key))

    for key, said in answers_by_document(connection, ids).items():
        if said.keys() != {ANALYST}:
            majority = majority_of([each.names for each in said.values()], label_set.multi)
            found[key] = Opinions(
                {title_of(name): label_of(each.names) for name, each in said.items()},
                None if majority is None else label_of(majority),
                next((label_of(each.names) for each in said.values() if each.disputed), None),
            )
    return found


def load_opinions(project: Project, ids: Iterable[int]) -> dict[int, Opinions]:
    with project.read() as connection:
        return read_opinions(connection, ids)


def _rests_on(label: TrueLabel, answer: Answer, others: Iterable[Answer]) -> bool:
    is_theirs = label.origin is LabelOrigin.HAND if answer.annotator == ANALYST else label.is_merged
    backers = [each for each in (answer, *others) if answer_key(each.names) == answer_key(label.names)]
    return is_theirs and not label.confirmed and backers == [answer]


def _set_labels(change: Change, ids_by_names: Mapping[Names, list[int]], origin: LabelOrigin) -> None:
    for names, ids in ids_by_names.items():
        annotations.set_labels(change, ids, [class_named(change, name) for name in names], origin)
