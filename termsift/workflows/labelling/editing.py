"""Labels, flags and notes. Each change is one step for undo."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.project import annotations, answers
from termsift.storage.project.answers import ANALYST, Answer
from termsift.storage.project.changes import Change, NothingChanged, Topic
from termsift.storage.project.documents import LabelOrigin, existing_ids, read_documents
from termsift.storage.project.file import Connection, Project
from termsift.storage.project.label_sets import chosen_set
from termsift.storage.project.snapshot import snapshot_within
from termsift.workflows.labelling.annotators import record_answers
from termsift.workflows.labelling.classes import class_named


def label_documents(project: Project, ids: Iterable[int], name: str | None) -> int:
    """Gives all these documents one label, and returns how many there were. A new name makes a class; None unlabels."""
    description = tr("Remove labels") if name is None else tr("Label as {name}").format(name=name)
    with project.change(description, Topic.LABELS) as change:
        return label_within(change, ids, name)


def mark_class(project: Project, ids: Sequence[int], name: str, present: bool) -> int:
    """With several labels: adds this one to the documents, or takes it away, and returns how many changed.

    Their other true labels stay.
    """
    description = tr("Add the label {name}") if present else tr("Remove the label {name}")
    with project.change(description.format(name=name), Topic.LABELS) as change:
        label_set, by_label = chosen_set(change.connection), defaultdict[str, list[int]](list)
        for document in read_documents(change.connection, ids):
            names = label_set.names_in(document.label) if document.label and document.has_true_label else ()
            if (name in names) != present:
                others = [each for each in names if each != name]
                by_label[label_set.label_of(others + [name] * present)].append(document.id)
        if not by_label:
            raise NothingChanged
        return sum(label_within(change, some, label) for label, some in by_label.items())
    return 0


def assign_labels(project: Project, names: Mapping[int, str | None], *, copies: bool) -> int:
    """Gives each document its own label, or changes nothing if one is unknown. With `copies`, its duplicates follow."""
    by_name: defaultdict[str | None, list[int]] = defaultdict(list)
    for key, name in names.items():
        by_name[name].append(key)
    with project.change(tr("Label documents"), Topic.LABELS) as change:
        require_documents(change.connection, names)
        if copies:
            for ids in by_name.values():
                ids += [key for key in annotations.copies_of(change.connection, ids) if key not in names]
        return sum(label_within(change, ids, name) for name, ids in by_name.items())


def label_within(change: Change, ids: Iterable[int], label: str | None) -> int:
    """Labels by hand. That is the analyst's own answer too, unless it is given in sight of a colleague's."""
    connection, listed = change.connection, list(ids)
    own = existing_ids(connection, listed) - answers.colleagues_ids(connection, listed)
    if label is None:
        answers.withdraw_answers(change, own)
        return annotations.set_labels(change, listed, None, LabelOrigin.HAND)
    names = chosen_set(connection).names_in(label)
    count = annotations.set_labels(change, listed, [class_named(change, name) for name in names], LabelOrigin.HAND)
    answers.put_answers(change, [Answer(key, ANALYST, names) for key in sorted(own)])
    return count


def answer_documents(project: Project, labels: Mapping[int, str]) -> int:
    with project.change(tr("Label documents"), Topic.LABELS) as change:
        require_documents(change.connection, labels)
        answer_alone(change, labels)
    return len(labels)


def answer_alone(change: Change, labels: Mapping[int, str]) -> None:
    """The analyst's answers as one of the team, given without seeing the others'. They overrule nobody."""
    label_set = chosen_set(change.connection)
    given = {key: label_set.names_in(label) for key, label in labels.items()}
    for name in dict.fromkeys(name for names in given.values() for name in names):
        class_named(change, name)
    record_answers(change, ANALYST, given)


def withdraw_guesses(project: Project) -> int:
    """Unlabels every accepted prediction, and returns how many there were."""
    with project.change(tr("Withdraw accepted guesses"), Topic.LABELS) as change:
        now = snapshot_within(change)
        if not now.is_predicted.any():
            raise NothingChanged
        return label_within(change, now.ids[now.is_predicted].tolist(), None)
    return 0


def keep_labels(project: Project, ids: Iterable[int]) -> None:
    """Stands by these labels, so that they are no longer listed as likely mistakes or as disagreements."""
    with project.change(tr("Keep the label"), Topic.NOTES) as change:
        annotations.confirm(change, require_documents(change.connection, ids))


def flag_documents(project: Project, ids: Iterable[int], flagged: bool) -> None:
    with project.change(tr("Flag") if flagged else tr("Remove the flag"), Topic.NOTES) as change:
        annotations.set_flagged(change, require_documents(change.connection, ids), flagged)


def write_note(project: Project, document_id: int, note: str) -> None:
    with project.change(tr("Change the note"), Topic.NOTES) as change:
        require_documents(change.connection, [document_id])
        annotations.set_note(change, document_id, note.strip())


def skip_documents(project: Project, ids: Iterable[int]) -> None:
    """Like turning a page, this is no step for undo. The queue of skipped documents brings them back."""
    with project.write() as connection:
        annotations.note_skipped(connection, require_documents(connection, ids))


def label_history(project: Project, document_id: int) -> list[annotations.LabelRecord]:
    with project.read() as connection:
        require_documents(connection, [document_id])
        return annotations.read_history(connection, document_id)


def require_documents(connection: Connection, ids: Iterable[int]) -> list[int]:
    listed = list(ids)
    possible = [key for key in listed if abs(key) < 2**63]  # SQLite has no larger integer, as an order number may be
    if unknown := set(listed) - existing_ids(connection, possible):
        message = tr("There is no document with id {id}, so nothing was changed. Use Termsift's own ids.")
        raise Problem(message.format(id=min(unknown)))
    return listed
